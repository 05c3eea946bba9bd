// Questions about the instant that a session is showing.
#pragma once

#include "lab/session.h"
#include "shape/separation.h"

// The stage that turns a pair away, in the order that they are tried.
typedef enum Ruling {
    RULING_IGNORED, // the two can never collide
    RULING_BOXES,   // their swept boxes do not meet, so the broad phase never reports them
    RULING_CIRCLES, // their bounding circles do not meet within the tick
    RULING_EXACT,   // the exact test finds no hit
    RULING_HIT,
} Ruling;

#define VERDICT_LOOK_AHEAD 10.0 // s

// What a tick that started now would make of two bodies.
typedef struct Verdict {
    Ruling ruling;
    Mover a, b; // the second is the copy nearest to the first
    Rect swept[2];
    Separation separation;
    Forecast forecast; // looking further ahead than the tick, as if nothing else were there
} Verdict;

// False if either body is gone.
bool inspect_pair(const Session *session, uint32_t id_a, uint32_t id_b, Verdict *verdict);

// The body nearest to the point and within `reach` of it, or 0.
uint32_t inspect_body_at(const Session *session, Vec2 point, double reach);

// 0 if nothing moves.
uint32_t inspect_moving_body_near(const Session *session, Vec2 point);

// Of the bodies that this one could hit, the one whose outline is nearest, or 0.
uint32_t inspect_neighbour(const Session *session, uint32_t id);

typedef enum Volume { VOLUME_CIRCLE, VOLUME_BOX, VOLUME_ORIENTED, VOLUMES } Volume;

// For each kind of bounding volume, the pairs whose volumes overlap although their shapes do not.
typedef struct Survey {
    bool taken; // not when there are too many bodies
    uint32_t false_positives[VOLUMES];
    Neighbours neighbours;
} Survey;

void survey_take(Survey *survey, const Session *session);
void survey_free(Survey *survey);
