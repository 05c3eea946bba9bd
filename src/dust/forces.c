#include "dust/forces.h"

#include "dust/grains.h"

// Steady forces reach each grain only once in this many ticks, which makes them that much cheaper.
enum { TURNS = 8 };
enum { MOST_STREAMS = 32 };
enum { CALM_SPEED = 14, TOP_SPEED = 700, RING_SPEED = 520, INFLOW = 120 };

#define TURN_SECONDS (TURNS * GAME_TICK)
#define SLIGHT 0.5 // px/s: a change that is not worth making
#define DRAG 1.7   // of a grain's speed through the current, each second

// A strip behind a shot or a ship, in which grains are swept along and aside.
typedef struct Slipstream {
    Vec2 from, direction;
    double length, half_width;
    double along, aside; // px/s, in the middle of the strip
    Tint tint;
} Slipstream;

typedef struct Forces {
    Arena arena;
    Slipstream streams[MOST_STREAMS];
    int stream_count;
} Forces;

// ---- Steady forces

static void add_stream(Forces *forces, Slipstream stream) {
    if (forces->stream_count < MOST_STREAMS) {
        forces->streams[forces->stream_count++] = stream;
    }
}

static Tint tint_of(int player) {
    return player ? TINT_SECOND_SHIP : TINT_SHIP;
}

static void note_source(Forces *forces, const Game *game, const Entity *entity, Motion motion) {
    const double speed = vec2_length(motion.velocity);
    const Vec2 back = vec2_negate(vec2_unit(motion.velocity));
    const double flown = speed * real_min(TURN_SECONDS, entity->age * GAME_TICK);
    const Tint own = tint_of(entity->player);
    if (entity->kind == KIND_SHOT) {
        add_stream(forces, (Slipstream){motion.position, back, flown, 18, -120, 20, own});
    } else if (entity->carom.ticks) {
        add_stream(forces, (Slipstream){motion.position, back, flown, 48, -0.4 * speed,
                                        0.25 * speed, TINT_CHAIN});
    } else if (entity->kind == KIND_SHIP) {
        add_stream(forces,
                   (Slipstream){motion.position, back, flown, 40, -0.25 * speed, 0.5 * speed, own});
        if (game->ships[entity->player].thrusting) {
            const Vec2 aft = trig_heading(motion.angle + 180);
            add_stream(forces, (Slipstream){motion.position, aft, 90, 20, 260, 50, own});
        }
    }
}

// Near a well the current is an orbit: a little too slow outside the disc and too fast inside it,
// so grains spiral towards the disc from both sides.
static bool feel_well(Vec2 inwards, Vec2 *current, Vec2 *velocity) {
    const double distance = vec2_length(inwards);
    if (distance < WELL_REACH) {
        const double nearness = 1 - distance / WELL_REACH;
        const double pull = WELL_PULL * nearness;
        const double lag = 0.5 * (distance - DISC_RADIUS) / (distance + DISC_RADIUS);
        const Vec2 direction = vec2_unit(inwards);
        *current = vec2_step(vec2_scale(*current, 1 - nearness), vec2_perp(direction),
                             sqrt(pull * distance) * (1 - lag));
        *current = vec2_step(*current, direction, INFLOW * lag);
        *velocity = vec2_step(*velocity, direction, pull * TURN_SECONDS);
    }
    return distance < WELL_REACH;
}

static bool feel_stream(const Slipstream *stream, Vec2 offset, Vec2 *velocity) {
    const Vec2 place = vec2_unrotate(offset, stream->direction);
    if (place.x < 0 || place.x > stream->length || fabs(place.y) > stream->half_width) {
        return false;
    }
    const double across = place.y / stream->half_width;
    const Vec2 push = {stream->along, copysign(stream->aside, across)};
    *velocity = vec2_step(*velocity, vec2_rotate(push, stream->direction), 1 - across * across);
    return true;
}

