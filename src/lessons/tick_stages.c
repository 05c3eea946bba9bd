#include "lessons/crowd.h"
#include "lessons/tick_pages.h"

#include <assert.h>

enum { BODIES = 5, RADIUS = 22, WIDTH = 600, HEIGHT = 350 };

#define TICK 1.0        // s: long enough to see
#define JUST_AFTER 1e-9 // s

static const carom_Motion starts[BODIES] = {{.position = {60, 80}},
                                            {.position = {250, 140}},
                                            {.position = {70, 290}, .velocity = {110, -30}},
                                            {.position = {470, 300}, .velocity = {-60, -40}},
                                            {.position = {540, 60}, .velocity = {-10, 90}}};

typedef ARRAY(carom_TraceEvent) Events;

// The tick, run as far as `time`.
static carom_World *run_tick(Vec2 aim, double time) {
    carom_World *world = carom_world_create(&(carom_WorldDef){.size = {WIDTH, HEIGHT}}, NULL);
    const carom_Options options = {.broad = crowd_method("brute"),
                                   .trace = CAROM_TRACE_CHECK | CAROM_TRACE_CIRCLES_MISS |
                                            CAROM_TRACE_SHAPES_MISS | CAROM_TRACE_SHAPES_HIT |
                                            CAROM_TRACE_IMPACT};
    carom_world_set_options(world, &options, NULL);
    for (int i = 0; i < BODIES; i++) {
        carom_Body body = {.shape = {.radius = RADIUS}, .motion = starts[i]};
        if (i == 0) {
            body.motion.velocity = vec2_scale(vec2_sub(aim, body.motion.position), 1 / TICK);
        }
        carom_body_add(world, &body, NULL);
    }
    carom_step_begin(world, TICK, NULL);
    carom_step_until(world, (carom_Until){.time = time}, NULL);
    return world;
}

static bool involves(const carom_TraceEvent *event, carom_Id id) {
    return id && (event->a == id || event->b == id);
}

static Phrase name_of(carom_Id id) {
    return id ? text_format("%c", 'A' + (int)id - 1) : text_format("the wall");
}

// The time of the latest impact among the first `done` events.
static double time_after(const Events *events, size_t done) {
    double time = 0;
    for (size_t i = 0; i < done; i++) {
        time = events->items[i].kind == CAROM_TRACE_IMPACT ? events->items[i].time : time;
    }
    return time;
}

// Each body's box is the last that it is checked with before the next impact.
static void draw_boxes(Figure *figure, const Events *events, size_t done) {
    Rect boxes[BODIES + 1] = {0};
    for (size_t i = 0; i < events->count; i++) {
        const carom_TraceEvent *event = &events->items[i];
        if (event->kind == CAROM_TRACE_IMPACT && i + 1 >= done) {
            break;
        }
        if (event->kind == CAROM_TRACE_CHECK) {
            boxes[event->a] = boxes_rect(event->boxes[0]);
            boxes[event->b] = boxes_rect(event->boxes[1]);
        }
    }
    for (int id = 1; id <= BODIES; id++) {
        figure_rect(figure, boxes[id], (Ink){COLOR_BLUE, 0.7, 0.1, false});
    }
}

// As far as a wall, if it reaches one.
static Vec2 path_ahead(carom_Motion motion, double seconds) {
    const Vec2 path = vec2_scale(motion.velocity, seconds);
    const Rect room = rect_grow(rect_at(0, 0, WIDTH, HEIGHT), -RADIUS);
    const Vec2 kept = vec2_sub(rect_clamp(room, vec2_add(motion.position, path)), motion.position);
    return vec2_scale(
        path, real_min(path.x != 0 ? kept.x / path.x : 1, path.y != 0 ? kept.y / path.y : 1));
}

