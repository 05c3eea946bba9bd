#include "game/modes/run/upgrade.h"

static const struct {
    const char *name, *description;
} upgrades[UPGRADES] = {
    [UPGRADE_AFTERGLOW] = {"Afterglow", "Gold lasts twice as long."},
    [UPGRADE_MAGNET] = {"Magnet", "Gold curves towards the nearest rock ahead of it."},
    [UPGRADE_CUSHIONS] = {"Lively cushions", "A bank renews the gold, and triples the next link."},
    [UPGRADE_WRECKER] = {"Wrecking ball", "Gold steel ploughs on through all but large rocks."},
    [UPGRADE_ARC] = {"Arc", "A stroke's first hit leaps on to two more rocks nearby."},
    [UPGRADE_SHRAPNEL] = {"Shrapnel", "Small rocks that gold hits burst into three gold shots."},
    [UPGRADE_CHARGE] = {"Depth charge", "Steel that has scored explodes as it cools."},
    [UPGRADE_RACK] = {"Full rack", "Every sector has two more steel balls."},
    [UPGRADE_CANNONBALL] = {"Cannonball",
                            "Steel is half as wide again: easy to hit, and to hit with."},
    [UPGRADE_CUE] = {"Power cue", "Your shots send steel half as fast again."},
    [UPGRADE_RAM] = {"Battering ram", "A ram costs no shield, and starts two links up."},
    [UPGRADE_DYNAMO] = {"Dynamo", "Each link of a chain refills a tenth of the shield."},
    [UPGRADE_STAKES] = {"High stakes", "Each link raises the multiplier by two."},
    [UPGRADE_NERVE] = {"Steady nerve", "Your streak can climb two steps higher."},
    [UPGRADE_WAKE] = {"Warp wake", "Hyperspace never fails, and lands with a gold shockwave."},
};

const char *upgrade_name(Upgrade upgrade) {
    return upgrades[upgrade].name;
}

const char *upgrade_description(Upgrade upgrade) {
    return upgrades[upgrade].description;
}

bool upgrade_offer(Game *game) {
    Upgrade lacking[UPGRADES];
    uint32_t count = 0;
    for (int upgrade = 0; upgrade < UPGRADES; upgrade++) {
        if (!game_has_upgrade(game, (Upgrade)upgrade)) {
            lacking[count++] = (Upgrade)upgrade;
        }
    }
    if (count < UPGRADES_OFFERED) {
        return false;
    }
    for (int i = 0; i < UPGRADES_OFFERED; i++) {
        const uint32_t drawn = random_below(&game->random, count);
        run_state(game)->offer[i] = lacking[drawn];
        lacking[drawn] = lacking[--count];
    }
    return true;
}

bool upgrade_choose(Game *game, int choice) {
    if (choice < 1 || choice > UPGRADES_OFFERED) {
        return false;
    }
    game->upgrades |= 1U << run_state(game)->offer[choice - 1];
    return true;
}
