// Draws an arena and the bodies in it, each on exactly the outline that collides.
#pragma once

#include "session/session.h"
#include "view/kit/camera.h"

// A body gets an outline if it is this large on the page.
#define FIELD_OUTLINE_RADIUS 3.5

// Bodies are read a few at a time, so that the next are fetched from memory while these are drawn.
enum { FIELD_BATCH = 32 };

// Everything that is needed to draw a session's world somewhere.
typedef struct Field {
    DrawList *list;
    const Session *session;
    Camera camera;
    Arena arena; // the world's
} Field;

// PAINT_SIDE goes by the tags of edit_tag_sides.
typedef enum Paint { PAINT_PLAIN, PAINT_SPEED, PAINT_SIDE, PAINTS } Paint;

// Make every field with this. `window` is the part of the page to draw in.
Field field_frame(DrawList *list, const Session *session, Rect window, Framing framing);

// `mover` is where this image of the body is.
typedef void (*FieldVisit)(const Field *field, const carom_Sample *body, const Mover *mover,
                           const void *context);

// The next batch of the world's bodies, moving as they do in the round that is being shown.
static inline size_t field_samples(const Field *field, size_t *cursor,
                                   carom_Sample batch[FIELD_BATCH]) {
    const size_t count = carom_body_samples(field->session->sim.world, cursor, batch, FIELD_BATCH);
    instant_rewind(&field->session->instant, batch, count);
    return count;
}

// Visits each periodic image of the body that is in sight, and returns how many there are.
size_t field_visit(const Field *field, const carom_Sample *body, FieldVisit visit,
                   const void *context);

// The same for every body. If over `most` are in sight, for about that many, evenly spread,
// and for those that are large on the page.
void field_each(const Field *field, size_t most, FieldVisit visit, const void *context);

// Of walls and scenery. Each sector of a run has its own.
Color field_wall_color(const Field *field);

// Draws the walls or the wrapped edges, and clips what follows to the arena.
void field_arena(const Field *field);

// An outline over a fill. Either may be transparent.
void field_shape(const Field *field, const Mover *mover, Pen pen, Color fill);

// Points of a mover's own frame, scaled, on the page.
void field_place(const Field *field, const Motion *motion, const Vec2 *points, size_t count,
                 double scale, Vec2 *placed);

// Where one tile lies on the page, of a tile map with its middle at `position`.
Rect field_tile(const Field *field, const carom_ShapeDef *map, Vec2 position, int column, int row);

void field_scenery(const Field *field, const Mover *mover);

// bodies.c: every body, as the lab shows them.
void field_bodies(const Field *field, Paint paint);
