// Draws an arena and the bodies in it, each on exactly the outline that collides.
#pragma once

#include "lab/session.h"
#include "view/camera.h"

// Everything that is needed to draw a session's world somewhere.
typedef struct Field {
    DrawList *list;
    const Session *session;
    Camera camera;
} Field;

typedef enum Paint { PAINT_PLAIN, PAINT_SPEED, PAINT_SIDE, PAINTS } Paint;

// PAINT_SIDE tells bodies apart by this bit of their groups.
enum { FIELD_LEFT_GROUP = 1U << 7U };

typedef void (*FieldVisit)(const Field *field, const Body *body, const Mover *mover,
                           const void *context);

// Visits each body in sight as it is in the picture, and again for each copy across a wrapped edge.
// Stops after `most` visits.
void field_each(const Field *field, size_t most, FieldVisit visit, const void *context);

// Draws the walls or the wrapped edges, and clips what follows to the arena.
void field_arena(const Field *field);

// An outline over a fill. Either may be transparent.
void field_shape(const Field *field, const Mover *mover, Pen pen, Color fill);

// Points of a mover's own frame, scaled, on the page.
void field_place(const Field *field, const Motion *motion, const Vec2 *points, size_t count,
                 double scale, Vec2 *placed);

// Where one tile of a mover that is a tile map lies on the page.
Rect field_tile(const Field *field, const Mover *mover, int column, int row);

void field_scenery(const Field *field, const Mover *mover);

// Every body, as the lab shows them.
void field_bodies(const Field *field, Paint paint);
