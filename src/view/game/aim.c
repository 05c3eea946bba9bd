#include "view/game/aim.h"

#include "base/number.h"
#include "view/kit/palette.h"
#include "view/kit/panel.h"

// In units of the page, so that they are the same size on a phone.
enum { DASH = 7, DASH_PITCH = 13, ARROW = 9, RING_GAP = 5, LEAST_GHOST = 4, CROSS = 9, LABEL = 19 };

#define TAG_SHARE 0.08 // of the arena's height, at most, so that a tag hides little of a small one

typedef struct Sketch {
    const Field *field;
    const AimLine *line;
    double opacity, text_scale;
} Sketch;

static Pen pen_of(const Sketch *sketch, Color color, double strength, double width) {
    return (Pen){color_fade(color, strength * sketch->opacity), width, width < 2 ? 0 : 5};
}

static Vec2 on_page(const Sketch *sketch, Vec2 point) {
    return camera_point(&sketch->field->camera, arena_wrap(&sketch->field->arena, point));
}

// Each dash is wrapped by itself, so that no line streaks across the arena. `phase` is how far the
// path has come since a dash began, on the page.
static void draw_dashes(const Sketch *sketch, Vec2 from, Vec2 to, Pen pen, double *phase) {
    const double scale = sketch->field->camera.scale;
    const double length = vec2_distance(from, to) * scale;
    const Vec2 along = vec2_unit(vec2_sub(to, from));
    for (int dash = 0; dash * DASH_PITCH - *phase < length; dash++) {
        const double start = real_max(dash * DASH_PITCH - *phase, 0);
        const double end = real_min(dash * DASH_PITCH - *phase + DASH, length);
        if (start < end) {
            const Vec2 at = on_page(sketch, vec2_step(from, along, start / scale));
            draw_line(sketch->field->list, at, vec2_step(at, along, end - start), pen);
        }
    }
    *phase = fmod(*phase + length, DASH_PITCH);
}

// Dashes are laid from the far end back, so that they keep still as the body moves along them.
// Points are a tick apart, which is finer than a curve needs.
static void draw_leg_path(const Sketch *sketch, const AimLeg *leg, Pen pen) {
    const AimPoint *points = sketch->line->points.items + leg->start;
    const double stride = DASH_PITCH / sketch->field->camera.scale;
    double phase = 0;
    for (size_t from = leg->count - 1, i = from; i-- > 0;) {
        if (i == 0 || points[i].bounce ||
            vec2_distance(points[from].position, points[i].position) > stride) {
            draw_dashes(sketch, points[from].position, points[i].position, pen, &phase);
            from = i;
        }
    }
}

static void draw_image(const Field *field, const carom_Sample *body, const Mover *mover,
                       const void *pen) {
    (void)body;
    field_shape(field, mover, *(const Pen *)pen, 0);
}

static void draw_ghost(const Sketch *sketch, Mover mover, Pen pen) {
    const Field *field = sketch->field;
    carom_Sample body = {.shape = mover.shape, .motion = mover.motion};
    body.motion.position = arena_wrap(&field->arena, body.motion.position);
    if (!body.shape.compound) {
        body.shape.radius = real_max(body.shape.radius, LEAST_GHOST / field->camera.scale);
    }
    field_visit(field, &body, draw_image, &pen);
}

static void draw_arrowhead(const Sketch *sketch, const Motion *motion, Pen pen) {
    const Vec2 tip = on_page(sketch, motion->position);
    const Vec2 back = vec2_scale(vec2_unit(motion->velocity), -ARROW);
    const Vec2 side = vec2_scale(vec2_perp(back), 0.6);
    const Vec2 base = vec2_add(tip, back);
    draw_path(sketch->field->list, (Vec2[]){vec2_add(base, side), tip, vec2_sub(base, side)}, 3,
              pen);
}

// Marks only contacts that are well apart, since a body may rattle or slide along a wall.
static void draw_banks(const Sketch *sketch, const AimLeg *leg, Pen pen) {
    const AimPoint *points = sketch->line->points.items + leg->start;
    const AimPoint *latest = NULL;
    for (const AimPoint *point = points; point < points + leg->count; point++) {
        if (point->bounce && (!latest || vec2_distance(latest->position, point->position) >
                                             2 * leg->last.shape.radius)) {
            const Motion there = {.position = point->position, .angle = point->angle};
            draw_ghost(sketch, (Mover){leg->last.shape, there}, pen);
        }
        latest = point->bounce ? point : latest;
    }
}

// A path, with a ghost of its body wherever that touches something.
static void draw_leg(const Sketch *sketch, int index) {
    const AimLine *line = sketch->line;
    const AimLeg *leg = &line->legs[index];
    const Color color = index ? COLOR_LIVE : player_color(line->player);
    const bool bold = line->victim.tick || line->legs[0].kind == KIND_CUE;
    const double strength = bold ? 1 : aim_line_caroms(line) ? 0.7 : 0.45;
    const Pen pen = pen_of(sketch, color, strength, bold ? 2.2 : 1.7);
    const Pen ghost = pen_of(sketch, color, 0.65 * strength, 1.4);
    draw_leg_path(sketch, leg, pen);
    draw_banks(sketch, leg, ghost);
    if (index > 0 && line->legs[index - 1].count) {
        draw_ghost(sketch, leg->first, ghost);
    }
    if (index + 1 < line->leg_count || line->victim.tick || (index == 0 && line->contact.tick)) {
        draw_ghost(sketch, leg->last, ghost);
    } else if (leg->count > 1 && vec2_length(leg->last.motion.velocity) > ROCK_SLOWEST / 2.0) {
        draw_arrowhead(sketch, &leg->last.motion, pen);
    }
}

