// Keys that are pressed with a modifier.
#pragma once

#include "app/shell/screen.h"

// A key with Ctrl, Alt or Command is never taken for the plain key, unless the player flies with
// that modifier.
bool shortcut_take(Layer *top, Ui *ui, const Input *input);
