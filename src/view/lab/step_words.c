// What each step asked, and its answer.

#include "lab/boxes.h"
#include "lab/candidate.h"
#include "view/lab/step.h"

#define WORDS(is_apart, asked, ...) ((StepWords){asked, text_format(__VA_ARGS__), is_apart})

// Enough places that a small gap does not read as none.
static Phrase length(double px) {
    return text_format("%.*f px", px == 0 || fabs(px) >= 1 ? 1 : fabs(px) >= 0.001 ? 4 : 9, px);
}

static Phrase duration(double seconds) {
    return text_format("%.*f ms", seconds == 0 || seconds >= 1e-5 ? 3 : 7, 1000 * seconds);
}

static Phrase both(const carom_TraceEvent *event) {
    return text_format("bodies %u and %u", event->a, event->b);
}

// ---- The broad phase

static Phrase ask_of_boxes(const carom_TraceEvent *event, bool swept) {
    const char *box = swept ? "swept box" : "box";
    if (!event->a) {
        return text_format("Do the boxes of these two nodes overlap?");
    }
    if (!event->b) {
        return text_format("Does the %s of body %u overlap this node's box?", box, event->a);
    }
    if (event->a == event->b) {
        return text_format("Does the %s of body %u overlap the one that is filed for it?", box,
                           event->a);
    }
    return text_format("Do the %ses of %s overlap%s?", box, both(event).text,
                       swept ? "" : " at the end of the tick");
}

static const char *after_overlap(const carom_World *world, const carom_TraceEvent *event) {
    carom_Body a;
    carom_Body b;
    if (!event->b) {
        return "What the node holds must be checked.";
    }
    if (event->a == event->b) {
        return "A body is no candidate for itself.";
    }
    const bool known =
        carom_body_get(world, event->a, &a, NULL) && carom_body_get(world, event->b, &b, NULL);
    return known && !candidate_is_possible(&a, &b) ? "But these two can never meet."
                                                   : "They are a candidate pair.";
}

static StepWords of_check(const carom_World *world, const carom_TraceEvent *event, bool swept) {
    const Phrase asked = ask_of_boxes(event, swept);
    if (boxes_is_empty(event->boxes[1])) {
        return WORDS(true, asked, "No: %s.",
                     event->b ? "the second has been filed elsewhere" : "the node is empty");
    }
    const Rect a = boxes_rect(event->boxes[0]);
    const Rect b = boxes_rect(event->boxes[1]);
    const Vec2 ends = {real_min(a.max.x, b.max.x), real_min(a.max.y, b.max.y)};
    const Vec2 starts = {real_max(a.min.x, b.min.x), real_max(a.min.y, b.min.y)};
    const Vec2 shared = vec2_sub(ends, starts);
    if (!rect_overlaps(a, b)) {
        const bool across = shared.x <= shared.y;
        return WORDS(true, asked, "No. Along %c one ends at %.1f, and the other starts at %.1f.%s",
                     across ? 'x' : 'y', across ? ends.x : ends.y, across ? starts.x : starts.y,
                     event->b ? "" : " All that the node holds is skipped.");
    }
    return WORDS(false, asked, "Yes, by %s along x and %s along y. %s", length(shared.x).text,
                 length(shared.y).text, after_overlap(world, event));
}

// ---- The narrow phase

static StepWords of_nodes(const carom_TraceEvent *event, const carom_Test *test) {
    const double radii = test->radii[0] + test->radii[1];
    const bool roots = !test->nodes[0] && !test->nodes[1];
    const Phrase asked = text_format(
        "Do the circles round %s%s %s?", roots ? "" : "these parts of ", both(event).text,
        test->seconds > 0 ? text_format("meet within %s", duration(test->seconds).text).text
                          : "overlap");
    return WORDS(test->apart, asked, "%s. Their centres %s %s apart, and their radii add to %s. %s",
                 test->apart ? "No" : "Yes", test->seconds > 0 ? "get as near as" : "are",
                 length(test->gap + radii).text, length(radii).text,
                 test->apart ? "All inside them is skipped." : "It looks inside.");
}

static StepWords of_axis(const carom_TraceEvent *event, const carom_Test *test) {
    const bool corner = vec2_distance(test->edge[0], test->edge[1]) == 0;
    const Phrase asked =
        text_format("Is there a gap between the shadows, in front of this %s of body %u?",
                    corner ? "corner" : "edge", test->owner ? event->b : event->a);
    const double overlap = real_min(test->shadows[0][1], test->shadows[1][1]) -
                           real_max(test->shadows[0][0], test->shadows[1][0]);
    if (test->apart) {
        return WORDS(true, asked, "Yes, of %s. A line fits between the two pieces.",
                     length(test->gap).text);
    }
    if (overlap < 0) {
        return WORDS(false, asked,
                     "No. There is one of %s behind it, but that is for an edge "
                     "that faces the other way to find.",
                     length(-overlap).text);
    }
    return WORDS(false, asked, "No. The shadows overlap by %s.", length(overlap).text);
}

static StepWords of_advance(const carom_TraceEvent *event, const carom_Test *test) {
    return WORDS(true, text_format("For how long are these two pieces sure not to hit?"),
                 "For %s, given those gaps and how fast they close. The search skips to %s.",
                 duration(test->seconds).text,
                 duration(event->from + test->time + test->seconds).text);
}

