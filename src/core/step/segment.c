#include "core/step/segment.h"

#include "core/world/walls.h"

PathSegment segment_plan_any(const Arena *arena, const Mover *mover, bool mobile, double seconds,
                             double longest) {
    PathSegment segment = {.seconds = segment_seconds(mover, seconds, longest)};
    segment.cut_short = segment.seconds < seconds;
    Rect swept = mover_swept_box(mover, segment.seconds);
    const bool inside = swept.min.x > TOUCH_GAP && swept.max.x < arena->size.x - TOUCH_GAP &&
                        swept.min.y > TOUCH_GAP && swept.max.y < arena->size.y - TOUCH_GAP;
    if (!inside && mobile) {
        const Toi wall = walls_toi(arena, mover, segment.seconds);
        if (wall.outcome) {
            segment = (PathSegment){.cut_short = true, .seconds = wall.time};
            swept = mover_swept_box(mover, segment.seconds);
        }
    }
    segment.box = aabb_around(swept);
    return segment;
}
