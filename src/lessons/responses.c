// Lesson 9. Every velocity and impulse is read from a real world.

#include "lessons/figure/lesson.h"
#include "lessons/first_hit.h"
#include "lessons/rounds.h"
#include "lessons/shot_draw.h"

enum { CUE, TARGET };
enum { SPEED = 100, RADIUS = 30, LANE = 200 };

#define ARROW_SECONDS 1.5 // a velocity is drawn as long as the ball goes in this time

static const Color COLORS[] = {COLOR_ORANGE, COLOR_SKY};

typedef struct Setup {
    Vec2 at; // what the user drags
    double masses[2];
    double restitution;
    double clock;
} Setup;

static Shot begin_shot(double seconds) {
    return (Shot){.tick_seconds = seconds, .ticks = 1};
}

static void drag(Figure *figure, Setup *setup, const char *name, Rect within) {
    figure_handle(
        figure, (Handle){.name = name, .at = &setup->at, .color = COLOR_ORANGE, .within = within});
}

static void slide_mass(Figure *figure, Setup *setup, int ball) {
    static const char *const names[] = {"Left mass", "Right mass"};
    figure_slider(figure,
                  (Slider){names[ball], &setup->masses[ball], 1, 9, 1, " kg", COLORS[ball], false});
}

// ---- Head on

static Shot collide_head_on(const Setup *setup) {
    Shot shot = begin_shot(2.2);
    for (int i = CUE; i <= TARGET; i++) {
        const double radius = 14 + 9 * sqrt(setup->masses[i]);
        shot_add(&shot, (ShotBody){.at = {i == CUE ? 160 - radius : 300 + radius, LANE},
                                   .velocity = {i == CUE ? SPEED : 0, 0},
                                   .radius = radius,
                                   .mass = setup->masses[i]});
    }
    shot_run(&shot);
    return shot;
}

// One frame of a strip: both balls at a time, moved to a row of their own.
static void draw_row(Figure *figure, const Shot *shot, double time, double y, const char *name) {
    figure_label(figure, (Vec2){0, y}, RIGHT_OF, COLOR_QUIET, "%s", name);
    for (int i = CUE; i <= TARGET; i++) {
        const double radius = shot->bodies[i].radius;
        Motion motion = shot_motion(shot, i, time);
        motion.position.y = y;
        figure_circle(figure, motion.position, radius, ink_body(COLORS[i]));
        shot_draw_velocity(figure, motion, radius, 0.5, COLORS[i]);
        figure_label(figure, (Vec2){motion.position.x, y + radius}, BELOW, COLORS[i], "%.0f px/s",
                     figure_round(motion.velocity.x, 0));
    }
}

static void show_masses(Figure *figure, void *state) {
    Setup *setup = state;
    slide_mass(figure, setup, CUE);
    slide_mass(figure, setup, TARGET);
    const Shot shot = collide_head_on(setup);
    const ShotEvent *impact = shot_impact(&shot, CUE, 0);
    const double *masses = setup->masses;

    draw_row(figure, &shot, 0.2, 60, "before");
    figure_label(figure, (Vec2){0, LANE}, RIGHT_OF, COLOR_QUIET, "impact");
    for (int i = CUE; i <= TARGET; i++) {
        const Vec2 push = {impact->point.x + (i == CUE ? -1 : 1) * (impact->impulse / 9 + 8), LANE};
        figure_circle(figure, impact->motions[i].position, shot.bodies[i].radius,
                      ink_line(COLORS[i]));
        figure_arrow(figure, impact->point, push, ink_bold(COLOR_YELLOW));
    }
    figure_dot(figure, impact->point, COLOR_YELLOW);
    draw_row(figure, &shot, shot_seconds(&shot), 322, "after");
    shot_draw_replay(figure, &shot, &setup->clock, COLORS);

    const double impulse = round(impact->impulse);
    const double left = figure_round(shot.ends[1][CUE].velocity.x, 0);
    const double right = figure_round(shot.ends[1][TARGET].velocity.x, 0);
    figure_formula(figure, "{y:impulse} = 2 × %d / (1/{o:%.0f} + 1/{s:%.0f}) %s {y:%.0f}", SPEED,
                   masses[CUE], masses[TARGET], figure_equals(impact->impulse, impulse), impulse);
    figure_formula(figure, "{o:left} = %d - {y:%.0f} / {o:%.0f} %s {o:%.0f px/s}", SPEED, impulse,
                   masses[CUE], figure_equals(SPEED - impulse / masses[CUE], left), left);
    figure_formula(figure, "{s:right} = 0 + {y:%.0f} / {s:%.0f} %s {s:%.0f px/s}", impulse,
                   masses[TARGET], figure_equals(impulse / masses[TARGET], right), right);
}

