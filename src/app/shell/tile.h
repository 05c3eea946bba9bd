// A large choice: a sign, a name, and a line that says what it is.
#pragma once

#include "app/shell/ui.h"
#include "view/kit/sign.h"

typedef struct Tile {
    const SignPart *sign;
    const char *name, *text;
    const char *note; // a few words, such as a best score; may be empty
    bool selected;
} Tile;

// The sign goes above the words if there is height for that, and otherwise beside them.
void tile_draw(Ui *ui, Rect rect, Tile tile);

// Its panel alone, for a smaller choice that stands among tiles.
void tile_draw_face(Ui *ui, Rect rect, bool selected);
