// The broad phase of a query: the bodies that may be in an area.
#pragma once

#include "core/world/index.h"

// One periodic image of a body, standing still at the present instant.
typedef struct Nearby {
    uint32_t id;
    Mover mover;
} Nearby;

// What queries work with. Point a zeroed one at a world and its index, and it is ready.
typedef struct Queries {
    const World *world;
    Index *index;
    CandidateList candidates;
    ARRAY(uint64_t) keys;
    uint64_t scanned; // bodies that were not in the index, since it was last built for that
    ARRAY(Nearby) nearby;
    ARRAY(carom_Hit) hits;
} Queries;

// Fills `nearby`, in order of id, with each image whose AABB meets the area, of each body that the
// probe could hit. What it finds does not depend on the state of the index.
void nearby_find(Queries *queries, const carom_Probe *probe, Rect area);

void queries_free(Queries *queries);
