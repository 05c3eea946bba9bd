// The numbers and choices that describe a sketch's selection, or with none its arena.
#pragma once

#include "base/number.h"
#include "editor/sketch.h"

typedef enum Property {
    PROPERTY_TYPE,
    PROPERTY_ROLE,
    PROPERTY_RESPONSE,
    PROPERTY_RESTITUTION,
    PROPERTY_MASS,
    PROPERTY_FALLS,
    PROPERTY_VX,
    PROPERTY_VY,
    PROPERTY_SPIN,
    PROPERTY_RADIUS,
    PROPERTY_WIDTH,
    PROPERTY_HEIGHT,
    PROPERTY_ANGLE,
    PROPERTY_X,
    PROPERTY_Y,
    PROPERTY_ARENA_WIDTH,
    PROPERTY_ARENA_HEIGHT,
    PROPERTY_EDGES,
    PROPERTY_WALL_RESTITUTION,
    PROPERTY_GRAVITY_X,
    PROPERTY_GRAVITY_Y,
    PROPERTIES
} Property;

typedef struct PropertyInfo {
    const char *name;
    Range range;                // as in a scene file
    double step;                // 0 to double and halve
    const char *const *choices; // that its values stand for; NULL for a number
    const char *help;           // may be NULL
} PropertyInfo;

const PropertyInfo *property_info(Property property);

// These three go by the body that leads the selection.
bool property_applies(const Sketch *sketch, Property property);
double property_get(const Sketch *sketch, Property property);
Phrase property_text(const Sketch *sketch, Property property);

// Sets it on each selected body that has it, as one change. A failure changes nothing.
bool property_set(Sketch *sketch, Property property, double value, Error *error);

// Goes to the next value up (1) or down (-1), passing over choices that the bodies cannot take.
bool property_step(Sketch *sketch, Property property, int direction, Error *error);
