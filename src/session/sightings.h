// Where each of a game's entities was when it was last looked at. Whatever breaks is gone before
// the game stops, so this is the only way to learn its outline and the end of its path.
#pragma once

#include "game/state/state.h"

// It holds a reference to its shape.
typedef struct Sighting {
    carom_Id id;
    Mover mover;
    double time; // in seconds of the game
} Sighting;

typedef ARRAY(Sighting) Sightings;

void sightings_add(Sightings *sightings, const carom_Body *body, double time);

// Replaces them with one for each entity.
void sightings_take(Sightings *sightings, const Game *game, double time);

// Looks again at one body, if it is an entity's.
void sightings_renew(Sightings *sightings, const Game *game, carom_Id id, double time);

// The body's motion now, even if it has just gone. False if it was never seen.
bool sightings_locate(const Sightings *sightings, const Game *game, carom_Id id, double time,
                      Motion *motion);

// The body that an event says has just been lost, with a reference to its shape. It has no radius
// if it was never seen.
Mover sightings_identify(const Sightings *sightings, const Game *game, const GameEvent *loss,
                         double time);

void sightings_free(Sightings *sightings);
