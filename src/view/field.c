#include "view/field.h"

#include "view/palette.h"

// A body gets an outline if it is this large on the page, and a glow if there are this few.
#define OUTLINE_RADIUS 3.5
#define SPECK_RADIUS 1.2
enum { MOST_GLOWING = 400, MOST_OUTLINED = 6000, EDGE_DASHES = 48, SPEED_SAMPLES = 500 };
enum { SPECK_BATCH = 256, SHADES = 64 };

static inline size_t visit_body(const Field *field, Rect view, const Body *body, FieldVisit visit,
                                const void *context) {
    const Arena *arena = &field->session->game.world.arena;
    const Mover mover = session_mover(field->session, body);
    const Rect box = rect_around(mover.motion.position, mover.shape.radius);
    if (arena->edges == EDGES_WALLS) {
        const bool seen = rect_overlaps(box, view);
        if (seen) {
            visit(field, body, &mover, context);
        }
        return seen;
    }
    size_t visits = 0;
    const Copies copies = arena_copies(arena, box, view);
    COPIES_EACH (copy, copies) {
        Mover image = mover;
        image.motion.position = vec2_add(mover.motion.position, arena_offset(arena, copy));
        visit(field, body, &image, context);
        visits++;
    }
    return visits;
}

void field_each(const Field *field, size_t most, FieldVisit visit, const void *context) {
    const Session *session = field->session;
    const World *world = &session->game.world;
    const Rect view = rect_intersection(camera_view(&field->camera), arena_rect(&world->arena));
    size_t visits = 0;
    for (size_t slot = 0; slot < world->bodies.count && visits < most; slot++) {
        world_fetch_ahead(world, &world->bodies.items[slot]);
        visits += visit_body(field, view, &world->bodies.items[slot], visit, context);
    }
    ARRAY_EACH (const Departure, departure, &session->physics.trail.departures) {
        if (session->phase <= departure->time && visits < most) {
            visits += visit_body(field, view, &departure->body, visit, context);
        }
    }
}