// ---- Off centre

static const Rect CUE_LINE = {{50, LANE - 55}, {50, LANE + 55}};

static Shot collide_off_centre(const Setup *setup, double seconds) {
    Shot shot = begin_shot(seconds);
    shot_add(&shot, (ShotBody){.at = setup->at,
                               .velocity = {SPEED, 0},
                               .radius = RADIUS,
                               .mass = setup->masses[CUE]});
    shot_add(&shot, (ShotBody){.at = {290, LANE}, .radius = RADIUS, .mass = setup->masses[TARGET]});
    shot_run(&shot);
    return shot;
}

// Both balls as they touch, and the way that the cue ball came.
static void draw_meeting(Figure *figure, const Shot *shot, const ShotEvent *impact) {
    figure_circle(figure, shot->bodies[CUE].at, RADIUS, ink_dashed(COLOR_ORANGE));
    shot_draw_path(figure, shot, CUE, 0, impact->time, ink_dashed(COLOR_ORANGE));
    for (int i = CUE; i <= TARGET; i++) {
        figure_circle(figure, impact->motions[i].position, RADIUS, ink_body(COLORS[i]));
    }
}

// The cue ball's velocity, as the long side of a right triangle whose others are its two parts.
static void draw_split(Figure *figure, const ShotEvent *impact) {
    const Motion cue = impact->motions[CUE];
    const double along = vec2_dot(cue.velocity, impact->normal);
    const double across = fabs(vec2_cross(cue.velocity, impact->normal));
    const Vec2 from = vec2_step(cue.position, cue.velocity, -ARROW_SECONDS);
    const Vec2 corner = vec2_step(cue.position, impact->normal, -ARROW_SECONDS * along);
    const Vec2 behind = vec2_step(corner, impact->normal, -45);
    figure_line(figure, behind, corner, ink_dashed(COLOR_YELLOW));
    figure_line(figure, cue.position, impact->motions[TARGET].position, ink_dashed(COLOR_YELLOW));
    figure_label(figure, behind, impact->normal.y < 0 ? BELOW : ABOVE, COLOR_YELLOW, "normal");
    figure_line(figure, from, corner, ink_line(COLOR_ORANGE));
    figure_line(figure, corner, cue.position, ink_line(COLOR_SKY));
    figure_arrow(figure, from, cue.position, ink_line(COLOR_TEXT));
    figure_label(figure, vec2_lerp(from, cue.position, 0.4), impact->normal.y < 0 ? ABOVE : BELOW,
                 COLOR_TEXT, "%d", SPEED);
    const Vec2 parts = {round(along), round(across)};
    figure_formula(figure, "%d² %s {s:%.0f}² + {o:%.0f}²", SPEED,
                   figure_equals(vec2_length(parts), SPEED), parts.x, parts.y);
    figure_formula(figure, "{s:%.0f px/s} along the normal is {s:passed on}", parts.x);
    figure_formula(figure, "{o:%.0f px/s} across it is {o:kept}", parts.y);
}

static void show_normal(Figure *figure, void *state) {
    Setup *setup = state;
    drag(figure, setup, "Ball", CUE_LINE);
    const Shot shot = collide_off_centre(setup, 3.8);
    const ShotEvent *impact = shot_impact(&shot, CUE, 0);

    draw_meeting(figure, &shot, impact);
    draw_split(figure, impact);
    for (int i = CUE; i <= TARGET; i++) {
        const Motion after = shot_motion(&shot, i, impact->time);
        const Vec2 tip = shot_draw_velocity(figure, after, 0, ARROW_SECONDS, COLORS[i]);
        if (vec2_length(after.velocity) > 10) {
            figure_label(figure, tip, RIGHT_OF, COLORS[i], "%.0f", vec2_length(after.velocity));
        }
    }
    shot_draw_replay(figure, &shot, &setup->clock, COLORS);
}

