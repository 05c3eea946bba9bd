#include "game/modes/run/opening.h"

#include "game/rules/rock.h"

enum { STEEL_PLACES = 3, ROCK_PLACES = 5, AISLE = SHIP_SPACING / 2 };

// From the spawn point, for each number of players. Every ship faces up, at steel with a rock
// behind.
static const struct Rack {
    Vec2 steel[STEEL_PLACES], rocks[ROCK_PLACES];
} racks[MOST_PLAYERS] = {
    {{{0, -110}, {-210, -110}, {210, -110}},
     {{0, -270}, {-98, -345}, {98, -345}, {-450, -230}, {450, -230}}},
    {{{-AISLE, -110}, {AISLE, -110}, {0, -110}},
     {{-AISLE, -270}, {AISLE, -270}, {0, -375}, {-450, -230}, {450, -230}}},
};

void opening_rack(Game *game, int rocks, int steel) {
    const struct Rack *rack = &racks[game->setup.players - 1];
    game->sector.racked = true;
    for (int i = 0; i < rocks && i < ROCK_PLACES; i++) {
        rock_place(game, KIND_ROCK, vec2_add(game->sector.spawn, rack->rocks[i]));
    }
    for (int i = 0; i < steel && i < STEEL_PLACES; i++) {
        rock_place(game, KIND_STEEL, vec2_add(game->sector.spawn, rack->steel[i]));
    }
}
