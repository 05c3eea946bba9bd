// Lesson 8. The overlaps and the times of impact are those that the real resolvers found.

#include "lessons/figure/lesson.h"
#include "lessons/look_again.h"
#include "lessons/shot_draw.h"

enum { BALL = 0, RADIUS = 45, BOULDER = 95, REACH = RADIUS + BOULDER };
enum { START_X = 60, ROCK_X = 410, ROCK_Y = 200, TICK_MS = 20 };

static const Vec2 ROCK = {ROCK_X, ROCK_Y};

typedef struct Approach {
    Vec2 end; // where the tick would leave the ball, which flies level
    double back_ms;
} Approach;

// ---- One tick of a ball that flies at a rock

static Shot fly_at_rock(carom_Resolver resolver, Vec2 end) {
    Shot shot = shot_of_one_tick(resolver, TICK_MS / 1000.0, (Vec2){START_X, end.y}, end, RADIUS);
    shot_add(&shot, (ShotBody){.at = ROCK, .radius = BOULDER});
    shot_run(&shot);
    return shot;
}

// In px/ms.
static double speed_of(Vec2 end) {
    return (end.x - START_X) / TICK_MS;
}

static Vec2 backed_up(Vec2 end, double ms) {
    return (Vec2){end.x - speed_of(end) * ms, end.y};
}

static double depth_at(Vec2 at) {
    const Mover ball = {shape_circle(RADIUS), {.position = at}};
    const Mover rock = {shape_circle(BOULDER), {.position = ROCK}};
    return -carom_mover_separation(&ball, &rock).gap;
}

static void drag_end(Figure *figure, Approach *approach, Rect within) {
    figure_handle(figure, (Handle){.name = "Ball",
                                   .at = &approach->end,
                                   .color = COLOR_ORANGE,
                                   .within = within,
                                   .reach = {RADIUS, RADIUS}});
}

static void draw_approach(Figure *figure, const Shot *shot, Vec2 end) {
    const Vec2 start = shot->bodies[BALL].at;
    shot_draw_scenery(figure, shot);
    figure_circle(figure, start, RADIUS, ink_dashed(COLOR_QUIET));
    figure_line(figure, start, end, ink_dashed(COLOR_QUIET));
    figure_dot(figure, start, COLOR_QUIET);
    figure_label(figure, (Vec2){start.x, start.y - RADIUS}, ABOVE, COLOR_QUIET, "start");
}

// A bar across the overlap, on the line between the centres.
static void draw_depth(Figure *figure, Vec2 at) {
    const Vec2 way = vec2_unit(vec2_sub(ROCK, at));
    figure_line(figure, vec2_step(at, way, RADIUS), vec2_step(ROCK, way, -BOULDER),
                ink_bold(COLOR_VERMILION));
}

// ---- Backing up by hand

static void show_too_late(Figure *figure, void *state) {
    Approach *approach = state;
    figure_slider(figure,
                  (Slider){"Back up", &approach->back_ms, 0, 10, 0.2, " ms", COLOR_SKY, false});
    const Shot shot = fly_at_rock(CAROM_REWIND, approach->end);
    const Vec2 at = backed_up(approach->end, approach->back_ms);
    const double depth = depth_at(at);
    const bool touching = fabs(depth) < 0.5;

    draw_approach(figure, &shot, approach->end);
    figure_circle(figure, approach->end, RADIUS, ink_dashed(COLOR_QUIET));
    figure_circle(figure, at, RADIUS, ink_body(touching ? COLOR_GREEN : COLOR_ORANGE));
    figure_dot(figure, at, touching ? COLOR_GREEN : COLOR_ORANGE);
    figure_formula(figure, "time = %d ms - {s:%.1f ms} = %.1f ms", TICK_MS, approach->back_ms,
                   TICK_MS - approach->back_ms);
    const Vec2 above = {at.x - 20, at.y - RADIUS - 20};
    if (touching) {
        figure_label(figure, above, ABOVE, COLOR_GREEN, "touching");
        figure_formula(figure, "{g:Just touching: the time of impact.}");
    } else if (depth > 0) {
        draw_depth(figure, at);
        figure_label(figure, above, ABOVE, COLOR_VERMILION, "too late");
        figure_formula(figure, "{v:%.0f px deep}: back up further", depth);
    } else {
        figure_label(figure, above, ABOVE, COLOR_QUIET, "too early");
        figure_formula(figure, "%.0f px apart: that is too far back", -depth);
    }
}

// ---- Depth over speed

// How far each would back the ball up, in ms. All zero without an overlap.
typedef struct Answers {
    double depth, guess, truth;
} Answers;

