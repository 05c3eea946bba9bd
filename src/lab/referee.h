// Audits a plugin's method while it runs in a window.
#pragma once

#include "lab/compare.h"
#include "lab/mismatch.h"
#include "session/session.h"

// Ready to use when zeroed.
typedef struct Referee {
    Audit audit;
    int rest;                        // ticks to wait, after an audit that took long
    const carom_BroadMethod *caught; // the running method, once it has gone wrong
    bool news;                       // it has only just been caught; the owner clears this
    unsigned revision;               // of the methods, when the owner last looked
} Referee;

// Checks the running method if that is a plugin's, or else one that has disagreed in the race.
// `race` is NULL while there is none. In a hurry, a check that takes long is not made on each tick.
void referee_watch(Referee *referee, const Session *session, const Comparison *race, double seconds,
                   bool hurried);
