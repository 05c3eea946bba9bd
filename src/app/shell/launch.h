// How the program was started. These apply to every game and scene that it opens.
#pragma once

#include "platform/input.h"
#include "system/clock.h"
#include "view/lab/view_options.h"

#include <carom/debug.h>

// A choice that the command line did not make.
enum { LAUNCH_UNSET = -1 };

typedef struct Launch {
    ViewOptions view;
    int threads;        // for a large world; 0 means 1
    uint64_t seed;      // of the next game
    int64_t daily_seed; // of every daily game, or LAUNCH_UNSET for the date
    int dust;           // the most grains, or LAUNCH_UNSET for the setting's
    bool autopilot;
    bool reduced_motion; // shake and flashes are off, unless the user has set them
    bool scripted;       // no one is watching: never drop a tick to keep up
    bool in_browser;     // there is no quitting, and there are BrowserRequests
    const char *folder;  // for the user's files; NULL to keep none
    ButtonNamer name_button;
} Launch;

static inline uint64_t launch_daily_seed(const Launch *launch) {
    return launch->daily_seed == LAUNCH_UNSET ? clock_date() : (uint64_t)launch->daily_seed;
}
