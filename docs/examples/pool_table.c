// A break at pool. The cushions are soft, the pockets are sensors, and the cloth slows the balls
// between ticks. The shot is dead straight, so the balls drop in mirrored pairs.
//
//     cc pool_table.c $(pkg-config --cflags --libs carom) -lm && ./a.out

#include <carom/carom.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LENGTH = 800, WIDTH = 400, RADIUS = 9, POCKET_RADIUS = 14, ROWS = 5, HZ = 60 };
enum { CUE = 16, FIRST_POCKET = 100 }; // the rack's ids are 1 to 15

#define BREAK_SPEED 3000.0 // px/s
#define DRAG 60.0          // px/s²

static const char *const pockets[] = {"top left",    "top middle",    "top right",
                                      "bottom left", "bottom middle", "bottom right"};

static bool lay_table(carom_World *world, carom_Error *error) {
    carom_Body ball = {.shape.radius = RADIUS, .restitution_loss = 0.05};
    bool laid = true;
    for (int row = 0; row < ROWS; row++) {
        for (int across = -row; across <= row && laid; across += 2) { // each touches its neighbours
            ball.motion.position =
                (carom_Vec2){0.75 * LENGTH + row * sqrt(3) * RADIUS, 0.5 * WIDTH + across * RADIUS};
            laid = carom_body_add(world, &ball, error);
        }
    }
    ball.motion =
        (carom_Motion){.position = {0.25 * LENGTH, 0.5 * WIDTH}, .velocity.x = BREAK_SPEED};
    laid = laid && carom_body_add(world, &ball, error);

    carom_Body pocket = {.id = FIRST_POCKET,
                         .type = CAROM_STATIC,
                         .response = CAROM_SENSOR,
                         .shape.radius = POCKET_RADIUS};
    for (int i = 0; i < 6 && laid; i++, pocket.id++) {
        pocket.motion.position = (carom_Vec2){0.5 * LENGTH * (i % 3), i < 3 ? 0 : WIDTH};
        laid = carom_body_add(world, &pocket, error);
    }
    return laid;
}

// Stops at each crossing, so that a ball drops before it can bounce out or hit another.
static bool run_tick(carom_World *world, int tick, carom_Error *error) {
    const carom_Until next = {.time = 1.0 / HZ, .impact = true};
    carom_Stop stop = carom_step_begin(world, next.time, error) ? CAROM_AT_IMPACT : CAROM_FAILED;
    for (size_t seen = 0; stop == CAROM_AT_IMPACT;) {
        stop = carom_step_until(world, next, error);
        for (const carom_Crossings crossings = carom_crossings(world); seen < crossings.count;
             seen++) {
            const carom_Crossing *drop = &crossings.items[seen]; // no ball lasts to leave
            printf("%.3f s: ball %u drops, %s%s\n", tick * next.time + drop->time, drop->body,
                   pockets[drop->sensor - FIRST_POCKET], drop->body == CUE ? ": a foul" : "");
            carom_body_remove(world, drop->body, NULL);
        }
    }
    return stop != CAROM_FAILED;
}

// The library has no friction, but velocities are yours to change.
static void drag(carom_World *world) {
    carom_Body ball;
    for (carom_Id id = 1; id <= CUE; id++) {
        if (carom_body_get(world, id, &ball, NULL)) { // or else it has dropped
            const carom_Vec2 velocity = ball.motion.velocity;
            const double speed = sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
            const double kept = speed > DRAG / HZ ? 1 - DRAG / HZ / speed : 0;
            ball.motion.velocity = (carom_Vec2){kept * velocity.x, kept * velocity.y};
            carom_body_set(world, &ball, NULL);
        }
    }
}

int main(void) {
    const carom_WorldDef table = {.size = {LENGTH, WIDTH}, .restitution_loss = 0.25};
    carom_Error error;
    carom_World *world = carom_world_create(&table, &error);
    bool ran = world && lay_table(world, &error);
    int tick = 0;
    for (; ran && carom_world_energy(world) > 0; tick++) {
        ran = run_tick(world, tick, &error);
        drag(world);
    }
    if (ran) {
        printf("%.3f s: %zu balls at rest\n", (double)tick / HZ, carom_body_count(world) - 6);
    } else {
        fprintf(stderr, "%s\n", error.text);
    }
    carom_world_destroy(world);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
