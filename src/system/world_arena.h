// The arena of one of the library's worlds. It cannot be in base, which the library is built on.
#pragma once

#include "base/arena.h"

static inline Arena arena_of(const carom_World *world) {
    const carom_WorldDef def = carom_world_def(world);
    return (Arena){def.size, def.edges};
}
