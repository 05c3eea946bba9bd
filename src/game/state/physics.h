// The core as the rules use it. None of these calls can fail: see physics_insist.
#pragma once

#include "base/motion.h"
#include "base/outline.h"
#include "system/memory.h"

// Bits for carom_Filter. Pebbles give way, so they count as room, and are never within reach.
enum { GROUP_SCENERY = 1U << 0U, GROUP_PEBBLE = 1U << 30U };

typedef ARRAY(carom_Id) IdList;

// Ends the program if a call has failed: with a message if memory ran out, and otherwise as a bug.
void physics_insist(bool done, const Error *error);

// A polygon of these points, scaled. Release it.
Shape physics_polygon(const Vec2 *points, size_t count, double scale);

carom_Id physics_add(carom_World *world, carom_Body body);
carom_Body physics_get(const carom_World *world, carom_Id id);
void physics_set(carom_World *world, carom_Body body);
void physics_set_velocity(carom_World *world, carom_Id id, Vec2 velocity);

static inline Motion physics_motion(const carom_World *world, carom_Id id) {
    return physics_get(world, id).motion;
}

// The shortest way from one point to another.
Vec2 physics_between(const carom_World *world, Vec2 from, Vec2 to);

// Whether the mover could stand there with more than `margin` between it and every wall, and every
// body outside the `ignored` groups.
bool physics_has_room(carom_World *world, const Mover *mover, double margin, uint32_t ignored);

// Moves the mover to a random place with room, at least `distance` from each point to `avoid`.
bool physics_find_room(carom_World *world, Random *random, Mover *mover, const Vec2 *avoid,
                       int count, double distance);

// What carom_overlap finds, in order of id. The list is yours to free, so it outlasts other
// queries.
IdList physics_overlapping(carom_World *world, const carom_Probe *probe, double margin);

// The same, for the dynamic bodies that come within reach of a point.
IdList physics_within(carom_World *world, Vec2 centre, double reach);

// Whether a ball of this radius could travel the path without meeting a wall, a static body or
// moving scenery, as it stands now.
bool physics_is_clear(carom_World *world, Vec2 from, Vec2 path, double radius);
