// Pachinko. Balls fall under gravity through pins and a windmill, into cups whose tags say what
// they pay. Half way through, the machine is saved as a snapshot, and the rest is played from that.
//
//     cc pachinko.c $(pkg-config --cflags --libs carom) && ./a.out

#include <carom/carom.h>

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 420, HEIGHT = 600, PITCH = 30, CUPS = 7, BALLS = 100, HZ = 60 };
enum { TICKS_PER_BALL = 12, TICKS = BALLS * TICKS_PER_BALL + 10 * HZ };

static const uint32_t prizes[CUPS] = {5, 2, 0, 10, 0, 2, 5};

static bool add_box(carom_World *world, carom_Body body, carom_Vec2 size, carom_Error *error) {
    const carom_ShapeDef box = {.kind = CAROM_BOX, .size = size};
    const bool added =
        carom_shape_make(&box, &body.shape, NULL, error) && carom_body_add(world, &body, error);
    carom_shape_release(body.shape);
    return added;
}

static bool build(carom_World *world, carom_Error *error) {
    // A kinematic body keeps its spin whatever lands on it, as if it had a motor.
    const carom_Body windmill = {.type = CAROM_KINEMATIC,
                                 .motion = {.position = {0.5 * WIDTH, 440}, .spin = 120}};
    bool built = add_box(world, windmill, (carom_Vec2){90, 6}, error);

    carom_Body pin = {.type = CAROM_STATIC, .shape.radius = 3};
    for (int row = 0; row < 10; row++) {
        for (int x = row % 2 * PITCH / 2; x <= WIDTH && built; x += PITCH) {
            pin.motion.position = (carom_Vec2){x, 100 + PITCH * row};
            built = carom_body_add(world, &pin, error);
        }
    }

    const double width = (double)WIDTH / CUPS;
    for (int i = 0; i < CUPS && built; i++) {
        const carom_Body rim = {.type = CAROM_STATIC, .motion.position = {i * width, HEIGHT - 30}};
        const carom_Body cup = {.type = CAROM_STATIC,
                                .response = CAROM_SENSOR,
                                .motion.position = {(i + 0.5) * width, HEIGHT - 5},
                                .tag = prizes[i]};
        built = add_box(world, rim, (carom_Vec2){4, 60}, error) &&
                add_box(world, cup, (carom_Vec2){width - 4, 10}, error);
    }
    return built;
}

// Each ball is struck a little harder or softer than the last.
static bool launch(carom_World *world, int number, carom_Error *error) {
    const carom_Body ball = {
        .shape.radius = 5, .mass = 1, .motion.position = {20, 40}, .restitution_loss = 0.5};
    const carom_Id id = carom_body_add(world, &ball, error);
    const carom_Vec2 impulse = {100 + number * 37 % 100 * 6, -100};
    return id && carom_body_apply_impulse(world, id, impulse, NULL, error);
}

// Takes out the balls that fell into cups in the last tick, and returns what they won.
static uint32_t collect(carom_World *world, int *caught) {
    uint32_t won = 0;
    const carom_Crossings crossings = carom_crossings(world);
    for (size_t i = 0; i < crossings.count; i++) {
        const carom_Crossing *crossing = &crossings.items[i];
        uint32_t prize = 0;
        if (crossing->entered && carom_body_tag(world, crossing->sensor, &prize, NULL) &&
            carom_body_remove(world, crossing->body, NULL)) {
            won += prize;
            ++*caught;
        }
    }
    return won;
}

// As a game would when its player quits and comes back.
static bool save_and_load(carom_World **world, carom_Error *error) {
    FILE *file = tmpfile();
    carom_Scene saved = {0};
    const bool loaded = carom_snapshot_write(*world, file, error) &&
                        fseek(file, 0, SEEK_SET) == 0 &&
                        carom_scene_read(&saved, "saved game", file, error);
    if (file) {
        fclose(file);
    }
    carom_world_destroy(*world);
    *world = saved.world;
    return loaded;
}

int main(void) {
    const carom_WorldDef machine = {.size = {WIDTH, HEIGHT}, .gravity.y = 700};
    carom_Error error = {0};
    carom_World *world = carom_world_create(&machine, &error);
    bool ran = world && build(world, &error);
    uint32_t won = 0;
    int caught = 0;
    for (int tick = 0; tick < TICKS && ran; tick++) {
        if (tick % TICKS_PER_BALL == 0 && tick / TICKS_PER_BALL < BALLS) {
            ran = launch(world, tick / TICKS_PER_BALL, &error);
        }
        ran = ran && carom_step(world, 1.0 / HZ, &error);
        won += collect(world, &caught);
        if (tick == TICKS / 2) {
            ran = ran && save_and_load(&world, &error);
        }
    }
    if (ran) {
        printf("%d of %d balls reached a cup, and won %u\n", caught, BALLS, won);
    } else {
        fprintf(stderr, "%s\n", error.text);
    }
    carom_world_destroy(world);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
