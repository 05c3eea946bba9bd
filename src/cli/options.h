// The command line. Commands and options are each one table, from which the help is made.
#pragma once

#include "physics/physics.h"
#include "view/overlays.h"

#include <stdio.h>

enum { EXIT_BAD_INPUT = 2 };

typedef enum Command {
    COMMAND_TITLE,
    COMMAND_PLAY,
    COMMAND_LAB,
    COMMAND_SIM,
    COMMAND_COMPARE,
    COMMANDS
} Command;

// A number that was not given, and has no default.
#define OPTION_ABSENT (-1.0)

typedef struct Options {
    Command command;
    const char *scene;
    bool help, version;

    int broad, resolver; // negative if not given
    double cell;

    double steps, hz;
    const char *dump, *impacts;
    bool csv, json;

    double seed, ticks;
    bool autopilot, headless;

    OverlaySet overlays;
    const char *screenshot;
    double width, height, frames;
} Options;

// The options point into `argv`. After a failure, only the command is meaningful.
bool options_parse(Options *options, int argc, char *const *argv, Error *error);

PhysicsOptions options_physics(const Options *options);

// Such as "carom sim".
const char *options_command_name(Command command);

void options_print_help(Command command, FILE *file);
