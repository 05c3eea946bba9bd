// What a computer player sees, and the manoeuvres that its decisions are made of.
#pragma once

#include "game/state/state.h"
#include "system/world_arena.h"

// A body as the pilot sees it. Those in a Pilot are relative to the ship.
typedef struct Sight {
    Kind kind; // KIND_SCENERY for nothing
    bool live;
    Vec2 offset, velocity;
    double radius;
    double rank; // the lower, the more it matters
} Sight;

typedef ARRAY(Sight) SightList;

typedef struct Pilot {
    const Game *game;
    const Ship *own;
    Arena arena;
    Motion ship;
    SightList sights;
    double error; // degrees by which the nose is off from where it seems to be
} Pilot;

// Fills the list with all that is in the arena, at its own place and speed.
void pilot_look(const Game *game, SightList *seen);

// A pilot who saw these so many seconds ago, and expects each to have kept its course. The ship
// must be there. Free `sights`.
Pilot pilot_make(const Game *game, const Ship *ship, const SightList *seen, double ago,
                 double error);

// Keeps the sight in `best` if this rank is lower.
void pilot_prefer(Sight *best, Sight sight, double rank);

// Whether a ball of this radius could travel `path` from the ship without meeting scenery.
bool pilot_is_clear(const Pilot *pilot, Vec2 path, double radius);

// From 0 dead ahead to 2 dead astern.
double pilot_turn_to(const Pilot *pilot, Vec2 direction);

// Where to point for a shot to meet it.
Vec2 pilot_lead(const Pilot *pilot, const Sight *sight);

// Turns towards the direction, and returns the cosine of what is left to turn.
double pilot_steer(const Pilot *pilot, Vec2 direction, ShipInput *input);

// Turns towards the point, and returns whether a shot would now pass within `slack` px of it.
bool pilot_point_at(const Pilot *pilot, Vec2 offset, double slack, ShipInput *input);

void pilot_fly(const Pilot *pilot, Vec2 direction, double speed, ShipInput *input);
void pilot_shoot(const Pilot *pilot, const Sight *target, ShipInput *input);
void pilot_dodge(const Pilot *pilot, const Sight *threat, ShipInput *input);

// Flies in the unobstructed direction that is nearest to this one.
void pilot_search(const Pilot *pilot, Vec2 towards, ShipInput *input);
