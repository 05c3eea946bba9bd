// An AABB tree drawn twice: as boxes round its bodies, and as dots joined by branches.
#pragma once

#include "lessons/crowd.h"

// The dots fill `room`. Those of the next check, which may be NULL, are lit.
void tree_diagram_draw(Figure *figure, const Crowd *crowd, const CrowdSearch *search,
                       const carom_Check *next, Rect room);
