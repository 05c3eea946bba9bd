#include "game/modes/run/upgrade.h"

static const struct {
    const char *name, *description;
} upgrades[UPGRADES] = {
    [UPGRADE_AFTERGLOW] = {"Afterglow", "Gold lasts twice as long."},
    [UPGRADE_MAGNET] = {"Magnet", "Gold curves towards the nearest rock ahead of it."},
    [UPGRADE_CUSHIONS] = {"Lively cushions",
                          "A bank renews the gold, and triples the next points."},
    [UPGRADE_WRECKER] = {"Wrecking ball", "Gold steel ploughs on through all but large rocks."},
    [UPGRADE_ARC] = {"Arc", "A stroke's first hit leaps on to two more rocks nearby."},
    [UPGRADE_SHRAPNEL] = {"Shrapnel", "Small rocks that gold hits burst into three gold shots."},
    [UPGRADE_CHARGE] = {"Depth charge", "Steel that has scored explodes as it cools."},
    [UPGRADE_RACK] = {"Full rack", "Every sector has two more steel balls."},
    [UPGRADE_CANNONBALL] = {"Cannonball",
                            "Steel is half as wide again: easy to hit, and to hit with."},
    [UPGRADE_CUE] = {"Power cue", "Your shots send steel half as fast again."},
    [UPGRADE_RAM] = {"Battering ram", "A ram costs no notch, and sends its rock off very fast."},
    [UPGRADE_DYNAMO] = {"Dynamo", "Each link of a chain refills a little of the shield."},
    [UPGRADE_STAKES] = {"Hot hand", "Your streak climbs two steps at a time."},
    [UPGRADE_NERVE] = {"Steady nerve", "Your streak can climb to \xC3\x97"
                                       "30."},
    [UPGRADE_WAKE] = {"Warp wake", "Hyperspace lands with a gold shockwave."},
};

const char *upgrade_name(Upgrade upgrade) {
    return upgrades[upgrade].name;
}

const char *upgrade_description(Upgrade upgrade) {
    return upgrades[upgrade].description;
}

const char *upgrade_build_name(Build build) {
    static const char *const names[BUILDS] = {"Marksman", "Fireworks", "Brawler"};
    return names[build];
}

// One that is not among `taken`, from this build if it has any left. UPGRADES if there is none.
static Upgrade draw(Random *random, unsigned taken, Build build) {
    Upgrade left[UPGRADES];
    uint32_t count = 0;
    for (int any = 0; any < 2 && !count; any++) {
        for (Upgrade upgrade = 0; upgrade < UPGRADES; upgrade++) {
            if (!(taken >> upgrade & 1U) && (any || upgrade_build(upgrade) == build)) {
                left[count++] = upgrade;
            }
        }
    }
    return count ? left[random_below(random, count)] : UPGRADES;
}

bool upgrade_offer(Game *game) {
    unsigned taken = game->upgrades;
    for (int i = 0; i < UPGRADES_OFFERED; i++) {
        const Upgrade drawn = draw(&game->random, taken, (Build)i);
        if (drawn == UPGRADES) {
            return false;
        }
        run_state(game)->offer[i] = drawn;
        taken |= 1U << drawn;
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
