#include "view/kit/field.h"

#include "view/kit/palette.h"

enum { EDGE_DASHES = 48, PROMINENT_RADIUS = 10 };

Field field_frame(DrawList *list, const Session *session, Rect window, Framing framing) {
    const Arena arena = arena_of(session->sim.world);
    return (Field){list, session, camera_frame(window, &arena, framing), arena};
}

static Rect view_of(const Field *field) {
    return rect_intersection(camera_view(&field->camera), arena_rect(&field->arena));
}

static inline size_t visit_images(const Field *field, Rect view, const carom_Sample *body,
                                  FieldVisit visit, const void *context) {
    const Rect box = rect_around(body->motion.position, body->shape.radius);
    Mover mover = {body->shape, body->motion};
    if (field->arena.edges == CAROM_WALLS) {
        const bool seen = rect_overlaps(box, view);
        if (seen) {
            visit(field, body, &mover, context);
        }
        return seen;
    }
    size_t visits = 0;
    const ImageRange images = arena_images(&field->arena, box, view);
    IMAGES_EACH (image, images) {
        mover.motion.position = vec2_add(body->motion.position, arena_offset(&field->arena, image));
        visit(field, body, &mover, context);
        visits++;
    }
    return visits;
}

size_t field_visit(const Field *field, const carom_Sample *body, FieldVisit visit,
                   const void *context) {
    return visit_images(field, view_of(field), body, visit, context);
}

// Multiples of the golden ratio spread evenly. Going by id, the choice holds from frame to frame.
static bool is_in_share(carom_Id id, double share) {
    return (uint32_t)(id * 2654435769U) < share * 0x1p32;
}

// A body that is large on the page would be missed, so up to `extra` of those are visited as well.
static size_t visit_share(const Field *field, double share, size_t extra, FieldVisit visit,
                          const void *context) {
    const Rect view = view_of(field);
    carom_Sample batch[FIELD_BATCH];
    size_t visits = 0;
    for (size_t count, cursor = 0; (count = field_samples(field, &cursor, batch));) {
        for (size_t i = 0; i < count; i++) {
            if (is_in_share(batch[i].id, share)) {
                visits += visit_images(field, view, &batch[i], visit, context);
            } else if (extra && batch[i].shape.radius * field->camera.scale >= PROMINENT_RADIUS) {
                extra -= visit_images(field, view, &batch[i], visit, context) > 0;
            }
        }
    }
    return visits;
}

static void pass_by(const Field *field, const carom_Sample *body, const Mover *mover,
                    const void *context) {
    (void)field, (void)body, (void)mover, (void)context;
}

void field_each(const Field *field, size_t most, FieldVisit visit, const void *context) {
    const bool few = carom_body_count(field->session->sim.world) <= most;
    const size_t in_sight = few ? 0 : visit_share(field, 1, 0, pass_by, NULL);
    visit_share(field, in_sight > most ? (double)most / (double)in_sight : 1, most, visit, context);
}

Color field_wall_color(const Field *field) {
    const Game *game = field->session ? field->session->sim.game : NULL; // an inset has none
    return game && game->sector.style.wall ? COLOR_OPAQUE | game->sector.style.wall : COLOR_WALL;
}

void field_arena(const Field *field) {
    const Arena *arena = &field->arena;
    const Rect rect = camera_rect(&field->camera, arena_rect(arena));
    draw_clip(field->list, field->camera.window);
    if (arena->edges == CAROM_WALLS) {
        draw_frame(field->list, rect, (Pen){field_wall_color(field), 2, 7});
    } else {
        Vec2 corners[4];
        rect_corners(rect, corners);
        for (int dash = 0; dash < 4 * EDGE_DASHES; dash++) {
            const Vec2 from = corners[dash % 4];
            const Vec2 to = corners[(dash + 1) % 4];
            const double start = floor(dash / 4.0) / EDGE_DASHES;
            draw_line(field->list, vec2_lerp(from, to, start),
                      vec2_lerp(from, to, start + 0.35 / EDGE_DASHES), (Pen){COLOR_RULE, 1.5, 0});
        }
    }
    draw_clip(field->list, rect_intersection(rect, field->camera.window));
}

void field_place(const Field *field, const Motion *motion, const Vec2 *points, size_t count,
                 double scale, Vec2 *placed) {
    const Vec2 turn = vec2_scale(trig_heading(motion->angle), scale * field->camera.scale);
    const Vec2 centre = camera_point(&field->camera, motion->position);
    for (size_t i = 0; i < count; i++) {
        placed[i] = vec2_add(centre, vec2_rotate(points[i], turn));
    }
}

Rect field_tile(const Field *field, const carom_ShapeDef *map, Vec2 position, int column, int row) {
    const Vec2 corner = {column - map->columns / 2.0, row - map->rows / 2.0};
    const Rect tile = {vec2_step(position, corner, map->tile_size),
                       vec2_step(position, vec2_add(corner, (Vec2){1, 1}), map->tile_size)};
    return camera_rect(&field->camera, tile);
}

static bool is_solid(const carom_ShapeDef *map, int column, int row) {
    return column >= 0 && column < map->columns && row >= 0 && row < map->rows &&
           map->tiles[row * map->columns + column] == 'X';
}

// Only the edges that face open space are drawn, so a wall of tiles looks like one wall.
static void draw_tiles(const Field *field, const carom_ShapeDef *map, Vec2 position, Pen pen,
                       Color fill) {
    static const int beside[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int i = 0; i < 2 * map->rows * map->columns; i++) {
        const bool filling = i < map->rows * map->columns;
        const int column = i % map->columns;
        const int row = i / map->columns % map->rows;
        const Rect tile = field_tile(field, map, position, column, row);
        if (!is_solid(map, column, row) || !rect_overlaps(tile, field->camera.window)) {
            continue;
        }
        if (filling) {
            draw_rect(field->list, tile, fill);
        }
        Vec2 corners[4];
        rect_corners(tile, corners);
        for (int side = 0; side < 4 && !filling && rect_size(tile).x > FIELD_OUTLINE_RADIUS;
             side++) {
            if (!is_solid(map, column + beside[side][0], row + beside[side][1])) {
                draw_line(field->list, corners[side], corners[(side + 1) % 4], pen);
            }
        }
    }
}

void field_shape(const Field *field, const Mover *mover, Pen pen, Color fill) {
    const carom_ShapeDef def = carom_shape_def(mover->shape);
    if (def.kind == CAROM_CIRCLE) {
        const Vec2 centre = camera_point(&field->camera, mover->motion.position);
        if (fill) {
            draw_disc(field->list, centre, def.radius * field->camera.scale, fill);
        }
        draw_ring(field->list, centre, def.radius * field->camera.scale, pen);
    } else if (def.kind == CAROM_TILES) {
        draw_tiles(field, &def, mover->motion.position, pen, fill);
    } else {
        const size_t count = (size_t)def.point_count;
        Vec2 points[OUTLINE_MAX_POINTS];
        field_place(field, &mover->motion, def.points, count, 1, points);
        if (fill) {
            draw_polygon(field->list, points, count, fill);
        }
        draw_loop(field->list, points, count, pen);
    }
}

void field_scenery(const Field *field, const Mover *mover) {
    const bool small = mover->shape.radius * field->camera.scale < 2 * FIELD_OUTLINE_RADIUS;
    const Color color = field_wall_color(field);
    const double fill = color == COLOR_WALL ? 0.2 : 0.42; // more, to stand out from a backdrop
    field_shape(field, mover, (Pen){color, small ? 1 : 2, small ? 0 : 7},
                color_mix(COLOR_SPACE, color, fill));
}
