// What the aim line foresees: the paths of the bodies that hit each other in turn.
#pragma once

#include "game/state/state.h"
#include "system/world_arena.h"

enum { AIM_MOST_LEGS = 4 };

typedef struct AimPoint {
    Vec2 position; // of the body's centre; never wrapped, so a path may leave the arena
    double angle;
    uint64_t tick; // the game's count
    bool bounce;   // off something that it neither breaks nor sets moving
} AimPoint;

// The path of one body, until it sets the next one moving.
typedef struct AimLeg {
    carom_Id id;
    Kind kind;
    Mover first, last;   // the body at each end
    size_t start, count; // of its points
} AimLeg;

// Something that the line predicts.
typedef struct AimEvent {
    uint64_t tick; // the game's count during that tick; 0 if it was not foreseen
    double time;   // within the tick
    Vec2 point;
    carom_Id id; // of the body that is met
} AimEvent;

// Empty when zeroed.
typedef struct AimLine {
    AimLeg legs[AIM_MOST_LEGS]; // the cue's, then those of the bodies set moving in turn
    int leg_count;
    int player;
    ARRAY(AimPoint) points;
    AimEvent contact;    // the cue meets a body
    AimEvent victim;     // the last leg breaks something,
    Mover victim_circle; // which is then here,
    int points_paid;     // and this is what the score gains by it
    AimEvent death;      // of the ship, or of the cue ball in a pocket
} AimLine;

// Whether the cue sets another body moving.
static inline bool aim_line_caroms(const AimLine *line) {
    return line->leg_count > 1;
}

// There must be room for another leg.
void aim_line_begin_leg(AimLine *line, const Entity *entity, Mover mover, uint64_t tick);

// Takes the last leg on to where its body is now.
void aim_line_extend(AimLine *line, const Arena *arena, Mover mover, uint64_t tick);

// Drops the points that come before this tick.
void aim_line_trim(AimLine *line, uint64_t tick);

// These two keep the line's memory.
void aim_line_clear(AimLine *line);
void aim_line_copy(AimLine *copy, const AimLine *line);

void aim_line_free(AimLine *line);
