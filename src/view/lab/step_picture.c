// Draws just the things that a step compares.

#include "lab/boxes.h"
#include "lab/candidate.h"
#include "view/kit/panel.h"
#include "view/lab/compared.h"
#include "view/lab/marks.h"
#include "view/lab/step.h"

// On the page.
enum { LONGEST_ARROW = 90 };

// Where the step has a body. A box may be a periodic image, or stand at the end of the tick.
static Mover mover_of(const Walkthrough *walk, const Step *step, int side) {
    const carom_TraceEvent *event = step->event;
    Mover mover = event->movers[side];
    if (step->test) {
        mover = candidate_mover(event, side);
        return mover_after(&mover, step->test->time);
    }
    if (step->stage == STEP_BROAD && !boxes_is_empty(event->boxes[side])) {
        const Arena arena = arena_of(walk->before);
        const bool swept = walk->options.resolver == CAROM_EXACT;
        mover = mover_after(&mover, swept ? 0 : event->until - event->from);
        mover.motion.position = arena_nearest_image(&arena, mover.motion.position,
                                                    rect_centre(boxes_rect(event->boxes[side])));
    }
    return mover;
}

// ---- The broad phase

static void draw_region(void *context, carom_Region region) {
    const Field *field = context;
    draw_frame(field->list, camera_rect(&field->camera, region.rect), (Pen){COLOR_RULE, 1, 0});
}

// The cells and the other bodies, as the tick began.
static void draw_setting(Field *field, const Walkthrough *walk, const Step *step) {
    const Rect view = camera_view(&field->camera);
    const carom_Structure structure = walk->options.broad->structure;
    const Pen faint = {color_fade(COLOR_QUIET, 0.4), 1, 0};
    size_t drawn = 0;
    size_t cursor = 0;
    for (carom_Sample body;
         drawn < MARKS_MOST && carom_body_samples(walk->before, &cursor, &body, 1);) {
        if (body.id != step->event->a && body.id != step->event->b &&
            rect_overlaps(rect_around(body.motion.position, body.shape.radius), view)) {
            field_shape(field, &(Mover){body.shape, body.motion}, faint, 0);
            drawn++;
        }
    }
    if (drawn < MARKS_MOST && walk->structure.broad && walk->options.resolver == CAROM_EXACT &&
        (structure == CAROM_STRUCTURE_CELLS || structure == CAROM_STRUCTURE_QUADRANTS)) {
        carom_broad_visit(walk->structure.broad, &(carom_Visitor){view, draw_region, field});
    }
}

static void draw_check(const Field *field, const carom_TraceEvent *event) {
    const Rect boxes[2] = {boxes_rect(event->boxes[0]), boxes_rect(event->boxes[1])};
    if (boxes_is_empty(event->boxes[1])) {
        draw_frame(field->list, camera_rect(&field->camera, boxes[0]),
                   (Pen){compared_color(0), 2, 0});
    } else {
        compared_boxes(field->list, &field->camera, boxes);
    }
}

// ---- The narrow phase

static void draw_test(const Field *field, const carom_Test *test, const Mover movers[2]) {
    const Camera *camera = &field->camera;
    if (test->kind == CAROM_TEST_NODES) {
        compared_circles(field->list, camera, test->centres, test->radii, test->apart);
        return;
    }
    const PlacedPiece pieces[2] = {compared_leaf(&movers[0], test->nodes[0]),
                                   compared_leaf(&movers[1], test->nodes[1])};
    for (int side = 0; side < 2; side++) {
        compared_piece(field->list, camera, &pieces[side], compared_color(side));
    }
    if (test->kind == CAROM_TEST_AXIS) {
        const Vec2 from = camera_point(camera, test->edge[0]);
        const Vec2 to = camera_point(camera, test->edge[1]);
        compared_axis(field->list, camera, pieces, test->axis, test->owner);
        draw_line(field->list, from, to, (Pen){COLOR_TEXT, 3.5, 0});
        draw_disc(field->list, vec2_lerp(from, to, 0.5), 4, COLOR_TEXT);
    }
}

// Where a body gets to in the time that the step looks ahead.
static void draw_path_ahead(const Field *field, const Mover *mover, double seconds, Color color) {
    const Mover later = mover_after(mover, seconds);
    const Pen pen = {color_fade(color, 0.45), 1, 0};
    if (seconds != 0 && !motion_is_still(&mover->motion)) {
        field_shape(field, &later, pen, 0);
        draw_line(field->list, camera_point(&field->camera, mover->motion.position),
                  camera_point(&field->camera, later.motion.position), pen);
    }
}

// A hit is drawn at its instant, so its faint outline is where the search began.
static double look_ahead(const Step *step) {
    const carom_TraceEvent *event = step->event;
    if (step->test) {
        return step->test->seconds;
    }
    return (event->time > event->from ? event->from : event->until) - event->time;
}

