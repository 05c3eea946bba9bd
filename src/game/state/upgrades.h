// The upgrades that a ship can have. Each changes one rule.
#pragma once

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