static void carry(Dust *dust, const Forces *forces, carom_Sample *sample) {
    const Vec2 position = sample->motion.position;
    const Grain grain = grain_of(sample->tag);
    Vec2 current = current_velocity(&dust->current, position);
    Vec2 velocity = sample->motion.velocity;
    Tint usual = grain_is_debris(grain) ? (Tint)grain.tint : TINT_SECTOR;
    ARRAY_EACH (const Vec2, well, &dust->wells) {
        const Vec2 inwards = arena_between(&forces->arena, position, *well);
        if (feel_well(inwards, &current, &velocity)) {
            usual = TINT_WELL;
        }
    }
    const double calm = usual == TINT_WELL ? 4 * CALM_SPEED : CALM_SPEED;
    Tint tint = vec2_taxicab(vec2_sub(velocity, current)) < calm ? usual : (Tint)grain.tint;
    for (int i = 0; i < forces->stream_count; i++) {
        const Slipstream *stream = &forces->streams[i];
        if (feel_stream(stream, arena_between(&forces->arena, stream->from, position), &velocity)) {
            tint = stream->tint;
        }
    }
    velocity = vec2_lerp(vec2_limit(velocity, TOP_SPEED), current, DRAG * TURN_SECONDS);
    // Most grains are already going with the current, and are left alone.
    if (tint != grain.tint || vec2_taxicab(vec2_sub(velocity, sample->motion.velocity)) > SLIGHT) {
        grains_push(dust, sample, velocity, tint);
    }
}

// ---- Events

static double amount_of(const Dust *dust) {
    return (double)dust->most / DUST_USUAL;
}

// Nearer grains start faster and catch up with the rest, so they all leave as one ring.
static void blow_ring(Dust *dust, const Arena *arena, Vec2 centre, double reach, Tint tint) {
    ARRAY_EACH (carom_Sample, sample, &dust->samples) {
        const Vec2 outwards = arena_between(arena, centre, sample->motion.position);
        const double distance = vec2_length(outwards);
        if (distance < reach) {
            const double speed = RING_SPEED * (1 - 0.45 * distance / reach);
            grains_push(dust, sample, vec2_scale(vec2_unit(outwards), speed), tint);
        }
    }
    const int count = (int)(160 * real_min(amount_of(dust), 1));
    for (int i = 0; i < count; i++) {
        const Vec2 direction = trig_heading(360.0 * i / count);
        const double radius = random_between(&dust->random, 56, 66);
        grains_add_debris(dust, vec2_step(centre, direction, radius),
                          vec2_scale(direction, 0.85 * RING_SPEED), tint);
    }
}

// The pieces of a rock still fill most of its outline, so the debris starts around that too.
static void shatter(Dust *dust, const GameEvent *event, Tint tint) {
    const int count = (int)((20 + 2 * event->size) * amount_of(dust));
    const double spread = (event->size + 8) * sqrt(real_clamp(amount_of(dust), 1, 2));
    for (int i = 0; i < count; i++) {
        const Vec2 offset = random_vector(&dust->random, 0.3 * spread, 1.2 * spread);
        const double haste = random_between(&dust->random, 60, 240) / spread;
        const Vec2 velocity = vec2_step(vec2_scale(event->direction, 0.6), offset, haste);
        grains_add_debris(dust, vec2_add(event->point, offset), velocity, tint);
    }
}

static void feel_events(Dust *dust, const Arena *arena) {
    bool chained = false;
    ARRAY_EACH (const GameEvent, event, &dust->events) {
        chained |= event->what == HAPPENED_SCORE && event->chain.links;
    }
    ARRAY_EACH (const GameEvent, event, &dust->events) {
        if (event->what == HAPPENED_BREAK) {
            shatter(dust, event, chained ? TINT_CHAIN : TINT_ROCK);
        } else if (event->what == HAPPENED_BLAST) {
            blow_ring(dust, arena, event->point, event->size, TINT_CHAIN);
        } else if (event->what == HAPPENED_SHOCKWAVE || event->what == HAPPENED_DEATH) {
            blow_ring(dust, arena, event->point, real_max(event->size, BLAST_REACH),
                      tint_of(event->player));
        }
    }
}

void forces_apply(Dust *dust, const Game *game) {
    Forces forces = {.arena = arena_of(dust->world)};
    ARRAY_EACH (const carom_Sample, pusher, &dust->pushers) {
        const Entity *entity = game_entity(game, pusher->id);
        if (entity) {
            note_source(&forces, game, entity, pusher->motion);
        }
    }
    ARRAY_EACH (carom_Sample, sample, &dust->samples) {
        if ((sample->id + dust->ticks) % TURNS == 0) {
            carry(dust, &forces, sample);
        }
    }
    feel_events(dust, &forces.arena);
}