// ---- A wall

// A velocity as an arrow from a point, with its two parts as the sides of a triangle.
static void draw_parts(Figure *figure, Vec2 from, Vec2 velocity) {
    const Vec2 to = vec2_step(from, velocity, ARROW_SECONDS);
    const Vec2 corner = velocity.y > 0 ? (Vec2){from.x, to.y} : (Vec2){to.x, from.y};
    const Vec2 high = velocity.y > 0 ? from : to;
    const Vec2 low = velocity.y > 0 ? to : from;
    figure_line(figure, high, corner, ink_line(COLOR_YELLOW));
    figure_line(figure, corner, low, ink_line(COLOR_SKY));
    figure_arrow(figure, from, to, ink_line(COLOR_ORANGE));
    figure_label(figure, vec2_lerp(high, corner, 0.5), velocity.y > 0 ? LEFT_OF : RIGHT_OF,
                 COLOR_YELLOW, "%.0f", round(fabs(velocity.y)));
    figure_label(figure, vec2_lerp(corner, low, 0.3), BELOW, COLOR_SKY, "%.0f", velocity.x);
}

static void show_wall(Figure *figure, void *state) {
    enum { LARGE = 42 };
    static const Vec2 landing = {300, 290};
    Setup *setup = state;
    drag(figure, setup, "Ball", (Rect){{45, 45}, {170, 160}});
    figure_slider(
        figure, (Slider){"Restitution", &setup->restitution, 0, 1, 0.05, NULL, COLOR_GREEN, false});
    Shot shot = begin_shot(2 * vec2_distance(setup->at, landing) / SPEED);
    const Vec2 before = vec2_scale(vec2_unit(vec2_sub(landing, setup->at)), SPEED);
    shot_add(&shot, (ShotBody){.at = setup->at,
                               .velocity = before,
                               .radius = LARGE,
                               .mass = 1,
                               .restitution_loss = real_max(1 - setup->restitution, 0)});
    shot_add(&shot, (ShotBody){.at = {300, landing.y + LARGE + 25}, .size = {590, 50}});
    shot_run(&shot);
    const Vec2 after = shot.ends[1][CUE].velocity;

    shot_draw_scenery(figure, &shot);
    shot_draw_path(figure, &shot, CUE, 0, shot_seconds(&shot), ink_dashed(COLOR_ORANGE));
    figure_circle(figure, setup->at, LARGE, ink_dashed(COLOR_ORANGE));
    figure_circle(figure, landing, LARGE, ink_body(COLOR_ORANGE));
    draw_parts(figure, vec2_step(landing, before, -ARROW_SECONDS), before);
    draw_parts(figure, landing, (Vec2){after.x, real_min(after.y, 0)});
    shot_draw_replay(figure, &shot, &setup->clock, COLORS);
    const double into = round(before.y);
    const double off = round(fabs(after.y));
    figure_formula(figure, "{y:off the wall} = {g:%.2f} × {y:%.0f} %s {y:%.0f px/s}",
                   setup->restitution, into, figure_equals(setup->restitution * into, off), off);
    figure_formula(figure, "{s:along the wall} stays {s:%.0f px/s}", after.x);
}

// ---- The challenge

// Draws a ball's way out and its ring. True if the one goes through the other.
static bool aim_at_ring(Figure *figure, Motion after, int ball) {
    enum { RING = 14 };
    static const char *const names[] = {"{o:left ball}", "{s:right ball}"};
    static const Vec2 rings[] = {{538, 66}, {515, 330}};
    const Vec2 way = vec2_unit(after.velocity);
    const Vec2 offset = vec2_sub(rings[ball], after.position);
    const bool moves = vec2_length(after.velocity) > 0.5;
    const double miss =
        moves && vec2_dot(way, offset) > 0 ? fabs(vec2_cross(way, offset)) : vec2_length(offset);
    const bool through = miss < RING;
    if (moves) {
        figure_line(figure, after.position, vec2_step(after.position, way, FIGURE_WIDTH),
                    ink_line(COLORS[ball]));
    }
    figure_circle(figure, rings[ball], RING, (Ink){COLORS[ball], 1.5, through ? 0.7 : 0, false});
    if (through) {
        figure_formula(figure, "%s goes {g:through its ring}", names[ball]);
    } else {
        figure_formula(figure, "%s misses by %.0f px", names[ball], ceil(miss - RING));
    }
    return through;
}

