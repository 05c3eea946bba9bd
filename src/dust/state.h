// All that the dust is made of.
#pragma once

#include "dust/current.h"
#include "game/state/state.h"

enum {
    DUST_USUAL = 4500, // the most grains, at the usual setting
    DUST_MOST = 100000,
    DUST_FIRST_ID = 1 << 30 // of a grain. A pusher has the id of the game's body that it copies.
};

typedef struct ImpactCount {
    carom_Id id;
    int count;
} ImpactCount;

// Ready to use when zeroed, and empty until `most` is set.
typedef struct Dust {
    size_t most;        // grains; it may be changed at any time
    size_t grains;      // that there are
    carom_World *world; // NULL while there is no dust
    int sector;         // that it was made for
    DustStyle style;
    Current current;
    Random random;
    uint32_t ticks;
    carom_Id last_id;            // of a grain
    uint32_t pieces;             // of concave scenery, with ids just below the grains'
    ARRAY(carom_Sample) pushers; // as this tick began
    ARRAY(carom_Sample) samples; // the grains, likewise
    ARRAY(Vec2) wells;
    ARRAY(GameEvent) events;        // that will stir it when the next tick begins
    size_t impacts_seen;            // of this tick's
    ImpactCount impact_counts[256]; // in this tick, by id
} Dust;

static inline bool dust_is_grain(carom_Id id) {
    return id >= DUST_FIRST_ID;
}
