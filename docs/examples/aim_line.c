// An aim line, as in a game of pool: casts the cue ball's shape across the table, banks it off the
// cushions until it meets a ball, and draws its path. Then it plays the shot, to see if it was
// right.
//
//     cc aim_line.c $(pkg-config --cflags --libs carom) && ./a.out

#include <carom/carom.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CUE = 1, MOST_BANKS = 5, REACH = 1000, SPEED = 500 };

// Each character of the picture covers this many pixels.
enum { ACROSS = 10, DOWN = 20, COLUMNS = 640 / ACROSS, ROWS = 320 / DOWN };

static const char table[] = "arena w=640 h=320\n"
                            "circle x=100 y=210 r=10\n"
                            "circle x=290 y=190 r=10\n"
                            "circle x=565 y=200 r=10\n"
                            "circle x=540 y=60 r=10\n";

typedef struct Picture {
    char cells[ROWS][COLUMNS];
} Picture;

static void plot(Picture *picture, carom_Vec2 point, char mark) {
    picture->cells[(int)point.y / DOWN][(int)point.x / ACROSS] = mark;
}

static carom_Vec2 along(carom_Vec2 from, carom_Vec2 direction, double distance) {
    return (carom_Vec2){from.x + direction.x * distance, from.y + direction.y * distance};
}

static carom_Vec2 reflect(carom_Vec2 direction, carom_Vec2 normal) {
    return along(direction, normal, -2 * (direction.x * normal.x + direction.y * normal.y));
}

// A shape cast, unlike a ray, knows that the ball is wide. Nothing in the world moves.
static bool aim(carom_World *world, const carom_Body *cue, carom_Vec2 direction, Picture *picture,
                carom_Error *error) {
    carom_Probe probe = {.shape = cue->shape, .position = cue->motion.position, .skip = cue->id};
    for (int banks = 0; banks <= MOST_BANKS; banks++) {
        carom_Hits hits;
        if (!carom_cast(world, &probe, along((carom_Vec2){0, 0}, direction, REACH), &hits, error)) {
            return false;
        }
        const carom_Hit hit = hits.items[0]; // there is always one: the walls are within reach
        for (int gone = 0; gone < hit.distance; gone += ACROSS) {
            plot(picture, along(probe.position, direction, gone), '.');
        }
        probe.position = along(probe.position, direction, hit.distance);
        if (hit.id) {
            printf("aimed:  ball %u at (%.2f, %.2f)\n", hit.id, hit.point.x, hit.point.y);
            break;
        }
        printf("bank at (%.2f, %.2f)\n", hit.point.x, hit.point.y);
        direction = reflect(direction, hit.normal);
    }
    return true;
}

static void show(const carom_World *world, Picture *picture) {
    carom_Sample ball;
    for (size_t cursor = 0; carom_body_samples(world, &cursor, &ball, 1);) {
        plot(picture, ball.motion.position, (char)('0' + ball.id));
    }
    for (int row = 0; row < ROWS; row++) {
        printf("|%.*s|\n", COLUMNS, picture->cells[row]);
    }
}

// Runs one long tick from impact to impact, until two balls meet.
static bool shoot(carom_World *world, carom_Body cue, carom_Vec2 direction, carom_Error *error) {
    const carom_Until next_impact = {.time = 10, .impact = true};
    cue.motion.velocity = along((carom_Vec2){0, 0}, direction, SPEED);
    if (!carom_body_set(world, &cue, error) || !carom_step_begin(world, next_impact.time, error)) {
        return false;
    }
    carom_Stop stop;
    while ((stop = carom_step_until(world, next_impact, error)) == CAROM_AT_IMPACT) {
        const carom_Impacts impacts = carom_impacts(world);
        const carom_Impact *last = &impacts.items[impacts.count - 1];
        if (last->a == CUE) { // against a wall, `a` would be 0
            printf("played: ball %u at (%.2f, %.2f), after %.3f s\n", last->b, last->point.x,
                   last->point.y, last->time);
            break;
        }
    }
    return stop != CAROM_FAILED;
}

int main(void) {
    const carom_Vec2 direction = {0.6, -0.8}; // a unit vector: try others
    Picture picture;
    memset(&picture, ' ', sizeof picture);

    carom_Scene scene = {0};
    carom_Body cue;
    carom_Error error;
    bool ran = carom_scene_parse(&scene, "table", table, strlen(table), &error) &&
               carom_body_get(scene.world, CUE, &cue, &error) &&
               aim(scene.world, &cue, direction, &picture, &error);
    if (ran) {
        show(scene.world, &picture);
        ran = shoot(scene.world, cue, direction, &error);
    }
    if (!ran) {
        fprintf(stderr, "%s\n", error.text);
    }
    carom_world_destroy(scene.world);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
