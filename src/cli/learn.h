// The lessons, as the command line names them.
#pragma once

#include "cli/options.h"

// Fills in `lesson`, and checks that the other options of carom learn agree with it.
bool learn_find_lesson(Options *options, Error *error);

// For the help.
void learn_print_lessons(FILE *file);
