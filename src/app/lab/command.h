// One thing that can be done to a workspace. The keys, the toolbar and the help all come from
// these.
#pragma once

#include "app/lab/workspace.h"

typedef enum Place {
    PLACE_ANY,
    PLACE_PANEL, // in a game, only with the panel open, since its key is near the flying keys
    PLACE_LAB,
    PLACE_FLIGHT, // a game with a ship to fly
    PLACE_RUN,
} Place;

typedef struct CommandCall {
    Workspace *workspace;
    App *app;
    int argument;
} CommandCall;

typedef struct Command {
    const char *name; // by which a caption refers to it
    const char *label, *help;
    void (*act)(CommandCall call);
    Button key;
    int argument;
    bool (*is_on)(CommandCall call); // may be NULL
    Place place;
    char letter;  // with Ctrl
    bool choice;  // it is one of a set, of which one is on
    bool repeats; // while its key is held
    bool assists; // it makes a game practice, so there its key works only once that is frozen
    bool steers;  // it changes the course of a game, which a playback cannot

    // On the first of each group.
    const char *heading;
    const char *about;                          // what the heading means; may be NULL
    Phrase (*note)(const Workspace *workspace); // for beside the heading; may be NULL
} Command;

// The argument of a command that goes through a set of choices in turn.
enum { COMMAND_NEXT = -1, COMMAND_PREVIOUS = -2 };

// Each file of commands has a table, ended by an entry with no label.
extern const Command method_commands[], overlay_commands[], time_commands[], body_commands[],
    scene_commands[], practice_commands[];

// The command that selects methods_at(index).
Command command_for_broad(size_t index);
