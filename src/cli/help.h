#pragma once

#include "cli/options.h"

void help_print(Subcommand command, FILE *file);
