// A long exposure of one chain, or of all the strokes at a table: it runs them again on a copy of
// the game, impact by impact, and keeps every path. It has no physics of its own.
#pragma once

#include "session/session.h"
#include "session/sightings.h"

typedef struct TrailPoint {
    Vec2 position; // of the body's centre; never wrapped, so a trail may leave the arena
    double angle;
    double time; // in seconds of the game
    bool impact; // it met something here, at `contact`
    bool bank;   // and that was a wall or scenery
    Vec2 contact;
    bool telling; // here it made a link, or set something moving
} TrailPoint;

// The path of one body. At a table, each stroke that moves it gives it a new one.
typedef struct Trail {
    carom_Id id;
    Kind kind;
    Shape shape;
    int stroke;   // of a table, from 0
    int player;   // whose ship, shot or stroke it is
    bool strikes; // it is a player's own: the cue ball, or a shot or a ship that struck gold
    bool opens;   // and it is that player's first in the chain
    Motion ship;  // that fired it, if it is such a shot
    bool ended;   // its body is gone, or has stopped mattering
    ARRAY(TrailPoint) points;
} Trail;

// Something that was broken or pocketed.
typedef struct LinkMark {
    Mover body; // as it was then; with no radius if it had only just been made
    Vec2 point; // where it was scored
    double time;
    int stroke, player; // at a table
} LinkMark;

typedef struct Exposure {
    Chain chain; // with no links for a table
    ARRAY(Trail) trails;
    ARRAY(LinkMark) links;
    ARRAY(GameEvent) flashes; // its blasts, arcs and shockwaves
    Sightings ghosts;         // moving scenery or the boss, as it stood when it hit something
    Game still;               // at the latest link, for all that took no part
    Players strikers;         // who have struck so far
    bool done;

    // What is being run.
    Game game;
    ARRAY(TickInput) inputs; // one for each tick of a chain, or for each stroke at a table
    size_t next;
    Sightings sightings;
    ARRAY(Trail) candidates; // ships and shots that may yet strike
} Exposure;

// These two begin a zeroed exposure. The first is false if the session's recording lacks the chain.
bool exposure_of_chain(Exposure *exposure, const Session *session, const Chain *chain);
// The game must be between ticks, and before the first of the strokes.
void exposure_of_table(Exposure *exposure, const Game *game, const Strokes *strokes);

// Runs on for as many ticks as would move about this many bodies, or until it is done.
void exposure_develop(Exposure *exposure, size_t bodies);

// Leaves it zeroed.
void exposure_free(Exposure *exposure);

static inline bool exposure_is_of_table(const Exposure *exposure) {
    return !exposure->chain.links;
}

static inline TrailPoint *trail_end(const Trail *trail) {
    return &trail->points.items[trail->points.count - 1];
}
