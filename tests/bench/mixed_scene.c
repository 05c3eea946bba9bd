#include "bench/mixed_scene.h"

#include "base/array.h"
#include "base/random.h"
#include "base/trig.h"

enum { MOST_IN_STRIPS = 1800, MOST_STRIPS = 3, TILE = 40 };

typedef struct Writer {
    FILE *file;
    Random random;
    Vec2 size;
    bool filters;
    int restitution; // in tenths; below 0 if each body draws its own
} Writer;

static int whole(Writer *writer, int least, int most) {
    return least + (int)random_below(&writer->random, (uint32_t)(most - least + 1));
}

static bool chance(Writer *writer, double probability) {
    return random_chance(&writer->random, probability);
}

// Each power of ten is as likely as the next.
static double any_scale(Writer *writer, double least, double most) {
    return least * pow(most / least, random_between(&writer->random, 0, 1));
}

static void write_whole(Writer *writer, const char *key, int least, int most) {
    fprintf(writer->file, " %s=%d", key, whole(writer, least, most));
}

static void write_material(Writer *writer) {
    const int tenths = writer->restitution < 0 ? whole(writer, 0, 10) : writer->restitution;
    fprintf(writer->file, " restitution=%g", tenths / 10.0);
    if (writer->filters && chance(writer, 0.7)) {
        write_whole(writer, "groups", 0, 2);
        write_whole(writer, "ignores", 0, 3);
    }
    fprintf(writer->file, "\n");
}

// A circle, a box, a convex polygon or a star, anywhere in the arena.
static void write_shape(Writer *writer, int radius) {
    const int kind = whole(writer, 0, 3);
    if (kind == 0) {
        fprintf(writer->file, "circle r=%d", radius);
    } else if (kind == 1) {
        fprintf(writer->file, "box w=%d", 2 * radius);
        write_whole(writer, "h", 4, radius);
    } else {
        const int corners = kind == 2 ? whole(writer, 3, 8) : 2 * whole(writer, 3, 6);
        fprintf(writer->file, "polygon points=");
        for (int i = 0; i < corners; i++) {
            const double reach = kind == 3 && i % 2 ? 0.45 * radius : radius;
            const Vec2 corner = vec2_scale(trig_heading(360.0 * i / corners), reach);
            fprintf(writer->file, "%s%.2f:%.2f", i ? "/" : "", corner.x, corner.y);
        }
    }
    write_whole(writer, "x", radius, (int)writer->size.x - radius);
    write_whole(writer, "y", radius, (int)writer->size.y - radius);
    write_whole(writer, "angle", 0, chance(writer, 0.5) ? 359 : 0);
}

// A floor, and ledges above it.
static void write_tiles(Writer *writer) {
    const int columns = (int)writer->size.x / TILE;
    const int rows = (int)writer->size.y / TILE;
    fprintf(writer->file, "tiles size=%d\n", TILE);
    for (int row = 1; row <= rows; row++) {
        fprintf(writer->file, "row tiles=");
        bool solid = false;
        for (int column = 0; column < columns; column++) {
            solid = row % 4 == 0 && chance(writer, solid ? 0.7 : 0.15);
            fputc(solid || row == rows ? 'X' : '.', writer->file);
        }
        fprintf(writer->file, "\n");
    }
}

// In some scenes, up to `most` large bodies with these fields.
static void write_props(Writer *writer, double probability, int most, const char *fields,
                        bool moving) {
    for (int left = chance(writer, probability) ? whole(writer, 1, most) : 0; left > 0; left--) {
        write_shape(writer, whole(writer, 10, 70));
        fprintf(writer->file, "%s", fields);
        if (moving) {
            write_whole(writer, "vx", -80, 80);
            write_whole(writer, "vy", -80, 80);
            write_whole(writer, "spin", -90, 90);
        }
        write_material(writer);
    }
}

// Fixed and flush, across the whole arena.
static void write_bricks(Writer *writer) {
    const int y = whole(writer, TILE, (int)writer->size.y - TILE);
    for (int x = TILE / 2; x < writer->size.x; x += TILE) {
        fprintf(writer->file, "box x=%d y=%d w=%d h=10 mass=fixed\n", x, y, TILE);
    }
}

