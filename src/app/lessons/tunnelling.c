// Lesson 7. The bullets that are missed are missed by the real rewinding resolver.

#include "app/figure/lesson.h"
#include "app/lessons/shot_draw.h"

enum { RADIUS = 12, LANE = 200, VOLLEY = 10, FORT_WALLS = 4, FORT_SPACING = 120 };

// Walls stand a little off the round numbers, so that no tick ends on a bare touch.
#define OFF_ROUND 0.037
#define WALL_X (380 + OFF_ROUND)
#define HOPS_PER_SECOND 4

typedef struct Range {
    Vec2 start;
    double speed, rate, thickness;
    int test; // in TESTS
    double clock;
} Range;

static const char *const TESTS[] = {"snapshots", "whole path", NULL};
enum { SNAPSHOTS, WHOLE_PATH };

static double step_of(const Range *range) {
    return range->speed / range->rate;
}

// How far a bullet's centre goes while the bullet overlaps a wall.
static double zone_of(const Range *range) {
    return range->thickness + 2 * RADIUS;
}

// ---- Controls

static void slide_speed(Figure *figure, Range *range) {
    figure_slider(figure, (Slider){"Speed", &range->speed, 1800, 9000, 60, " px/s", COLOR_ORANGE,
                                   false});
}

static void slide_rate(Figure *figure, Range *range) {
    figure_slider(figure,
                  (Slider){"Tick rate", &range->rate, 40, 160, 5, " a second", COLOR_SKY, false});
}

static void drag_start(Figure *figure, Range *range) {
    figure_handle(figure, (Handle){.name = "Start",
                                   .at = &range->start,
                                   .color = COLOR_ORANGE,
                                   .within = rect_at(20, LANE, 80, 0)});
}

// ---- The shot

// It lasts long enough for a bullet to leave the figure.
static Shot begin_shot(const Range *range) {
    return (Shot){.resolver = range->test == WHOLE_PATH ? CAROM_EXACT : CAROM_REWIND,
                  .tick_seconds = 1 / range->rate,
                  .ticks = (int)ceil(FIGURE_WIDTH / step_of(range))};
}

static void add_bullet(Shot *shot, const Range *range, Vec2 at) {
    shot_add(shot, (ShotBody){.at = at,
                              .velocity = {range->speed, 0},
                              .radius = RADIUS,
                              .mass = 1,
                              .response = CAROM_VANISH});
}

static void add_wall(Shot *shot, const Range *range, double x, double height) {
    shot_add(shot, (ShotBody){.at = {x, LANE}, .size = {range->thickness, height}});
}

static Shot shoot_at_wall(const Range *range) {
    Shot shot = begin_shot(range);
    add_bullet(&shot, range, range->start);
    add_wall(&shot, range, WALL_X, 240);
    shot_run(&shot);
    return shot;
}

// ---- Drawing

static bool is_in_figure(Vec2 at) {
    return at.x + RADIUS <= FIGURE_WIDTH;
}

static void draw_bullet(Figure *figure, Vec2 at, Ink ink) {
    figure_circle(figure, at, RADIUS, ink);
    figure_dot(figure, at, ink.color);
}

// The bullet at the end of each tick that it lived through.
static void draw_snapshots(Figure *figure, const Shot *shot, int bullet, Color color) {
    for (int tick = 0; tick <= shot->last_tick[bullet]; tick++) {
        if (is_in_figure(shot->ends[tick][bullet].position)) {
            draw_bullet(figure, shot->ends[tick][bullet].position, ink_thin(color));
        }
    }
}

