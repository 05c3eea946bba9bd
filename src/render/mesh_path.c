// Lines. Each segment is the pen's stamp, cut across the middle and pulled apart. Light does not
// add up, so segments may overlap at their round ends, and a path needs no joints.

#include "render/cut.h"
#include "render/mesher.h"

static void add_segment(Mesher *mesher, const Vec2 ends[2], const Stamp *stamp, Tint tint) {
    const double reach = stamp->reach;
    const Vec2 path = vec2_sub(ends[1], ends[0]);
    const double length = vec2_length(path);
    const Vec2 way = length > 0 ? vec2_scale(path, 1 / length) : (Vec2){1, 0};
    const double beyond[4] = {-reach, 0, 0, reach};
    Vertex *vertex = mesher_strip(mesher, 8, tint);
    for (int rib = 0; rib < 4; rib++) {
        for (int side = -1; side <= 1; side += 2) {
            const Vec2 offset = {beyond[rib], side * reach};
            *vertex++ =
                vertex_of(vec2_add(ends[rib / 2], vec2_rotate(offset, way)), tint, stamp, offset);
        }
    }
    mesher_note_light(mesher, rect_grow(box_around(ends, 2), reach));
}

void mesher_path(Mesher *mesher, const Vec2 *points, size_t count, Pen pen) {
    const Rect in_sight = rect_grow(mesher->clip, falloff_of(pen).reach);
    if (!rect_overlaps(box_around(points, count), in_sight)) {
        return;
    }
    const Stamp stamp = stamp_for(&mesher->mesh->atlas, pen, 0);
    const Tint tint = tint_of_light(pen);
    const Rect guard = rect_grow(in_sight, MESHER_GUARD);
    for (size_t i = 1; i < count; i++) {
        Vec2 ends[2] = {points[i - 1], points[i]};
        // Rounding can leave the cut ends of an enormous line anywhere.
        if (cut_segment(in_sight, &ends[0], &ends[1]) && rect_contains(guard, ends[0]) &&
            rect_contains(guard, ends[1])) {
            add_segment(mesher, ends, &stamp, tint);
        }
    }
}
