// What a static body is joined to: the other scenery that touches it, and the walls. Together they
// act as one solid, in the way that narrow/surface.h describes.
#pragma once

#include "core/narrow/surface.h"
#include "core/world/index.h"

// Scenery as one moving body meets it. What that body passes through buries nothing.
typedef struct Neighbours {
    Index *index; // which must be built
    const World *world;
    const Body *scenery, *visitor;
} Neighbours;

// The joins of a pair, which point to `neighbours`. They are zero unless one of the two is static.
// Using them changes no count of checks, and none of the index's candidates.
Joins neighbours_of_pair(Neighbours *neighbours, Index *index, const World *world, Candidate pair);
