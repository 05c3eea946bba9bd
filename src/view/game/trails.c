#include "view/game/trails.h"

#include "game/tables.h"
#include "render/label.h"
#include "view/game/sprites.h"
#include "view/kit/palette.h"

// In px of the world.
enum { SEGMENT = 9, LEAST_GHOST_GAP = 24, AFTERGLOW = 150, STICK_GAP = 7, STICK_LENGTH = 96 };
// Shared among a chain's links, as the length of bright streak that leads up to each.
enum { STREAKS_LENGTH = 19000 };
// On the page.
enum { NUMBER_SIZE = 19, PLACES_TRIED = 16 };
// With more links than this, the marks of each get smaller.
enum { FEW_LINKS = 12 };

typedef struct Plate {
    const Field *field;
    const Exposure *exposure;
    double weight;     // of the marks: 1 for a few links, and less in a crowd
    double streak;     // the length of path that is bright before a link
    double faintest;   // the opacity of all other paths, which is less the more there are
    ARRAY(Rect) taken; // by labels, and by marks that no label may cover
} Plate;

// ---- Colours

// From 0 at a chain's first link to 1 at its last, evenly from each to the next.
static double progress_at(const Exposure *exposure, double time) {
    const LinkMark *links = exposure->links.items;
    size_t next = 0;
    while (next < exposure->links.count && links[next].time < time) {
        next++;
    }
    const bool between = next > 0 && next < exposure->links.count;
    const double to_go =
        between ? (links[next].time - time) / (links[next].time - links[next - 1].time) : 0;
    return ((double)next - to_go) / real_max(exposure->chain.links - 1, 3);
}

// A chain cools from gold to blue as it goes on. At a table each stroke has a colour, which in a
// match is its player's.
static Color color_at(const Plate *plate, int stroke, int player, double time) {
    static const Color strokes[] = {COLOR_SHIP, COLOR_LIVE,   COLOR_ENEMY,
                                    COLOR_WELL, COLOR_PICKUP, COLOR_FIRE};
    static const Color stops[] = {0xFFFFDD55U, 0xFFFF9A36U, 0xFFFF4F7EU, 0xFFD060FFU, 0xFF6C9CFFU};
    if (exposure_is_of_table(plate->exposure)) {
        return table_is_match(&plate->exposure->still)
                   ? player_color(player)
                   : strokes[(size_t)stroke % COUNT_OF(strokes)];
    }
    const double place = real_min(progress_at(plate->exposure, time), 0.999) * 4;
    return color_mix(stops[(int)place], stops[(int)place + 1], place - floor(place));
}

static Color trail_color(const Plate *plate, const Trail *trail, double time) {
    return trail->strikes && trail->kind != KIND_CUE
               ? player_color(trail->player)
               : color_at(plate, trail->stroke, trail->player, time);
}

static Color paled(Color color, double share) {
    return color_mix(color, COLOR_WHITE, share);
}

// ---- Marks that may cross a wrapped edge

static Vec2 on_page(const Plate *plate, Vec2 point) {
    return camera_point(&plate->field->camera, arena_wrap(&plate->field->arena, point));
}

static void draw_segment(const Plate *plate, Vec2 from, Vec2 to, Pen pen) {
    const Field *field = plate->field;
    const Vec2 start = arena_wrap(&field->arena, from);
    const Vec2 end = vec2_add(start, vec2_sub(to, from));
    const Rect box = rect_grow(rect_include((Rect){start, start}, end), pen.width + pen.glow);
    const ImageRange images = arena_images(&field->arena, box, arena_rect(&field->arena));
    IMAGES_EACH (image, images) {
        const Vec2 offset = arena_offset(&field->arena, image);
        draw_line(field->list, camera_point(&field->camera, vec2_add(start, offset)),
                  camera_point(&field->camera, vec2_add(end, offset)), pen);
    }
}

static void draw_body(const Plate *plate, Mover mover, Pen pen, Color fill) {
    const Arena *arena = &plate->field->arena;
    const Vec2 centre = arena_wrap(arena, mover.motion.position);
    const ImageRange images =
        arena_images(arena, rect_around(centre, mover.shape.radius), arena_rect(arena));
    IMAGES_EACH (image, images) {
        mover.motion.position = vec2_add(centre, arena_offset(arena, image));
        field_shape(plate->field, &mover, pen, fill);
    }
}

static Mover body_at(const Trail *trail, const TrailPoint *point) {
    return (Mover){trail->shape, {.position = point->position, .angle = point->angle}};
}

// ---- Trails

// A short piece of a trail.
typedef struct Segment {
    const Trail *trail;
    const TrailPoint *from, *to;
    double strength; // 1 at a link, and 0 far from any
} Segment;

typedef ARRAY(Segment) Segments;

