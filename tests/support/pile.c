#include "support/pile.h"

#include "support/oracle.h"

enum { RADIUS = 10 };

Shape test_box(double width, double height) {
    return test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = {width, height}});
}

Mover test_mover(const carom_Body *body) {
    return (Mover){body->shape, body->motion};
}

void pile_add(Pile *pile, carom_Body body) {
    assert_true(pile->count < PILE_MOST);
    body.id = (carom_Id)pile->count + 1;
    pile->items[pile->count++] = body;
}

void pile_free(const Pile *pile) {
    ARRAY_EACH (const carom_Body, body, pile) {
        carom_shape_release(body->shape);
    }
}

Rig pile_open(const Pile *pile) {
    const Rig rig = rig_open("arena w=1000 h=1000\n");
    ARRAY_EACH (const carom_Body, body, pile) {
        test_add(rig.world, *body);
    }
    return rig;
}

// Five rows with gaps: of circles packed as in a rack, or of boxes and circles laid like bricks.
static void add_rows(Pile *pile, bool rack, Random *random) {
    const double pitch = rack ? sqrt(3) * RADIUS : 2 * RADIUS;
    const double shift = rack ? RADIUS : RADIUS / 2.0 * random_below(random, 3);
    for (int row = -2; row <= 2; row++) {
        for (int column = -2; column < 2; column++) {
            const Vec2 place = {2 * RADIUS * column + shift * (row % 2 != 0), pitch * row};
            const bool round = rack || random_chance(random, 0.3);
            if (row == 0 || random_chance(random, 0.8)) {
                const Shape shape = round ? shape_circle(RADIUS) : test_box(2 * RADIUS, 2 * RADIUS);
                pile_add(pile, (carom_Body){.shape = shape,
                                            .motion.position = vec2_add(PILE_MIDDLE, place),
                                            .mass = random_between(random, 1, 5)});
            }
        }
    }
}

// Slides the body in from far away until it touches, by the oracle's measure.
static void add_touching(Pile *pile, carom_Body body, Vec2 from) {
    body.motion.position = vec2_step(PILE_MIDDLE, from, 300);
    double gap = INFINITY;
    for (int step = 0; step < 5000 && gap > 1e-13; step++) {
        const Mover mover = test_mover(&body);
        gap = INFINITY;
        ARRAY_EACH (const carom_Body, other, pile) {
            gap = fmin(gap, oracle_gap(&mover, &(Mover){other->shape, other->motion}));
        }
        body.motion.position = vec2_step(body.motion.position, from, -gap);
    }
    pile_add(pile, body);
}

// Circles and boxes of any size, at any angle.
static void add_heap(Pile *pile, Random *random) {
    pile_add(pile, (carom_Body){.shape = test_box(30, 40), .motion.position = PILE_MIDDLE});
    while (pile->count < 10) {
        const double size = random_between(random, 6, 16);
        carom_Body body = {.shape = pile->count % 2 ? shape_circle(size) : test_box(2 * size, 15)};
        body.motion.angle = random_between(random, 0, 360);
        add_touching(pile, body, random_vector(random, 1, 1));
    }
}

Pile pile_random(int seed) {
    Random random = {(uint64_t)seed};
    Pile pile = {0};
    if (seed % 3 == 2) {
        add_heap(&pile, &random);
    } else {
        add_rows(&pile, seed % 3, &random);
    }
    if (seed % 2) {
        add_touching(&pile, (carom_Body){.shape.radius = 7, .mass = 3}, (Vec2){-1, 0});
        Motion *shot = &pile.items[pile.count - 1].motion;
        shot->velocity.x = 200;
        *shot = motion_after(*shot, -0.4 * PILE_TICK);
    } else {
        ARRAY_EACH (carom_Body, body, &pile) {
            body->motion.velocity = random_vector(&random, 10, 100);
        }
    }
    return pile;
}

void pile_insist(bool holds, const Pile *pile, int seed, const char *what) {
    if (!holds) {
        const Rig rig = pile_open(pile);
        fputs(rig_text(&rig), stderr);
        fail_msg("seed %d: %s", seed, what);
    }
}
