// Lesson 7. The bullets that are missed are missed by the real rewinding resolver.

#include "lessons/figure/lesson.h"
#include "lessons/range.h"

enum { VOLLEY = 10, FORT_WALLS = 4, FORT_SPACING = 120 };

// Walls stand a little off the round numbers, so that no tick ends on a bare touch.
#define OFF_ROUND 0.037
#define WALL_X (380 + OFF_ROUND)

static const char *const TESTS[] = {"snapshots", "whole path", NULL};

// ---- What the pages share

static void slide_speed(Figure *figure, FiringRange *range) {
    figure_slider(figure,
                  (Slider){"Speed", &range->speed, 1800, 9000, 60, " px/s", COLOR_ORANGE, false});
}

static void slide_rate(Figure *figure, FiringRange *range) {
    figure_slider(figure, (Slider){"Tick rate", &range->rate, 40, 160, 5, "/s", COLOR_SKY, false});
}

static void drag_start(Figure *figure, FiringRange *range) {
    figure_handle(figure, (Handle){.name = "Start",
                                   .at = &range->start,
                                   .color = COLOR_ORANGE,
                                   .within = rect_at(20, RANGE_LANE, 80, 0)});
}

static Shot shoot_at_wall(const FiringRange *range) {
    Shot shot = range_begin_shot(range);
    range_add_bullet(&shot, range, range->start);
    range_add_wall(&shot, range, WALL_X, 240);
    shot_run(&shot);
    return shot;
}

static void measure_step(Figure *figure, const FiringRange *range) {
    const Vec2 next = {range->start.x + range_step(range), RANGE_LANE};
    figure_dimension(figure, range->start, next, 40, COLOR_YELLOW, "step %.0f",
                     round(range_step(range)));
}

static void write_step(Figure *figure, const FiringRange *range) {
    const double step = round(range_step(range));
    figure_formula(figure, "{y:step} = {o:%.0f} / {s:%.0f} %s {y:%.0f px}", range->speed,
                   range->rate, figure_equals(range_step(range), step), step);
}

// ---- The pages

