// Asks the user before anything loses work that is not saved.
#pragma once

#include "app/shell/stack.h"

// Carries it out, or holds it and asks. It takes the place of any that was waiting.
void departure_begin(Shell *shell, Departure departure);

// Goes on if the work has been saved or given up, and stays if the question has been closed.
void departure_review(Shell *shell);

// Whether quitting would.
bool departure_would_ask(const Shell *shell);
