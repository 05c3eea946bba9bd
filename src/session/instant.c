#include "session/instant.h"

#include "system/world_arena.h"

// A copy looks ahead, so that the world itself stays at the instant if nothing follows.
double instant_end(const Simulation *sim) {
    const carom_Until until = {
        .time = sim->phase + INSTANT_SECONDS, .impact = true, .work = INSTANT_MOST_WORK};
    double end = sim->phase;
    Simulation ahead = {0};
    Error error;
    simulation_copy(&ahead, sim);
    for (int i = 0;
         i < INSTANT_MOST_STOPS && simulation_run(&ahead, until, &error) == CAROM_AT_IMPACT; i++) {
        end = ahead.phase;
    }
    simulation_free(&ahead);
    return end;
}

// Scenery and walls do not link one impact to the next.
static bool is_moving(const carom_World *world, carom_Id id) {
    carom_Body body;
    return id && (!carom_body_get(world, id, &body, NULL) || body.type == CAROM_DYNAMIC);
}

// The core numbers rounds from 1 each time that it stops. Here an impact's round is one more than
// the last round that either of its bodies was in. So a chain counts on across stops, and unrelated
// impacts are shown together.
static int round_of(const Instant *instant, carom_Trace group) {
    int last = 0;
    ARRAY_EACH (const RoundMotion, before, &instant->motions) {
        ARRAY_EACH (const carom_TraceEvent, event, &group) {
            if (before->round > last && (before->id == event->a || before->id == event->b)) {
                last = before->round;
            }
        }
    }
    return last + 1;
}

static void add_contact(Instant *instant, const carom_World *world, const carom_TraceEvent *event,
                        int round, double impulse) {
    const Arena arena = arena_of(world);
    const carom_Id ids[2] = {event->a, event->b};
    RoundContact contact = {round, arena_wrap(&arena, event->point), event->normal, impulse,
                            INFINITY};
    for (int i = 0; i < 2; i++) {
        if (is_moving(world, ids[i])) {
            array_push(&instant->motions, (RoundMotion){ids[i], round, event->movers[i].motion});
            contact.radius = real_min(contact.radius, event->movers[i].shape.radius);
        }
    }
    array_push(&instant->contacts, contact);
    instant->rounds = round > instant->rounds ? round : instant->rounds;
}

// The first event, and those after it that were solved together with it.
static carom_Trace first_group(const carom_TraceEvent *events, size_t count) {
    carom_Trace group = {.items = events, .count = 1};
    while (group.count < count && events->round && events[group.count].round == events->round) {
        group.count++;
    }
    return group;
}

static int order_motions(const void *first, const void *second) {
    const RoundMotion *a = first;
    const RoundMotion *b = second;
    return a->id != b->id ? ORDER_OF(a->id, b->id) : ORDER_OF(a->round, b->round);
}

// The trace may have been turned on in mid-tick, so it is matched with the impacts from the end.
// One that is full has lost that end.
static void take_rounds(Instant *instant, const carom_World *world, size_t first_impact) {
    const carom_Impacts impacts = carom_impacts(world);
    const carom_Trace trace = carom_world_trace(world);
    size_t left = impacts.count - first_impact;
    if (trace.count < left || trace.count >= carom_world_options(world).trace_limit) {
        return;
    }
    while (left) {
        const carom_Trace group = first_group(&trace.items[trace.count - left], left);
        const int round = round_of(instant, group);
        for (size_t i = 0; i < group.count; i++, left--) {
            add_contact(instant, world, &group.items[i], round,
                        impacts.items[impacts.count - left].impulse);
        }
    }
    array_sort(&instant->motions, order_motions);
}

void instant_take(Instant *instant, const carom_World *world, size_t first_impact,
                  size_t first_crossing) {
    const carom_Crossings crossings = carom_crossings(world);
    for (size_t i = first_crossing; i < crossings.count; i++) {
        array_push(&instant->crossings, crossings.items[i]);
    }
    take_rounds(instant, world, first_impact);
    instant_show_next(instant);
}

bool instant_show_next(Instant *instant) {
    const bool more = instant->shown < instant->rounds;
    instant->shown += more;
    return more;
}

size_t instant_count(const Instant *instant, int first, int last) {
    size_t count = 0;
    ARRAY_EACH (const RoundContact, contact, &instant->contacts) {
        count += contact->round >= first && contact->round <= last;
    }
    return count;
}

// The body's motion just before the next round that it is in. NULL if there is none.
static const Motion *next_motion(const Instant *instant, carom_Id id) {
    const RoundMotion *motions = instant->motions.items;
    const RoundMotion wanted = {.id = id, .round = instant->shown + 1};
    size_t low = 0;
    for (size_t high = instant->motions.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (order_motions(&motions[middle], &wanted) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < instant->motions.count && motions[low].id == id ? &motions[low].motion : NULL;
}

void instant_rewind(const Instant *instant, carom_Sample *bodies, size_t count) {
    for (size_t i = 0; instant->shown < instant->rounds && i < count; i++) {
        const Motion *motion = next_motion(instant, bodies[i].id);
        if (motion) {
            bodies[i].motion.velocity = motion->velocity;
            bodies[i].motion.spin = motion->spin;
        }
    }
}

void instant_free(Instant *instant) {
    array_free(&instant->contacts);
    array_free(&instant->motions);
    array_free(&instant->crossings);
    *instant = (Instant){0};
}
