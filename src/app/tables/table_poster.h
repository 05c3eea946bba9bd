// The picture of a cleared table, or of a match. It is lent the Attempt.
#pragma once

#include "app/shell/screen.h"

extern const Screen table_poster_screen;
