// The depth of an overlap with a solid that has many pieces. The shortest way out of one piece may
// only lead into the next, so this looks for the shortest move that clears them all.
#pragma once

#include "core/query/nearby.h"

// The move frees the probe from all these solids. Either they or the probe must be compounds. It
// is the shortest, unless the probe is so many pieces deep that the search is cut short.
Vec2 way_out_find(const Nearby *solids, size_t count, const Mover *probe);

bool way_out_is_clear(const Nearby *solid, const Mover *probe, Vec2 move);
