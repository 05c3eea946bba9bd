// A challenge is someone's score, sent in a link that starts the same game. It is only ever shown,
// and never enters the scores.
#pragma once

#include "app/lab/workspace.h"

typedef struct Challenge {
    Score target; // it has no points if the game is not a challenge
    bool ahead;   // as the player was last told
    double flash; // seconds for which the strip stays lit
} Challenge;

// From the route's link, or else from the running game if this starts that one again.
bool challenge_open(Challenge *challenge, const App *app, const Route *route,
                    const GameSetup *setup, Error *error);

// The keys that follow those of its game. A score with no points has none.
void challenge_write_keys(const Score *score, Bytes *link);

// The link starts the score's game, with the score as its target.
void challenge_copy_link(App *app, const Score *score);
// How the one who gets that link opens it.
const char *challenge_link_help(const App *app);

// Call it after each frame of play. It marks the moment when the target is passed.
void challenge_watch(Challenge *challenge, const Workspace *workspace, App *app, double seconds);

// A strip under the score bar shows the target, and how near the game is to it. Make room for that
// before the arena is laid out.
void challenge_make_room(const Challenge *challenge, Workspace *workspace, const Ui *ui);
void challenge_draw_strip(const Challenge *challenge, const Workspace *workspace, Ui *ui);

// The outcome, for the summary of a game. Its height is 0 if there is no challenge.
double challenge_outcome_height(const Challenge *challenge);
void challenge_draw_outcome(const Challenge *challenge, const Workspace *workspace, Ui *ui,
                            Rect room);
