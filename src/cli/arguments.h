// Reads the command line by the tables of grammar.c.
#pragma once

#include "cli/options.h"

// The options point into `argv`. After a failure, only the command is meaningful.
bool arguments_parse(Options *options, int argc, char *const *argv, Error *error);
