#include "app/driver.h"
#include "game/rules/ship.h"
#include "game/state/entity.h"
#include "game/state/physics.h"
#include "view/kit/palette.h"

static void put_ball(Game *game, Kind kind, double x) {
    const carom_Body body = {.shape.radius = 20, .motion.position = {x, 300}};
    must(entity_spawn(game, kind, SIZE_SMALL, body));
}

// Open space that wraps, with the ship at rest at (x, 300) and facing +x.
static Shell *start_in_space(double x) {
    Shell *shell = start_game(NULL);
    Game *game = game_of(shell);
    carom_World *space =
        must(carom_world_create(&(carom_WorldDef){.size = {1280, 680}, .edges = CAROM_WRAP}, NULL));
    assert_true(carom_world_copy(&game->world, space, NULL));
    carom_world_destroy(space);
    game->entities.count = 0;
    game->sector.last_rocks = 0;
    ship_launch(game, game->ships, (Vec2){x, 300});
    game->ships[0].grace = 0;
    carom_Body ship = physics_get(game->world, game->ships[0].id);
    ship.motion.angle = 0;
    physics_set(game->world, ship);
    return shell;
}

// Ticks in so many frames; two a frame at full speed.
static double ticks_in(Shell *shell, int frames) {
    const uint64_t before = game_of(shell)->ticks;
    run_frames(shell, frames);
    return (double)(game_of(shell)->ticks - before);
}

static Shell *start_charge(void) {
    Shell *shell = start_in_space(200);
    put_ball(game_of(shell), KIND_ROCK, 330);
    put_ball(game_of(shell), KIND_ROCK, 560);
    send(shell, INPUT_PRESS, KEY_UP);
    send(shell, INPUT_PRESS, KEY_DOWN);
    return shell;
}

TEST(the_shield_near_a_rock_slows_time_but_changes_no_bit_and_is_no_practice) {
    Shell *shell = start_charge();
    Game plain = {0};
    Error error;
    game_copy(&plain, game_of(shell));
    run_frames(shell, 15);
    assert_between(ticks_in(shell, 30), 15, 24);
    assert_true(shows(shell, "\xC3\x97"));
    run_frames(shell, 90);
    assert_between(ticks_in(shell, 10), 19, 21);
    assert_false(workspace_of(shell)->session.assisted);
    while (plain.ticks < game_of(shell)->ticks) {
        assert_true(
            game_tick(&plain, (GameInput){.ships[0] = {.thrust = true, .shield = true}}, &error));
    }
    game_run_tick(game_of(shell), (carom_Until){.time = GAME_TICK}, &error);
    assert_int_equal(game_hash(&plain), game_hash(game_of(shell)));
    game_free(&plain);
    finish(shell);
}

TEST(tapping_the_shield_does_not_keep_time_slow) {
    Shell *shell = start_charge();
    run_frames(shell, 15);
    assert_true(workspace_of(shell)->drama.drop > 0.5);
    double ticks = 0;
    for (int i = 0; i < 10; i++) {
        send(shell, INPUT_RELEASE, KEY_DOWN);
        ticks += ticks_in(shell, 3);
        send(shell, INPUT_PRESS, KEY_DOWN);
        ticks += ticks_in(shell, 3);
    }
    assert_at_least(ticks, 0.8 * 120);
    finish(shell);
}

TEST(a_line_across_a_wrapped_edge_draws_no_streak) {
    Shell *shell = start_in_space(1100);
    put_ball(game_of(shell), KIND_STEEL, 1200);
    put_ball(game_of(shell), KIND_ROCK, 60);
    run_frames(shell, 10);
    assert_true(shows(shell, "\xC3\x97"));
    const DrawList *list = &shell->ui.picture;
    int dashes[2] = {0};
    ARRAY_EACH (const Mark, mark, &list->marks) {
        if (mark->kind == MARK_LINES && mark->pen.color == COLOR_LIVE) {
            const Vec2 *ends = &list->points.items[mark->first];
            assert_at_most(vec2_distance(ends[0], ends[1]), 10);
            dashes[ends[0].x > list->size.x / 2]++;
        }
    }
    assert_true(dashes[0] > 0 && dashes[1] > 0);
    finish(shell);
}

TEST(a_tap_turns_finely_and_holding_turns_at_full_rate) {
    Shell *shell = start_in_space(200);
    put_ball(game_of(shell), KIND_ROCK, 800);
    send(shell, INPUT_PRESS, KEY_RIGHT);
    run_frames(shell, 3);
    assert_between(physics_motion(game_of(shell)->world, game_of(shell)->ships[0].id).angle, 2, 5);
    run_frames(shell, 7);
    assert_int_equal(game_of(shell)->last_input.ships[0].turn, 127);
    finish(shell);
}

TEST(a_thumb_on_the_stick_holds_the_line_on_its_victim) {
    Shell *shell = start_in_space(400);
    put_ball(game_of(shell), KIND_STEEL, 300);
    put_ball(game_of(shell), KIND_ROCK, 180);
    touch(shell, INPUT_TOUCH, 1, (Vec2){200, 600});
    touch(shell, INPUT_TOUCH_MOVE, 1, (Vec2){170, 600});
    run_frames(shell, 55);
    for (int frame = 0; frame < 10; frame++) {
        run_frames(shell, 1);
        assert_true(shows(shell, "\xC3\x97"));
    }
    finish(shell);
}

static bool hears_warning(Shell *shell) {
    bool heard = false;
    for (int frame = 0; frame < 20; frame++) {
        shell->app.sounds.tones.count = 0;
        run_frames(shell, 1);
        ARRAY_EACH (const Tone, tone, &shell->app.sounds.tones) {
            heard = heard || (tone->timbre == TIMBRE_BUZZ && tone->from_hz == 1320);
        }
    }
    return heard;
}

TEST(a_low_shield_is_heard_and_a_death_ahead_is_shown) {
    Shell *shell = start_in_space(200);
    put_ball(game_of(shell), KIND_ROCK, 480);
    send(shell, INPUT_PRESS, KEY_DOWN);
    assert_false(hears_warning(shell));
    game_of(shell)->ships[0].shield = 0.2;
    send(shell, INPUT_PRESS, KEY_UP);
    assert_true(hears_warning(shell));
    assert_true(shows(shell, "Danger"));
    finish(shell);
}

RUN_TESTS(CASE(the_shield_near_a_rock_slows_time_but_changes_no_bit_and_is_no_practice),
          CASE(tapping_the_shield_does_not_keep_time_slow),
          CASE(a_line_across_a_wrapped_edge_draws_no_streak),
          CASE(a_tap_turns_finely_and_holding_turns_at_full_rate),
          CASE(a_thumb_on_the_stick_holds_the_line_on_its_victim),
          CASE(a_low_shield_is_heard_and_a_death_ahead_is_shown))
