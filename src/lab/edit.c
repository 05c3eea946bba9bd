#include "lab/edit.h"

#include "physics/neighbours.h"
#include "scene/scene.h"
#include "shape/separation.h"

enum { DOUBLING_ROUNDS = 24, DOUBLING_WORK = 3000000 };

static BodyDef likeness_of(const Body *body, Vec2 position, Random *random) {
    const Motion *motion = &body->mover.motion;
    const double speed = vec2_length(motion->velocity);
    return (BodyDef){
        .shape = body->mover.shape,
        .motion = {position, random_vector(random, speed, speed), motion->angle, motion->spin},
        .mass = body->mass,
        .inertia = body->inertia,
        .response = (Response)body->response};
}

static uint32_t add_sharing_hull(World *world, const BodyDef *def) {
    hull_retain(def->shape.hull);
    return world_add(world, def);
}

uint32_t edit_add(World *world, Vec2 point, Random *random) {
    const Vec2 size = world->arena.size;
    const size_t count = world->bodies.count;
    BodyDef def = {.shape = shape_circle(real_min(size.x, size.y) / 30), .motion.position = point};
    for (size_t i = 0, first = random_below(random, (uint32_t)count); i < count; i++) {
        const Body *model = &world->bodies.items[(first + i) % count];
        if (!body_is_fixed(model)) {
            def = likeness_of(model, point, random);
            break;
        }
    }
    const bool fits = count < SCENE_MAX_BODIES && rect_contains(arena_rect(&world->arena), point) &&
                      world_has_room(world, &(Mover){def.shape, def.motion}, 0, 0);
    return fits ? add_sharing_hull(world, &def) : 0;
}

// A copy that is looking for a place.
typedef struct Offer {
    uint32_t model; // the slot of the body that it copies
    BodyDef def;
    bool blocked;
} Offer;

typedef ARRAY(Offer) OfferList;

// Offers take the slots after the bodies'. Of two offers that overlap, the later is blocked.
static bool block_overlaps(const World *world, OfferList *offers, Neighbours *neighbours) {
    const size_t count = world->bodies.count;
    if (!neighbours_find_all(neighbours, &world->arena)) {
        return false;
    }
    ARRAY_EACH (const Candidate, pair, &neighbours->candidates) {
        const uint32_t slots[2] = {pair->a, pair->b};
        const uint32_t later = pair->a > pair->b ? pair->a : pair->b;
        if (later < count) {
            continue;
        }
        Mover movers[2];
        for (int i = 0; i < 2; i++) {
            const BodyDef *def = slots[i] < count ? NULL : &offers->items[slots[i] - count].def;
            movers[i] =
                def ? (Mover){def->shape, def->motion} : world->bodies.items[slots[i]].mover;
        }
        movers[1].motion.position =
            vec2_add(movers[1].motion.position, arena_offset(&world->arena, pair->copy));
        if (separation_within(&movers[0], &movers[1], 0)) {
            offers->items[later - count].blocked = true;
        }
    }
    return true;
}

// Tries a random place for every offer at once, adds those that fit, and keeps the rest.
static void place_offers(World *world, OfferList *offers, Neighbours *neighbours, Random *random) {
    const Rect inside = arena_rect(&world->arena);
    neighbours->boxes.count = 0;
    ARRAY_EACH (const Body, body, &world->bodies) {
        array_push(&neighbours->boxes, bounds_around(mover_box(&body->mover)));
    }
    ARRAY_EACH (Offer, offer, offers) {
        offer->def = likeness_of(&world->bodies.items[offer->model],
                                 random_point(random, inside.max), random);
        const Rect box = mover_box(&(Mover){offer->def.shape, offer->def.motion});
        offer->blocked = !rect_encloses(inside, box);
        array_push(&neighbours->boxes, bounds_around(box));
    }
    if (!block_overlaps(world, offers, neighbours)) {
        offers->count = 0;
    }
    size_t left = 0;
    ARRAY_EACH (const Offer, offer, offers) {
        if (offer->blocked) {
            offers->items[left++] = *offer;
        } else {
            add_sharing_hull(world, &offer->def);
        }
    }
    offers->count = left;
}

size_t edit_double(World *world, Random *random) {
    const size_t before = world->bodies.count;
    OfferList offers = {0};
    for (uint32_t slot = 0; slot < before && before + offers.count < SCENE_MAX_BODIES; slot++) {
        if (!body_is_fixed(&world->bodies.items[slot])) {
            array_push(&offers, (Offer){.model = slot});
        }
    }
    Neighbours neighbours = {.broad.pair_limit = DOUBLING_WORK};
    for (size_t round = 0;
         offers.count && round < DOUBLING_ROUNDS && round * before < DOUBLING_WORK; round++) {
        place_offers(world, &offers, &neighbours, random);
    }
    neighbours_free(&neighbours);
    array_free(&offers);
    return world->bodies.count - before;
}

void edit_halve(World *world) {
    size_t moving = 0;
    WORLD_EACH (Body, body, world) {
        if (!body_is_fixed(body) && moving++ % 2) {
            world_remove(world, body);
        }
    }
    world_sweep(world);
}
