// The screens of Tables: the list, a table in play, its menu, and the dialog that follows a clear.
#pragma once

#include "app/shell/screen.h"

extern const Screen tables_screen, table_screen, table_pause_screen, table_cleared_screen;

// How many players the list is set for. It takes the state of tables_screen.
int tables_players(const void *list);
