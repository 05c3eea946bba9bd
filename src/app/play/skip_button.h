// The way out of something that is only there to be watched.
#pragma once

#include "ui/widgets.h"

// Draws a button at the foot of the page that goes back, as a tap anywhere else does too.
void skip_button_draw(Ui *ui, const char *label);