// The jumps between them, and the bullet making them in slow motion.
static void draw_hops(Figure *figure, const Shot *shot, Range *range) {
    enum { POINTS = 17 };
    const double step = step_of(range);
    const int hops = shot->last_tick[0] + (shot_impact(shot, 0, 0) && range->test == SNAPSHOTS);
    for (int hop = 0; hop < hops; hop++) {
        const Vec2 middle = vec2_add(shot->ends[hop][0].position, (Vec2){step / 2, -RADIUS - 4});
        Vec2 arc[POINTS];
        for (int i = 0; i < POINTS; i++) {
            const Vec2 heading = trig_heading(180.0 * i / (POINTS - 1));
            arc[i] = vec2_add(middle, (Vec2){heading.x * step / 2, -heading.y * step / 4});
        }
        if (is_in_figure(arc[0])) {
            figure_path(figure, arc, POINTS, ink_thin(COLOR_YELLOW));
        }
    }
    range->clock = fmod(range->clock + HOPS_PER_SECOND * figure->seconds, shot->last_tick[0] + 3);
    const int tick = (int)range->clock;
    if (tick <= shot->last_tick[0] && is_in_figure(shot->ends[tick][0].position)) {
        figure_circle(figure, shot->ends[tick][0].position, RADIUS, ink_fill(COLOR_ORANGE, 0.8));
    }
}

// Where a classic resolver saw the bullet in a wall.
static Vec2 draw_catch(Figure *figure, const ShotEvent *impact) {
    const Vec2 at = shot_overlap_before(impact)->motions[0].position;
    draw_bullet(figure, at, (Ink){COLOR_GREEN, 1.5, 0.5, false});
    return at;
}

// One bullet's flight, and how it ended. Returns its impact, if it had one.
static const ShotEvent *draw_flight(Figure *figure, const Shot *shot, Range *range) {
    const ShotEvent *impact = shot_impact(shot, 0, 0);
    shot_draw_scenery(figure, shot);
    draw_snapshots(figure, shot, 0, COLOR_ORANGE);
    draw_hops(figure, shot, range);
    if (impact && range->test == SNAPSHOTS) {
        const Vec2 at = draw_catch(figure, impact);
        figure_label(figure, (Vec2){at.x, 62}, CENTRED, COLOR_GREEN, "caught");
    }
    return impact;
}

static void measure_step(Figure *figure, const Range *range) {
    const Vec2 next = {range->start.x + step_of(range), LANE};
    figure_dimension(figure, range->start, next, 40, COLOR_YELLOW, "step %.0f", step_of(range));
}

static void write_step(Figure *figure, const Range *range) {
    figure_formula(figure, "{y:step} = {o:%.0f} / {s:%.0f} = {y:%.0f px}", range->speed,
                   range->rate, step_of(range));
}

// ---- The pages

static void show_snapshots(Figure *figure, void *state) {
    Range *range = state;
    slide_speed(figure, range);
    slide_rate(figure, range);
    Shot shot = begin_shot(range);
    add_bullet(&shot, range, range->start);
    shot_run(&shot);

    draw_flight(figure, &shot, range);
    measure_step(figure, range);
    for (int tick = 1; tick <= shot.ticks && step_of(range) >= 60; tick++) {
        const Vec2 at = shot.ends[tick][0].position;
        if (is_in_figure(at)) {
            figure_label(figure, (Vec2){at.x, 120}, CENTRED, COLOR_SKY, "%d", tick);
        }
    }
    if (step_of(range) >= 60) {
        figure_label(figure, (Vec2){range->start.x, 120}, CENTRED, COLOR_SKY, "tick");
    }
    figure_formula(figure, "{y:step} = {o:speed} / {s:tick rate}");
    write_step(figure, range);
}

static void mark_miss(Figure *figure) {
    figure_label(figure, (Vec2){WALL_X, 62}, CENTRED, COLOR_VERMILION, "tunnelled");
    figure_formula(figure, "{v:No snapshot touches the wall.}");
}

static void show_wall(Figure *figure, void *state) {
    Range *range = state;
    drag_start(figure, range);
    slide_speed(figure, range);
    slide_rate(figure, range);
    const Shot shot = shoot_at_wall(range);

    const ShotEvent *impact = draw_flight(figure, &shot, range);
    measure_step(figure, range);
    write_step(figure, range);
    if (impact) {
        figure_formula(figure, "{g:Tick %d ends in the wall: a hit.}", impact->tick);
    } else {
        mark_miss(figure);
    }
}