// Ticks are joined into longer segments, but never across an impact. A trail grows brighter as it
// nears a link, and dies away after it. So in a crowd, what mattered stands out.
static void cut_up(const Plate *plate, const Trail *trail, Segments *segments) {
    // The first shot is bright all along, and so is a cue ball, whose path sets up the next.
    const bool cue = trail->kind == KIND_CUE || (trail->opens && trail->kind == KIND_SHOT);
    const size_t first = segments->count;
    const TrailPoint *from = trail->points.items;
    double since = 0;
    for (const TrailPoint *to = from + 1; to <= trail_end(trail); to++) {
        const double length = vec2_distance(from->position, to->position);
        if (length >= SEGMENT || to->impact || to->telling || to == trail_end(trail)) {
            since = (from->telling ? 0 : since) + length;
            const double after = 0.45 * (1 - since / (AFTERGLOW * plate->weight));
            array_push(segments, (Segment){trail, from, to, cue ? 1 : real_max(after, 0)});
            from = to;
        }
    }
    double until = INFINITY;
    for (size_t i = segments->count; i-- > first;) {
        Segment *segment = &segments->items[i];
        until = segment->to->telling ? 0 : until;
        segment->strength = real_max(segment->strength, 1 - until / plate->streak);
        until += vec2_distance(segment->from->position, segment->to->position);
    }
}

// From the widest and dimmest to the thinnest. Each is drawn for all trails before the next.
typedef enum Pass { PASS_HAZE, PASS_GLOW, PASS_CORE, PASSES } Pass;

static void draw_streak(const Plate *plate, const Segment *segment, Pass pass) {
    const Color color = trail_color(plate, segment->trail, segment->to->time);
    const double strength = segment->strength;
    const double size = strength * (segment->trail->opens ? 1 : plate->weight);
    const Pen pens[PASSES] = {
        [PASS_HAZE] = {color_fade(color, 0.7 * strength), 1, 52 * size},
        [PASS_GLOW] = {color_fade(color, real_min(plate->faintest + strength, 1)), 1 + 4.4 * size,
                       14 * size},
        [PASS_CORE] = {color_fade(paled(color, 0.85), strength), 2 * size, 0}};
    if (pass == PASS_GLOW || strength > 0.45) {
        draw_segment(plate, segment->from->position, segment->to->position, pens[pass]);
    }
}

// The body is shown again and again along a bright trail, as if by a strobe, and more plainly where
// it met something.
static void draw_ghosts(const Plate *plate, const Segments *segments) {
    double since = 0;
    ARRAY_EACH (const Segment, segment, segments) {
        const Trail *trail = segment->trail;
        const TrailPoint *to = segment->to;
        const double gap = real_max(1.3 * trail->shape.radius, LEAST_GHOST_GAP);
        const double strength = segment->strength * plate->weight * plate->weight;
        const bool met = to->bank || (to->impact && to->telling);
        since += vec2_distance(segment->from->position, to->position);
        if ((met || since >= gap) && strength > 0.45 && trail->kind != KIND_SHOT) {
            const Color color = trail_color(plate, trail, to->time);
            draw_body(plate, body_at(trail, to),
                      (Pen){color_fade(color, strength * (met ? 0.9 : 0.42)), met ? 1.5 : 1, 0},
                      color_fade(color, 0.07 * strength));
            since = 0;
        }
    }
}

static void draw_bank(const Plate *plate, const Segment *segment) {
    const Color color = trail_color(plate, segment->trail, segment->to->time);
    const Vec2 at = on_page(plate, segment->to->contact);
    const double size = plate->weight * (0.3 + 0.7 * segment->strength);
    draw_line(plate->field->list, at, at,
              (Pen){paled(color, 0.6 * segment->strength), 7 * size, 26 * size});
}

static void draw_paths(const Plate *plate) {
    Segments segments = {0};
    ARRAY_EACH (const Trail, trail, &plate->exposure->trails) {
        cut_up(plate, trail, &segments);
    }
    draw_ghosts(plate, &segments);
    for (Pass pass = 0; pass < PASSES; pass++) {
        ARRAY_EACH (const Segment, segment, &segments) {
            draw_streak(plate, segment, pass);
        }
    }
    ARRAY_EACH (const Segment, segment, &segments) {
        if (segment->to->bank) {
            draw_bank(plate, segment);
        }
    }
    array_free(&segments);
}

// ---- Strokes

static void draw_ship(const Plate *plate, Motion motion, Color color) {
    const Field *field = plate->field;
    const Outline outline = game_ship_outline();
    Vec2 points[OUTLINE_MAX_POINTS];
    motion.position = arena_wrap(&field->arena, motion.position);
    field_place(field, &motion, outline.points, (size_t)outline.count, 1, points);
    draw_polygon(field->list, points, (size_t)outline.count, color_mix(COLOR_SPACE, color, 0.6));
    draw_loop(field->list, points, (size_t)outline.count, (Pen){paled(color, 0.5), 2.4, 22});
}

