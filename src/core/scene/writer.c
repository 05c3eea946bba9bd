#include "base/record.h"
#include "scene/scene.h"

static void write_place(FILE *file, const char *name, const Body *body) {
    fprintf(file, "%s id=%u", name, body->id);
    record_write_number(file, "x", body->mover.motion.position.x);
    record_write_number(file, "y", body->mover.motion.position.y);
}

static void write_mass(FILE *file, const char *key, double mass) {
    fprintf(file, " %s=%s", key, mass == BODY_FIXED ? "fixed" : number_format(mass).text);
}

static void write_tiles(FILE *file, const Body *body) {
    const TileMap *map = &body->mover.shape.hull->map;
    write_place(file, "tiles", body);
    record_write_number(file, "size", map->tile_size);
    fputc('\n', file);
    for (size_t start = 0; start < map->tiles.count; start += (size_t)map->columns) {
        fprintf(file, "row tiles=%.*s\n", map->columns, map->tiles.items + start);
    }
}

static void write_shape(FILE *file, const Body *body) {
    const Hull *hull = body->mover.shape.hull;
    if (!hull) {
        write_place(file, "circle", body);
        record_write_number(file, "r", body->mover.shape.radius);
    } else if (hull->kind == HULL_BOX) {
        const Vec2 size = vec2_sub(hull->outline.items[2], hull->outline.items[0]);
        write_place(file, "box", body);
        record_write_number(file, "w", size.x);
        record_write_number(file, "h", size.y);
    } else {
        write_place(file, "polygon", body);
        ARRAY_EACH (const Vec2, point, &hull->outline) {
            fprintf(file, "%s%s:%s", point == hull->outline.items ? " points=" : "/",
                    number_format(point->x).text, number_format(point->y).text);
        }
    }
}

static void write_body(FILE *file, const Body *body) {
    const Motion *motion = &body->mover.motion;
    write_shape(file, body);
    record_write_number(file, "vx", motion->velocity.x);
    record_write_number(file, "vy", motion->velocity.y);
    record_write_number(file, "angle", motion->angle);
    record_write_number(file, "spin", motion->spin);
    write_mass(file, "mass", body->mass);
    write_mass(file, "inertia", body->inertia);
    fprintf(file, " response=%s\n", response_names[body->response]);
}

void scene_write(const World *world, const Caption *caption, FILE *file) {
    fputs("arena", file);
    record_write_number(file, "w", world->arena.size.x);
    record_write_number(file, "h", world->arena.size.y);
    fprintf(file, " edges=%s version=%d dump=yes\n", edges_names[world->arena.edges],
            SCENE_VERSION);
    if (caption->title[0] || caption->text[0] || caption->setup[0]) {
        fputs("caption", file);
        record_write_string(file, "title", caption->title);
        record_write_string(file, "text", caption->text);
        record_write_string(file, "setup", caption->setup);
        fputc('\n', file);
    }
    WORLD_EACH (const Body, body, world) {
        const Hull *hull = body->mover.shape.hull;
        if (hull && hull->kind == HULL_TILES) {
            write_tiles(file, body);
        } else {
            write_body(file, body);
        }
    }
}
