// Shows the instant that a step has stopped at: its rounds of impacts, and its crossings.
#pragma once

#include "view/field.h"

// Lights the contacts of the round that is being shown.
void instant_draw_contacts(const Field *field);

// Says what the picture is of, over the foot of the field. A lone impact gets no words.
void instant_draw_words(const Field *field);
