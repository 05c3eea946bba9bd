// The shadows that shapes cast on an axis. The axis is drawn as a rail that circles the shapes, so
// that it stays clear of them at any angle.
#pragma once

#include "lessons/solid.h"

enum { SHADOWS_WIDTH = 500, SHADOWS_HEIGHT = 480, SHADOWS_RAIL = 174 };

// Positions along the axis count from the middle of the figure.
#define SHADOWS_MIDDLE ((Vec2){SHADOWS_WIDTH / 2.0, SHADOWS_HEIGHT / 2.0})

typedef struct Shadow {
    double from, to;
} Shadow;

// An axis is a unit vector.
Shadow shadow_of(const Mover *mover, Vec2 axis);

// If they overlap, less than 0 by the least slide that would part them.
double shadow_gap(Shadow a, Shadow b);

// A gap is written with a decimal only where it would otherwise round to 0.
static inline int shadow_decimals(double gap) {
    return fabs(gap) < 1;
}

// The place on the rail at this position.
Vec2 shadow_rail_point(Vec2 axis, double position);

// Offers the light as a dial, and returns the axis that it shines on.
Vec2 shadow_control_light(Figure *figure, double *degrees);

void shadow_draw_rail(Figure *figure, Vec2 axis);

// Draws the shade behind a solid, and its shadow as a bar in lane 0 or 1 beside the rail.
Shadow shadow_draw(Figure *figure, const Solid *solid, Vec2 axis, int lane);

void shadow_draw_caster(Figure *figure, const Solid *solid);

// Draws the rail, both solids, their shadows and any light between them. Returns the gap.
double shadow_draw_pair(Figure *figure, const Solid solids[2], Vec2 axis);
