// The list of a run's sectors, to start at any that has been reached.
#pragma once

#include "app/shell/screen.h"

extern const Screen sectors_screen;
