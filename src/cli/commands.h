// Each command returns its exit status, and fills in the error when that is not zero.
#pragma once

#include "cli/options.h"

int command_sim(const Options *options, Error *error);
int command_compare(const Options *options, Error *error);
int command_export(const Options *options, Error *error);
int command_import(const Options *options, Error *error);
int command_headless(const Options *options, Error *error);
int command_learn_list(void);
int command_table_list(const Options *options, Error *error);
int command_table_headless(const Options *options, Error *error);
int command_window(const Options *options, Error *error);
