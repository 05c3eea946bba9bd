// The lesson on the whole tick, and on which broad phase to choose.

#include "lessons/crowd.h"
#include "lessons/figure/lesson.h"
#include "lessons/tick_pages.h"

static const Stages stages = {.aim = {500, 170}};
static const TickRace race = {.count = 500};
static const Overtaking overtaking = {0};

// NULL if there is no memory for it.
static carom_World *make_gas(Vec2 size, double count, double radius, double speed) {
    const Phrase text =
        text_format("arena w=%.0f h=%.0f\nswarm count=%.0f r=%s speed=%.0f speed_max=%.0f", size.x,
                    size.y, count, number_format(radius).text, speed, 2 * speed);
    carom_Scene scene = {0};
    return carom_scene_parse(&scene, "gas", text.text, strlen(text.text), NULL) ? scene.world
                                                                                : NULL;
}

static void draw_gas(Figure *figure, const carom_World *world, double opacity) {
    carom_Sample body;
    for (size_t cursor = 0; carom_body_samples(world, &cursor, &body, 1);) {
        figure_circle(figure, body.motion.position, body.shape.radius,
                      ink_fill(COLOR_TEXT, opacity));
    }
    figure_rect(figure, (Rect){{0, 0}, carom_world_def(world).size}, ink_thin(COLOR_QUIET));
}

// ---- The funnel

enum { FUNNEL_TOP = 170, FUNNEL_ROW = 54, FUNNEL_BAR = 275 };

#define FUNNEL_WIDEST 5e5
#define CANDIDATES (CAROM_TRACE_CIRCLES_MISS | CAROM_TRACE_SHAPES_MISS | CAROM_TRACE_SHAPES_HIT)

typedef struct Funnel {
    double count;
    carom_World *world; // after one tick
} Funnel;

static const Funnel funnel = {.count = 200};

static void release_funnel(void *state) {
    carom_world_destroy(((Funnel *)state)->world);
}

// The bodies shrink as they multiply, so that the crowd stays as dense.
static carom_World *tick_of_gas(double count) {
    const double radius = 80 / sqrt(count + 10);
    carom_World *world = make_gas((Vec2){FIGURE_WIDTH, FUNNEL_TOP}, count, radius, 12 * radius);
    const carom_Options options = {.trace = CANDIDATES | CAROM_TRACE_IMPACT};
    carom_step(world, 0.5, NULL); // to mix them
    carom_world_set_options(world, &options, NULL);
    carom_step(world, 1.0 / 60, NULL);
    return world;
}

// Colours the pairs of bodies that have events of these kinds, and returns how many there are.
static uint64_t draw_pairs(Figure *figure, const carom_World *world, unsigned kinds, Color color) {
    const carom_Trace trace = carom_world_trace(world);
    uint64_t count = 0;
    ARRAY_EACH (const carom_TraceEvent, event, &trace) {
        carom_Body a;
        carom_Body b;
        if (event->kind & kinds && carom_body_get(world, event->a, &a, NULL) &&
            carom_body_get(world, event->b, &b, NULL)) {
            const Ink ink = ink_fill(color, 1);
            figure_circle(figure, a.motion.position, a.shape.radius, ink);
            figure_circle(figure, b.motion.position, b.shape.radius, ink);
            count++;
        }
    }
    return count;
}

static void draw_level(Figure *figure, int level, uint64_t count, Color color, const char *what) {
    const Vec2 end = {FUNNEL_BAR, FUNNEL_TOP + FUNNEL_ROW * (level + 0.7)};
    const double width = FUNNEL_BAR * crowd_log_share((double)count + 1, 1, FUNNEL_WIDEST);
    figure_rect(figure, rect_at(end.x - width, end.y - 17, width, 34), ink_fill(color, 0.9));
    figure_label(figure, end, RIGHT_OF, color, "%s %s", number_grouped(count).text, what);
}

static void show_funnel(Figure *figure, void *state) {
    Funnel *page = state;
    const Slider slider = {
        .name = "Bodies", .value = &page->count, .low = 50, .high = 1000, .logarithmic = true};
    if (figure_slider(figure, slider) || !page->world) {
        carom_world_destroy(page->world);
        page->world = tick_of_gas(page->count);
    }
    if (!page->world) {
        return;
    }
    const carom_Stats stats = carom_world_stats(page->world);
    const uint64_t pairs = crowd_pairs((uint64_t)page->count);
    draw_gas(figure, page->world, 0.3);
    draw_pairs(figure, page->world, CANDIDATES, COLOR_PURPLE);
    const uint64_t impacts = draw_pairs(figure, page->world, CAROM_TRACE_IMPACT, COLOR_VERMILION);
    draw_level(figure, 0, pairs, COLOR_QUIET, "possible pairs");
    draw_level(figure, 1, stats.checks, COLOR_SKY, "checks of boxes");
    draw_level(figure, 2, stats.pairs, COLOR_PURPLE, "exact tests");
    draw_level(figure, 3, impacts, COLOR_VERMILION, impacts == 1 ? "impact" : "impacts");
    figure_formula(figure, "{p:Exact tests}: 1 for every %s pairs",
                   number_grouped(pairs / (stats.pairs ? stats.pairs : 1)).text);
    figure_formula(figure, "{q:The bars' scale is logarithmic}");
}

