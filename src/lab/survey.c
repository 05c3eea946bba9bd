#include "lab/survey.h"

#include "base/motion.h"
#include "base/obb.h"
#include "lab/boxes.h"
#include "system/world_arena.h"

enum { MOST_BODIES = 10000, MOST_PAIRS = 50000 };

#define TOUCHING 1e-4 // px

// One periodic image of a body.
typedef struct Image {
    carom_Id id;
    carom_BodyType type;
    carom_Filter filter;
    Mover mover;
    Rect reach; // of any of its volumes
} Image;

typedef struct Tour {
    Arena arena;
    ARRAY(Image) images;
    AabbArray boxes;
    Survey survey;
} Tour;

static void add_images(Tour *tour, const carom_Body *body) {
    // The corner of an oriented box can stand √2 radii from the centre.
    const Rect reach = rect_around(body->motion.position, 1.42 * body->shape.radius);
    const ImageRange range = arena_images(&tour->arena, reach, arena_rect(&tour->arena));
    IMAGES_EACH (which, range) {
        const Vec2 offset = arena_offset(&tour->arena, which);
        Image image = {body->id,
                       body->type,
                       body->filter,
                       {body->shape, body->motion},
                       rect_shift(reach, offset)};
        image.mover.motion.position = vec2_add(body->motion.position, offset);
        array_push(&tour->images, image);
        array_push(&tour->boxes, boxes_from_rect(image.reach));
    }
}

static bool can_collide(const Image *a, const Image *b) {
    return a->id != b->id && (a->type == CAROM_DYNAMIC || b->type == CAROM_DYNAMIC) &&
           !(a->filter.groups & b->filter.ignores) && !(b->filter.groups & a->filter.ignores);
}

// A pair that straddles a wrapped edge is found on both sides. Only one has this corner inside.
static bool is_repeat(const Arena *arena, const Image *a, const Image *b) {
    const Vec2 corner = rect_intersection(a->reach, b->reach).min;
    return arena->edges == CAROM_WRAP && !rect_contains(arena_rect(arena), corner);
}

static void count_pair(Survey *survey, const Mover *a, const Mover *b) {
    const bool overlaps[VOLUMES] = {
        [VOLUME_CIRCLE] = vec2_distance(a->motion.position, b->motion.position) <=
                          a->shape.radius + b->shape.radius,
        [VOLUME_BOX] = rect_overlaps(carom_mover_box(a, 0), carom_mover_box(b, 0)),
        [VOLUME_ORIENTED] = obb_overlaps(carom_mover_obb(a), carom_mover_obb(b)),
    };
    const bool suspect =
        overlaps[VOLUME_CIRCLE] || overlaps[VOLUME_BOX] || overlaps[VOLUME_ORIENTED];
    const bool apart = suspect && carom_mover_separation(a, b).gap > TOUCHING;
    for (int volume = 0; volume < VOLUMES; volume++) {
        survey->false_positives[volume] += apart && overlaps[volume];
    }
}

static void visit_pair(void *context, carom_Pair pair) {
    Tour *tour = context;
    const Image *a = &tour->images.items[pair.a];
    const Image *b = &tour->images.items[pair.b];
    if (can_collide(a, b) && !is_repeat(&tour->arena, a, b)) {
        count_pair(&tour->survey, &a->mover, &b->mover);
    }
}

Survey survey_take(const carom_World *world) {
    if (carom_body_count(world) > MOST_BODIES) {
        return (Survey){0};
    }
    Tour tour = {.arena = arena_of(world)};
    carom_Body body = {0};
    while (carom_body_get(world, carom_body_next(world, body.id), &body, NULL)) {
        if (body.response != CAROM_SENSOR) { // which collides with no body
            add_images(&tour, &body);
        }
    }
    tour.survey.taken = boxes_each_pair(&tour.boxes, MOST_PAIRS, visit_pair, &tour);
    array_free(&tour.images);
    array_free(&tour.boxes);
    return tour.survey;
}
