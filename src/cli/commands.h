// Each command returns its exit status, and fills in the error when that is not zero.
#pragma once

#include "cli/options.h"

int command_sim(const Options *options, Error *error);
int command_compare(const Options *options, Error *error);
// `method_at` lists the methods, as carom_broad_method does.
int command_compare_methods(const Options *options,
                            const carom_BroadMethod *(*method_at)(size_t index), Error *error);
int command_headless(const Options *options, Error *error);
int command_learn_list(void);
int command_table_list(Error *error);
int command_table_headless(const Options *options, Error *error);
int command_window(const Options *options, Error *error);
