#include "view/lab/marks.h"

#include "base/obb.h"
#include "lab/instruments.h"
#include "view/kit/panel.h"
#include "view/lab/structure.h"

enum { MOST_GHOSTS = 60, FEW_PAIRS = 150 };

// Of checks in a crowd. One long line takes the ink of fifty short ones, so fewer are drawn.
enum { SHORT_CHECK = 45, MOST_SHORT_CHECKS = 6000, MOST_LONG_CHECKS = 1800, FULL_HAZE = 2000000 };

#define ARROW_SECONDS 0.25
#define MISS_SECONDS 3.0

static Pen thin(Color color) {
    return (Pen){color, 1, 0};
}

void marks_circle(const Field *field, const carom_Sample *body, const Mover *mover,
                  const void *pen) {
    (void)body;
    draw_ring(field->list, camera_point(&field->camera, mover->motion.position),
              mover->shape.radius * field->camera.scale, *(const Pen *)pen);
}

void marks_box(const Field *field, const carom_Sample *body, const Mover *mover, const void *pen) {
    (void)body;
    draw_frame(field->list, camera_rect(&field->camera, carom_mover_box(mover, 0)),
               *(const Pen *)pen);
}

void marks_oriented(const Field *field, const carom_Sample *body, const Mover *mover,
                    const void *pen) {
    (void)body;
    Vec2 corners[4];
    obb_corners(carom_mover_obb(mover), corners);
    field_place(field, &(Motion){0}, corners, 4, 1, corners);
    draw_loop(field->list, corners, 4, *(const Pen *)pen);
}

typedef struct TreePass {
    bool filling; // the pieces, or else drawing the lines
    int left;     // nodes that it may still visit
} TreePass;

// Each level has a colour of its own, and is thinner than the one above.
static void draw_node(const Field *field, const Mover *mover, int index, int depth,
                      TreePass *pass) {
    static const Color levels[] = {COLOR_PURPLE, COLOR_SKY, COLOR_GREEN, COLOR_YELLOW};
    const carom_BvhNode *node = &carom_shape_bvh(mover->shape).items[index];
    const Pen pen = {levels[(size_t)depth % COUNT_OF(levels)], real_max(2.2 - 0.6 * depth, 1), 0};
    Vec2 points[OUTLINE_MAX_POINTS];
    if (!pass->filling) {
        field_place(field, &mover->motion, &node->centre, 1, 1, points);
        draw_ring(field->list, points[0], node->radius * field->camera.scale, pen);
    }
    if (!node->first_child) {
        const size_t count = (size_t)node->piece.count;
        field_place(field, &mover->motion, node->piece.points, count, 1, points);
        if (pass->filling) {
            draw_polygon(field->list, points, count, color_fade(pen.color, 0.14));
        } else {
            draw_loop(field->list, points, count, thin(color_fade(pen.color, 0.6)));
        }
    }
    for (int child = 0; node->first_child && child < 2 && --pass->left > 0; child++) {
        draw_node(field, mover, node->first_child + child, depth + 1, pass);
    }
}

// The fills go first, so that none of them dims a circle.
void marks_hierarchy(const Field *field, const carom_Sample *body, const Mover *mover,
                     const void *pen) {
    (void)pen;
    if (body->shape.compound) {
        draw_node(field, mover, 0, 0, &(TreePass){true, MARKS_MOST});
        draw_node(field, mover, 0, 0, &(TreePass){false, MARKS_MOST});
    }
}

void marks_velocity(const Field *field, const carom_Sample *body, const Mover *mover,
                    const void *pen) {
    const Vec2 from = camera_point(&field->camera, mover->motion.position);
    if (body->type == CAROM_DYNAMIC) {
        draw_arrow(field->list, from,
                   vec2_step(from, mover->motion.velocity, ARROW_SECONDS * field->camera.scale),
                   *(const Pen *)pen);
    }
}

void marks_tiles(const Field *field, const carom_Sample *body, const Mover *mover,
                 const void *pen) {
    const carom_ShapeDef map = carom_shape_def(body->shape);
    if (map.kind != CAROM_TILES || map.tile_size * field->camera.scale < LABEL_SIZE) {
        return;
    }
    const Color color = ((const Pen *)pen)->color;
    for (int i = 0; i < map.rows * map.columns; i++) {
        const Rect tile =
            field_tile(field, &map, mover->motion.position, i % map.columns, i / map.columns);
        const bool empty = map.tiles[i] == '.';
        if (rect_overlaps(tile, field->camera.window)) {
            draw_frame(field->list, tile, thin(color_fade(color, empty ? 0.25 : 0.7)));
            if (map.tiles[i] == 'X') {
                Vec2 ends[4];
                rect_corners(rect_around(rect_centre(tile), 4), ends);
                draw_line(field->list, ends[0], ends[2], thin(color));
                draw_line(field->list, ends[1], ends[3], thin(color));
            } else if (!empty) {
                draw_text(field->list, rect_centre(tile), style_mono(color, ALIGN_CENTRE), "%c",
                          map.tiles[i]);
            }
        }
    }
}