static void draw_narrow(const Field *field, const Walkthrough *walk, const Step *step,
                        const Mover movers[2]) {
    const carom_TraceEvent *event = step->event;
    for (int side = 0; side < 2; side++) {
        draw_path_ahead(field, &movers[side], look_ahead(step), compared_color(side));
    }
    if (step->test) {
        draw_test(field, step->test, movers);
    } else if (event->kind == CAROM_TRACE_CIRCLES_MISS) {
        const Vec2 centres[2] = {movers[0].motion.position, movers[1].motion.position};
        const double radii[2] = {movers[0].shape.radius, movers[1].shape.radius};
        compared_circles(field->list, &field->camera, centres, radii, true);
    } else if (event->kind == CAROM_TRACE_SHAPES_HIT && walk->options.resolver == CAROM_EXACT) {
        draw_disc(field->list, camera_point(&field->camera, event->point), 5,
                  compared_verdict(false));
    }
}

// ---- Responses

// The velocities before arrive at each body, and those after leave it.
static void draw_impact(const Field *field, const Step *step, const Mover movers[2]) {
    const Vec2 *afters = step->aftermath->velocities;
    const Vec2 point = camera_point(&field->camera, step->event->point);
    double fastest = 1e-9;
    for (int side = 0; side < 2; side++) {
        fastest = real_max(fastest, real_max(vec2_length(movers[side].motion.velocity),
                                             vec2_length(afters[side])));
    }
    for (int side = 0; side < 2 && step->event->kind == CAROM_TRACE_IMPACT; side++) {
        const Vec2 centre = camera_point(&field->camera, movers[side].motion.position);
        const Vec2 before = vec2_scale(movers[side].motion.velocity, LONGEST_ARROW / fastest);
        const Vec2 after = vec2_scale(afters[side], LONGEST_ARROW / fastest);
        if (vec2_length(before) > 1) {
            draw_arrow(field->list, vec2_sub(centre, before), centre, (Pen){COLOR_QUIET, 1.2, 0});
        }
        if (vec2_length(after) > 1) {
            draw_arrow(field->list, centre, vec2_add(centre, after),
                       (Pen){compared_color(side), 3, 0});
        }
    }
    const Pen pen = {compared_verdict(false), 2, 0};
    draw_line(field->list, vec2_step(point, step->event->normal, -LONGEST_ARROW / 3.0),
              vec2_step(point, step->event->normal, LONGEST_ARROW / 3.0), pen);
    draw_disc(field->list, point, 5, pen.color);
}

// ---- Any step

// Above the first and below the second, so that the two never meet.
static void draw_name(const Field *field, const Step *step, const Mover movers[2], int side) {
    const carom_Id id = step_body(step, side);
    const bool boxed = step->stage == STEP_BROAD;
    if (boxed ? boxes_is_empty(step->event->boxes[side]) : !id) {
        return;
    }
    const Rect box = camera_rect(&field->camera, boxed ? boxes_rect(step->event->boxes[side])
                                                       : carom_mover_box(&movers[side], 0));
    const bool first_is_higher = movers[0].motion.position.y <= movers[1].motion.position.y;
    const bool above = first_is_higher != (side == 1);
    const Vec2 at = {rect_centre(box).x, above ? box.min.y - PANEL_PAD : box.max.y + PANEL_PAD};
    const bool image = field->arena.edges == CAROM_WRAP &&
                       !rect_contains(arena_rect(&field->arena), movers[side].motion.position);
    compared_name(field->list, field->camera.window, at, compared_color(side),
                  id ? text_format("%u%s", id, image ? ", wrapped" : "").text : "node");
}

void step_draw(DrawList *list, const Camera *camera, const Walkthrough *walk, const Step *step) {
    Field field = {.list = list, .camera = *camera, .arena = arena_of(walk->before)};
    const Mover movers[2] = {mover_of(walk, step, 0), mover_of(walk, step, 1)};
    field_arena(&field);
    draw_clip(list, camera->window); // a periodic image lies outside the arena
    if (step->stage == STEP_BROAD) {
        draw_setting(&field, walk, step);
    }
    for (int side = 0; side < 2; side++) {
        const Color color = compared_color(side);
        if (step_body(step, side)) {
            field_shape(&field, &movers[side], (Pen){color, 1.5, 0}, color_fade(color, 0.12));
        }
    }
    if (step->stage == STEP_BROAD) {
        draw_check(&field, step->event);
    } else if (step->stage == STEP_NARROW) {
        draw_narrow(&field, walk, step, movers);
    } else {
        draw_impact(&field, step, movers);
    }
    draw_name(&field, step, movers, 0);
    if (!step->event->a || step->event->a != step->event->b) {
        draw_name(&field, step, movers, 1);
    }
}