// ---- The challenge

enum { BUDGET = 5000 };

typedef struct Tuning {
    int method;
    double rate;
    uint64_t checks, impacts; // in a second
    carom_World *world;       // at its start
} Tuning;

static const Tuning tuning = {.rate = 60};

static void release_tuning(void *state) {
    carom_world_destroy(((Tuning *)state)->world);
}

// It counts checks and not time, so that every machine sets the same challenge.
static void run_a_second(Tuning *page) {
    static const char *const methods[] = {"brute", "sap", "quadtree", "grid"};
    carom_World *world = NULL;
    page->checks = page->impacts = 0;
    if (carom_world_copy(&world, page->world, NULL)) {
        const carom_Options options = {.broad = crowd_method(methods[page->method])};
        carom_world_set_options(world, &options, NULL);
        for (int tick = 0; tick < (int)page->rate; tick++) {
            carom_step(world, 1 / page->rate, NULL);
            page->checks += carom_world_stats(world).checks;
            page->impacts += carom_impacts(world).count;
        }
    }
    carom_world_destroy(world);
}

static void show_challenge(Figure *figure, void *state) {
    static const char *const names[] = {"Brute", "Sweep", "Quadtree", "Grid", NULL};
    Tuning *page = state;
    bool changed = figure_choice(figure, "Method", names, &page->method);
    changed |= figure_slider(figure, (Slider){.name = "Ticks a second",
                                              .value = &page->rate,
                                              .low = 1,
                                              .high = 120,
                                              .logarithmic = true});
    if (!page->world) {
        page->world = make_gas((Vec2){FIGURE_WIDTH, FIGURE_HEIGHT}, 300, 2, 38);
        changed = true;
    }
    if (!page->world) {
        return;
    }
    if (changed) {
        run_a_second(page);
    }
    const carom_Aabbs boxes = boxes_of_world(page->world, 1 / page->rate);
    ARRAY_EACH (const carom_Aabb, box, &boxes) {
        figure_rect(figure, boxes_rect(*box), (Ink){COLOR_BLUE, 0.5, 0.1, false});
    }
    draw_gas(figure, page->world, 1);
    figure_formula(figure, "%.0f tick%s × about %s checks", page->rate, page->rate > 1 ? "s" : "",
                   number_grouped(page->checks / (uint64_t)page->rate).text);
    figure_formula(figure, "= {s:%s checks}, for {v:%s impacts}", number_grouped(page->checks).text,
                   number_grouped(page->impacts).text);
    figure_goal(figure, page->checks <= BUDGET);
}

static const Page pages[] = {
    {.title = "One tick, slowly",
     .text = "A tick puts a {b:box} round each path, finds the pairs of boxes that overlap, and "
             "{p:queues} the time at which each pair would hit. It takes the earliest {v:impact}, "
             "then plans again for just those bodies. Step through it, then {o:aim A} elsewhere.",
     .show = tick_show_stages,
     PAGE_START(stages)},
    {.title = "Cheap tests first",
     .text = "A tick has two phases. The broad phase makes cheap {s:checks} of boxes, to find the "
             "pairs that are close. The narrow phase then makes slow, {p:exact tests} of the real "
             "shapes, on those pairs alone. These are the counts of one real tick.",
     .show = show_funnel,
     PAGE_START(funnel),
     .release = release_funnel},
    {.title = "The race",
     .text = "All six find the same pairs, and a shorter bar is a quicker search. Clusters slow "
             "the {b:textbook grid} of the earlier lesson, and a cross slows the {y:sweep}. The "
             "{s:grid} is a good first choice: it is the same idea, but lists each body in one "
             "cell and looks at the cells beside it.",
     .show = tick_show_race,
     PAGE_START(race)},
    {.title = "When is it worth it?",
     .text = "Sorting bodies into cells or trees takes time too, so for a few bodies {v:brute "
             "force} is quickest. But its line climbs more steeply, and each method overtakes it "
             "somewhere. With fewer bodies than that, keep the simple code.",
     .show = tick_show_overtaking,
     .size = {FIGURE_WIDTH, 375},
     PAGE_START(overtaking)},
    {.title = "On a budget",
     .text = "Run these 300 bodies for one second on {s:5,000 checks or fewer}. Choose the broad "
             "phase, and how many ticks to cut the second into. The {b:boxes} cover each body's "
             "path for one tick.",
     .hint = "The bodies are alike and evenly spread. An exact tick misses nothing, however long: "
             "fewer ticks save checks, until the boxes grow into each other.",
     .show = show_challenge,
     PAGE_START(tuning),
     .release = release_tuning},
};

const Lesson tick_lesson = {
    .name = "tick",
    .title = "The whole tick",
    .summary = "Every stage together, and which method to choose",
    LESSON_PAGES(pages),
    .code_text = "This loop is the whole tick: find the pairs, fill the queue, then respond and "
                 "plan again until it is empty. The lab races every method on 2,000 moving bodies.",
    .code = {SOURCE("core/step/exact.c", "exact_run")},
    .scene = "gas",
    .overlays = 1U << OVERLAY_FUNNEL | 1U << OVERLAY_COMPARE,
};