void marks_structure(const Field *field, Pen pen) {
    (void)pen;
    structure_draw(field, instruments_running(field->session));
}

// If there are too many, it draws an evenly spread sample.
void marks_swept(const Field *field, Pen pen) {
    const AabbArray *boxes = &instruments_of(field->session)->boxes;
    const Rect view = camera_view(&field->camera);
    size_t in_sight = 0;
    ARRAY_EACH (const carom_Aabb, box, boxes) {
        in_sight += rect_overlaps(boxes_rect(*box), view);
    }
    const size_t stride = (in_sight + MARKS_MOST - 1) / MARKS_MOST;
    for (size_t i = 0; stride && i < boxes->count; i += stride) {
        const Rect rect = boxes_rect(boxes->items[i]);
        if (rect_overlaps(rect, view)) {
            draw_frame(field->list, camera_rect(&field->camera, rect), pen);
        }
    }
}

// False if the line between the pair's boxes is out of sight.
static bool place_link(const Field *field, const carom_Search *search, carom_Pair pair,
                       Vec2 ends[2]) {
    ends[0] = camera_point(&field->camera, rect_centre(boxes_rect(boxes_of_item(search, pair.a))));
    ends[1] = camera_point(&field->camera, rect_centre(boxes_rect(boxes_of_item(search, pair.b))));
    return rect_overlaps(rect_include((Rect){ends[0], ends[0]}, ends[1]), field->camera.window);
}

// If there are too many, it draws an evenly spread sample.
static void draw_links(const Field *field, const carom_Search *search, Pen pen) {
    Vec2 ends[2];
    size_t in_sight = 0;
    ARRAY_EACH (const carom_Pair, pair, &search->pairs) {
        in_sight += place_link(field, search, *pair, ends);
    }
    const size_t stride = (in_sight + MARKS_MOST - 1) / MARKS_MOST;
    ARRAY_EACH (const carom_Pair, pair, &search->pairs) {
        if (stride && place_link(field, search, *pair, ends) && in_sight-- % stride == 0) {
            draw_line(field->list, ends[0], ends[1], pen);
        }
    }
}

// Many lines of one strength would merge into a slab, so these vary, and one body's stand out.
static Pen pen_among_many(Pen pen, const carom_Check *check) {
    if (check->a == 0 || check->b == 0) {
        return (Pen){pen.color, 1.5, 0};
    }
    const double chance = fmod(0.618 * check->a + 0.414 * check->b, 1);
    return (Pen){color_fade(pen.color, 0.1 + 0.45 * pow(chance, 4)), 1, 0};
}

// A node's end of the line has a dot. An empty node has no place, so its line is a stub.
static void draw_check(const Field *field, const carom_Check *check, Pen pen) {
    const Vec2 from = camera_point(&field->camera, rect_centre(boxes_rect(check->boxes[0])));
    const Vec2 to = boxes_is_empty(check->boxes[1])
                        ? vec2_add(from, (Vec2){PANEL_PAD, -PANEL_PAD})
                        : camera_point(&field->camera, rect_centre(boxes_rect(check->boxes[1])));
    if (check->b == CAROM_NODE) {
        pen.color = color_fade(COLOR_SKY, color_opacity(pen.color));
        draw_dot(field->list, to, 2.5, COLOR_SKY);
    }
    if (check->a == CAROM_NODE) {
        draw_dot(field->list, from, 2.5, COLOR_SKY);
    }
    draw_line(field->list, from, to, pen);
}

// 0 if its line is out of sight, 1 if it is short, and 2 if it is long.
static int class_of(const Field *field, const carom_Check *check) {
    const Vec2 from = camera_point(&field->camera, rect_centre(boxes_rect(check->boxes[0])));
    const Vec2 to = camera_point(&field->camera, rect_centre(boxes_rect(check->boxes[1])));
    if (boxes_is_empty(check->boxes[1]) ||
        !rect_overlaps(rect_include((Rect){from, from}, to), field->camera.window)) {
        return 0;
    }
    return vec2_taxicab(vec2_sub(to, from)) < SHORT_CHECK ? 1 : 2;
}

// An even sample of the short lines, and one of the long lines that grows and brightens with how
// many the whole search made. Going by the pair, the choice holds from tick to tick.
static void draw_crowded_checks(const Field *field, const carom_Checks *log, Pen pen) {
    double counts[3] = {0};
    ARRAY_EACH (const carom_Check, check, log) {
        counts[class_of(field, check)]++;
    }
    const double all = (double)instruments_counts(field->session).checks;
    const double haze = sqrt(real_min(all * counts[2] / (double)log->count / FULL_HAZE, 1));
    const double wanted[3] = {0, MOST_SHORT_CHECKS, MOST_LONG_CHECKS * haze};
    ARRAY_EACH (const carom_Check, check, log) {
        const int length = class_of(field, check);
        const double chance = fmod(0.6180339887 * check->a + 0.4142135624 * check->b, 1);
        const double rank = chance * counts[length] / real_max(wanted[length], 1);
        if (length && rank < 1) {
            const double opacity = length == 1 ? 0.8 : 0.16 + 0.5 * haze * pow(rank, 3);
            draw_check(field, check, (Pen){color_fade(pen.color, opacity), 1, 0});
        }
    }
}