// On the page, from a point to the outside of a body's circle.
static double gap_to(const Sketch *sketch, Vec2 point, const Mover *body) {
    return vec2_distance(point, on_page(sketch, body->motion.position)) -
           body->shape.radius * sketch->field->camera.scale;
}

// The first side of the circle where a tag hides neither it nor what the player aims at, or failing
// that the clearest.
static Vec2 place_tag(const Sketch *sketch, const Mover *circle, double radius) {
    static const Vec2 sides[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    const Field *field = sketch->field;
    const Rect room = rect_grow(camera_rect(&field->camera, arena_rect(&field->arena)), -radius);
    const Vec2 centre = on_page(sketch, circle->motion.position);
    const double lift = circle->shape.radius * field->camera.scale + radius + 2;
    Vec2 best = centre;
    double widest = -INFINITY;
    for (size_t side = 0; side < COUNT_OF(sides) && widest < radius; side++) {
        const Vec2 at = rect_clamp(room, vec2_step(centre, sides[side], lift));
        double gap = gap_to(sketch, at, circle);
        for (int i = 0; i < sketch->line->leg_count; i++) {
            gap = real_min(gap, gap_to(sketch, at, &sketch->line->legs[i].first));
        }
        if (gap > widest) {
            widest = gap;
            best = at;
        }
    }
    return best;
}

// It is given a circle of room, since on an upright phone the arena is turned and the text is not.
static void draw_tag(const Sketch *sketch, const Mover *circle, Color color, const char *text) {
    const Field *field = sketch->field;
    const double most = real_max(TAG_SHARE * field->arena.size.y * field->camera.scale, LABEL_SIZE);
    const TextStyle style = style_title(round(real_min(LABEL * sketch->text_scale, most)),
                                        color_fade(color, sketch->opacity), ALIGN_CENTRE);
    const double radius = label_width(style, text) / 2 + 2;
    const Vec2 at = place_tag(sketch, circle, radius);
    draw_disc(field->list, at, real_min(radius, style.size),
              color_fade(COLOR_SPACE, 0.7 * sketch->opacity));
    draw_text(field->list, at, style, "%s", text);
}

// A ring round the body as it is now, or failing that round where it will be.
static Mover ring_round(const Sketch *sketch, carom_Id id, Mover otherwise) {
    carom_Body body;
    const bool found = carom_body_get(sketch->field->session->sim.world, id, &body, NULL);
    Mover ring = found ? (Mover){shape_circle(body.shape.radius), body.motion} : otherwise;
    ring.shape.radius += RING_GAP / sketch->field->camera.scale;
    return ring;
}

// The victim may have far to go, so a thread leads from it to where it will be hit.
static void draw_victim(const Sketch *sketch) {
    const AimLine *line = sketch->line;
    const Mover ring = ring_round(sketch, line->victim.id, line->victim_circle);
    const Vec2 now = ring.motion.position;
    const Vec2 way = arena_between(&sketch->field->arena, now, line->victim_circle.motion.position);
    const Pen faint = pen_of(sketch, COLOR_ROCK, 0.55, 1.3);
    draw_ghost(sketch, ring, pen_of(sketch, COLOR_LIVE, 1, 2.2));
    if (vec2_length(way) > ring.shape.radius) {
        double phase = 0;
        draw_ghost(sketch, line->victim_circle, faint);
        draw_dashes(sketch, vec2_add(now, way), vec2_step(now, vec2_unit(way), ring.shape.radius),
                    faint, &phase);
    }
    if (line->legs[0].kind != KIND_CUE) {
        const bool alone = sketch->field->session->sim.game->setup.players == 1;
        draw_tag(sketch, &ring, alone ? COLOR_LIVE : player_color(line->player),
                 text_format("+%s", number_grouped((uint64_t)line->points_paid).text).text);
    }
}

// A cross where the ship will be lost, and a warning on the ship, where the player is looking.
static void draw_death(const Sketch *sketch) {
    const Pen pen = pen_of(sketch, COLOR_ENEMY, 1, 3);
    const Vec2 at = on_page(sketch, sketch->line->death.point);
    for (int slope = -1; slope <= 1; slope += 2) {
        const Vec2 arm = {CROSS, slope * CROSS};
        draw_line(sketch->field->list, vec2_sub(at, arm), vec2_add(at, arm), pen);
    }
    const Game *game = sketch->field->session->sim.game;
    if (game->ships[sketch->line->player].id) {
        const Mover ring = ring_round(sketch, game->ships[sketch->line->player].id, (Mover){0});
        draw_tag(sketch, &ring, COLOR_ENEMY, "Danger");
    }
}

void aim_draw(const Field *field, const AimLine *line, double opacity, double text_scale) {
    const Sketch sketch = {field, line, opacity, text_scale};
    if (opacity <= 0) {
        return;
    }
    for (int i = 0; i < line->leg_count; i++) {
        if (line->legs[i].count) {
            draw_leg(&sketch, i);
        }
    }
    if (line->victim.tick && line->legs[line->leg_count - 1].count) {
        draw_victim(&sketch);
    }
    if (line->death.tick) {
        draw_death(&sketch);
    }
}
