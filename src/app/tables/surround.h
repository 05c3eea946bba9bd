// What is around a table: the bar, the hint, and the stroke's figures and controls.
#pragma once

#include "app/play/stage.h"
#include "app/tables/attempt.h"

// Where each part goes. One that is not showing has no area.
typedef struct Surround {
    Rect bar, hint, angle, power, strike, legend;
    Stage stage;
} Surround;

Surround surround_of(const Attempt *attempt, const App *app);

TextStyle surround_hint_style(const App *app);
const char *surround_legend(const App *app);

// The part of the power's bar that stands for 0 to 1.
Rect surround_track(const Surround *surround);

// surround_draw.c. The buttons go while the table is `covered`, since they would not answer.
void surround_draw(Attempt *attempt, App *app, const Surround *surround, bool covered);
