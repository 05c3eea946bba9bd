// The titled panel that a menu or a page sits on, over whatever is running.
#pragma once

#include "app/shell/screen.h"

typedef struct Card {
    const char *title;
    Vec2 size;            // of the room that it would like inside
    const char *footnote; // may be NULL
    bool final;           // there is no going back from it, so it has no cross
} Card;

// Dims the page and draws the card in its middle. Returns the room inside, which on a small page is
// less than was asked for.
Rect card_draw(Ui *ui, Card card);

// Ends a card that is only read, whose contents scroll in the layer's Scroll and reach `bottom`.
// A click anywhere closes it.
void card_end_page(Layer *layer, Ui *ui, double bottom);

// The style for a card's running text.
TextStyle card_prose(const Ui *ui, Color color);
