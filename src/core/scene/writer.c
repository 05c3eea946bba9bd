#include "core/geometry/shape_def.h"
#include "core/scene/format.h"
#include "core/scene/scene.h"
#include "core/step/sensor_follow.h"

static void write_mass(FILE *file, const char *key, double mass) {
    fprintf(file, " %s=%s", key, mass == INFINITY ? "fixed" : number_format(mass).text);
}

static void write_shape(FILE *file, const carom_ShapeDef *shape) {
    if (shape->kind == CAROM_CIRCLE) {
        record_write_number(file, "r", shape->radius);
    } else if (shape->kind == CAROM_BOX) {
        record_write_number(file, "w", shape->size.x);
        record_write_number(file, "h", shape->size.y);
    } else if (shape->kind == CAROM_TILES) {
        record_write_number(file, "size", shape->tile_size);
    } else {
        for (int i = 0; i < shape->point_count; i++) {
            fprintf(file, "%s%s:%s", i ? "/" : " points=", number_format(shape->points[i].x).text,
                    number_format(shape->points[i].y).text);
        }
    }
}

static void write_body(FILE *file, const Stepper *stepper, const Body *body, bool snapshot) {
    static const char *const records[] = {[CAROM_CIRCLE] = "circle",
                                          [CAROM_BOX] = "box",
                                          [CAROM_POLYGON] = "polygon",
                                          [CAROM_TILES] = "tiles"};
    const carom_ShapeDef shape = shape_def_of(body->mover.shape);
    const Motion motion = world_motion(&stepper->world, body);
    const uint32_t leader = follow_leader_of(&stepper->sensors, body);
    fprintf(file, "%s id=%u", records[shape.kind], body->id);
    record_write_number(file, "x", motion.position.x);
    record_write_number(file, "y", motion.position.y);
    write_shape(file, &shape);
    if (shape.kind != CAROM_TILES) {
        record_write_number(file, "vx", motion.velocity.x);
        record_write_number(file, "vy", motion.velocity.y);
        record_write_number(file, "angle", motion.angle);
        record_write_number(file, "spin", motion.spin);
        if (body->type == CAROM_KINEMATIC) {
            fputs(" mass=kinematic", file);
        } else {
            write_mass(file, "mass", body->mass);
            write_mass(file, "inertia", body->inertia);
        }
        fputs(body->no_gravity ? " gravity=no" : "", file);
        fprintf(file, " response=%s", format_responses[body->response]);
    }
    if (body->role) {
        fprintf(file, " role=%s", format_roles[body->role]);
    }
    if (leader && world_find(&stepper->world, leader)) {
        fprintf(file, " follows=%u", leader);
    }
    if (snapshot && body->tag) {
        fprintf(file, " tag=%u", body->tag);
    }
    format_write_restitution(file, body->loss);
    format_write_filter(file, body->filter);
    fputc('\n', file);
    for (int row = 0; row < shape.rows; row++) {
        fprintf(file, "row tiles=%.*s\n", shape.columns,
                shape.tiles + (size_t)row * (size_t)shape.columns);
    }
}

static bool fits_first_version(const Body *body) {
    return !body->filter.groups && !body->filter.ignores && !body->loss && !body->role &&
           body->response != CAROM_SENSOR &&
           shape_def_of(body->mover.shape).point_count <= FORMAT_FIRST_MAX_POINTS;
}

static int version_needed(const World *world, const carom_Caption *caption) {
    bool second = world->wall_loss || caption->par || caption->solution[0];
    bool third = world_has_gravity(world) || world->lasting.count;
    WORLD_EACH (const Body, body, world) {
        second |= !fits_first_version(body);
        third |= body->type == CAROM_KINEMATIC || body->no_gravity;
    }
    if (third) {
        return FORMAT_THIRD;
    }
    return second ? FORMAT_SECOND : FORMAT_FIRST;
}

static void write_caption(FILE *file, const carom_Caption *caption) {
    fputs("caption", file);
    record_write_string(file, "title", caption->title);
    record_write_string(file, "text", caption->text);
    record_write_string(file, "setup", caption->setup);
    if (caption->par) {
        record_write_number(file, "par", caption->par);
    }
    if (caption->solution[0]) {
        record_write_string(file, "solution", caption->solution);
    }
    fputc('\n', file);
}

static void write_contact(FILE *file, const LastingContact *contact) {
    fprintf(file, "contact a=%u b=%u", contact->ids[0], contact->ids[1]);
    record_write_number(file, "nx", contact->normal.x);
    record_write_number(file, "ny", contact->normal.y);
    record_write_number(file, "impulse", contact->impulse);
    if (contact->lever != 0) {
        record_write_number(file, "lever", contact->lever);
    }
    if (contact->crush != 0) {
        record_write_number(file, "crush", contact->crush);
    }
    fputc('\n', file);
}

static void write_sensed(FILE *file, const Stepper *stepper) {
    const World *world = &stepper->world;
    ARRAY_EACH (const SensorPair, pair, &stepper->sensors.pairs) {
        if (pair->inside && world_find(world, pair->sensor) && world_find(world, pair->body)) {
            fprintf(file, "inside sensor=%u body=%u\n", pair->sensor, pair->body);
        }
    }
}

void scene_write(const Stepper *stepper, const carom_Caption *caption, bool snapshot, FILE *file) {
    const World *world = &stepper->world;
    fputs("arena", file);
    record_write_number(file, "w", world->arena.size.x);
    record_write_number(file, "h", world->arena.size.y);
    fprintf(file, " edges=%s version=%d dump=yes", format_edges[world->arena.edges],
            snapshot ? FORMAT_THIRD : version_needed(world, caption));
    if (snapshot) {
        fprintf(file, " snapshot=yes last_id=%u", world->last_id);
    }
    format_write_restitution(file, world->wall_loss);
    if (world_has_gravity(world)) {
        record_write_number(file, "gx", world->gravity.x);
        record_write_number(file, "gy", world->gravity.y);
    }
    fputc('\n', file);
    if (caption->title[0] || caption->text[0] || caption->setup[0] || caption->par ||
        caption->solution[0]) {
        write_caption(file, caption);
    }
    WORLD_EACH (const Body, body, world) {
        write_body(file, stepper, body, snapshot);
    }
    ARRAY_EACH (const LastingContact, contact, &world->lasting) {
        write_contact(file, contact);
    }
    if (snapshot) {
        write_sensed(file, stepper);
        fputs("end\n", file);
    }
}
