// What a run carries from sector to sector.
#pragma once

#include <stdbool.h>

typedef enum Upgrade {
    UPGRADE_AFTERGLOW,
    UPGRADE_MAGNET,
    UPGRADE_CUSHIONS,
    UPGRADE_WRECKER,
    UPGRADE_ARC,
    UPGRADE_SHRAPNEL,
    UPGRADE_CHARGE,
    UPGRADE_RACK,
    UPGRADE_CANNONBALL,
    UPGRADE_CUE,
    UPGRADE_RAM,
    UPGRADE_DYNAMO,
    UPGRADE_STAKES,
    UPGRADE_NERVE,
    UPGRADE_WAKE,
    UPGRADES,
} Upgrade;

enum { UPGRADES_OFFERED = 3 };

// What the game waits for, between two sectors.
typedef enum Wait { WAIT_NOTHING, WAIT_ENDING, WAIT_CHOICE } Wait;

typedef struct Run {
    unsigned upgrades; // a bit for each that the player has
    Upgrade offer[UPGRADES_OFFERED];
    Wait wait;
    int waited;        // ticks
    bool won;          // the boss has been beaten; play may have gone on since
    int streak;        // steps; see stroke.h
    int strokes, hits; // in all, and those that scored in time
} Run;
