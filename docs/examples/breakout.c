// Breakout, playing itself. The paddle is kinematic, so it pushes the ball and is never pushed. The
// bricks are static, and each one's tag counts the hits that it has left.
//
//     cc breakout.c $(pkg-config --cflags --libs carom) -lm && ./a.out

#include <carom/carom.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 480, HEIGHT = 400, COLUMNS = 10, ROWS = 4, HZ = 60, MOST_SECONDS = 600 };
enum { BALL = 1, PADDLE, GUTTER, FIRST_BRICK };
enum { PADDLE_WIDTH = 64, PADDLE_SPEED = 420, BALL_SPEED = 400 };

typedef struct Game {
    carom_World *world;
    carom_Error error;
    int tick, bricks, lives;
} Game;

static bool add_box(Game *game, carom_Body body, double width, double height) {
    const carom_ShapeDef box = {.kind = CAROM_BOX, .size = {width, height}};
    const bool added = carom_shape_make(&box, &body.shape, NULL, &game->error) &&
                       carom_body_add(game->world, &body, &game->error);
    carom_shape_release(body.shape);
    return added;
}

static const carom_Body served = {
    .id = BALL, .shape.radius = 5, .motion = {.position = {100, 300}, .velocity = {240, -320}}};

static bool set_up(Game *game) {
    const carom_Body paddle = {
        .id = PADDLE, .type = CAROM_KINEMATIC, .motion.position = {0.5 * WIDTH, HEIGHT - 40}};
    const carom_Body gutter = {.id = GUTTER,
                               .type = CAROM_STATIC,
                               .response = CAROM_SENSOR,
                               .motion.position = {0.5 * WIDTH, HEIGHT - 5}};
    bool built = carom_body_add(game->world, &served, &game->error) &&
                 add_box(game, paddle, PADDLE_WIDTH, 10) && add_box(game, gutter, WIDTH, 10);
    // The bricks are flush, and the ball never catches on a join between two.
    const double width = (double)WIDTH / COLUMNS;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS && built; column++, game->bricks++) {
            const carom_Body brick = {.type = CAROM_STATIC,
                                      .motion.position = {(column + 0.5) * width, 60 + 16 * row},
                                      .tag = row == 0 ? 2 : 1};
            built = add_box(game, brick, width, 16);
        }
    }
    return built;
}

static carom_Motion motion_of(const Game *game, carom_Id id) {
    carom_Body body = {0};
    carom_body_get(game->world, id, &body, NULL);
    return body.motion;
}

// A player would hold a key. This one keeps near the ball, and wavers so that its shots vary.
static void steer(Game *game) {
    const double waver = (game->tick / 45 % 7 - 3) * 8;
    const double wanted = motion_of(game, BALL).position.x + waver;
    // A kinematic body passes through walls, so keep it off them yourself.
    const double target = fmin(fmax(wanted, 0.5 * PADDLE_WIDTH), WIDTH - 0.5 * PADDLE_WIDTH);
    const double speed = (target - motion_of(game, PADDLE).position.x) * HZ;
    const carom_Vec2 velocity = {fmin(fmax(speed, -PADDLE_SPEED), PADDLE_SPEED), 0};
    carom_body_set_velocity(game->world, PADDLE, velocity, NULL);
}

// The further from the paddle's middle the ball lands, the more it leaves to that side.
static void hit_paddle(Game *game, const carom_Impact *impact) {
    const double side = (impact->point.x - motion_of(game, PADDLE).position.x) / PADDLE_WIDTH;
    const carom_Vec2 velocity = {1.6 * side * BALL_SPEED,
                                 -sqrt(1 - 2.56 * side * side) * BALL_SPEED};
    if (impact->normal.y > 0.9) { // on its top
        carom_body_set_velocity(game->world, BALL, velocity, NULL);
    }
}

static void hit_brick(Game *game, carom_Id id) {
    carom_Body brick;
    if (!carom_body_get(game->world, id, &brick, NULL)) {
        return; // it has already broken in this instant
    }
    if (--brick.tag > 0) {
        carom_body_set(game->world, &brick, NULL);
    } else if (carom_body_remove(game->world, id, NULL) && --game->bricks % 10 == 0) {
        printf("%5.1f s: %d bricks left\n", (double)game->tick / HZ, game->bricks);
    }
}

static void lose_ball(Game *game) {
    printf("%5.1f s: ball lost\n", (double)game->tick / HZ);
    game->lives--;
    carom_body_set(game->world, &served, NULL);
}

// Stops at each impact, so that a brick is gone before the ball can come back to it.
static bool run_tick(Game *game) {
    carom_World *world = game->world;
    carom_Stop stop =
        carom_step_begin(world, 1.0 / HZ, &game->error) ? CAROM_AT_IMPACT : CAROM_FAILED;
    for (size_t impacts = 0, crossings = 0; stop == CAROM_AT_IMPACT;) {
        stop = carom_step_until(world, (carom_Until){.impact = true}, &game->error);
        for (; impacts < carom_impacts(world).count; impacts++) {
            const carom_Impact *impact = &carom_impacts(world).items[impacts];
            if (impact->b == PADDLE) { // the ball has the lower id, and the walls' is 0
                hit_paddle(game, impact);
            } else if (impact->b >= FIRST_BRICK) {
                hit_brick(game, impact->b);
            }
        }
        for (; crossings < carom_crossings(world).count; crossings++) {
            if (carom_crossings(world).items[crossings].entered) {
                lose_ball(game);
            }
        }
    }
    return stop != CAROM_FAILED;
}

int main(void) {
    Game game = {.lives = 3};
    game.world = carom_world_create(&(carom_WorldDef){.size = {WIDTH, HEIGHT}}, &game.error);
    bool ran = game.world && set_up(&game);
    for (; ran && game.bricks && game.lives && game.tick < MOST_SECONDS * HZ; game.tick++) {
        steer(&game);
        ran = run_tick(&game);
    }
    if (ran) {
        printf("%s, with %d lives left\n", game.bricks ? "Game over" : "Cleared", game.lives);
    } else {
        fprintf(stderr, "%s\n", game.error.text);
    }
    carom_world_destroy(game.world);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