void field_arena(const Field *field) {
    const Arena *arena = &field->session->game.world.arena;
    const Rect rect = camera_rect(&field->camera, arena_rect(arena));
    draw_clip(field->list, field->camera.window);
    if (arena->edges == EDGES_WALLS) {
        draw_frame(field->list, rect, (Pen){COLOR_WALL, 2, 7});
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

Rect field_tile(const Field *field, const Mover *mover, int column, int row) {
    const Rect tile = tilemap_tile_rect(&mover->shape.hull->map, column, row);
    return camera_rect(&field->camera, rect_shift(tile, mover->motion.position));
}

// Only the edges that face open space are drawn, so a wall of tiles looks like one wall.
static void draw_tiles(const Field *field, const Mover *mover, Pen pen, Color fill) {
    static const int beside[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const TileMap *map = &mover->shape.hull->map;
    for (int i = 0; i < 2 * map->rows * map->columns; i++) {
        const bool filling = i < map->rows * map->columns;
        const int column = i % map->columns;
        const int row = i / map->columns % map->rows;
        const Rect tile = field_tile(field, mover, column, row);
        if (tilemap_tile(map, column, row) != TILE_SOLID ||
            !rect_overlaps(tile, field->camera.window)) {
            continue;
        }
        if (filling) {
            draw_rect(field->list, tile, fill);
        }
        Vec2 corners[4];
        rect_corners(tile, corners);
        for (int side = 0; side < 4 && !filling && rect_size(tile).x > OUTLINE_RADIUS; side++) {
            if (tilemap_tile(map, column + beside[side][0], row + beside[side][1]) != TILE_SOLID) {
                draw_line(field->list, corners[side], corners[(side + 1) % 4], pen);
            }
        }
    }
}

void field_shape(const Field *field, const Mover *mover, Pen pen, Color fill) {
    const Hull *hull = mover->shape.hull;
    if (!hull) {
        const Vec2 centre = camera_point(&field->camera, mover->motion.position);
        if (fill) {
            draw_disc(field->list, centre, mover->shape.radius * field->camera.scale, fill);
        }
        draw_ring(field->list, centre, mover->shape.radius * field->camera.scale, pen);
    } else if (hull->kind == HULL_TILES) {
        draw_tiles(field, mover, pen, fill);
    } else {
        Vec2 points[OUTLINE_MAX_POINTS];
        field_place(field, &mover->motion, hull->outline.items, hull->outline.count, 1, points);
        if (fill) {
            draw_polygon(field->list, points, hull->outline.count, fill);
        }
        draw_loop(field->list, points, hull->outline.count, pen);
    }
}

void field_scenery(const Field *field, const Mover *mover) {
    const bool small = mover->shape.radius * field->camera.scale < 2 * OUTLINE_RADIUS;
    field_shape(field, mover, (Pen){COLOR_WALL, small ? 1 : 2, small ? 0 : 7},
                color_mix(COLOR_SPACE, COLOR_WALL, 0.2));
}

typedef struct Style {
    Paint paint;
    Color shades[SHADES]; // of the heat scale
    double per_speed;     // turns a speed into one of them
    double glow;
    double least_outlined;
} Style;

static inline Color color_of(const Style *style, const Body *body, Vec2 velocity) {
    if (style->paint == PAINT_SPEED) {
        return style->shades[(int)real_min(vec2_length(velocity) * style->per_speed, SHADES - 1)];
    }
    if (style->paint == PAINT_SIDE) {
        return body->groups & FIELD_LEFT_GROUP ? COLOR_ORANGE : COLOR_SKY;
    }
    return COLOR_ROCK;
}

static void draw_body(const Field *field, const Body *body, const Mover *mover,
                      const void *context) {
    const Style *style = context;
    const Color color = color_of(style, body, mover->motion.velocity);
    const double radius = mover->shape.radius * field->camera.scale;
    if (body_is_fixed(body)) {
        field_scenery(field, mover);
    } else if (radius < style->least_outlined) {
        draw_dot(field->list, camera_point(&field->camera, mover->motion.position),
                 style->glow > 0 ? real_max(radius, 1.5) : radius, color);
    } else {
        field_shape(field, mover, (Pen){color, 1.4, style->glow},
                    color_fade(color, style->paint == PAINT_PLAIN ? 0.1 : 0.3));
    }
}

// A body that is a speck, and moves less than a speck's width in a tick, needs no trail and no
// copies: where the tick left it is as near as can be seen. That is most of a swarm.
static void draw_crowd(const Field *field, const Style *style) {
    const World world = field->session->game.world; // copies, which can stay in registers
    const Camera camera = field->camera;
    const Rect view = rect_intersection(camera_view(&camera), arena_rect(&world.arena));
    const double speck = SPECK_RADIUS / camera.scale;
    const double crawl = 2 * speck * field->session->hz;
    Dot specks[SPECK_BATCH];
    size_t count = 0;
    for (const Body *body = world.bodies.items; body < world.bodies.items + world.bodies.count;
         body++) {
        const Motion *motion = &body->mover.motion;
        world_fetch_ahead(&world, body);
        if (body->mover.shape.radius > speck || vec2_taxicab(motion->velocity) > crawl) {
            visit_body(field, view, body, draw_body, style);
        } else {
            specks[count++] = dot_at(camera_point(&camera, motion->position),
                                     body->mover.shape.radius * camera.scale,
                                     color_of(style, body, motion->velocity));
        }
        if (count == SPECK_BATCH) {
            draw_dots(field->list, specks, count);
            count = 0;
        }
    }
    draw_dots(field->list, specks, count);
}

// From the energy, which bounces do not change, so that the colours hold still.
static double typical_speed(const World *world) {
    const size_t stride = world->by_id.count / SPEED_SAMPLES + 1;
    double energy = 0;
    double mass = 0;
    for (size_t rank = 0; rank < world->by_id.count; rank += stride) {
        const Body *body = &world->bodies.items[world->by_id.items[rank]];
        energy += body_energy(body);
        mass += body_is_fixed(body) ? 0 : body->mass;
    }
    return energy > 0 ? sqrt(2 * energy / mass) : 1;
}

void field_bodies(const Field *field, Paint paint) {
    const World *world = &field->session->game.world;
    const Vec2 view = rect_size(camera_view(&field->camera));
    const double in_sight = (double)world->bodies.count *
                            real_min(view.x / world->arena.size.x, 1) *
                            real_min(view.y / world->arena.size.y, 1);
    Style style = {.paint = paint,
                   .per_speed = 0.42 * SHADES / typical_speed(world),
                   .glow = in_sight < MOST_GLOWING ? 4 : 0,
                   .least_outlined =
                       in_sight < MOST_OUTLINED ? OUTLINE_RADIUS : 3 * OUTLINE_RADIUS};
    for (int shade = 0; shade < SHADES; shade++) {
        style.shades[shade] = palette_heat((double)shade / (SHADES - 1));
    }
    if (in_sight < MOST_OUTLINED) {
        field_each(field, SIZE_MAX, draw_body, &style);
    } else {
        draw_crowd(field, &style);
    }
}
