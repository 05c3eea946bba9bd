// The lab's picture of a world: every body, in as much detail as their number allows.

#include "lab/edit.h"
#include "lab/instruments.h"
#include "view/kit/field.h"
#include "view/kit/panel.h"

#define SPECK_RADIUS 1.2

// Bodies get a glow if there are this few, and small ones an outline if there are this few.
enum { MOST_GLOWING = 400, MOST_OUTLINED = 6000 };
enum { SHADES = 64, DASH_PITCH = 9, MOST_DASHES = 200 };

typedef struct Style {
    Paint paint;
    Color shades[SHADES]; // of the heat scale
    double per_speed;     // turns a speed into one of them
    double glow;
    double least_outlined;
} Style;

static inline Color color_of(const Style *style, const carom_Sample *body) {
    if (style->paint == PAINT_SPEED) {
        const double shade = vec2_length(body->motion.velocity) * style->per_speed;
        return style->shades[(int)real_min(shade, SHADES - 1)];
    }
    if (style->paint == PAINT_SIDE) {
        return body->tag == EDIT_LEFT_TAG ? COLOR_ORANGE : COLOR_SKY;
    }
    return COLOR_ROCK;
}

// Corner `index` of a shape's outline on the page. A circle has `count` of them.
static Vec2 corner_of(const Field *field, const Mover *mover, int index, int count) {
    const carom_ShapeDef def = carom_shape_def(mover->shape);
    Vec2 corner = def.kind == CAROM_CIRCLE
                      ? vec2_scale(trig_heading(360.0 * index / count), def.radius)
                      : def.points[index % count];
    field_place(field, &mover->motion, &corner, 1, 1, &corner);
    return corner;
}

static int dashes_in(double length) {
    return (int)real_clamp(length / DASH_PITCH, 1, MOST_DASHES);
}

// Dashed, faint and named, so that it is not taken for something solid.
static void draw_sensor(const Field *field, const Mover *mover) {
    const carom_ShapeDef def = carom_shape_def(mover->shape);
    const Pen pen = {COLOR_GREEN, 1.3, 0};
    const double around = 2 * TRIG_PI * mover->shape.radius * field->camera.scale;
    const bool tiles = def.kind == CAROM_TILES;
    const int corners = def.kind == CAROM_CIRCLE ? 4 + dashes_in(around) : def.point_count;
    field_shape(field, mover, (Pen){color_fade(pen.color, tiles ? 0.6 : 0.12), 1, 0},
                color_fade(pen.color, 0.08));
    for (int i = 0; i < corners && !tiles; i++) {
        const Vec2 from = corner_of(field, mover, i, corners);
        const Vec2 to = corner_of(field, mover, i + 1, corners);
        const int dashes = dashes_in(vec2_distance(from, to));
        for (int dash = 0; dash < dashes; dash++) {
            draw_line(field->list, vec2_lerp(from, to, (dash + 0.25) / dashes),
                      vec2_lerp(from, to, (dash + 0.75) / dashes), pen);
        }
    }
    const Vec2 size = rect_size(camera_rect(&field->camera, carom_mover_box(mover, 0)));
    if (!tiles && size.x > 8 * LABEL_ADVANCE && size.y > LABEL_LINE) {
        draw_text(field->list, camera_point(&field->camera, mover->motion.position),
                  style_mono(pen.color, ALIGN_CENTRE), "sensor");
    }
}

static void draw_body(const Field *field, const carom_Sample *body, const Mover *mover,
                      const void *context) {
    const Style *style = context;
    const Color color = color_of(style, body);
    const double radius = mover->shape.radius * field->camera.scale;
    if (body->response == CAROM_SENSOR) {
        draw_sensor(field, mover);
    } else if (body->type == CAROM_STATIC) {
        field_scenery(field, mover);
    } else if (radius < style->least_outlined) {
        draw_dot(field->list, camera_point(&field->camera, mover->motion.position),
                 style->glow > 0 ? real_max(radius, 1.5) : radius, color);
    } else {
        field_shape(field, mover, (Pen){color, 1.4, style->glow},
                    color_fade(color, style->paint == PAINT_PLAIN ? 0.1 : 0.3));
    }
}

// A body that is a speck needs no outline and no periodic images. That is most of a swarm.
static void draw_crowd(const Field *field, const Style *style) {
    const Camera camera = field->camera; // a copy, which can stay in registers
    const double speck = SPECK_RADIUS / camera.scale;
    carom_Sample batch[FIELD_BATCH];
    size_t cursor = 0;
    for (size_t count; (count = field_samples(field, &cursor, batch));) {
        Dot specks[FIELD_BATCH];
        size_t speck_count = 0;
        for (const carom_Sample *body = batch; body < batch + count; body++) {
            if (body->shape.radius > speck) {
                field_visit(field, body, draw_body, style);
            } else {
                specks[speck_count++] =
                    dot_at(camera_point(&camera, body->motion.position),
                           body->shape.radius * camera.scale, color_of(style, body));
            }
        }
        draw_dots(field->list, specks, speck_count);
    }
}

void field_bodies(const Field *field, Paint paint) {
    const carom_World *world = field->session->sim.world;
    const Vec2 view = rect_size(camera_view(&field->camera));
    const double in_sight = (double)carom_body_count(world) *
                            real_min(view.x / field->arena.size.x, 1) *
                            real_min(view.y / field->arena.size.y, 1);
    const Instruments *instruments = instruments_of(field->session);
    Style style = {.paint = paint,
                   .per_speed = 0.42 * SHADES / (instruments ? instruments->typical_speed : 1),
                   .glow = in_sight < MOST_GLOWING ? 4 : 0,
                   .least_outlined = (in_sight < MOST_OUTLINED ? 1 : 3) * FIELD_OUTLINE_RADIUS};
    for (int shade = 0; shade < SHADES; shade++) {
        style.shades[shade] = palette_heat((double)shade / (SHADES - 1));
    }
    if (in_sight < MOST_OUTLINED) {
        field_each(field, SIZE_MAX, draw_body, &style);
    } else {
        draw_crowd(field, &style);
    }
}
