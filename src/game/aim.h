// The aim line: what will happen if the player changes nothing. It is no estimate. A copy of the
// game is run on by the real rules, and the body that carries the blow is followed.
#pragma once

#include "game/state.h"

enum {
    AIM_MOST_LEGS = 4,
    AIM_CUE_TICKS = MILLISECONDS(1250),   // how far the ship or a shot is followed,
    AIM_CAROM_TICKS = MILLISECONDS(2000), // and then what it has set moving
    AIM_WORK = 20000,                     // see aim.c; about 2 ms
};

typedef struct AimPoint {
    Vec2 position; // of the body's centre; never wrapped, so a path may leave the arena
    bool bounce;   // off something that it neither breaks nor sets moving
} AimPoint;

// The path of one body, until it passes the blow on.
typedef struct AimLeg {
    carom_Id id;
    Kind kind;
    Mover first, last;   // the body at each end, within the arena
    size_t start, count; // of its points
} AimLeg;

// A moment to come.
typedef struct AimEvent {
    uint64_t tick; // the game's count during that tick; 0 if it was not foreseen
    double time;   // within the tick
    Vec2 point;
    carom_Id id; // of the body that is met
} AimEvent;

typedef struct AimLine {
    AimLeg legs[AIM_MOST_LEGS]; // the cue's, then those of the bodies set moving in turn
    int leg_count;              // 0 if there is no line
    ARRAY(AimPoint) points;
    AimEvent contact;    // the cue meets a body
    AimEvent victim;     // the last leg breaks something,
    Mover victim_circle; // which is then here,
    int multiplier;      // and scores this many times its worth
    bool banked;
    AimEvent death; // the ship's
} AimLine;

// Ready to use when zeroed. Keep one, so that its memory is reused.
typedef struct Aim {
    AimLine line; // the latest
    Game future;  // the copy, as far as it was run
    int64_t work; // that is left
} Aim;

void aim_free(Aim *aim);

// The line of the ship, with the input held. These three may be called in mid-tick.
void aim_ram(Aim *aim, const Game *game, GameInput input);

// The line of a shot fired as soon as can be, if that would set something moving; else no line.
void aim_shot(Aim *aim, const Game *game, GameInput input);

// The line that the player should see: one of those two, or that of a shot on its way, or none.
void aim_predict(Aim *aim, const Game *game, GameInput input);

// For any other stroke: begin, play it on the copy that is returned, and follow its cue ball for up
// to so many ticks.
Game *aim_begin(Aim *aim, const Game *game);
void aim_follow(Aim *aim, carom_Id cue, GameInput input, int ticks);

// Whether the cue sets another body moving.
static inline bool aim_line_caroms(const AimLine *line) {
    return line->leg_count > 1;
}

// `copy` is zeroed, or has its memory reused.
void aim_line_copy(AimLine *copy, const AimLine *line);
void aim_line_free(AimLine *line);
