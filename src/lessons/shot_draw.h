// Draws the record of a shot in a figure.
#pragma once

#include "lessons/figure/figure.h"
#include "lessons/shot.h"

// Every body that is scenery.
void shot_draw_scenery(Figure *figure, const Shot *shot);

// The way that a body's centre went between two times.
void shot_draw_path(Figure *figure, const Shot *shot, int body, double from, double to, Ink ink);

// An arrow from a ball's rim, as long as the ball goes in these seconds. Returns its tip.
Vec2 shot_draw_velocity(Figure *figure, Motion motion, double radius, double seconds, Color color);

// Plays the shot over and over in faint discs, one colour for each ball, moving `*clock` on.
void shot_draw_replay(Figure *figure, const Shot *shot, double *clock, const Color *colors);
