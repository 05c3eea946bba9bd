// Foresees what will happen if the player changes nothing. It is no estimate: a copy of the game is
// run on by the real rules, and the line follows the ship or shot, and then each body that it sets
// moving.
#pragma once

#include "game/aim_line.h"

enum {
    AIM_CUE_TICKS = MILLISECONDS(1250),   // how far the ship or a shot is followed,
    AIM_CAROM_TICKS = MILLISECONDS(2000), // and then what it has set moving

    // Work is counted, never timed, so a line is the same on every machine. A body costs 1 a tick.
    AIM_FRAME_WORK = 4000,              // under 2 ms
    AIM_MOST_WORK = 10 * AIM_FRAME_WORK // a line ends where this runs out
};

// Pass this as the cue to follow the shot that a tap of the trigger would fire.
enum { AIM_NEXT_SHOT = 0 };

// Ready to use when zeroed. Keep one, so that its memory is reused.
typedef struct Aim {
    int player; // whose line it is; any other is taken to hold their input too
    AimLine line;
    Game future; // the copy, as far as it has been run
    GameInput input;
    int carom_ticks; // AIM_CAROM_TICKS, unless it is changed after aim_begin
    uint64_t last_tick;
    int64_t work; // spent on this line
    bool under_way;
    bool owes_tap;
} Aim;

void aim_free(Aim *aim);

// Starts a line from this instant, which may be in mid-tick. A stroke may be played on the copy
// that is returned.
Game *aim_begin(Aim *aim, const Game *game);

// Says what to follow, for up to so many ticks, while the input is held.
void aim_set_cue(Aim *aim, carom_Id cue, GameInput input, int ticks);

// Does about this much work on the line, and returns whether it is finished.
bool aim_work(Aim *aim, int64_t work);

// Sets the cue, and does all the work.
void aim_follow(Aim *aim, carom_Id cue, GameInput input, int ticks);

// aim_strokes.c: the ship's two ways to make a carom.

// The whole line of the ship.
void aim_ram(Aim *aim, const Game *game, GameInput input);

// The whole line of a shot fired as soon as can be, if that sets something moving; else no line.
void aim_shot(Aim *aim, const Game *game, GameInput input);

// One frame's work on the line that the player should see under the latest input: one of those two,
// that of a shot on its way, or none. True when it is finished; the next call starts another.
bool aim_update(Aim *aim, const Game *game);
