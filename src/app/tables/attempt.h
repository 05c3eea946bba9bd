// A table in play: the strokes so far, the way back through them, and any that are to be shown.
#pragma once

#include "app/lab/workspace.h"
#include "app/tables/cue.h"
#include "game/aim.h"
#include "game/modes/table/table_dead_end.h"
#include "game/tables.h"

// The result of a clear, or of a match.
typedef struct Outcome {
    bool known;
    TableResult result; // with no stars if it earns none
    TableResult best;   // before it
    bool shown;         // its dialog has opened
    double seconds;     // since then
} Outcome;

typedef struct Attempt {
    Workspace workspace; // what it has `opened` is the table's scene
    int number;          // in scene_any_table, from 1; 0 for a table of the player's own

    // The game says how many of these have been played, so the lab may scrub back through them.
    Stroke played[MOST_STROKES];
    Simulation before[MOST_STROKES];

    Strokes script;    // from a link, the command line or the solution; they play by themselves
    int borrowed;      // how many of the first strokes were the script's
    bool autopilot;    // the computer adds to the script whenever that runs out
    Strokes set_aside; // the player's own, which Retry or Solution took off the table

    Cue cue;
    Stroke undone; // the stroke that was last taken back from here; no power if none was
    Aim aim;
    Stroke aimed; // what the aim line is of; no power if it is out of date

    bool hurried;
    int announced;        // the count of strokes when a match's turn was last spoken, or -1
    double mashing;       // seconds for which a press still counts as hurrying
    double rested;        // seconds since things stopped
    double since_decided; // seconds
    Outcome outcome;

    DeadEnd dead_end;
    uint64_t judged; // the table_hash that it is of

    bool lab_was_open;    // at the last update
    bool lab_has_pointer; // the latest press on the table was for picking or panning
    Scroll hint_scroll;
} Attempt;

// Of the route's document. NULL on failure.
Attempt *attempt_open(App *app, const Route *route, Error *error);
void attempt_close(Attempt *attempt);

// Writes the keys of an address that say who plays and what they have played. A link for `sharing`
// only shows strokes.
void attempt_write_strokes(const Attempt *attempt, bool sharing, Bytes *link);

static inline Game *attempt_game(const Attempt *attempt) {
    return attempt->workspace.session.sim.game;
}

static inline const carom_Caption *attempt_caption(const Attempt *attempt) {
    return &attempt->workspace.opened.caption;
}

static inline bool attempt_is_match(const Attempt *attempt) {
    return table_is_match(attempt_game(attempt));
}

// Whether it is a built-in table for one.
bool attempt_has_stars(const Attempt *attempt);

// Whether there is a result to show: the table is cleared, or a match is over.
bool attempt_is_decided(const Attempt *attempt);

// Whether the table is waiting for a stroke, and whether that will be the script's.
bool attempt_is_ready(const Attempt *attempt);
bool attempt_is_scripted(const Attempt *attempt);

// Whether the script has played, or is to play, any stroke. Then no stars can be won.
bool attempt_is_borrowed(const Attempt *attempt);

// The stroke that would be played now.
Stroke attempt_stroke(const Attempt *attempt);
Strokes attempt_strokes(const Attempt *attempt);

// Plays the next stroke, hurries one that is rolling, or at the end shows the result again.
void attempt_strike(Attempt *attempt);

// Plays the strokes at once, from the start, as the player's own.
void attempt_restore(Attempt *attempt, const Strokes *strokes);

// Whether an undo would bring back the strokes that are set aside, rather than take one back.
bool attempt_undo_restores(const Attempt *attempt);

// These three work in mid-stroke too.
void attempt_undo(Attempt *attempt);
void attempt_retry(Attempt *attempt);
void attempt_show_solution(Attempt *attempt, App *app);

// Starts a match that is over again, with the other player first.
void attempt_rematch(Attempt *attempt);

// Lets real time pass, and saves the result of a clear.
void attempt_update(Attempt *attempt, App *app, double seconds);

// Brings the aim line up to date with attempt_stroke. The table must be ready.
const AimLine *attempt_foresee(Attempt *attempt);