void marks_checks(const Field *field, Pen pen) {
    const carom_Search *search = &instruments_of(field->session)->comparison.logger.search;
    const bool many = search->log.count > MARKS_FEW_CHECKS;
    if (marks_checks_are_crowded(search)) {
        draw_crowded_checks(field, &search->log, pen);
        return;
    }
    ARRAY_EACH (const carom_Check, check, &search->log) {
        draw_check(field, check, many ? pen_among_many(pen, check) : pen);
    }
}

void marks_pairs(const Field *field, Pen pen) {
    const carom_Search *search = &instruments_running(field->session)->search;
    const bool few = search->pairs.count <= FEW_PAIRS;
    draw_links(field, search, (Pen){pen.color, few ? 2.2 : 1.3, few ? 3 : 0});
}

// At the instant of the impact, and where the tick would have left it without one.
static void draw_ghosts(const Field *field, const RecentImpact *impact, double opacity,
                        Color color) {
    for (int i = 0; i < 2; i++) {
        const Mover *mover = &impact->movers[i];
        const Mover overshoot = mover_after(mover, impact->overshoot);
        if (mover->shape.radius > 0) {
            field_shape(field, &overshoot, thin(color_fade(COLOR_SKY, 0.8 * opacity)), 0);
            field_shape(field, mover, thin(color_fade(color, opacity)), 0);
        }
    }
}

// The body as it crossed, and which way.
static void draw_crossing(const Field *field, const RecentImpact *crossing, double opacity) {
    const Color color = color_fade(COLOR_GREEN, opacity);
    const Mover *body = &crossing->movers[1];
    const Vec2 centre = camera_point(&field->camera, body->motion.position);
    const double above = body->shape.radius * field->camera.scale + PANEL_PAD;
    field_shape(field, body, thin(color), 0);
    draw_disc(field->list, camera_point(&field->camera, crossing->point), 3.5, color);
    draw_text(field->list, (Vec2){centre.x, centre.y - above}, style_mono(color, ALIGN_CENTRE),
              "%s", crossing->kind == RECENT_ENTRY ? "in" : "out");
}

static void draw_normal(const Field *field, const RecentImpact *impact, double opacity,
                        Color color) {
    const Vec2 at = camera_point(&field->camera, impact->point);
    const double size = real_clamp(2 * impact->movers[1].shape.radius * field->camera.scale, 4, 26);
    draw_arrow(field->list, at, vec2_step(at, impact->normal, size),
               (Pen){color_fade(COLOR_WHITE, opacity), 1.4, 0});
    draw_disc(field->list, at, real_min(size / 4, 3.5), color_fade(color, opacity));
}

void marks_impacts(const Field *field, Pen pen) {
    const double now = session_time(field->session);
    const RecentImpacts *recent = &instruments_of(field->session)->recent;
    size_t drawn = 0;
    for (size_t i = recent->list.count; i-- > 0 && drawn < MARKS_MOST;) {
        const RecentImpact *impact = &recent->list.items[i];
        const Vec2 at = camera_point(&field->camera, impact->point);
        const double opacity = 1 - (now - impact->time) / RECENT_IMPACT_SECONDS;
        if (impact->time > now + 1e-12 || opacity <= 0 ||
            !rect_contains(field->camera.window, at)) {
            continue;
        }
        drawn++;
        if (impact->kind != RECENT_IMPACT) {
            draw_crossing(field, impact, opacity);
            continue;
        }
        if (drawn <= MOST_GHOSTS) {
            draw_ghosts(field, impact, opacity, pen.color);
        }
        draw_normal(field, impact, opacity, pen.color);
    }
}

void marks_misses(const Field *field) {
    const Misses *misses = &instruments_of(field->session)->misses;
    for (size_t i = 0; i < field->session->sim.misses && i < MISSES_KEPT; i++) {
        const double age = session_time(field->session) - misses->recent[i].time;
        const Vec2 at = camera_point(&field->camera, misses->recent[i].point);
        const Pen pen = {color_fade(COLOR_VERMILION, 2 - 2 * age / MISS_SECONDS), 3, 6};
        for (int slant = -1; slant <= 1 && age >= 0 && age < MISS_SECONDS; slant += 2) {
            draw_line(field->list, vec2_step(at, (Vec2){1, slant}, -8),
                      vec2_step(at, (Vec2){1, slant}, 8), pen);
        }
    }
}
