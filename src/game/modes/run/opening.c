#include "game/modes/run/opening.h"

#include "game/rules/rock.h"

// From the ship, which faces up.
static const Vec2 steel_places[] = {{0, -110}, {-210, -110}, {210, -110}};
static const Vec2 rock_places[] = {{0, -270}, {-98, -345}, {98, -345}, {-450, -230}, {450, -230}};

void opening_rack(Game *game, int rocks, int steel) {
    game->sector.racked = true;
    for (int i = 0; i < rocks && i < (int)COUNT_OF(rock_places); i++) {
        rock_place(game, KIND_ROCK, vec2_add(game->sector.spawn, rock_places[i]));
    }
    for (int i = 0; i < steel && i < (int)COUNT_OF(steel_places); i++) {
        rock_place(game, KIND_STEEL, vec2_add(game->sector.spawn, steel_places[i]));
    }
}
