// What the command line asked for.
#pragma once

#include "cli/plugins.h"
#include "game/state/setup.h"
#include "view/lab/view_options.h"

#include <carom/debug.h>
#include <stdio.h>

enum { EXIT_BAD_INPUT = 2 };

typedef enum Subcommand {
    SUBCOMMAND_TITLE,
    SUBCOMMAND_PLAY,
    SUBCOMMAND_DEMO,
    SUBCOMMAND_TABLE,
    SUBCOMMAND_LEARN,
    SUBCOMMAND_LAB,
    SUBCOMMAND_SIM,
    SUBCOMMAND_COMPARE,
    SUBCOMMAND_EXPORT,
    SUBCOMMAND_IMPORT,
    SUBCOMMANDS
} Subcommand;

// A number that was not given, and has no default.
#define OPTION_ABSENT (-1.0)

typedef struct Options {
    Subcommand command;
    const char *scene; // or whatever else the operand is
    bool help, version, licenses;

    ViewOptions view;
    Plugins plugins; // already loaded
    double threads;  // 0 if not given

    double steps;
    const char *dump, *impacts, *crossings;
    bool csv, json;

    int mode;       // an index of `modes`
    int difficulty; // negative if not given
    double sector;  // 0 if not given
    double players; // 0 if not given
    double seed, ticks, dust;
    bool daily, autopilot, headless;

    const char *strokes; // well formed, or NULL
    bool list;

    size_t lesson;         // the one that `scene` names
    double page;           // or step; 0 if not given
    const char *page_text; // read into `page` once the lesson is known

    int theme; // an index of `settings_theme_names`; negative if not given
    const char *screenshot;
    double width, height, frames;
    double every; // frames between two numbered screenshots; 0 for only the last
} Options;

// The game that `carom play` names, with the defaults of --headless.
GameSetup options_game(const Options *options);

// Gives a world its broad phase, resolver and threads.
bool options_apply(const Options *options, carom_World *world, Error *error);
