// A first world: a bullet, a thin pane that it cannot tunnel through, and a ball that it hits on
// the way back.
//
//     cc first_world.c $(pkg-config --cflags --libs carom) && ./a.out

#include <carom/carom.h>

#include <stdio.h>
#include <stdlib.h>

enum { HZ = 60 };

// The library hands out ids from 1 unless you choose them, and 0 stands for the arena's walls.
enum { WALL, BULLET, PANE, BALL };
static const char *const names[] = {"wall", "bullet", "pane", "ball"};

static bool add_bodies(carom_World *world, carom_Error *error) {
    // Zero means the default, so a body needs only what is special about it. This one covers 500 px
    // in a tick.
    const carom_Body bullet = {.id = BULLET,
                               .shape.radius = 2,
                               .motion = {.position = {300, 300}, .velocity = {30000, 0}}};
    const carom_Body ball = {.id = BALL, .shape.radius = 40, .motion.position = {150, 320}};

    // Any shape but a circle is made first, and can then be shared by many bodies.
    carom_Body pane = {.id = PANE, .type = CAROM_STATIC, .motion.position = {600, 300}};
    const carom_ShapeDef thin = {.kind = CAROM_BOX, .size = {0.1, 400}};
    if (!carom_shape_make(&thin, &pane.shape, NULL, error)) {
        return false;
    }
    const bool added = carom_body_add(world, &bullet, error) &&
                       carom_body_add(world, &pane, error) && carom_body_add(world, &ball, error);
    carom_shape_release(pane.shape); // the body has its own reference
    return added;
}

static bool run(carom_World *world, carom_Error *error) {
    printf("energy %.6g\n", carom_world_energy(world));
    for (int tick = 0; tick < 4; tick++) {
        if (!carom_step(world, 1.0 / HZ, error)) {
            return false;
        }
        // There are no callbacks: what happened is a list, to be read after the step.
        const carom_Impacts impacts = carom_impacts(world);
        for (size_t i = 0; i < impacts.count; i++) {
            const carom_Impact *impact = &impacts.items[i];
            printf("%6.2f ms: %s and %s meet at (%.1f, %.1f)\n",
                   1000 * ((double)tick / HZ + impact->time), names[impact->a], names[impact->b],
                   impact->point.x, impact->point.y);
        }
    }
    printf("energy %.6g\n", carom_world_energy(world));

    carom_Body ball;
    if (!carom_body_get(world, BALL, &ball, error)) {
        return false;
    }
    printf("the ball rolls off at (%.1f, %.1f) px/s\n", ball.motion.velocity.x,
           ball.motion.velocity.y);
    return true;
}

int main(void) {
    carom_Error error;
    carom_World *world = carom_world_create(&(carom_WorldDef){.size = {800, 600}}, &error);
    const bool ran = world && add_bodies(world, &error) && run(world, &error);
    if (!ran) {
        fprintf(stderr, "%s\n", error.text);
    }
    carom_world_destroy(world);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
