#include "core/geometry/thin.h"

// Two places that are nearer than this along the outline count as one corner, and not as a neck.
#define CORNER_SIZE (100 * THIN_LIMIT)

// So that a shape that was drawn at the limit passes, whatever rounding did to it.
#define TOO_THIN (0.999 * THIN_LIMIT)

static Vec2 corner_at(const Compound *compound, size_t index) {
    return compound->outline.items[index % compound->outline.count];
}

// The length of the outline from one corner forwards to another.
static double length_between(const Compound *compound, size_t from, size_t to) {
    double length = 0;
    for (size_t i = from; i % compound->outline.count != to; i++) {
        length += vec2_distance(corner_at(compound, i), corner_at(compound, i + 1));
    }
    return length;
}

// Whether a corner is far, both ways round, from the place that is this far along an edge.
static bool is_far_round(const Compound *compound, size_t corner, size_t edge, double along) {
    const double one_way = length_between(compound, corner, edge) + along;
    const double other_way = length_between(compound, edge, corner) - along;
    return real_min(one_way, other_way) > real_min(CORNER_SIZE, (one_way + other_way) / 10);
}

// Whether a step from the corner in this direction goes into the solid, and not across a slit.
static bool leads_inside(const Compound *compound, size_t corner, Vec2 direction) {
    const Vec2 at = corner_at(compound, corner);
    const Vec2 in = vec2_sub(at, corner_at(compound, corner + compound->outline.count - 1));
    const Vec2 out = vec2_sub(corner_at(compound, corner + 1), at);
    const int sides = (vec2_cross(in, direction) > 0) + (vec2_cross(out, direction) > 0);
    return sides >= (vec2_cross(in, out) < 0 ? 1 : 2);
}

// The least thickness of solid between an edge and a corner on the other side, up to TOO_THIN.
static double thickness_behind(const Compound *compound, size_t edge) {
    const Vec2 from = corner_at(compound, edge);
    const Vec2 span = vec2_sub(corner_at(compound, edge + 1), from);
    const double length = vec2_length(span);
    const Vec2 tangent = vec2_scale(span, 1 / length);
    double least = TOO_THIN;
    for (size_t corner = 0; corner < compound->outline.count; corner++) {
        const Vec2 offset = vec2_sub(compound->outline.items[corner], from);
        if (fabs(vec2_cross(tangent, offset)) >= least) {
            continue;
        }
        const double along = real_clamp(vec2_dot(tangent, offset), 0, length);
        const Vec2 across = vec2_sub(vec2_scale(tangent, along), offset);
        if (vec2_length(across) < least && corner != edge &&
            leads_inside(compound, corner, across) && is_far_round(compound, corner, edge, along)) {
            least = vec2_length(across);
        }
    }
    return least;
}

double thin_measure(Shape shape) {
    const Compound *compound = shape.compound;
    if (!compound) {
        return 0;
    }
    double least = compound->kind == CAROM_TILES
                       ? compound->map.tile_size
                       : 2 * real_min(compound->obb.half_size.x, compound->obb.half_size.y);
    // Only an outline with a dent can have a neck or a spike, and that has several pieces.
    for (size_t edge = 0; compound->nodes.count > 1 && edge < compound->outline.count; edge++) {
        least = real_min(least, thickness_behind(compound, edge));
    }
    return least < TOO_THIN ? least : 0;
}
