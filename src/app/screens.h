// Every screen of the program, by ScreenId, for the shell.
#pragma once

#include "app/shell/screen.h"

extern const Screen *const app_screens[SCREENS];
