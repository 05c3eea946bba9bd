#include "core/narrow/surface.h"

#include "core/narrow/piece_toi.h"

#include <assert.h>

// ---- What is solid around a spot

// `point` and `normal` are the spot's, in the piece's frame. Each edge that passes through the
// point rules out the directions that are outside it.
static void add_piece(Spot *spot, const Convex *piece, Vec2 point, Vec2 normal) {
    bool ways[2] = {true, true};
    bool in_front = true;
    bool behind = true;
    for (int i = 0; i < piece->count; i++) {
        const double height = vec2_dot(piece->normals[i], vec2_sub(point, piece->points[i]));
        const double slope = vec2_cross(normal, piece->normals[i]);
        if (height > TOUCH_SEAM) {
            return;
        }
        const bool crosses = fabs(slope) > TOUCH_PARALLEL;
        if (height < -TOUCH_SEAM * (crosses ? fabs(slope) : 1)) {
            continue; // the line meets this edge further off, if at all
        }
        if (crosses) {
            ways[slope > 0] = false;
        } else if (vec2_dot(normal, piece->normals[i]) > 0) {
            in_front = false;
        } else {
            behind = false;
        }
    }
    for (int way = 0; way < 2; way++) {
        spot->solid_in_front[way] |= ways[way] && in_front;
        spot->solid_behind[way] |= ways[way] && behind;
    }
}

static void add_node(Spot *spot, const BvhNode *nodes, int index, Vec2 point, Vec2 normal) {
    const BvhNode *node = &nodes[index];
    const Vec2 offset = vec2_sub(point, node->centre);
    const double reach = node->radius + TOUCH_SEAM;
    if (vec2_dot(offset, offset) > reach * reach) {
        return;
    }
    if (node->first_child) {
        add_node(spot, nodes, node->first_child, point, normal);
        add_node(spot, nodes, node->first_child + 1, point, normal);
    } else {
        add_piece(spot, &node->piece, point, normal);
    }
}

// A circle is flush with nothing, so it buries nothing.
void spot_add_shape(Spot *spot, const Mover *mover) {
    if (mover->shape.compound) {
        const Vec2 heading = trig_heading(mover->motion.angle);
        add_node(spot, mover->shape.compound->nodes.items, 0,
                 vec2_unrotate(vec2_sub(spot->point, mover->motion.position), heading),
                 vec2_unrotate(spot->normal, heading));
    }
}

void spot_add_wall(Spot *spot, Vec2 point, Vec2 normal) {
    add_piece(spot, &(Convex){&point, &normal, 1, 0}, spot->point, spot->normal);
}

// A real corner has nothing in front of its line. A real face may have, where it ends in a dent,
// but then it runs along the line the other way.
static bool spot_is_buried(const Spot *spot) {
    bool on_a_face = false;
    for (int way = 0; way < 2; way++) {
        on_a_face |= spot->solid_behind[way] && !spot->solid_in_front[way];
    }
    return (spot->solid_in_front[0] || spot->solid_in_front[1]) && !on_a_face;
}

// ---- Where two pieces meet

// The edge or the corner with which a piece faces the other, in its own frame.
typedef struct Front {
    const Meeting *meeting;
    int side;
    Vec2 normal; // out of the piece
    Vec2 from, to;
} Front;

static Front front_of(const Meeting *meeting, int side, Vec2 normal) {
    const PosedPiece *posed = meeting->pieces[side];
    const Convex *piece = posed->piece;
    const Vec2 outwards = vec2_unrotate(side ? vec2_negate(normal) : normal, posed->heading);
    Vec2 tip = piece->points[0];
    for (int i = 1; i < piece->count; i++) {
        tip = vec2_dot(outwards, vec2_sub(piece->points[i], tip)) > 0 ? piece->points[i] : tip;
    }
    Front front = {meeting, side, outwards, tip, tip};
    for (int i = 0; i < piece->count; i++) {
        const Vec2 point = piece->points[i];
        if (vec2_dot(outwards, vec2_sub(tip, point)) <= TOUCH_SEAM) {
            front.from = vec2_cross(outwards, vec2_sub(point, front.from)) < 0 ? point : front.from;
            front.to = vec2_cross(outwards, vec2_sub(point, front.to)) > 0 ? point : front.to;
        }
    }
    return front;
}

static Vec2 in_frame_of_other(const Front *front, Vec2 point) {
    const PosedPiece *own = front->meeting->pieces[front->side];
    const PosedPiece *other = front->meeting->pieces[!front->side];
    const Vec2 offset = vec2_sub(own->mover->motion.position, other->mover->motion.position);
    return vec2_unrotate(vec2_add(offset, vec2_rotate(point, own->heading)), other->heading);
}

