// How grains come and go. Each lasts a while, and new ones settle in the current's lanes, so the
// dust heals after anything: a wake, a blast, a change of amount or a jump in time.
#pragma once

#include "dust/state.h"

enum { DISC_RADIUS = 70 }; // at which dust gathers around a well

// What a grain glows with while it moves fast.
typedef enum Tint {
    TINT_SECTOR,
    TINT_SHIP,
    TINT_SECOND_SHIP,
    TINT_ROCK,
    TINT_CHAIN,
    TINT_WELL,
    TINTS
} Tint;

// All that a grain has besides its body. It is kept in the body's tag.
typedef struct Grain {
    uint16_t born;   // the dust's count of ticks, which wraps
    uint8_t seconds; // that it lasts
    uint8_t tint;
} Grain;

// Debris comes from something that broke, and lasts no longer than this. Other grains do.
enum { DEBRIS_SECONDS = 8 };

static inline bool grain_is_debris(Grain grain) {
    return grain.seconds <= DEBRIS_SECONDS;
}

static inline Grain grain_of(uint32_t tag) {
    Grain grain;
    memcpy(&grain, &tag, sizeof grain);
    return grain;
}

static inline int grain_age(const Dust *dust, Grain grain) {
    return (uint16_t)(dust->ticks - grain.born);
}

// Lists the grains in `samples`, drops the old, the buried and the excess, and settles new ones.
void grains_renew(Dust *dust);

// Adds a short-lived grain, unless the dust is at its most or something is in the way.
void grains_add_debris(Dust *dust, Vec2 position, Vec2 velocity, Tint tint);

// Changes the grain's sample too.
void grains_push(Dust *dust, carom_Sample *sample, Vec2 velocity, Tint tint);

// Does nothing to a pusher, or to a grain that has gone.
void grains_remove(Dust *dust, carom_Id id);
