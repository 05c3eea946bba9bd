// The broad phase of a query: the bodies that may be in an area.
#pragma once

#include "core/narrow/piece_toi.h"
#include "core/narrow/surface.h"
#include "core/world/index.h"

// A point with no width would fit into the join between two bricks, so it is given this much.
#define POINT_RADIUS (4 * TOUCH_GAP)

// One periodic image of a body, standing still at the present instant.
typedef struct Nearby {
    uint32_t id;
    Mover mover;
    bool solid, scenery; // it is no sensor; and it is static too
} Nearby;

typedef ARRAY(Nearby) NearbyList;

// What queries work with. Point a zeroed one at a world and its index, and it is ready.
typedef struct Queries {
    const World *world;
    Index *index;
    CandidateList candidates;
    ARRAY(uint64_t) keys;
    uint64_t scanned; // bodies that were not in the index, since it was last built for that
    NearbyList nearby;
    NearbyList overlapping; // what an overlap first found, while it looks for their neighbours
    ARRAY(carom_Hit) hits;
} Queries;

// Fills `candidates` with every body that may be in the area, and perhaps others.
void nearby_search(Queries *queries, Rect area);

// Of those that the probe could hit, puts in `nearby` each image whose AABB meets the area, in
// order of id. So what it finds does not depend on the state of the index.
void nearby_take(Queries *queries, const carom_Probe *probe, Rect area);

static inline void nearby_find(Queries *queries, const carom_Probe *probe, Rect area) {
    nearby_search(queries, area);
    nearby_take(queries, probe, area);
}

// For a query, a body is joined to the other solid ones in `nearby`.
typedef struct NearbyJoins {
    const Queries *queries;
    Vec2 centre; // of the body
    bool walls, only_scenery;
} NearbyJoins;

// The body is the first shape. The joins point to `around`.
Joins nearby_joins(const NearbyJoins *around);

void queries_free(Queries *queries);
