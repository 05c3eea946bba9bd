// The page that screens are laid out on: the window, divided by a zoom.
#pragma once

#include "render/label.h"
#include "render/layout.h"
#include "ui/ui.h"

// In CSS pixels: the least that a finger can be asked to hit.
enum { UI_TOUCH_TARGET = 44 };

enum { UI_LEAST_PAGE = 280 };

// CSS pixels to a unit of the page. It grows with a large window and with the text size setting,
// which thus reaches all text. In any window of a usable size it is at least 1, so that text of
// LABEL_SIZE units can be read.
double ui_zoom(const Ui *ui);
// The whole window, in units: at least UI_LEAST_PAGE each way.
Rect ui_page(const Ui *ui);
// What the zoom cannot give of a small text size setting, for text that has size to spare.
double ui_text_scale(const Ui *ui);
// The width or height for something to press: `usual`, or more if a finger needs it.
double ui_target(const Ui *ui, double usual);
// From 0 on a phone to 1 on a laptop: how much can be spent on margins and large type.
double ui_ease(const Ui *ui);
// The style for running text.
TextStyle ui_prose(const Ui *ui, Color color);
