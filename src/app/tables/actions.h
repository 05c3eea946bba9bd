// What a button, a key or a menu can ask of a table. The state of each is the Attempt.
#pragma once

#include "app/tables/attempt.h"

void action_strike(Call call);
void action_nudge(Call call); // its argument is the way: -1 or 1
void action_undo(Call call);
void action_retry(Call call);
void action_solve(Call call);
void action_next(Call call); // after the last table, the list
void action_menu(Call call);
void action_panel(Call call);

// Runs the action for a key or a pad's button. False if there is none.
bool actions_input(Attempt *attempt, App *app, const Input *input);

// The label, after the name of the key or the pad's button for the action if one is in use.
Phrase actions_label(const App *app, Action action, const char *label);

bool actions_has_next(const Attempt *attempt);