static StepWords of_pieces(const carom_TraceEvent *event, const carom_Test *test, bool swept) {
    if (!swept) {
        return WORDS(test->apart, text_format("So do these two pieces overlap?"),
                     test->apart ? "No. The best axis has a gap of %s."
                                 : "Yes. No axis has a gap, and the least overlap is %s.",
                     length(fabs(test->gap)).text);
    }
    const Phrase asked = text_format("Do these pieces of %s hit?", both(event).text);
    return test->apart ? WORDS(true, asked, "No, not in the time that was searched.")
                       : WORDS(false, asked, "Yes, %s into the tick.",
                               duration(event->from + test->time).text);
}

static StepWords of_test(const carom_TraceEvent *event, const carom_Test *test, bool swept) {
    switch (test->kind) {
    case CAROM_TEST_NODES:
        return of_nodes(event, test);
    case CAROM_TEST_AXIS:
        return of_axis(event, test);
    case CAROM_TEST_ADVANCE:
        return of_advance(event, test);
    default:
        return of_pieces(event, test, swept);
    }
}

static StepWords of_circles(const carom_TraceEvent *event) {
    const Mover a = candidate_mover(event, 0);
    const Mover b = candidate_mover(event, 1);
    const Vec2 offset = vec2_sub(b.motion.position, a.motion.position);
    const Vec2 velocity = vec2_sub(b.motion.velocity, a.motion.velocity);
    const double approach = -vec2_dot(offset, velocity);
    const double when =
        approach > 0 ? real_min(approach / vec2_dot(velocity, velocity), event->until - event->from)
                     : 0;
    const Phrase asked = text_format(
        "Do %s%s meet in this tick?",
        a.shape.compound || b.shape.compound ? "the bounding circles of " : "", both(event).text);
    return WORDS(true, asked, "No. Their centres %s %s apart, and their radii add to %s.",
                 approach > 0 ? "get as near as" : "are not closing from",
                 length(vec2_length(vec2_step(offset, velocity, when))).text,
                 length(a.shape.radius + b.shape.radius).text);
}

static StepWords of_overlap(const carom_TraceEvent *event) {
    const bool apart = event->kind != CAROM_TRACE_SHAPES_HIT;
    const double gap = carom_mover_separation(&event->movers[0], &event->movers[1]).gap;
    return WORDS(apart, text_format("Do %s overlap at the end of the tick?", both(event).text),
                 apart ? "No. They are at least %s apart." : "Yes, by %s.", length(fabs(gap)).text);
}

static StepWords of_toi(const carom_TraceEvent *event) {
    const Phrase asked = text_format("When do %s hit?", both(event).text);
    if (event->kind == CAROM_TRACE_SHAPES_MISS) {
        return WORDS(true, asked, "Not between %s and %s into the tick.",
                     duration(event->from).text, duration(event->until).text);
    }
    if (event->kind == CAROM_TRACE_UNDECIDED) {
        return WORDS(true, asked, "Not before %s into the tick. It will look again then.",
                     duration(event->time).text);
    }
    return WORDS(false, asked,
                 "At %s into the tick. That goes on the queue, which is taken in "
                 "time order.",
                 duration(event->time).text);
}

// ---- Responses

static Phrase fate(const Step *step, int side) {
    const carom_Id id = step_body(step, side);
    const Vec2 before = step->event->movers[side].motion.velocity;
    const Vec2 after = step->aftermath->velocities[side];
    if (!id) {
        return (Phrase){""};
    }
    if (step->aftermath->gone[side]) {
        return text_format(" Body %u vanishes.", id);
    }
    if (vec2_distance(before, after) == 0) {
        return text_format(" Body %u is unmoved.", id);
    }
    // Adding 0 turns a rounded -0 into 0.
    return text_format(" Body %u goes from (%.0f, %.0f) to (%.0f, %.0f) px/s.", id,
                       round(before.x) + 0, round(before.y) + 0, round(after.x) + 0,
                       round(after.y) + 0);
}

static StepWords of_impact(const Step *step) {
    const carom_TraceEvent *event = step->event;
    const Phrase who = event->a ? both(event) : text_format("body %u and the wall", event->b);
    const Phrase asked =
        text_format("How do %s respond, %s into the tick?", who.text, duration(event->time).text);
    const Phrase how =
        event->round ? text_format("In round %d of this instant. After its last:", event->round)
                     : text_format("Along the normal.");
    return WORDS(false, asked, "%s%s%s", how.text, fate(step, 0).text, fate(step, 1).text);
}

StepWords step_words(const Walkthrough *walk, const Step *step) {
    const carom_TraceEvent *event = step->event;
    const bool swept = walk->options.resolver == CAROM_EXACT;
    if (step->test) {
        return of_test(event, step->test, swept);
    }
    switch (event->kind) {
    case CAROM_TRACE_CHECK:
        return of_check(walk->before, event, swept);
    case CAROM_TRACE_FILTERED:
        return WORDS(true, text_format("Can %s hit each other at all?", both(event).text),
                     "No: one is a sensor, or neither can move for now.");
    case CAROM_TRACE_CIRCLES_MISS:
        return of_circles(event);
    case CAROM_TRACE_IMPACT:
        return of_impact(step);
    case CAROM_TRACE_JAM:
        return WORDS(false, text_format("Has body %u room to move?", event->b),
                     "No. It is held from %s until the tick ends.", duration(event->time).text);
    default:
        return swept ? of_toi(event) : of_overlap(event);
    }
}
