// The command line. Commands and options are each one table, from which the help is made.
#pragma once

#include "view/overlays.h"

#include <carom/debug.h>
#include <stdio.h>

enum { EXIT_BAD_INPUT = 2 };

typedef enum Subcommand {
    SUBCOMMAND_TITLE,
    SUBCOMMAND_PLAY,
    SUBCOMMAND_TABLE,
    SUBCOMMAND_LEARN,
    SUBCOMMAND_LAB,
    SUBCOMMAND_SIM,
    SUBCOMMAND_COMPARE,
    SUBCOMMANDS
} Subcommand;

// A number that was not given, and has no default.
#define OPTION_ABSENT (-1.0)

typedef struct Options {
    Subcommand command;
    const char *scene;
    bool help, version, licenses;

    const carom_BroadMethod *broad; // NULL if not given
    int resolver;                   // negative if not given
    double cell;

    double steps, hz;
    const char *dump, *impacts, *crossings;
    bool csv, json;

    int mode; // an index of `modes`
    double seed, ticks;
    bool autopilot, headless;

    const char *strokes; // well formed, or NULL
    bool list;

    size_t lesson; // the one that `scene` names
    double page;   // 0 if not given

    OverlaySet overlays;
    int theme; // an index of `settings_theme_names`; negative if not given
    const char *screenshot;
    double width, height, frames;
} Options;

// The options point into `argv`. After a failure, only the command is meaningful.
bool options_parse(Options *options, int argc, char *const *argv, Error *error);

carom_Options options_physics(const Options *options);

// Such as "carom sim".
const char *options_command_name(Subcommand command);

void options_print_help(Subcommand command, FILE *file);
