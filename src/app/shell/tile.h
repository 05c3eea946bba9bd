// A large choice: a sign, a name, and a line that says what it is.
#pragma once

#include "ui/widgets.h"
#include "view/kit/sign.h"

// The widget's label is the name, its help the line, and its text a few words such as a best score.
// The sign goes above the words if there is height for that, and otherwise beside them.
void tile_draw(Ui *ui, Widget widget, const SignPart *sign);

// Declares the widget and draws its panel alone, for a choice with contents of its own.
WidgetState tile_draw_face(Ui *ui, Widget widget);

// Between a tile's rectangle and its panel.
enum { TILE_GAP = 4 };
