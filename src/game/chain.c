#include "game/chain.h"

#include "game/entity.h"
#include "game/physics.h"

// Faster rocks glow for less time, or caroms would grow easier as the waves grow harder.
static int glow_ticks(int ticks, double pace) {
    return (int)(ticks / pace);
}

void chain_make_live(Game *game, Entity *entity) {
    if (!entity->carom.ticks) {
        entity->carom = (Carom){.began = game->ticks};
        entity_announce(game, HAPPENED_LIVE, entity,
                        physics_get(game->world, entity->id).shape.radius);
    }
    entity->carom.ticks = glow_ticks(LIVE_TICKS, game_pace(game));
}

Carom chain_next_link(Carom carom) {
    carom.links += carom.links < MOST_LINKS;
    carom.banked = carom.stroke = false;
    return carom;
}

Carom chain_pass_on(Carom carom, double pace) {
    carom.ticks = carom.ticks ? glow_ticks(LIVE_PIECE_TICKS, pace) : 0;
    return chain_next_link(carom);
}

int chain_multiplier(Carom carom) {
    return carom.ticks ? (carom.links + FIRST_MULTIPLIER) * (carom.banked ? 2 : 1) : 1;
}