static void draw_stick(const Plate *plate, const Trail *trail, Color color) {
    const Stroke stroke = plate->exposure->inputs.items[trail->stroke].input.stroke;
    const Vec2 back = trig_heading(stroke.angle + 180);
    const Vec2 tip =
        vec2_step(trail->points.items[0].position, back, trail->shape.radius + STICK_GAP);
    const Vec2 corners[] = {{0, 1.8}, {STICK_LENGTH, 3.6}, {STICK_LENGTH, -3.6}, {0, -1.8}};
    Vec2 points[COUNT_OF(corners)];
    field_place(plate->field, &(Motion){.position = tip, .angle = stroke.angle + 180}, corners,
                COUNT_OF(corners), 1, points);
    draw_polygon(plate->field->list, points, COUNT_OF(corners), color_fade(paled(color, 0.6), 0.8));
}

// Where each body was before it was struck, and the ship or the stick that did it.
static void draw_start(const Plate *plate, const Trail *trail) {
    const TrailPoint *first = &trail->points.items[0];
    const Color color = trail_color(plate, trail, first->time);
    const Color own = sprites_color(trail->kind, trail->player);
    if (trail->kind == KIND_CUE) {
        draw_stick(plate, trail, color);
        draw_body(plate, body_at(trail, first), (Pen){color, 2.4, 16}, paled(color, 0.85));
    } else if (trail->kind == KIND_SHIP) {
        draw_ship(plate, body_at(trail, trail_end(trail)).motion, color);
    } else if (trail->opens) {
        draw_ship(plate, trail->ship, color);
    } else if (exposure_is_of_table(plate->exposure) ||
               (trail->kind != KIND_SHOT &&
                progress_at(plate->exposure, first->time + GAME_TICK) <= 0)) {
        draw_body(plate, body_at(trail, first), (Pen){own, 2, 10},
                  color_mix(COLOR_SPACE, own, 0.45));
    }
}

// ---- Links

static void draw_flash(const Plate *plate, const GameEvent *flash) {
    if (flash->what == HAPPENED_ARC) {
        draw_segment(plate, flash->point, vec2_add(flash->point, flash->direction),
                     (Pen){COLOR_STEEL, 2, 12});
        return;
    }
    const Color color = flash->what == HAPPENED_BLAST ? COLOR_FIRE : COLOR_SHIP;
    draw_body(plate, (Mover){shape_circle(flash->size), {.position = flash->point}},
              (Pen){color_fade(color, 0.55 * plate->weight), 1.3, 16},
              color_fade(color, 0.06 * plate->weight * plate->weight));
}

static void draw_victim(const Plate *plate, const LinkMark *link) {
    const Color color = color_at(plate, link->stroke, link->player, link->time);
    const double presence = plate->weight * plate->weight;
    if (link->body.shape.radius > 0) {
        draw_body(plate, link->body,
                  (Pen){color_fade(paled(color, 0.25), presence), 1 + presence, 7 * presence},
                  color_fade(color, 0.2 * presence));
    }
}

// A star of four points.
static void draw_spark(Plate *plate, const LinkMark *link) {
    DrawList *list = plate->field->list;
    const Color color = color_at(plate, link->stroke, link->player, link->time);
    const Vec2 at = on_page(plate, link->point);
    const double reach = 19 * plate->weight;
    Vec2 points[8];
    for (int i = 0; i < 8; i++) {
        points[i] = vec2_step(at, trig_heading(45 * i), i % 2 ? 0.14 * reach : reach);
    }
    draw_line(list, at, at, (Pen){paled(color, 0.3), 5, 1.7 * reach});
    draw_polygon(list, points, 8, COLOR_WHITE);
    draw_loop(list, points, 8, (Pen){paled(color, 0.8), 0.8, 0});
    array_push(&plate->taken, rect_around(at, 0.3 * reach));
}

// ---- Labels

static bool is_free(const Plate *plate, Rect box) {
    ARRAY_EACH (const Rect, taken, &plate->taken) {
        if (rect_overlaps(box, *taken)) {
            return false;
        }
    }
    return rect_encloses(plate->field->list->clip, box);
}

