// What a world remembers, from one tick to the next, of the contacts that bear a load.
#pragma once

#include "base/array.h"
#include "base/vec2.h"

typedef struct LastingContact {
    uint32_t ids[2]; // the second body is dynamic; a first id of 0 stands for the walls
    Vec2 normal;     // these two tell a pair's contacts apart
    double lever;    // of the second body
    double impulse;  // that it last took, which is the solver's next first guess
    double crush;    // its share of the load, if a kinematic body is waiting behind it
} LastingContact;

typedef ARRAY(LastingContact) LastingList;

// The order in which pairs are kept and solved.
static inline uint64_t lasting_key(const uint32_t ids[2]) {
    return (uint64_t)ids[1] << 32U | ids[0];
}
