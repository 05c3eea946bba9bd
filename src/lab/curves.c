#include "lab/curves.h"

#include "physics/physics.h"
#include "scene/swarm.h"

enum { FEWEST_BODIES = 32, TIMED_TICKS = 5, TOTAL_POINTS = CURVE_POINTS * (BROAD_KINDS + 1) };

#define GAS_AREA_PER_BODY 330.0 // px²: five times the average body's
#define GAS_TICK (1.0 / 60)

void curves_open(Curves *curves, const BoundsList *boxes) {
    *curves = (Curves){.open = true};
    array_copy(&curves->boxes, boxes);
    Tally sizes = {0};
    ARRAY_EACH (const Bounds, box, boxes) {
        tally_add(&sizes, bounds_size(*box));
    }
    const double typical = real_max(tally_stats(&sizes).p50, 0.01);
    tally_free(&sizes);
    for (int point = 0; point < CURVE_POINTS; point++) {
        curves->by_cell.x[point] = ldexp(1, ilogb(typical) + point - 2);
        for (int kind = 0; kind < BROAD_KINDS; kind++) {
            curves->by_count[kind].x[point] = ldexp(FEWEST_BODIES, point);
        }
    }
}

// The median of a few ticks, after one to warm up. With a gas, it drifts between them.
static double measure(BroadKind kind, double cell_size, BoundsList *boxes, World *gas) {
    Runner runner = {0};
    double times[TIMED_TICKS + 1] = {0};
    for (int tick = 0; tick <= TIMED_TICKS && !runner.gave_up; tick++) {
        if (gas) {
            ARRAY_EACH (Body, body, &gas->bodies) {
                body->mover = mover_after(&body->mover, GAS_TICK);
            }
            physics_boxes(gas, GAS_TICK, boxes);
        }
        runner_run(&runner, kind, boxes, cell_size, RACE_CHECK_LIMIT);
        times[tick] = 1000 * runner.seconds;
    }
    const bool gave_up = runner.gave_up;
    runner_free(&runner);
    return gave_up ? 0 : stats_of(times + 1, TIMED_TICKS).p50;
}

static double measure_gas(BroadKind kind, double count) {
    const double side = sqrt(count * GAS_AREA_PER_BODY);
    World gas = {.arena.size = {side, side}};
    const Swarm swarm = {.count = (uint32_t)count,
                         .region = arena_rect(&gas.arena),
                         .radius = {3, 6},
                         .speed = {45, 135},
                         .jitter = 1};
    BoundsList boxes = {0};
    Error error;
    const double cost = swarm_add(&gas, &swarm, &error) ? measure(kind, 0, &boxes, &gas) : 0;
    array_free(&boxes);
    world_free(&gas);
    return cost;
}

void curves_work(Curves *curves) {
    if (!curves->open || curves->done == TOTAL_POINTS) {
        return;
    }
    const int point = curves->done / (BROAD_KINDS + 1);
    const int kind = curves->done++ % (BROAD_KINDS + 1);
    if (kind == BROAD_KINDS) {
        curves->by_cell.milliseconds[point] =
            measure(BROAD_GRID, curves->by_cell.x[point], &curves->boxes, NULL);
    } else {
        Curve *curve = &curves->by_count[kind];
        curve->milliseconds[point] = measure_gas((BroadKind)kind, curve->x[point]);
    }
}

double curves_progress(const Curves *curves) {
    return (double)curves->done / TOTAL_POINTS;
}

void curves_close(Curves *curves) {
    array_free(&curves->boxes);
    curves->open = false;
}
