// A path segment is as much of a body's path as one box covers. Most last until the tick ends. One
// ends sooner at a wall, or when it would be so long that its box took in much of the world.
#pragma once

#include "core/step/fast/segment_box.h"

typedef struct PathSegment {
    Aabb box;
    bool cut_short; // something happens to the body at the end of it,
    double seconds; // after this long
} PathSegment;

// How much of `seconds` the body can fly before its segment is too long.
static inline double segment_seconds(const Mover *mover, double seconds, double longest) {
    const double speed = vec2_taxicab(mover->motion.velocity);
    return speed * seconds > longest ? longest / speed : seconds;
}

PathSegment segment_plan_any(const Arena *arena, const Mover *mover, bool mobile, double seconds,
                             double longest);

// The segment that starts with the body's present motion and lasts at most `seconds`. Walls stop
// only what is mobile.
static inline PathSegment segment_plan(const Arena *arena, const Mover *mover, bool mobile,
                                       double seconds, double longest) {
    Aabb box;
    return segment_plan_quickly(arena, mover, seconds, longest, &box)
               ? (PathSegment){box, false, seconds}
               : segment_plan_any(arena, mover, mobile, seconds, longest);
}
