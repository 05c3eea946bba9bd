#include "lab/curves.h"

#include "base/text.h"
#include "system/tally.h"

enum { FEWEST_BODIES = 32, TIMED_TICKS = 5 };

#define GAS_AREA_PER_BODY 330.0 // px²: five times the average body's
#define GAS_TICK (1.0 / 60)

static Curve curve_from(const carom_BroadMethod *method, double first) {
    Curve curve = {.method = method};
    for (int point = 0; point < CURVE_POINTS; point++) {
        curve.x[point] = ldexp(first, point);
    }
    return curve;
}

static double typical_size(const AabbArray *boxes) {
    Tally sizes = {0};
    ARRAY_EACH (const carom_Aabb, box, boxes) {
        tally_add(&sizes, boxes_size(*box));
    }
    const double typical = real_max(tally_stats(&sizes).p50, 0.01);
    tally_free(&sizes);
    return typical;
}

void curves_open(Curves *curves, const Session *session) {
    const carom_Aabbs boxes =
        boxes_search_of(session_busiest_world(session), 1 / session->hz, 0).boxes;
    *curves = (Curves){.open = true};
    array_copy(&curves->boxes, &boxes);
    const carom_BroadMethod *chosen = session->options.broad;
    curves->by_cell = curve_from(
        chosen->structure == CAROM_STRUCTURE_CELLS ? chosen : carom_broad_method(COMPARE_GRID),
        ldexp(1, ilogb(typical_size(&curves->boxes)) - 2));
    ARRAY_EACH (const MethodStats, stats, &instruments_of(session)->comparison.methods) {
        array_push(&curves->by_count, curve_from(stats->method, FEWEST_BODIES));
    }
}

// The median of a few ticks, after one to warm up. With bodies, each box drifts as its own does.
static double measure(const carom_BroadMethod *method, double cell_size, AabbArray *boxes,
                      const carom_Sample *bodies) {
    MethodStats stats = {.method = method};
    double times[TIMED_TICKS + 1] = {0};
    AabbArray before = {0};
    for (int tick = 0; tick <= TIMED_TICKS && !stats.search.gave_up; tick++) {
        array_copy(&before, boxes);
        for (size_t i = 0; bodies && i < boxes->count; i++) {
            const Vec2 drift = vec2_scale(bodies[i].motion.velocity, GAS_TICK);
            boxes->items[i] = boxes_from_rect(rect_shift(boxes_rect(boxes->items[i]), drift));
        }
        const carom_SearchDef now = {.boxes = {boxes->items, boxes->count}, .cell_size = cell_size};
        carom_SearchDef last = now;
        last.boxes.items = before.items;
        method_stats_search(&stats, now);
        method_stats_retime(&stats, last, now);
        times[tick] = 1000 * stats.search.seconds;
    }
    array_free(&before);
    const bool gave_up = stats.search.gave_up;
    method_stats_free(&stats);
    return gave_up ? 0 : stats_of(times + 1, TIMED_TICKS).p50;
}

static double measure_gas(const carom_BroadMethod *method, size_t count) {
    const double side = sqrt((double)count * GAS_AREA_PER_BODY);
    const Phrase text =
        text_format("arena w=%.0f h=%.0f\nswarm count=%zu r=3 r_max=6 speed=45 speed_max=135", side,
                    side, count);
    carom_Scene gas = {0};
    if (!carom_scene_parse(&gas, "gas", text.text, strlen(text.text), NULL)) {
        return 0;
    }
    const carom_Aabbs first = boxes_of_world(gas.world, GAS_TICK);
    AabbArray boxes = {0};
    array_copy(&boxes, &first);
    carom_Sample *bodies = memory_zeroed(count, sizeof *bodies);
    carom_body_samples(gas.world, &(size_t){0}, bodies, count);
    const double cost = measure(method, 0, &boxes, bodies);
    free(bodies);
    array_free(&boxes);
    carom_world_destroy(gas.world);
    return cost;
}

// The curve by cell size comes after the others.
static size_t curve_count(const Curves *curves) {
    return curves->by_count.count + 1;
}

void curves_work(Curves *curves) {
    if (!curves->open || curves_progress(curves) == 1) {
        return;
    }
    const size_t point = curves->done / curve_count(curves);
    const size_t which = curves->done++ % curve_count(curves);
    if (which < curves->by_count.count) {
        Curve *curve = &curves->by_count.items[which];
        curve->milliseconds[point] = measure_gas(curve->method, (size_t)curve->x[point]);
    } else {
        Curve *curve = &curves->by_cell;
        curve->milliseconds[point] = measure(curve->method, curve->x[point], &curves->boxes, NULL);
    }
}

double curves_progress(const Curves *curves) {
    return (double)curves->done / (double)(CURVE_POINTS * curve_count(curves));
}

// Where the first goes under the second, taking both to be straight on logarithmic axes.
static double crossing(const Curve *curve, const Curve *other) {
    double before = 0;
    for (int i = 0; i < CURVE_POINTS && curve->milliseconds[i] * other->milliseconds[i] > 0; i++) {
        const double lead = log(curve->milliseconds[i] / other->milliseconds[i]);
        if (lead < 0) {
            return curve->x[i] * exp2(i ? lead / (before - lead) : 0);
        }
        before = lead;
    }
    return 0;
}

double curves_overtaking(const Curves *curves) {
    return crossing(&curves->by_count.items[COMPARE_GRID], &curves->by_count.items[COMPARE_BRUTE]);
}

void curves_close(Curves *curves) {
    array_free(&curves->by_count);
    array_free(&curves->boxes);
    curves->open = false;
}
