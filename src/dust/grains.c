#include "dust/grains.h"

#include "dust/pushers.h"
#include "game/state/physics.h"

enum { FEWEST_SECONDS = 14, MOST_SECONDS = 30 };
enum { BURIAL_TURNS = 64 };              // each grain is checked for it once in this many ticks
enum { FILLING_TICKS = SECONDS(1) / 2 }; // that it takes to make up a shortfall

#define SMALLEST_RADIUS 0.8
#define LARGEST_RADIUS 1.7
#define DISC_SHARE 0.07 // of new grains, for each well
#define THINNEST 0.1    // the density between the lanes, as a share of that in them

_Static_assert(sizeof(Grain) == sizeof(uint32_t), "a grain fits in a tag");

static uint32_t tag_of(Grain grain) {
    uint32_t tag;
    memcpy(&tag, &grain, sizeof tag);
    return tag;
}

static carom_Body body_of(carom_Id id, Shape shape, Motion motion, Grain grain) {
    return (carom_Body){.id = id,
                        .shape = shape,
                        .motion = motion,
                        .mass = 1,

                        .tag = tag_of(grain)};
}

// More dust is finer, so that it never packs solid.
static double choose_radius(Dust *dust) {
    const double share = random_between(&dust->random, 0, 1);
    const double fineness = real_min(sqrt(2.0 * DUST_USUAL / (double)dust->most), 1);
    return fineness * (SMALLEST_RADIUS + (LARGEST_RADIUS - SMALLEST_RADIUS) * share * share);
}

static bool add(Dust *dust, Motion motion, Grain grain) {
    const double radius = choose_radius(dust);
    if (dust->grains >= dust->most || pushers_cover(dust, motion.position, radius)) {
        return false;
    }
    physics_add(dust->world, body_of(++dust->last_id, shape_circle(radius), motion, grain));
    dust->grains++;
    return true;
}

void grains_add_debris(Dust *dust, Vec2 position, Vec2 velocity, Tint tint) {
    const Arena arena = arena_of(dust->world);
    const uint32_t seconds = DEBRIS_SECONDS - random_below(&dust->random, DEBRIS_SECONDS / 2);
    add(dust, (Motion){.position = arena_wrap(&arena, position), .velocity = velocity},
        (Grain){(uint16_t)dust->ticks, (uint8_t)seconds, (uint8_t)tint});
}

static Vec2 choose_place(Dust *dust) {
    Random *random = &dust->random;
    ARRAY_EACH (const Vec2, well, &dust->wells) {
        if (random_chance(random, DISC_SHARE)) {
            return vec2_add(*well, random_vector(random, 0.6 * DISC_RADIUS, 2 * DISC_RADIUS));
        }
    }
    Vec2 place;
    do {
        place = random_point(random, dust->current.size);
    } while (!random_chance(random, THINNEST + current_density(&dust->current, place)));
    return place;
}

// A sector's first grains are of all ages, so that they do not fade together.
static void settle_one(Dust *dust) {
    Random *random = &dust->random;
    const Vec2 position = choose_place(dust);
    const uint32_t seconds = FEWEST_SECONDS + random_below(random, MOST_SECONDS - FEWEST_SECONDS);
    const uint32_t age = dust->ticks == 1 ? random_below(random, SECONDS(seconds)) : 0;
    add(dust,
        (Motion){.position = position, .velocity = current_velocity(&dust->current, position)},
        (Grain){(uint16_t)(dust->ticks - age), (uint8_t)seconds, TINT_SECTOR});
}

// A pusher jumps when its body has bounced, or time has been wound back, and may land on grains.
static bool is_buried(const Dust *dust, const carom_Sample *grain) {
    return (grain->id + dust->ticks) % BURIAL_TURNS == 0 &&
           pushers_cover(dust, grain->motion.position, grain->shape.radius / 4);
}

void grains_renew(Dust *dust) {
    const size_t wanted = (size_t)ceil(dust->style.grains * (double)dust->most / DUST_USUAL);
    // The oldest go first, which thins the dust evenly.
    const size_t excess = dust->grains > dust->most ? dust->grains - dust->most : 0;
    for (size_t i = 0; i < excess; i++) {
        grains_remove(dust, carom_body_next(dust->world, DUST_FIRST_ID));
    }
    size_t cursor = 0;
    size_t kept = 0;
    size_t afloat = 0;
    array_resize(&dust->samples, carom_body_count(dust->world));
    carom_body_samples(dust->world, &cursor, dust->samples.items, dust->samples.count);
    ARRAY_EACH (const carom_Sample, sample, &dust->samples) {
        const Grain grain = grain_of(sample->tag);
        if (!dust_is_grain(sample->id)) {
            continue;
        }
        if (grain_age(dust, grain) >= SECONDS(grain.seconds) || is_buried(dust, sample)) {
            grains_remove(dust, sample->id);
        } else {
            afloat += !grain_is_debris(grain);
            dust->samples.items[kept++] = *sample;
        }
    }
    dust->samples.count = kept;
    const size_t at_once = dust->ticks == 1 ? wanted : 1 + wanted / FILLING_TICKS;
    for (size_t i = 0; i < at_once && afloat + i < wanted; i++) {
        settle_one(dust);
    }
}

void grains_push(Dust *dust, carom_Sample *sample, Vec2 velocity, Tint tint) {
    Grain grain = grain_of(sample->tag);
    grain.tint = (uint8_t)tint;
    sample->tag = tag_of(grain);
    sample->motion.velocity = velocity;
    // This fails only if a pusher has pressed the grain out through a wall.
    const carom_Body body = body_of(sample->id, sample->shape, sample->motion, grain);
    if (!carom_body_set(dust->world, &body, NULL)) {
        grains_remove(dust, sample->id);
    }
}

void grains_remove(Dust *dust, carom_Id id) {
    dust->grains -= dust_is_grain(id) && carom_body_remove(dust->world, id, NULL);
}
