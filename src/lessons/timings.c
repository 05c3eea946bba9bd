#include "lessons/timings.h"

#include "base/random.h"

#define FRAME_SHARE 0.004 // s

// A search that is repeated only two or three times is timed to the nearest third. So the clock is
// taken to be this many times coarser than it is, within these limits, in seconds.
enum { COARSER = 5 };
#define SHORTEST_STEP 5e-5
#define LONGEST_STEP 2e-3

enum { RUNS = TIMED_METHODS * TIMING_ROUNDS, CLUSTERS = 3 };

// `pitch` is the distance between bodies that are spread evenly.
static Rect place_body(const Timing *timing, int index, Random *random) {
    static const Vec2 clusters[CLUSTERS] = {{220, 250}, {790, 400}, {400, 810}};
    const double pitch = TIMED_SIDE / sqrt(timing->count + 16);
    const Vec2 anywhere = vec2_add(random_point(random, (Vec2){900, 900}), (Vec2){50, 50});
    switch (timing->spread) {
    case SPREAD_CLUSTERS:
        return rect_around(vec2_add(clusters[index % CLUSTERS], random_vector(random, 0, 90)),
                           pitch / 40);
    case SPREAD_CROSS:
        return rect_around(index % 2 ? (Vec2){500, anywhere.y} : (Vec2){anywhere.x, 500},
                           300.0 / (timing->count + 16));
    case SPREAD_MIXED:
        return rect_around(anywhere, index % 16 ? pitch / 20 : real_min(pitch, 50));
    default:
        return rect_around(anywhere, pitch / 6);
    }
}

AabbArray timing_boxes(const Timing *timing, int tick) {
    AabbArray boxes = {0};
    Random random = {1};
    for (int i = 0; i < timing->count; i++) {
        const Rect rect = place_body(timing, i, &random);
        const Vec2 drift = random_vector(&random, 0, 0.2 * rect_size(rect).x);
        array_push(&boxes, boxes_from_rect(rect_shift(rect, vec2_scale(drift, tick))));
    }
    return boxes;
}

typedef struct Run {
    carom_Broad *broad;
    AabbArray ticks[2];
    carom_Search search;
} Run;

// To and fro between two ticks, so that a method which mends its structure has its usual work.
static void search_both_ticks(void *context) {
    Run *run = context;
    for (int tick = 1; tick >= 0; tick--) {
        const carom_SearchDef def = {.boxes = {run->ticks[tick].items, run->ticks[tick].count}};
        carom_broad_search(run->broad, &def, &run->search, NULL);
    }
}

static void run_next_method(Timing *timing, Stopwatch watch) {
    const size_t method = (size_t)timing->runs % TIMED_METHODS;
    Run run = {.broad = carom_broad_create(carom_broad_method(method), NULL, NULL),
               .ticks = {timing_boxes(timing, 0), timing_boxes(timing, 1)}};
    search_both_ticks(&run); // the first search allocates
    watch.step =
        real_max(watch.step, real_clamp(COARSER * watch.step, SHORTEST_STEP, LONGEST_STEP));
    const double seconds = stopwatch_repeat(watch, search_both_ticks, &run) / 2;
    const bool first_round = timing->runs++ < TIMED_METHODS;
    timing->seconds[method] = first_round ? seconds : real_min(timing->seconds[method], seconds);
    timing->checks[method] = run.search.checks;
    carom_broad_destroy(run.broad);
    array_free(&run.ticks[0]);
    array_free(&run.ticks[1]);
}

// Each has a whole round before any has another, so a busy moment spoils only one of its rounds.
static Timing *least_measured(Timing *timings, size_t count) {
    Timing *least = timings;
    for (Timing *timing = timings; timing < timings + count; timing++) {
        least = timing->runs / TIMED_METHODS < least->runs / TIMED_METHODS ? timing : least;
    }
    return least;
}

double timings_work(Timing *timings, size_t count, Stopwatch watch) {
    const double started = watch.now();
    for (Timing *next; (next = least_measured(timings, count))->runs < RUNS;) {
        run_next_method(next, watch);
        if (watch.now() - started >= FRAME_SHARE) {
            break;
        }
    }
    double runs = 0;
    for (size_t i = 0; i < count; i++) {
        runs += timings[i].runs;
    }
    return runs / (double)(count * RUNS);
}

// Costs follow powers of the count, so they are interpolated by their logarithms.
double timings_crossover(const Timing *timings, size_t count, size_t method, size_t other) {
    const Timing *last = timings + count - 1;
    for (size_t back = 0; back < count; back++) {
        const Timing *below = last - back;
        const double behind = log(below->seconds[method] / below->seconds[other]);
        if (behind >= 0 && below == last) {
            return INFINITY;
        }
        if (behind >= 0) {
            const Timing *above = below + 1;
            const double ahead = log(above->seconds[other] / above->seconds[method]);
            return below->count *
                   pow((double)above->count / below->count, behind / (behind + ahead));
        }
    }
    return 0;
}
