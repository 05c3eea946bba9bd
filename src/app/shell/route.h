// Where the user can go. Screens lead to one another by these names, so none includes another.
#pragma once

#include "app/shell/address.h"
#include "game/state/setup.h"
#include "profile/document.h"

// app/screens.c says which screen each stands for.
typedef enum ScreenId {
    SCREEN_TITLE,
    SCREEN_SECTORS,
    SCREEN_CONTINUE,
    SCREEN_PLAY,
    SCREEN_REPLAY,
    SCREEN_GAME_OVER,
    SCREEN_CHAIN_POSTER,
    SCREEN_ENDING,
    SCREEN_WATCH,
    SCREEN_SHARE,
    SCREEN_GAME_PAUSE,
    SCREEN_END_RUN,
    SCREEN_UPGRADES,
    SCREEN_DEMO,
    SCREEN_TABLES,
    SCREEN_TABLE,
    SCREEN_TABLE_PAUSE,
    SCREEN_TABLE_CLEARED,
    SCREEN_TABLE_POSTER,
    SCREEN_LAB,
    SCREEN_LAB_PAUSE,
    SCREEN_EDITOR,
    SCREEN_EDITOR_MENU,
    SCREEN_NUMBER,
    SCREEN_SAVE,
    SCREEN_UNSAVED,
    SCREEN_DRAFT,
    SCREEN_STEPS,
    SCREEN_SCENES,
    SCREEN_SCENE_MENU,
    SCREEN_RENAME,
    SCREEN_LESSONS,
    SCREEN_LESSON,
    SCREEN_SCORES,
    SCREEN_SCORE_MENU,
    SCREEN_SCORE_NAME,
    SCREEN_SETTINGS,
    SCREEN_CONTROLS,
    SCREEN_REBIND,
    SCREEN_IMPORT,
    SCREEN_HELP,
    SCREEN_KEYS,
    SCREENS,
} ScreenId;

// What becomes of the root screen when another takes its place.
typedef enum Passage {
    PASSAGE_LEAVE, // it closes, once any work on it is saved or given up
    PASSAGE_CARRY, // it closes, and its document goes along
    PASSAGE_TRIAL  // it is set aside while a copy of its document is tried out, until app_end_trial
} Passage;

typedef struct Route {
    ScreenId to;
    const Mode *mode;       // of a game; NULL for a run
    const uint64_t *seed;   // likewise; NULL for a new one
    int sector;             // that a run starts at; 0 for the user's choice
    bool daily;             // it is the run of the day
    const GameSetup *again; // in place of those but the seed: a game to play another like
    int64_t saved_run;      // in place of them all: when a run began that is to be continued
    const char *source;     // of a scene, as scene_load takes it
    const char *folder;     // if set, `source` is the name of a scene that is saved there
    Text text;           // the scene itself, if it came with no file; `source` then only names it
    uint64_t draft;      // or a draft to go on with
    Document *document;  // what the shell has opened from those, for a screen that has one
    const char *strokes; // to be shown at a table, or NULL
    int players;         // of a game, a table or the list of tables; 0 for one
    size_t index;        // of a lesson, a control, or a built-in scene or table
    int page;            // of a lesson, or a step of the demo, from 1; 0 for the first
    const struct Lesson *lesson; // that leads to the lab, and is gone back to from there
    void *state;                 // lent by the screen beneath, to one that has no `open` of its own
    const Address *address;      // of the link that led here, or NULL
    Passage passage;
} Route;

// Opens the route's draft, text or source. With none, that is a new scene for the editor, and for
// the lab or a table the built-in one at its index. `folder` is the user's. NULL on failure.
Document *route_open_document(const Route *route, const char *folder, Error *error);
