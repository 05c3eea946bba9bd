// Keeps each player's aim line up to date, fades it in and out, and slows time before a strike.
#pragma once

#include "app/lab/slow_motion.h"
#include "game/aim.h"
#include "view/kit/field.h"

typedef struct FadingLine {
    AimLine line;
    double opacity;
} FadingLine;

typedef struct PlayerAim {
    Aim aim;
    FadingLine next;   // what would happen
    bool wanted;       // false while `next` fades out
    FadingLine struck; // what is happening, now that the cue has struck

    uint64_t hash; // of the game, when the latest line was begun
} PlayerAim;

// Ready to use when zeroed.
typedef struct Aiming {
    PlayerAim players[MOST_PLAYERS];
    uint64_t tick; // at the latest frame, as is the sector
    int sector;

    // Real seconds of slow motion to come, and until there may be more.
    double slow_left, rest_left;
} Aiming;

void aiming_free(Aiming *aiming);

// One frame's work, as so many real seconds pass.
void aiming_update(Aiming *aiming, const Game *game, double seconds);

// Slows time when the shield is about to strike, for a moment and not too often. It never does
// while two are flying, since that would put the other off their stroke.
void aiming_slow_time(Aiming *aiming, const Game *game, SlowMotion *slow, double seconds);

void aiming_draw(const Aiming *aiming, const Field *field, double text_scale);