// Each bullet starts a tenth of a step ahead of the one above it.
static Shot shoot_volley(const Range *range) {
    Shot shot = begin_shot(range);
    for (int i = 0; i < VOLLEY; i++) {
        add_bullet(&shot, range, (Vec2){20 + step_of(range) * i / VOLLEY, 56 + 32 * i});
    }
    add_wall(&shot, range, WALL_X, 330);
    shot_run(&shot);
    return shot;
}

static void show_volley(Figure *figure, void *state) {
    Range *range = state;
    slide_speed(figure, range);
    slide_rate(figure, range);
    figure_slider(figure, (Slider){"Wall", &range->thickness, 2, 80, 2, " px", 0, false});
    const Shot shot = shoot_volley(range);

    const double zone = zone_of(range);
    figure_rect(figure, rect_at(WALL_X - zone / 2, 35, zone, 330), ink_fill(COLOR_GREEN, 0.16));
    figure_label(figure, (Vec2){WALL_X, 33}, ABOVE, COLOR_GREEN, "zone %.0f", zone);
    shot_draw_scenery(figure, &shot);
    int caught = 0;
    for (int i = 0; i < VOLLEY; i++) {
        const ShotEvent *impact = shot_impact(&shot, i, 0);
        draw_snapshots(figure, &shot, i, impact ? COLOR_QUIET : COLOR_VERMILION);
        if (impact) {
            draw_catch(figure, impact);
            caught++;
        }
    }
    write_step(figure, range);
    if (zone < step_of(range)) {
        figure_formula(figure, "chance = {g:%.0f} / {y:%.0f} = %.0f%%", zone, step_of(range),
                       100 * zone / step_of(range));
    } else {
        figure_formula(figure, "{y:%.0f} fits in {g:%.0f}: a hit is certain", step_of(range), zone);
    }
    figure_formula(figure, "{g:%d caught}, {v:%d tunnelled}", caught, VOLLEY - caught);
}

// All that the bullet would cover in the tick of its impact.
static void draw_sweep(Figure *figure, Vec2 from, double step) {
    enum { HALF = 13 };
    Vec2 outline[2 * HALF];
    for (int i = 0; i < HALF; i++) {
        const Vec2 heading = trig_heading(180.0 * i / (HALF - 1) - 90);
        outline[i] = vec2_step((Vec2){from.x + step, from.y}, heading, RADIUS);
        outline[HALF + i] = vec2_step(from, heading, -RADIUS);
    }
    figure_polygon(figure, outline, COUNT_OF(outline), (Ink){COLOR_PURPLE, 0.6, 0.25, false});
}

static void explain_sweep(Figure *figure, const Shot *shot, const Range *range) {
    const ShotEvent *impact = shot_impact(shot, 0, 0);
    const Vec2 from = shot->ends[impact->tick - 1][0].position;
    const Vec2 touch = impact->motions[0].position;
    const double gap = touch.x - from.x;
    draw_sweep(figure, from, step_of(range));
    draw_bullet(figure, touch, (Ink){COLOR_GREEN, 1.5, 0.5, false});
    figure_dimension(figure, (Vec2){from.x + RADIUS, LANE}, impact->point, 40, COLOR_SKY,
                     "gap %.0f", gap);
    figure_label(figure, (Vec2){WALL_X, 62}, CENTRED, COLOR_GREEN, "caught");
    figure_formula(figure, "{g:time of impact} = {s:gap} / {o:speed}");
    figure_formula(figure, "{s:%.0f} / {o:%.0f} = {g:%.1f ms} into tick %d", gap, range->speed,
                   1000 * (impact->time - (impact->tick - 1) * shot->tick_seconds), impact->tick);
}