static Answers compare_answers(Figure *figure, Vec2 end) {
    const Shot shot = fly_at_rock(CAROM_REWIND, end);
    const ShotEvent *impact = shot_impact(&shot, BALL, 0);
    draw_approach(figure, &shot, end);
    figure_circle(figure, end, RADIUS, ink_body(COLOR_ORANGE));
    if (!impact) {
        figure_formula(figure, "No overlap at the end of the tick,");
        figure_formula(figure, "so nothing is backed up.");
        return (Answers){0};
    }
    const double depth = real_max(depth_at(end), 0);
    const Answers answers = {depth, depth / speed_of(end), TICK_MS - 1000 * impact->time};
    const Vec2 touch = impact->motions[0].position;
    const Vec2 guess = backed_up(end, answers.guess);
    figure_circle(figure, touch, RADIUS, ink_line(COLOR_GREEN));
    figure_circle(figure, guess, RADIUS - 3, ink_dashed(COLOR_YELLOW));
    figure_dot(figure, guess, COLOR_YELLOW);
    figure_dot(figure, touch, COLOR_GREEN);
    draw_depth(figure, end);
    figure_label(figure, (Vec2){touch.x, end.y - RADIUS}, ABOVE, COLOR_GREEN, "true");
    figure_label(figure, (Vec2){guess.x, end.y + RADIUS}, BELOW, COLOR_YELLOW, "guess");
    const double speed = figure_round(speed_of(end), 1);
    const double ms = figure_round(answers.guess, 1);
    figure_formula(figure, "{y:guess} = {v:%.0f px} / {o:%.1f px/ms} %s {y:%.1f ms}", round(depth),
                   speed, figure_equals(round(depth) / speed, ms), ms);
    figure_formula(figure, "{g:true} time since the touch: {g:%.1f ms}", answers.truth);
    return answers;
}

static void judge_guess(Figure *figure, Vec2 end) {
    const Answers answers = compare_answers(figure, end);
    const double left = depth_at(backed_up(end, answers.guess));
    if (answers.depth > 0 && left < 0.05) {
        figure_formula(figure, "The guess leaves it just touching.");
    } else if (answers.depth > 0) {
        figure_formula(figure, "The guess leaves it {v:%.1f px} deep.", left);
    }
}

static void show_head_on(Figure *figure, void *state) {
    Approach *approach = state;
    drag_end(figure, approach, rect_at(230, ROCK_Y, 160, 0));
    judge_guess(figure, approach->end);
}

static const Rect ROUND_THE_ROCK = {{230, 76}, {470, 324}};

static void show_glancing(Figure *figure, void *state) {
    Approach *approach = state;
    drag_end(figure, approach, ROUND_THE_ROCK);
    judge_guess(figure, approach->end);
}

static void show_fooling(Figure *figure, void *state) {
    enum { LEAST_DEPTH = 30, MOST_PERCENT = 30 };
    Approach *approach = state;
    drag_end(figure, approach, ROUND_THE_ROCK);
    const Answers answers = compare_answers(figure, approach->end);
    const double percent = answers.truth > 0 ? round(100 * answers.guess / answers.truth) : 100;
    const bool deep = round(answers.depth) >= LEAST_DEPTH;
    const bool fooled = percent <= MOST_PERCENT;
    if (answers.depth > 0) {
        figure_formula(figure, "{%c:depth %.0f px}   {%c:guess / true = %.0f%%}", deep ? 'g' : 'q',
                       round(answers.depth), fooled ? 'g' : 'q', percent);
    }
    figure_goal(figure, deep && fooled);
}

// ---- The exact answer

static void draw_triangle(Figure *figure, Vec2 start, Vec2 touch) {
    const Vec2 nearest = {ROCK_X, start.y};
    const double below = start.y < ROCK_Y ? 1 : -1; // which side of the path the rock's centre is
    figure_polygon(figure, (Vec2[]){touch, nearest, ROCK}, 3, ink_fill(COLOR_PURPLE, 0.15));
    figure_line(figure, touch, ROCK, ink_line(COLOR_PURPLE));
    figure_line(figure, nearest, ROCK, ink_line(COLOR_SKY));
    figure_line(figure, touch, nearest, ink_bold(COLOR_YELLOW));
    figure_line(figure, start, touch, ink_bold(COLOR_GREEN));
    figure_circle(figure, touch, RADIUS, ink_thin(COLOR_GREEN));
    figure_dot(figure, touch, COLOR_GREEN);
    figure_label(figure, vec2_lerp(nearest, ROCK, 0.5), RIGHT_OF, COLOR_SKY, "aside");
    figure_label(figure, vec2_lerp(touch, nearest, 0.6), (Vec2){0, -below}, COLOR_YELLOW, "sooner");
    figure_label(figure, vec2_lerp(touch, ROCK, 0.6), (Vec2){-0.5, below}, COLOR_PURPLE, "r1+r2");
    figure_label(figure, vec2_lerp(start, touch, 0.5), (Vec2){0, -below}, COLOR_GREEN, "travel");
}

