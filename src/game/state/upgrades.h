// The upgrades that a ship can have. Each changes one rule, and belongs to one of three builds.
#pragma once

typedef enum Build { BUILD_MARKSMAN, BUILD_FIREWORKS, BUILD_BRAWLER, BUILDS } Build;

enum { UPGRADES_IN_A_BUILD = 5 };

// In order of build.
typedef enum Upgrade {
    UPGRADE_CUE,
    UPGRADE_CANNONBALL,
    UPGRADE_WRECKER,
    UPGRADE_RACK,
    UPGRADE_NERVE,

    UPGRADE_AFTERGLOW,
    UPGRADE_MAGNET,
    UPGRADE_ARC,
    UPGRADE_SHRAPNEL,
    UPGRADE_CHARGE,

    UPGRADE_RAM,
    UPGRADE_DYNAMO,
    UPGRADE_WAKE,
    UPGRADE_STAKES,
    UPGRADE_CUSHIONS,
    UPGRADES,
} Upgrade;

static inline Build upgrade_build(Upgrade upgrade) {
    return (Build)(upgrade / UPGRADES_IN_A_BUILD);
}
