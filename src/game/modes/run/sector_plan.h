// The sectors in assets/sectors: their scenery, and what else each holds.
#pragma once

#include "game/state/dust_style.h"
#include "game/state/sector_style.h"

// One line of assets/sectors/order.
typedef struct SectorPlan {
    char file[32];
    double rocks, steel, explosives, mines, wells, boss;
    double kick, gravity;
    Vec2 spawn;
    SectorStyle style;
    DustStyle dust;
} SectorPlan;

int sector_count(void);
SectorPlan sector_at(int index);

// Its world is yours to destroy.
carom_Scene sector_scenery(const SectorPlan *sector);