// A trace says nothing of a wall until it is hit, though the tick queues that too. So this adds the
// event for each body that `impact` has given a new path, or for all if it is NULL.
static void queue_walls(Events *events, Vec2 aim, const carom_TraceEvent *impact) {
    const double time = impact ? impact->time + JUST_AFTER : 0;
    carom_World *world = run_tick(aim, time);
    carom_Body body;
    for (carom_Id id = 1; id <= BODIES && carom_body_get(world, id, &body, NULL); id++) {
        const Vec2 path = path_ahead(body.motion, TICK - time);
        const double arrival = time + vec2_length(path) / vec2_length(body.motion.velocity);
        if ((!impact || involves(impact, id)) && arrival < TICK - JUST_AFTER) {
            const carom_Mover there = {.motion.position = vec2_add(body.motion.position, path)};
            array_push(events, (carom_TraceEvent){.kind = CAROM_TRACE_SHAPES_HIT,
                                                  .a = id,
                                                  .time = arrival,
                                                  .starts = {body.motion, body.motion},
                                                  .movers = {there, there}});
        }
    }
    carom_world_destroy(world);
}

// A body with a new path also finds its own box, which is not worth a step.
static Events events_of(const carom_World *world, Vec2 aim) {
    const carom_Trace trace = carom_world_trace(world);
    const carom_TraceEvent *impact = NULL;
    Events events = {0};
    ARRAY_EACH (const carom_TraceEvent, event, &trace) {
        if (event->kind == CAROM_TRACE_IMPACT) {
            queue_walls(&events, aim, impact);
            impact = event;
        }
        if (event->a != event->b) {
            array_push(&events, *event);
        }
    }
    return events;
}

static void draw_bodies(Figure *figure, Vec2 aim, double time) {
    carom_World *world = run_tick(aim, time);
    carom_Body body;
    for (carom_Id id = 1; id <= BODIES && carom_body_get(world, id, &body, NULL); id++) {
        const Color color = id == 1 ? COLOR_ORANGE : COLOR_TEXT;
        const Vec2 at = body.motion.position;
        const Vec2 path = path_ahead(body.motion, TICK - time);
        if (vec2_length(path) > RADIUS) {
            figure_arrow(figure, vec2_step(at, vec2_unit(path), RADIUS), vec2_add(at, path),
                         ink_thin(color));
        }
        figure_circle(figure, at, RADIUS, ink_body(color));
        figure_label(figure, at, CENTRED, color, "%s", name_of(id).text);
    }
    carom_world_destroy(world);
}

// A hit waits on the queue until either of its bodies has an impact.
static bool is_waiting(const Events *events, size_t index, size_t done) {
    const carom_TraceEvent *hit = &events->items[index];
    for (size_t i = index + 1; i < done; i++) {
        const carom_TraceEvent *later = &events->items[i];
        if (later->kind == CAROM_TRACE_IMPACT &&
            (involves(later, hit->a) || involves(later, hit->b))) {
            return false;
        }
    }
    return hit->kind == CAROM_TRACE_SHAPES_HIT;
}

static void draw_queue(Figure *figure, const Events *events, size_t done) {
    Phrase queue = {0};
    int gone = 0;
    for (size_t i = 0; i < done; i++) {
        const carom_TraceEvent *hit = &events->items[i];
        gone += i + 1 < done && is_waiting(events, i, done - 1) && !is_waiting(events, i, done);
        if (is_waiting(events, i, done)) {
            for (int side = 0; side < 2; side++) {
                figure_circle(figure, hit->movers[side].motion.position, RADIUS,
                              ink_dashed(COLOR_PURPLE));
            }
            queue = text_format("%s%s%s-%s at %.2f s", queue.text, queue.text[0] ? ", " : "",
                                name_of(hit->a).text, hit->b ? name_of(hit->b).text : "wall",
                                hit->time);
        }
    }
    // Of those that an impact takes off the queue, one is the impact itself.
    const Phrase stale = text_format(" (%d now wrong, so dropped)", gone - 1);
    figure_formula(figure, "{p:Queue: %s}{q:%s}", queue.text[0] ? queue.text : "empty",
                   gone > 1 ? stale.text : "");
}