static void show_snapshots(Figure *figure, void *state) {
    FiringRange *range = state;
    slide_speed(figure, range);
    slide_rate(figure, range);
    Shot shot = range_begin_shot(range);
    range_add_bullet(&shot, range, range->start);
    shot_run(&shot);

    range_draw_flight(figure, &shot, range);
    measure_step(figure, range);
    for (int tick = 1; tick <= shot.ticks && range_step(range) >= 60; tick++) {
        const Vec2 at = shot.ends[tick][0].position;
        if (range_is_in_view(at)) {
            figure_label(figure, (Vec2){at.x, 120}, CENTRED, COLOR_SKY, "%d", tick);
        }
    }
    if (range_step(range) >= 60) {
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
    FiringRange *range = state;
    drag_start(figure, range);
    slide_speed(figure, range);
    slide_rate(figure, range);
    const Shot shot = shoot_at_wall(range);

    const ShotEvent *impact = range_draw_flight(figure, &shot, range);
    measure_step(figure, range);
    write_step(figure, range);
    if (impact) {
        figure_formula(figure, "{g:Tick %d ends in the wall: a hit.}", impact->tick);
    } else {
        mark_miss(figure);
    }
}

// Each bullet starts a tenth of a step ahead of the one above it.
static Shot shoot_volley(const FiringRange *range) {
    Shot shot = range_begin_shot(range);
    for (int i = 0; i < VOLLEY; i++) {
        range_add_bullet(&shot, range, (Vec2){20 + range_step(range) * i / VOLLEY, 56 + 32 * i});
    }
    range_add_wall(&shot, range, WALL_X, 330);
    shot_run(&shot);
    return shot;
}

static void show_volley(Figure *figure, void *state) {
    FiringRange *range = state;
    slide_speed(figure, range);
    slide_rate(figure, range);
    figure_slider(figure, (Slider){"Wall", &range->thickness, 2, 80, 2, " px", 0, false});
    const Shot shot = shoot_volley(range);

    const double zone = range->thickness + 2 * RANGE_RADIUS;
    figure_rect(figure, rect_at(WALL_X - zone / 2, 35, zone, 330), ink_fill(COLOR_GREEN, 0.16));
    figure_label(figure, (Vec2){WALL_X, 33}, ABOVE, COLOR_GREEN, "zone %.0f", zone);
    shot_draw_scenery(figure, &shot);
    int caught = 0;
    for (int i = 0; i < VOLLEY; i++) {
        const ShotEvent *impact = shot_impact(&shot, i, 0);
        shot_draw_path(figure, &shot, i, 0, shot_seconds(&shot), ink_thin(COLOR_RULE));
        range_draw_snapshots(figure, &shot, i, impact ? COLOR_QUIET : COLOR_VERMILION);
        if (impact) {
            range_draw_catch(figure, impact);
            caught++;
        }
    }
    write_step(figure, range);
    if (zone < range_step(range)) {
        const double step = round(range_step(range));
        const double percent = round(100 * zone / range_step(range));
        figure_formula(figure, "chance = {g:%.0f} / {y:%.0f} %s %.0f%%", zone, step,
                       figure_equals(100 * zone / step, percent), percent);
    } else {
        figure_formula(figure, "{y:%.0f} fits in {g:%.0f}: a hit is certain", range_step(range),
                       zone);
    }
    figure_formula(figure, "{g:%d caught}, {v:%d tunnelled}", caught, VOLLEY - caught);
}

// All that the bullet would cover in the tick of its impact.
static void draw_sweep(Figure *figure, Vec2 from, double step) {
    enum { HALF = 13 };
    Vec2 outline[2 * HALF];
    for (int i = 0; i < HALF; i++) {
        const Vec2 heading = trig_heading(180.0 * i / (HALF - 1) - 90);
        outline[i] = vec2_step((Vec2){from.x + step, from.y}, heading, RANGE_RADIUS);
        outline[HALF + i] = vec2_step(from, heading, -RANGE_RADIUS);
    }
    figure_polygon(figure, outline, COUNT_OF(outline), (Ink){COLOR_PURPLE, 0.6, 0.25, false});
}

static void explain_sweep(Figure *figure, const Shot *shot, const FiringRange *range) {
    const ShotEvent *impact = shot_impact(shot, 0, 0);
    const Vec2 from = shot->ends[impact->tick - 1][0].position;
    const Vec2 touch = impact->motions[0].position;
    const double gap = figure_round(touch.x - from.x, 0);
    draw_sweep(figure, from, range_step(range));
    figure_circle(figure, touch, RANGE_RADIUS, (Ink){COLOR_GREEN, 1.5, 0.5, false});
    const Vec2 nose = {from.x + RANGE_RADIUS, RANGE_LANE + 40};
    figure_dimension(figure, (Vec2){nose.x, RANGE_LANE}, impact->point, 40, COLOR_SKY, "%s", "");
    figure_label(figure, nose, LEFT_OF, COLOR_SKY, "gap %.0f", gap);
    figure_label(figure, (Vec2){WALL_X, 62}, CENTRED, COLOR_GREEN, "caught");
    figure_formula(figure, "{g:time of impact} = {s:gap} / {o:speed}");
    const double ms =
        figure_round(1000 * (impact->time - (impact->tick - 1) * shot->tick_seconds), 1);
    figure_formula(figure, "{s:%.0f} / {o:%.0f} %s {g:%.1f ms} into tick %d", gap, range->speed,
                   figure_equals(1000 * gap / range->speed, ms), ms, impact->tick);
}

static void show_sweep(Figure *figure, void *state) {
    FiringRange *range = state;
    drag_start(figure, range);
    slide_speed(figure, range);
    figure_choice(figure, "Test", TESTS, &range->test);
    const Shot shot = shoot_at_wall(range);

    const ShotEvent *impact = range_draw_flight(figure, &shot, range);
    if (impact && range->test == RANGE_WHOLE_PATH) {
        explain_sweep(figure, &shot, range);
        return;
    }
    write_step(figure, range);
    if (impact) {
        figure_formula(figure, "{g:This time, tick %d ends in the wall.}", impact->tick);
    } else {
        mark_miss(figure);
    }
}

static void show_fort(Figure *figure, void *state) {
    FiringRange *range = state;
    drag_start(figure, range);
    slide_speed(figure, range);
    Shot shot = range_begin_shot(range);
    range_add_bullet(&shot, range, range->start);
    for (int i = 0; i < FORT_WALLS; i++) {
        range_add_wall(&shot, range, 150 + OFF_ROUND + i * FORT_SPACING, 240);
    }
    shot_run(&shot);

    const ShotEvent *impact = range_draw_flight(figure, &shot, range);
    figure_dimension(figure, (Vec2){270, 320}, (Vec2){270 + FORT_SPACING, 320}, 24, COLOR_QUIET,
                     "%d px", FORT_SPACING);
    write_step(figure, range);
    figure_formula(figure, "walls passed: %d of %d", impact ? impact->bodies[1] - 1 : FORT_WALLS,
                   FORT_WALLS);
    figure_goal(figure, !impact);
}

static const FiringRange RANGE = {
    .start = {50, RANGE_LANE}, .speed = 5760, .rate = 60, .thickness = 16};
static const FiringRange SWEPT = {{90, RANGE_LANE}, 6780, 60, 2, RANGE_WHOLE_PATH, 0};
static const FiringRange FORT = {
    .start = {30, RANGE_LANE}, .speed = 3000, .rate = 60, .thickness = 70};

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
     .text = "Each row is one bullet, started a little ahead of the last. It is caught only if its "
             "centre lands in the "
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
     .hint = "Make the step 120 px, which is one wall and one gap together. Then move the start "
             "until the snapshots land in the gaps.",
     .show = show_fort,
     PAGE_START(FORT)},
};

const Lesson tunnelling_lesson = {
    .name = "tunnelling",
    .title = "Tunnelling",
    .summary = "How a fast bullet jumps a wall",
    LESSON_PAGES(PAGES),
    .code_text =
        "A snapshot test asks whether two shapes overlap. This asks when two circles will, so it "
        "has no step to jump. In the lab, a cross marks each hit that snapshots miss.",
    .code = {SOURCE("core/narrow/sweep.h", "sweep_circle")},
    .scene = "tunnel",
    .resolver = "discrete",
};
