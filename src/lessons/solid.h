// A shape of the engine's that a reader drags and turns in a figure.
#pragma once

#include "base/motion.h"
#include "base/outline.h"
#include "lessons/figure/figure.h"
#include "view/kit/palette.h"

// What the reader may do to a solid.
enum { SOLID_STILL = 0, SOLID_MOVES = 1, SOLID_TURNS = 2, SOLID_FREE = 3 };

typedef struct Solid {
    const char *name; // of its handle; that of its dial has "Turn " before it
    Color color;
    unsigned freedom;
    const Vec2 *corners; // which become its shape when it is first used; NULL for a circle
    int corner_count;
    Mover mover;
} Solid;

// Initialisers, from an array of corners.
#define SOLID(name, color, freedom, corners, x, y, degrees)                                        \
    {                                                                                              \
        name, color, freedom, corners, (int)COUNT_OF(corners), {                                   \
            .motion = { {x, y}, .angle = (degrees) }                                               \
        }                                                                                          \
    }
#define SOLID_ORANGE(...) SOLID("orange", COLOR_ORANGE, __VA_ARGS__)
#define SOLID_BLUE(...) SOLID("blue", COLOR_SKY, __VA_ARGS__)

// A polygon that stands where its corners are. They must make a legal one. Release the shape.
Mover solid_make(const Vec2 *corners, int count);

// Offers its handle, which stays `within`, and its dial. True if the reader has moved it.
bool solid_control(Figure *figure, Solid *solid, Rect within);

// For a state that begins with two Solids, as a page's `release`.
void solid_release_pair(void *state);

// A point of the shape's own frame, in the figure.
Vec2 solid_point(const Mover *mover, Vec2 point);

// A polygon's corners, in the figure.
Outline solid_outline(const Mover *mover);

// The corner that lies furthest in a direction.
Vec2 solid_furthest(const Outline *outline, Vec2 direction);

// One of its convex pieces as a shape by itself, in the same place. Release the shape.
Mover solid_of_piece(const Mover *mover, const carom_Convex *piece);

bool solid_touches(const Mover *a, const Mover *b);

void solid_draw(Figure *figure, const Mover *mover, Ink ink);
void solid_draw_piece(Figure *figure, const Mover *mover, const carom_Convex *piece, Ink ink);
