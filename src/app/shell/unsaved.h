// Asks the user before anything loses work that is not saved.
#pragma once

#include "app/shell/stack.h"

// Leaves in the way that the prompt says, or holds it and asks. It takes the place of any that was
// waiting.
void unsaved_leave(Shell *shell, UnsavedPrompt prompt);

// Goes on if the work has been saved or given up, and stays if the question has been closed.
void unsaved_review(Shell *shell);

// Whether quitting would ask.
bool unsaved_exists(const Shell *shell);