static void write_bullets(Writer *writer) {
    for (int left = whole(writer, 1, 20); left > 0; left--) {
        fprintf(writer->file, "circle r=2 y=3 x=%d", 25 * left);
        write_whole(writer, "vx", -3000, 3000);
        write_whole(writer, "vy", 0, 3000);
        fprintf(writer->file, " response=%s", chance(writer, 0.5) ? "vanish" : "bounce");
        write_material(writer);
    }
}

// Still balls or crates that touch, stacked in a square at the foot of a strip.
static void write_stack(Writer *writer, int count, int left, int width) {
    const int across = (int)sqrt(count);
    const int half = (int)real_clamp(real_min(width, writer->size.y) / 4 / across, 1, 20);
    const bool round = chance(writer, 0.5);
    for (int i = 0; i < across * across; i++) {
        if (round) {
            fprintf(writer->file, "circle r=%d", half);
        } else {
            fprintf(writer->file, "box w=%d h=%d", 2 * half, 2 * half);
        }
        fprintf(writer->file, " x=%d y=%d", left + width / 4 + (2 * (i % across) + 1) * half,
                (int)writer->size.y - (2 * (i / across) + 1) * half);
        write_material(writer);
    }
}

// Fills a strip of the arena, from its top to its bottom.
static void write_swarm(Writer *writer, int count, int left, int width) {
    static const char *const shapes[] = {"circle", "circle", "box", "stick", "rock", "mixed"};
    const double cover = any_scale(writer, 0.03, 0.6); // by bounding circles
    const double radius = real_min(sqrt(cover * width * writer->size.y / count / TRIG_PI), 30);
    fprintf(writer->file, "swarm count=%d x=%g w=%d r_max=%.2f", count, left + width / 2.0, width,
            radius);
    fprintf(writer->file, " r=%.2f", radius * random_between(&writer->random, 0.4, 1));
    fprintf(writer->file, " shape=%s", shapes[whole(writer, 0, COUNT_OF(shapes) - 1)]);
    fprintf(writer->file, " speed_max=%.0f", any_scale(writer, 20, 600));
    write_whole(writer, "spin", 0, 360);
    write_whole(writer, "seed", 1, 1000);
    if (chance(writer, 0.25)) {
        fprintf(writer->file, " mass=%.0f", any_scale(writer, 1, 10000));
    }
    write_material(writer);
}

void mixed_scene_write(uint64_t seed, FILE *file) {
    Writer writer = {.file = file, .random = {seed}};
    writer.size.x = TILE * whole(&writer, 15, 40);
    writer.size.y = TILE * whole(&writer, 10, 25);
    writer.filters = chance(&writer, 0.3);
    writer.restitution = chance(&writer, 0.3) ? 10 : whole(&writer, -6, 10);
    fprintf(file, "arena version=3 w=%g h=%g edges=%s", writer.size.x, writer.size.y,
            chance(&writer, 0.3) ? "wrap" : "walls");
    if (chance(&writer, 0.4)) {
        write_whole(&writer, "gy", 100, 1000);
    }
    fprintf(file, "\n");

    const bool tiled = chance(&writer, 0.25);
    if (tiled) {
        write_tiles(&writer);
    }
    if (chance(&writer, 0.1)) {
        write_bricks(&writer);
    }
    write_props(&writer, 0.5, 20, " mass=fixed", false);
    write_props(&writer, 0.2, 3, " mass=kinematic", true);
    write_props(&writer, 0.3, 6, " mass=fixed response=sensor", false);
    write_props(&writer, 0.1, 3, " response=sensor", true);
    write_props(&writer, 0.1, 2, " response=stop", true);
    write_props(&writer, 0.3, 4, "", true);
    if (chance(&writer, 0.2)) {
        write_bullets(&writer);
    }

    const int strips = whole(&writer, 1, MOST_STRIPS);
    const int count = (int)any_scale(&writer, 50, MOST_IN_STRIPS) / strips;
    const int width = (int)writer.size.x / strips;
    for (int i = 0; i < strips; i++) {
        const bool stacked = !tiled && chance(&writer, 0.15);
        (stacked ? write_stack : write_swarm)(&writer, count, i * width, width);
    }
}