// A part of a front, in shares of its length. It is empty if it ends before it starts.
typedef struct Stretch {
    double start, end;
} Stretch;

// The part of a front that the other piece reaches.
static Stretch stretch_reached(const Front *front) {
    const Convex *other = front->meeting->pieces[!front->side]->piece;
    const double reach = other->radius + real_max(front->meeting->gap, 0) + TOUCH_SEAM;
    const Vec2 from = in_frame_of_other(front, front->from);
    const Vec2 span = vec2_sub(in_frame_of_other(front, front->to), from);
    const Stretch none = {1, 0};
    if (!other->normals) {
        const double length = real_max(vec2_length(span), TOUCH_GAP);
        const double middle = -vec2_dot(from, span) / (length * length);
        const double miss = vec2_length(vec2_step(from, span, middle));
        const double half = sqrt(real_max(reach * reach - miss * miss, 0)) / length;
        return miss <= reach ? (Stretch){real_max(middle - half, 0), real_min(middle + half, 1)}
                             : none;
    }
    Stretch stretch = {0, 1};
    for (int i = 0; i < other->count; i++) {
        const double room = reach - vec2_dot(other->normals[i], vec2_sub(from, other->points[i]));
        const double rise = vec2_dot(other->normals[i], span);
        if (rise > 0) {
            stretch.end = real_min(stretch.end, room / rise);
        } else if (rise < 0) {
            stretch.start = real_max(stretch.start, room / rise);
        } else if (room < 0) {
            return none;
        }
    }
    return stretch;
}

// The place on a front that is nearest to the other shape's centre.
static Stretch stretch_nearest(const Front *front) {
    const Vec2 from = in_frame_of_other(front, front->from);
    const Vec2 span = vec2_sub(in_frame_of_other(front, front->to), from);
    const double squared = vec2_dot(span, span);
    const double share = squared > 0 ? real_clamp(-vec2_dot(from, span) / squared, 0, 1) : 0;
    return (Stretch){share, share};
}

static bool is_buried_at(const Front *front, double share) {
    const Joins *joins = front->meeting->joins;
    const PosedPiece *posed = front->meeting->pieces[front->side];
    const Vec2 point = vec2_lerp(front->from, front->to, share);
    Spot spot = {vec2_rotate(point, posed->heading),
                 vec2_rotate(front->normal, posed->heading),
                 {false},
                 {false}};
    add_node(&spot, posed->mover->shape.compound->nodes.items, 0, point, front->normal);
    if (joins_is_scenery(joins, front->side)) {
        joins->add_neighbours(joins->context, &spot);
    }
    return spot_is_buried(&spot);
}

static bool is_buried_along(const Front *front, Stretch stretch) {
    assert(stretch.start <= stretch.end);
    const bool is_corner = front->from.x == front->to.x && front->from.y == front->to.y;
    return is_buried_at(front, (stretch.start + stretch.end) / 2) &&
           (is_corner || (is_buried_at(front, stretch.start) && is_buried_at(front, stretch.end)));
}

static bool may_be_buried(const Meeting *meeting, int side) {
    const Shape shape = meeting->pieces[side]->mover->shape;
    return shape_has_pieces(shape) || (shape.compound && joins_is_scenery(meeting->joins, side));
}

bool surface_is_buried_on(const Meeting *meeting, int side, Vec2 normal) {
    if (!may_be_buried(meeting, side)) {
        return false;
    }
    const Front front = front_of(meeting, side, normal);
    const Stretch reached = stretch_reached(&front);
    // A shape that is wholly inside the piece reaches none of its edges.
    return is_buried_along(&front,
                           reached.start <= reached.end ? reached : stretch_nearest(&front));
}

static bool meets_surface(const Meeting *meeting, int side, Vec2 normal) {
    if (!may_be_buried(meeting, side)) {
        return true;
    }
    const Front front = front_of(meeting, side, normal);
    const Stretch reached = stretch_reached(&front);
    return reached.start <= reached.end && !is_buried_along(&front, reached);
}

bool surface_find_axes(AxisSet *set, const Meeting *meeting) {
    sat_find_axes(set, meeting->pieces[0], meeting->pieces[1]);
    const int found = set->count;
    set->count = 0;
    set->widest = set->axes;
    for (int i = 0; i < found; i++) {
        const Vec2 normal = axis_world_normal(&set->axes[i]);
        if (meets_surface(meeting, 0, normal) && meets_surface(meeting, 1, normal)) {
            Axis *kept = &set->axes[set->count++];
            *kept = set->axes[i];
            set->widest = kept->gap > set->widest->gap ? kept : set->widest;
        }
    }
    return set->count > 0;
}
