// Words that name actions, as in "Press {freeze}", and how they read for this user.
#pragma once

#include "app/shell/app.h"

typedef struct Caption {
    char text[4096];
} Caption;

// Puts each action's key in its place, or its button's label where there is no key to press.
Caption caption_for(const App *app, const char *text);

// Cuts off one action with its braces, or else plain text up to the next brace. `command` is the
// action's index, or commands_count() for plain text.
Text caption_take(Text *rest, size_t *command);

// Whether the keyboard or the mouse was used last, so that keys are worth naming.
bool caption_names_keys(const App *app);