typedef enum Stage { BOXES, PAIRS, TIMES, IMPACTS, STAGES } Stage;

static Stage show_event(Figure *figure, const carom_TraceEvent *event) {
    const Phrase a = name_of(event->a ? event->a : event->b);
    const Phrase b = name_of(event->a ? event->b : 0);
    if (event->kind == CAROM_TRACE_CHECK) {
        const Rect boxes[2] = {boxes_rect(event->boxes[0]), boxes_rect(event->boxes[1])};
        figure_rect(figure, boxes[0], ink_bold(COLOR_YELLOW));
        figure_rect(figure, boxes[1], ink_bold(COLOR_YELLOW));
        figure_formula(figure, "{y:Boxes of %s and %s:} %s", a.text, b.text,
                       rect_overlaps(boxes[0], boxes[1]) ? "{v:overlap}, so keep" : "{g:apart}");
        return PAIRS;
    }
    if (event->kind == CAROM_TRACE_IMPACT) {
        figure_circle(figure, event->point, 7, ink_fill(COLOR_VERMILION, 1));
        figure_formula(figure, "{v:%s hits %s} at %.2f s: plan again", a.text, b.text, event->time);
        return IMPACTS;
    }
    for (int side = 0; side < 2; side++) {
        figure_circle(figure, event->starts[side].position, RADIUS + 4, ink_bold(COLOR_YELLOW));
    }
    const Phrase hit = text_format("{p:would hit at %.2f s}", event->time);
    figure_formula(figure, "{y:%s and %s} %s", a.text, b.text,
                   event->kind == CAROM_TRACE_SHAPES_HIT ? hit.text
                                                         : "{g:do not meet} in this tick");
    return TIMES;
}

static void draw_stages(Figure *figure, Stage now) {
    static const char *const names[STAGES] = {"1 Boxes", "2 Pairs", "3 Times", "4 Impact"};
    for (Stage stage = 0; stage < STAGES; stage++) {
        const Rect tab =
            rect_grow(rect_cell(rect_at(-4, HEIGHT + 6, WIDTH + 8, 46), STAGES, 1, (int)stage), -4);
        figure_rect(figure, tab, stage == now ? ink_body(COLOR_YELLOW) : ink_thin(COLOR_RULE));
        figure_label(figure, rect_centre(tab), CENTRED, stage == now ? COLOR_YELLOW : COLOR_QUIET,
                     "%s", names[stage]);
    }
}

// Step 0 has only the boxes. Each event has a step, and the end of the tick has the last.
void tick_show_stages(Figure *figure, void *state) {
    Stages *page = state;
    const Rect arena = rect_at(0, 0, WIDTH, HEIGHT);
    if (figure_handle(figure, (Handle){.name = "Aim",
                                       .at = &page->aim,
                                       .color = COLOR_ORANGE,
                                       .within = rect_grow(arena, -RADIUS - 1)})) {
        page->step = 0;
    }
    carom_World *world = run_tick(page->aim, TICK);
    Events events = events_of(world, page->aim);
    figure_stepper(figure, &page->step, (int)events.count + 1, 1.5);
    const bool over = (size_t)page->step > events.count;
    const size_t done = over ? events.count : (size_t)page->step;
    figure_rect(figure, arena, ink_thin(COLOR_QUIET));
    if (!over) {
        draw_boxes(figure, &events, done);
    }
    draw_bodies(figure, page->aim, over ? TICK : time_after(&events, done));
    if (over || !done) {
        figure_formula(figure, "%s",
                       over ? "All move on to the end of the tick"
                            : "A {b:box} round each body's whole path");
        draw_stages(figure, over ? STAGES : BOXES);
    } else {
        assert(events.items);
        draw_stages(figure, show_event(figure, &events.items[done - 1]));
    }
    draw_queue(figure, &events, done);
    array_free(&events);
    carom_world_destroy(world);
}
