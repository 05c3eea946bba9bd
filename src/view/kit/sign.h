// Small pictures made of the game's own things, for menus.
#pragma once

#include "render/draw.h"

typedef enum SignShape {
    SIGN_END,
    SIGN_BALL, // from here on they take x, y and a radius
    SIGN_ROCK,
    SIGN_RING,
    SIGN_BURST,
    SIGN_SHIP, // and a heading
    SIGN_SEA,  // pebbles, everywhere but in that circle
    SIGN_LINE, // from here on they take `count` points
    SIGN_ARROW,
} SignShape;

enum { SIGN_MOST_POINTS = 5, SIGN_MOST_PARTS = 7 };

// On a grid from -10 to 10 each way.
typedef struct SignPart {
    SignShape shape;
    Color color;
    double at[2 * SIGN_MOST_POINTS];
    size_t count;
} SignPart;

typedef SignPart Sign[SIGN_MOST_PARTS];

// In the largest square that the room holds.
void sign_draw(DrawList *list, const Sign sign, Rect room);