static void show_sweep(Figure *figure, void *state) {
    Range *range = state;
    drag_start(figure, range);
    slide_speed(figure, range);
    figure_choice(figure, "Test", TESTS, &range->test);
    const Shot shot = shoot_at_wall(range);

    const ShotEvent *impact = draw_flight(figure, &shot, range);
    if (impact && range->test == WHOLE_PATH) {
        explain_sweep(figure, &shot, range);
        return;
    }
    write_step(figure, range);
    if (impact) {
        figure_formula(figure, "{g:By luck, tick %d ends in the wall.}", impact->tick);
    } else {
        mark_miss(figure);
    }
}

static void show_fort(Figure *figure, void *state) {
    Range *range = state;
    drag_start(figure, range);
    slide_speed(figure, range);
    Shot shot = begin_shot(range);
    add_bullet(&shot, range, range->start);
    for (int i = 0; i < FORT_WALLS; i++) {
        add_wall(&shot, range, 150 + OFF_ROUND + i * FORT_SPACING, 240);
    }
    shot_run(&shot);

    const ShotEvent *impact = draw_flight(figure, &shot, range);
    figure_dimension(figure, (Vec2){270, 320}, (Vec2){270 + FORT_SPACING, 320}, 24, COLOR_QUIET,
                     "%d px", FORT_SPACING);
    write_step(figure, range);
    figure_formula(figure, "walls passed: %d of %d", impact ? impact->bodies[1] - 1 : FORT_WALLS,
                   FORT_WALLS);
    figure_goal(figure, !impact);
}

static const Range RANGE = {.start = {50, LANE}, .speed = 5760, .rate = 60, .thickness = 16};
static const Range SWEPT = {{90, LANE}, 6780, 60, 2, WHOLE_PATH, 0};
static const Range FORT = {.start = {30, LANE}, .speed = 3000, .rate = 60, .thickness = 70};

static const Page PAGES[] = {
    {.title = "Motion is a row of snapshots",
     .text = "A game moves its world in jumps, called {s:ticks}. Each ring is the same {o:bullet}, "
             "one tick later, and it is never anywhere in between. Change the speed and the tick "
             "rate, and watch the {y:step}.",
     .show = show_snapshots,
     PAGE_START(RANGE)},
    {.title = "Straight through the wall",
     .text = "An overlap test sees only the snapshots. If one falls short of the wall and the next "
             "is past it, nothing ever overlaps, and the bullet flies on: this is {v:tunnelling}. "
             "Drag the {o:start}, and the same shot is sometimes {g:caught}.",
     .show = show_wall,
     PAGE_START(RANGE)},
    {.title = "A matter of luck",
     .text = "Ten bullets start a little apart. One is caught only if its centre lands in the "
             "{g:zone}, which is as wide as the wall and a bullet together. More ticks or a "
             "thicker wall can make that certain, until something flies faster.",
     .show = show_volley,
     PAGE_START(RANGE)},
    {.title = "Test the whole path",
     .text = "The cure is to test {p:all that the bullet sweeps} during a tick, and to ask when it "
             "first touches: its {g:time of impact}. This is continuous collision detection (CCD). "
             "No speed gets through now, though the wall is 2 px thick.",
     .show = show_sweep,
     PAGE_START(SWEPT)},
    {.title = "Break into the fort",
     .text = "This fort tests only snapshots, 60 times a second. Choose the {o:start} and the "
             "{o:speed} so that the bullet tunnels through all four walls. The fastest shot will "
             "not do it.",
     .hint = "Make the step as long as the walls are apart. Then move the start until the "
             "snapshots land in the gaps.",
     .show = show_fort,
     PAGE_START(FORT)},
};

const Lesson tunnelling_lesson = {
    .name = "tunnelling",
    .title = "Tunnelling",
    .summary = "How a fast bullet jumps a wall",
    LESSON_PAGES(PAGES),
    .code_text = "A snapshot test asks whether two shapes overlap. This asks when they will, so it "
                 "has no step to jump. In the lab, a cross marks each hit that snapshots miss.",
    .code = {SOURCE("core/narrow/sweep.h", "sweep_circle")},
    .scene = "tunnel",
    .resolver = "discrete",
};