// Writes on a dark tag, at the first free place around the point. A crowd may leave none.
static void draw_tag(Plate *plate, Vec2 point, double distance, Color color, const char *text) {
    DrawList *list = plate->field->list;
    const TextStyle style = {FONT_TITLE, NUMBER_SIZE * sqrt(plate->weight), paled(color, 0.55),
                             ALIGN_CENTRE, 0};
    const double radius = 0.66 * style.size;
    const Vec2 half = {real_max(label_width(style, text) / 2 + 2, radius), radius};
    for (int i = 0; i < PLACES_TRIED; i++) {
        const Vec2 way = trig_heading(90 * i - (i % 8 < 4 ? 45 : 0)); // corners, then sides
        const double beyond = distance * (i < PLACES_TRIED / 2 ? 1 : 1.5);
        const Vec2 at = {point.x + way.x * (beyond + half.x), point.y + way.y * (beyond + half.y)};
        const Rect box = {vec2_sub(at, half), vec2_add(at, half)};
        if (is_free(plate, box)) {
            const Color dark = color_mix(COLOR_SPACE, color, 0.12);
            const Vec2 side = {half.x - radius, 0};
            draw_disc(list, vec2_sub(at, side), radius, dark);
            draw_disc(list, vec2_add(at, side), radius, dark);
            draw_rect(list, (Rect){{at.x - side.x, box.min.y}, {at.x + side.x, box.max.y}}, dark);
            draw_text(list, at, style, "%s", text);
            array_push(&plate->taken, rect_grow(box, 2));
            return;
        }
    }
}

// A long chain has its first, its last and every fifth link numbered.
static void draw_labels(Plate *plate) {
    const Exposure *exposure = plate->exposure;
    const size_t count = exposure->links.count;
    ARRAY_EACH (const Trail, trail, &exposure->trails) {
        if (trail->kind == KIND_CUE && exposure->inputs.count > 1) {
            draw_tag(plate, on_page(plate, trail->points.items[0].position),
                     trail->shape.radius * plate->field->camera.scale + 10,
                     color_at(plate, trail->stroke, trail->player, 0),
                     text_format("Stroke %d", trail->stroke + 1).text);
        }
    }
    for (size_t i = 0; i < count && count > 1; i++) {
        const size_t number = i ? i : count; // the last has first choice of a place
        const LinkMark *link = &exposure->links.items[number - 1];
        if (count <= 2 * (size_t)FEW_LINKS || i <= 1 || number % 5 == 0) {
            draw_tag(plate, on_page(plate, link->point), 11 * plate->weight,
                     color_at(plate, link->stroke, link->player, link->time),
                     text_format("%zu", number).text);
        }
    }
}

// ---- The whole

Rect trails_span(const Exposure *exposure) {
    const Arena arena = arena_of(exposure->still.world);
    Rect span = RECT_EMPTY;
    ARRAY_EACH (const Trail, trail, &exposure->trails) {
        Rect so_far = RECT_EMPTY;
        ARRAY_EACH (const TrailPoint, point, &trail->points) {
            so_far = rect_include(so_far, point->position);
            span = point->telling ? rect_union(span, so_far) : span;
        }
    }
    ARRAY_EACH (const LinkMark, link, &exposure->links) {
        span = rect_include(span, link->point);
    }
    return exposure->links.count && rect_encloses(arena_rect(&arena), span) ? span
                                                                            : arena_rect(&arena);
}

static Plate plate_for(const Field *field, const Exposure *exposure) {
    // A stroke at a table crowds the picture about as much as three links.
    const double links = exposure_is_of_table(exposure)
                             ? 3 * real_max((double)exposure->inputs.count, 1)
                             : exposure->chain.links;
    double length = 1;
    ARRAY_EACH (const Trail, trail, &exposure->trails) {
        for (const TrailPoint *to = trail->points.items + 1; to <= trail_end(trail); to++) {
            length += vec2_distance(to[-1].position, to->position);
        }
    }
    return (Plate){.field = field,
                   .exposure = exposure,
                   .weight = real_clamp(pow(FEW_LINKS / links, 0.22), 0.6, 1),
                   .streak = STREAKS_LENGTH / links,
                   .faintest = real_clamp(sqrt(2400 / length), 0.17, 0.55)};
}

void trails_draw(const Field *field, const Exposure *exposure) {
    Plate plate = plate_for(field, exposure);
    ARRAY_EACH (const Sighting, ghost, &exposure->ghosts) {
        draw_body(&plate, ghost->mover, (Pen){color_fade(field_wall_color(field), 0.6), 1, 0}, 0);
    }
    ARRAY_EACH (const GameEvent, flash, &exposure->flashes) {
        draw_flash(&plate, flash);
    }
    ARRAY_EACH (const LinkMark, link, &exposure->links) {
        draw_victim(&plate, link);
    }
    draw_paths(&plate);
    ARRAY_EACH (const Trail, trail, &exposure->trails) {
        draw_start(&plate, trail);
    }
    ARRAY_EACH (const LinkMark, link, &exposure->links) {
        draw_spark(&plate, link);
    }
    draw_labels(&plate);
    array_free(&plate.taken);
}