static void show_rings(Figure *figure, void *state) {
    Setup *setup = state;
    drag(figure, setup, "Ball", CUE_LINE);
    slide_mass(figure, setup, CUE);
    const Shot shot = collide_off_centre(setup, 5);
    const ShotEvent *impact = shot_impact(&shot, CUE, 0);

    draw_meeting(figure, &shot, impact);
    bool solved = true;
    for (int i = CUE; i <= TARGET; i++) {
        solved &= aim_at_ring(figure, shot_motion(&shot, i, impact->time), i);
    }
    shot_draw_replay(figure, &shot, &setup->clock, COLORS);
    figure_goal(figure, solved);
}

static const Setup UNEQUAL = {.masses = {1, 3}};
static const Setup OFF_CENTRE = {.at = {50, LANE - 36}, .masses = {1, 1}};
static const Setup WALL = {.at = {60, 70}, .restitution = 0.6};
static const FirstHit BULLET = {.aim = {580, 215}};
static const Setup RINGS = {.at = {50, LANE + 14}, .masses = {2, 2}};
static const Rounds ROUNDS = {0};

static const Page PAGES[] = {
    {.title = "Bounce, by mass",
     .text = "A bounce is one sudden push, the {y:impulse}, equal and opposite on the two balls. "
             "It is twice what would stop them closing. Each ball's speed changes by the impulse "
             "over its mass, so the lighter changes more: try equal masses, then heavy on light.",
     .show = show_masses,
     PAGE_START(UNEQUAL)},
    {.title = "Only along the normal",
     .text = "Smooth balls can push only along the line through their centres, the {y:normal}. "
             "That part of the motion bounces as if head on, so with equal masses it is {s:passed "
             "on}; the part across it is {o:kept}. Drag the {o:ball} up and down.",
     .show = show_normal,
     PAGE_START(OFF_CENTRE)},
    {.title = "A wall: bounce or stop",
     .text = "A wall cannot move, so only the ball changes. {g:Restitution} is the share of its "
             "{y:speed into the wall} that it gets back. Slide that to 0, and the ball stops "
             "against the wall but {s:slides along it}, as a player should.",
     .show = show_wall,
     PAGE_START(WALL)},
    {.title = "A bullet hits once",
     .text = "A bullet does not bounce: it vanishes, and the game is told what it hit. Several "
             "rocks may lie on its path, so impacts must be taken in order of time, and only the "
             "{g:earliest} counts. Drag the {o:aim}.",
     .show = first_hit_show,
     PAGE_START(BULLET)},
    {.title = "Many impacts at one instant",
     .text = "When balls already touch, no impact comes first. Wherever two are moving into each "
             "other, those {y:contacts} all push together, in one round, and rounds repeat until "
             "none is left. Step through the row, then see the pair and the rack stay symmetric.",
     .show = rounds_show,
     PAGE_START(ROUNDS)},
    {.title = "Two rings, one shot",
     .text = "Send each ball through the ring of its own colour. You may drag the {o:left ball} up "
             "and down, and choose its {o:mass}. The {s:right ball} is always 2 kg.",
     .hint = "The right ball leaves along the normal, whatever the masses, so aim it first. A "
             "heavier left ball is turned aside less.",
     .show = show_rings,
     PAGE_START(RINGS)},
};

const Lesson responses_lesson = {
    .name = "responses",
    .title = "Responses",
    .summary = "Bounce, stop or vanish, and many at once",
    LESSON_PAGES(PAGES),
    .code_text = "The impulse is the change of speed that is wanted, over how easily the two give "
                 "way. Each body then gets it over its mass; the lever adds spin. The lab steps "
                 "through the rounds of a full rack.",
    .code = {SOURCE("core/step/response.c", "response_impulse"),
             SOURCE("core/step/response.c", "give_of"), SOURCE("core/step/response.c", "push")},
    .scene = "break",
};
