// What is around a table: the bar, the hint, and the stroke's controls.
#pragma once

#include "app/play/stage.h"
#include "app/tables/attempt.h"

// Where each part goes. One that is not showing has no area.
typedef struct Surround {
    Rect bar, aim, power, strike;
    Rect banner;       // of a match: whose turn it is
    Rect hint, legend; // a legend with no area of its own follows the hint
    Phrase verdict;    // of a dead end, if it takes the hint's place
    Stage stage;
} Surround;

Surround surround_of(const Attempt *attempt, const App *app);

TextStyle surround_hint_style(const Ui *ui);
TextStyle surround_legend_style(void);
const char *surround_legend(const Ui *ui);

// surround_draw.c. The buttons go while the table is `covered`, since they would not answer.
void surround_draw(Attempt *attempt, Ui *ui, const Surround *surround, bool covered);

// stroke_controls.c: the aim, the power and the button that strikes.
void stroke_controls_draw(Attempt *attempt, Ui *ui, const Surround *surround);