static void show_exact(Figure *figure, void *state) {
    Approach *approach = state;
    Vec2 start = {START_X, approach->end.y};
    figure_handle(figure, (Handle){.name = "Ball",
                                   .at = &start,
                                   .color = COLOR_ORANGE,
                                   .within = rect_at(START_X, 50, 0, 240),
                                   .reach = {RADIUS, RADIUS}});
    approach->end.y = start.y;
    const Shot shot = fly_at_rock(CAROM_EXACT, approach->end);
    const ShotEvent *impact = shot_impact(&shot, BALL, 0);
    const double aside = fabs(ROCK_Y - start.y);

    shot_draw_scenery(figure, &shot);
    figure_circle(figure, ROCK, REACH, ink_dashed(COLOR_PURPLE));
    figure_line(figure, start, (Vec2){FIGURE_WIDTH, start.y}, ink_dashed(COLOR_QUIET));
    figure_circle(figure, start, RADIUS, ink_body(COLOR_ORANGE));
    figure_dimension(figure, (Vec2){START_X, 350}, (Vec2){ROCK_X, 350}, 10, COLOR_QUIET, "%d ahead",
                     ROCK_X - START_X);
    if (!impact) {
        figure_formula(figure, "{s:aside %.0f} is not under {p:%d}: a miss", aside, REACH);
        return;
    }
    const Vec2 touch = impact->motions[0].position;
    draw_triangle(figure, start, touch);
    const double sooner = figure_round(ROCK_X - touch.x, 0);
    const double travel = ROCK_X - START_X - sooner;
    const double speed = speed_of(approach->end);
    const double ms = figure_round(1000 * impact->time, 1);
    figure_formula(figure, "{y:sooner} = √({p:%d}² - {s:%.0f}²) %s {y:%.0f}", REACH, aside,
                   figure_equals(sqrt(REACH * REACH - aside * aside), sooner), sooner);
    figure_formula(figure, "{g:travel} = %d - {y:%.0f} = {g:%.0f px}", ROCK_X - START_X, sooner,
                   travel);
    figure_formula(figure, "time = {g:%.0f} / {o:%.0f px/ms} %s %.1f ms", travel, speed,
                   figure_equals(travel / speed, ms), ms);
}

static const Approach HEAD_ON = {.end = {310, ROCK_Y}};
static const Approach GLANCING = {.end = {395, 100}};
static const Approach EXACT = {.end = {460, 110}};
static const LookAgain CORNER = {.aim = {470, 360}};

static const Page PAGES[] = {
    {.title = "Found too late",
     .text = "A tick of 20 ms has ended with the {o:ball} deep in a rock. They really met earlier, "
             "at the {g:time of impact}, and that is where the ball should bounce. {s:Back up} the "
             "clock until they just touch.",
     .show = show_too_late,
     PAGE_START(HEAD_ON)},
    {.title = "Depth over speed",
     .text = "How far back? Distance over speed is time, so a good {y:guess} is the {v:depth} of "
             "the overlap over the ball's {o:speed}. Drag the {o:ball} in and out: head on, the "
             "guess lands right on the {g:true} touch.",
     .show = show_head_on,
     PAGE_START(HEAD_ON)},
    {.title = "Right only head on",
     .text = "{v:Depth} is the shortest way out, but the ball must back out the way that it came. "
             "In a glancing hit that is much longer, so the {y:guess} leaves it in the rock. Drag "
             "the {o:ball} up and down.",
     .show = show_glancing,
     PAGE_START(GLANCING)},
    {.title = "The exact time",
     .text = "They touch when the ball's centre reaches a circle of {p:both radii}. The rock is "
             "350 px ahead and a little {s:aside}, and Pythagoras says how much {y:sooner} than "
             "350 px that happens. Drag the {o:ball}: this is right for glancing hits too.",
     .show = show_exact,
     PAGE_START(EXACT)},
    {.title = "Then look again",
     .text = "After a bounce some of the tick is left, and the new path may hit something else. So "
             "the engine repeats three moves until nothing overlaps: {v:look}, {g:back up}, "
             "{s:respond}. Step through one tick, and drag the {o:aim} to change it.",
     .show = look_again_show,
     PAGE_START(CORNER)},
    {.title = "Fool the shortcut",
     .text =
         "Show how wrong depth over speed can be. Leave the {o:ball} at least {v:30 px deep} "
         "in the rock, at a place where the {y:guess} is no more than 30% of the {g:true} time.",
     .hint = "You want a long way in and a short way out. Run along the rock's edge, and go on "
             "past its middle.",
     .show = show_fooling,
     PAGE_START(HEAD_ON)},
};

const Lesson backing_up_lesson = {
    .name = "backing-up",
    .title = "Backing up",
    .summary = "From an overlap to the time of impact",
    LESSON_PAGES(PAGES),
    .code_text = "The first function looks at the end of the tick, and keeps the earliest impact. "
                 "The second backs up to it and responds. The lab opens with this resolver, which "
                 "it calls rewind.",
    .code = {SOURCE("core/step/classic.c", "find_next_impact"),
             SOURCE("core/step/classic.c", "back_up_and_respond")},
    .scene = "fifty",
    .lab_text = "This is {rewind}, the method of the lesson: move every circle for a whole tick, "
                "look for overlaps, and back up to the earliest touch. Press {freeze} to freeze "
                "time, then {one-hit} to stop at each time of impact. {discrete} never backs up, "
                "so its circles sink into each other before they bounce.",
    .overlays = 1U << OVERLAY_VELOCITIES | 1U << OVERLAY_IMPACTS,
    .resolver = "rewind",
};
