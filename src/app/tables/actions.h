// What a button, a key or a menu can ask of a table.
#pragma once

#include "app/tables/attempt.h"

typedef enum TableAction {
    ACTION_UNDO,
    ACTION_RETRY,
    ACTION_SOLVE,
    ACTION_NEXT, // after the last table, the list
    ACTION_REMATCH,
    ACTION_LIST,
    ACTIONS,
} TableAction;

// It lacks only a rectangle.
Widget actions_button(Attempt *attempt, TableAction action);

// Declares all their keys, whether or not their buttons show. A match has none, so that one
// player's stray press cannot take back the other's stroke.
void actions_add_keys(Attempt *attempt, Ui *ui);

// For a dialog over the table: runs the action that is its argument, and closes the dialog.
void actions_run_and_close(Call call);

bool actions_has_next(const Attempt *attempt);
