#include "lab/edit.h"

#include "base/motion.h"
#include "lab/boxes.h"
#include "lab/pick.h"
#include "system/world_arena.h"

// As in a scene, so that what is edited can be saved and read again.
enum { MOST_BODIES = 2000000 };
#define HIGHEST_SPEED 1e6 // px/s

enum { DOUBLING_ROUNDS = 24, DOUBLING_WORK = 3000000 };

// Moves on to the next dynamic body by id. Start from a zeroed one.
static bool next_moving(const carom_World *world, carom_Body *body) {
    while (carom_body_get(world, carom_body_next(world, body->id), body, NULL)) {
        if (body->type == CAROM_DYNAMIC) {
            return true;
        }
    }
    return false;
}

static uint32_t side_of(const carom_World *world, Vec2 position) {
    return position.x < arena_of(world).size.x / 2 ? EDIT_LEFT_TAG : 0;
}

void edit_tag_sides(carom_World *world) {
    for (carom_Body body = {0}; next_moving(world, &body);) {
        body.tag = side_of(world, body.motion.position);
        carom_body_set(world, &body, NULL);
    }
}

// Gives the body this position and a random direction, at the same speed.
static void place(const carom_World *world, carom_Body *body, Vec2 position, Random *random) {
    const double speed = vec2_length(body->motion.velocity);
    body->id = 0;
    body->tag = side_of(world, position);
    body->motion.position = position;
    body->motion.velocity = random_vector(random, speed, speed);
}

static bool has_room(carom_World *world, const carom_Body *body) {
    const carom_Probe probe = {
        .shape = body->shape, .position = body->motion.position, .angle = body->motion.angle};
    carom_Hits hits;
    return carom_overlap(world, &probe, 0, &hits, NULL) && !hits.count;
}

carom_Id edit_add(carom_World *world, Vec2 point, Random *random) {
    const Arena arena = arena_of(world);
    if (carom_body_count(world) >= MOST_BODIES || !rect_contains(arena_rect(&arena), point)) {
        return 0;
    }
    carom_Body body;
    if (!carom_body_get(world, pick_moving_body_near(world, point), &body, NULL)) {
        body = (carom_Body){.shape.radius = real_min(arena.size.x, arena.size.y) / 30};
    }
    place(world, &body, point, random);
    return has_room(world, &body) ? carom_body_add(world, &body, NULL) : 0;
}

void edit_fling(carom_World *world, carom_Id id, Vec2 velocity) {
    carom_Body body;
    if (carom_body_get(world, id, &body, NULL) && body.type == CAROM_DYNAMIC) {
        body.motion.velocity = vec2_limit(velocity, HIGHEST_SPEED);
        carom_body_set(world, &body, NULL);
    }
}

void edit_halve(carom_World *world) {
    size_t moving = 0;
    for (carom_Body body = {0}; next_moving(world, &body);) {
        if (moving++ % 2) {
            carom_body_remove(world, body.id, NULL);
        }
    }
}

// Doubling. A query is slow just after many adds, so nothing is added until every copy has had its
// last chance of a place.

// A copy of a body, and the position that is being tried for it.
typedef struct Offer {
    carom_Body body;
    enum { OFFER_BLOCKED, OFFER_CLEAR, OFFER_PLACED } state; // clear: so far, in this round
} Offer;

typedef struct Offers {
    ARRAY(Offer) all;
    ARRAY(size_t) standing; // indices of those that are not blocked,
    AabbArray boxes;        // and a box for each
} Offers;

static Mover mover_of(const Offer *offer) {
    return (Mover){offer->body.shape, offer->body.motion};
}

// Of two that overlap, the later gives way, unless it has its place already.
static void settle_clash(void *context, carom_Pair pair) {
    const Offers *offers = context;
    Offer *earlier = &offers->all.items[offers->standing.items[pair.a]];
    Offer *later = &offers->all.items[offers->standing.items[pair.b]];
    Offer *loser = later->state == OFFER_PLACED ? earlier : later;
    const Mover movers[2] = {mover_of(earlier), mover_of(later)};
    if (loser->state == OFFER_CLEAR && carom_mover_separation(&movers[0], &movers[1]).gap <= 0) {
        loser->state = OFFER_BLOCKED;
    }
}

// Positions keep clear of the arena's edges, so that copies need not be tested across a wrap.
static void try_a_place(carom_World *world, Offer *offer, Random *random) {
    const Arena arena = arena_of(world);
    place(world, &offer->body, random_point(random, arena.size), random);
    const Mover mover = mover_of(offer);
    if (rect_encloses(arena_rect(&arena), carom_mover_box(&mover, 0)) &&
        has_room(world, &offer->body)) {
        offer->state = OFFER_CLEAR;
    }
}

// Tries a random place for every offer that lacks one. Returns whether another round is of use.
static bool place_offers(carom_World *world, Offers *offers, Random *random) {
    offers->standing.count = offers->boxes.count = 0;
    ARRAY_EACH (Offer, offer, &offers->all) {
        if (offer->state == OFFER_BLOCKED) {
            try_a_place(world, offer, random);
        }
        if (offer->state != OFFER_BLOCKED) {
            const Mover mover = mover_of(offer);
            array_push(&offers->standing, (size_t)(offer - offers->all.items));
            array_push(&offers->boxes, boxes_from_rect(carom_mover_box(&mover, 0)));
        }
    }
    if (!boxes_each_pair(&offers->boxes, DOUBLING_WORK, settle_clash, offers)) {
        return false;
    }
    bool waiting = false;
    ARRAY_EACH (Offer, offer, &offers->all) {
        offer->state = offer->state == OFFER_BLOCKED ? OFFER_BLOCKED : OFFER_PLACED;
        waiting = waiting || offer->state == OFFER_BLOCKED;
    }
    return waiting;
}

size_t edit_double(carom_World *world, Random *random) {
    const size_t before = carom_body_count(world);
    Offers offers = {0};
    for (carom_Body body = {0};
         before + offers.all.count < MOST_BODIES && next_moving(world, &body);) {
        array_push(&offers.all, (Offer){body, OFFER_BLOCKED});
    }
    size_t round = 0;
    while (round < DOUBLING_ROUNDS && round * before < DOUBLING_WORK &&
           place_offers(world, &offers, random)) {
        round++;
    }
    ARRAY_EACH (const Offer, offer, &offers.all) {
        if (offer->state == OFFER_PLACED) {
            carom_body_add(world, &offer->body, NULL);
        }
    }
    array_free(&offers.all);
    array_free(&offers.standing);
    array_free(&offers.boxes);
    return carom_body_count(world) - before;
}
