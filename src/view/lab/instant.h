// Shows the instant that a step has stopped at: its rounds of impacts, and its crossings.
#pragma once

#include "view/kit/field.h"

// Lights the contacts of the round that is being shown.
void instant_draw_contacts(const Field *field);

// Says what the picture is of, from the top of the rectangle, and returns the height that it takes.
// Without a list it only measures. A lone impact gets no words. `step` names what to press.
double instant_words(DrawList *list, Rect rect, const Session *session, const char *step);

// The same over the foot of the field, or their heading alone if they would hide much of it.
void instant_draw_words(const Field *field, const char *step);
