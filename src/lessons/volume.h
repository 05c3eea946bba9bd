// The three bounding volumes that the lessons compare, each as the engine makes it.
#pragma once

#include "lessons/solid.h"

typedef enum Volume { VOLUME_CIRCLE, VOLUME_AABB, VOLUME_OBB, VOLUMES } Volume;

// Ends with NULL.
extern const char *const volume_names[VOLUMES + 1];

bool volume_overlaps(Volume volume, const Mover *a, const Mover *b);
double volume_area(Volume volume, const Mover *mover);
void volume_draw(Figure *figure, Volume volume, const Mover *mover, Ink ink);

// Fills what the two volumes have in common.
void volume_draw_overlap(Figure *figure, Volume volume, const Mover *a, const Mover *b, Ink ink);
