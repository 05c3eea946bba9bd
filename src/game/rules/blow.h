// Breaking things, and the blasts by which one sets off the next.
#pragma once

#include "game/state/state.h"

// What breaks a thing: where it struck, which way it was going, and who gets the credit.
typedef struct Blow {
    Vec2 point, direction;
    Players players; // none, for an enemy or an accident
    Carom carom;     // of the striker, if that was live
} Blow;

bool blow_can_break(Kind kind);
void blow_break(Game *game, Entity *victim, const Blow *blow);

// Breaks what is within reach of the blow's point. One that a chain set off spares the ships, and
// one that a player set off spares the other player.
void blow_blast(Game *game, Kind source, const Blow *cause);
