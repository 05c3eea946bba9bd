#include "physics/resolver.h"

#include "base/clock.h"
#include "physics/response.h"

// A tick may start with this many candidate pairs, and this many more for each body.
enum { PAIR_LIMIT = 2000000, PAIR_LIMIT_PER_BODY = 8 };

const char *const resolver_names[] = {"exact", "rewind", "discrete", NULL};

void physics_free(Physics *physics) {
    array_free(&physics->impacts);
    trail_free(&physics->trail);
    neighbours_free(&physics->neighbours);
    agenda_free(&physics->agenda);
    array_free(&physics->overlaps);
    array_free(&physics->holds);
    array_free(&physics->sorting);
}

void resolver_end_stage(Physics *physics, Stage stage) {
    const double now = clock_seconds();
    physics->report.seconds[stage] += now - physics->stage_started;
    physics->stage_started = now;
}

bool resolver_find_pairs(Physics *physics, const World *world) {
    resolver_end_stage(physics, STAGE_BOXES);
    Neighbours *neighbours = &physics->neighbours;
    const bool found = neighbours_find_all(neighbours, &world->arena);
    physics->report.checks += neighbours->broad.checks;
    physics->report.pairs += neighbours->candidates.count;
    neighbours->broad.checks = 0;
    resolver_end_stage(physics, STAGE_BROAD);
    return found;
}

void resolver_hit(Physics *physics, World *world, Body *a, Body *b, const Contact *contact,
                  double time) {
    const Impact impact = {.time = time,
                           .a = a ? a->id : 0,
                           .b = b->id,
                           .point = arena_wrap(&world->arena, contact->point),
                           .normal = contact->normal,
                           .impulse = response_apply(world, a, b, contact)};
    array_push(&physics->impacts, impact);
    const Body *pair[2] = {a, b};
    for (int i = 0; i < 2 && physics->options.keep_trail; i++) {
        if (pair[i] && pair[i]->removed) {
            trail_add_departure(&physics->trail, pair[i], time);
        }
    }
}

bool physics_tick(Physics *physics, World *world, double seconds, Error *error) {
    static bool (*const ticks[RESOLVERS])(Physics *, World *, double) = {exact_tick, rewind_tick,
                                                                         discrete_tick};
    physics->stage_started = clock_seconds();
    physics->report = (TickReport){0};
    physics->impacts.count = 0;
    world_sweep(world);
    tidy_world(physics, world);
    Broad *broad = &physics->neighbours.broad;
    broad_select(broad, physics->options.broad);
    broad->cell_size = physics->options.cell_size;
    broad->pair_limit = PAIR_LIMIT + PAIR_LIMIT_PER_BODY * world->bodies.count;
    trail_open(&physics->trail, seconds);

    const bool done = ticks[physics->options.resolver](physics, world, seconds);

    physics->report.checks += broad->checks;
    world_sweep(world);
    resolver_end_stage(physics, STAGE_RESOLVE);
    return done || error_fail(error, "the bodies are too crowded: more pairs may touch than one "
                                     "tick can test; spread them out, or raise the tick rate");
}
