// How a sector looks and sounds. The rules only carry it.
#pragma once

#include "sound/compose.h"

typedef enum Backdrop {
    BACKDROP_NONE, // outside a run
    BACKDROP_BAIZE,
    BACKDROP_PLANET,
    BACKDROP_ROSE,
    BACKDROP_RAYS,
    BACKDROP_HILLS,
    BACKDROP_CURTAIN,
    BACKDROP_CIRCUIT,
    BACKDROP_IRIS,
    BACKDROP_FURNACE,
    BACKDROP_HARLEQUIN,
    BACKDROPS,
} Backdrop;

typedef struct SectorStyle {
    Backdrop backdrop;
    uint32_t ground, wall; // 0xRRGGBB
    Theme music;
} SectorStyle;
