// The editor, its menu, and the dialog in which a number is typed.
#pragma once

#include "app/shell/screen.h"

extern const Screen editor_screen, editor_menu_screen, number_screen;
