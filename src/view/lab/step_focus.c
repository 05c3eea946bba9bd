// Chooses the part of the world that shows a step.

#include "lab/boxes.h"
#include "lab/candidate.h"
#include "view/lab/step.h"

enum { LEAST_BOX = 9 }; // on the page

// A body that is this many times the other's size is shown only in part.
#define MUCH_LARGER 5.0

static double longer_side(Rect rect) {
    return real_max(rect_size(rect).x, rect_size(rect).y);
}

// The whole arena if the boxes can be made out in it, since the order of checks then shows best.
static Rect focus_on_boxes(const Walkthrough *walk, const carom_TraceEvent *event, Vec2 window) {
    const Arena arena = arena_of(walk->before);
    const Rect a = boxes_rect(event->boxes[0]);
    const Rect b = boxes_is_empty(event->boxes[1]) ? a : boxes_rect(event->boxes[1]);
    const double least = real_min(longer_side(a), longer_side(b));
    const Rect both = rect_union(a, b);
    if (least * real_min(window.x / arena.size.x, window.y / arena.size.y) >= LEAST_BOX) {
        return rect_grow(rect_union(arena_rect(&arena), both), 0.02 * longer_side(both));
    }
    return rect_grow(both, real_max(4 * least, 0.1 * longer_side(both)));
}

// It holds still through all the steps of one pair.
static Rect focus_on_pair(const Step *step) {
    const carom_TraceEvent *event = step->event;
    const double radii[2] = {event->movers[0].shape.radius, event->movers[1].shape.radius};
    Rect focus = RECT_EMPTY;
    double largest = 0;
    for (int side = 0; side < 2; side++) {
        if (!step_body(step, side) ||
            (step_body(step, !side) && radii[side] > MUCH_LARGER * radii[!side])) {
            continue;
        }
        focus = rect_union(focus, rect_around(event->movers[side].motion.position, radii[side]));
        if (step->stage == STEP_NARROW) {
            const double until = event->kind == CAROM_TRACE_SHAPES_HIT ? event->time : event->until;
            const Mover start = candidate_mover(event, side);
            focus = rect_union(focus, carom_mover_box(&start, until - event->from));
        }
        largest = real_max(largest, radii[side]);
    }
    const bool lopsided = real_max(radii[0], radii[1]) > largest || !event->a;
    return rect_grow(focus, largest * (lopsided                     ? MUCH_LARGER
                                       : step->stage == STEP_NARROW ? 0.5
                                                                    : 1));
}

Rect step_focus(const Walkthrough *walk, const Step *step, Vec2 window) {
    return step->stage == STEP_BROAD ? focus_on_boxes(walk, step->event, window)
                                     : focus_on_pair(step);
}
