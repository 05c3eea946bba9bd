// Ray and shape casts. A cast is the time of impact of a probe that covers its path in a second.
#pragma once

#include "core/query/nearby.h"

enum { CAST_MOST_CROSSINGS = 1000 }; // of a wrapped arena

// Leaves the first hit in `hits`, if there is one.
void cast_find(Queries *queries, const carom_Probe *probe, Vec2 path);
