// A game's line in the scores. It is saved whenever the game might be lost, and each saving takes
// the place of the one before.
#pragma once

#include "app/lab/workspace.h"

// What saving would put in the scores now; it has no points if that is nothing. `saved` starts
// zeroed, and stands if the score has since fallen or become practice.
Score score_entry_due(const Score *saved, const Workspace *workspace, const Scores *scores);

// An empty name stands for the one that was used last.
void score_entry_save(Score *saved, const Workspace *workspace, App *app, const char *name);
