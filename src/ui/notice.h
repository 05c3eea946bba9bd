// A message that shows for a few seconds over any screen, and that a screen reader speaks.
#pragma once

#include "ui/ui.h"

void ui_notify(Ui *ui, const char *format, ...) PRINTF_LIKE(2);
// For news that the page already shows in its own way: it is spoken, but not drawn.
void ui_announce(Ui *ui, const char *text);

// As much of the room as a notice leaves clear, but at least half.
Rect ui_below_notice(const Ui *ui, Rect room);
