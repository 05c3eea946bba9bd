#include "app/driver.h"
#include "game/modes/run/sector.h"
#include "support/worlds.h"

static int shots_in_flight(Shell *shell) {
    int count = 0;
    ARRAY_EACH (const Entity, entity, &game_of(shell)->entities) {
        count += entity->kind == KIND_SHOT;
    }
    return count;
}

static Motion ship_motion(Shell *shell) {
    return test_body(game_of(shell)->world, game_of(shell)->ships[0].id).motion;
}

// Throws a rock at the unshielded ship, and runs until it has struck.
static void crash(Shell *shell) {
    Game *game = game_of(shell);
    const int lives = game->lives;
    game->ships[0].grace = 0;
    run_frames(shell, 30);
    const Entity *rock = game->entities.items;
    while (rock->kind != KIND_ROCK) {
        rock++;
    }
    carom_Body body = test_body(game->world, rock->id);
    body.motion = (Motion){
        .position = vec2_add(ship_motion(shell).position, (Vec2){body.shape.radius + 50, 0}),
        .velocity = {-60, 0}};
    test_set(game->world, body);
    session_edited(&workspace_of(shell)->session);
    for (int frame = 0; frame < 120 && game->lives == lives; frame++) {
        shell_update(shell, FRAME);
    }
    assert_int_equal(game->lives, lives - 1);
}

TEST(a_tap_between_ticks_fires_exactly_one_shot) {
    const double next_frames[] = {GAME_TICK / 100, 5 * GAME_TICK};
    for (size_t i = 0; i < COUNT_OF(next_frames); i++) {
        Shell *shell = start_game(NULL);
        shell_update(shell, GAME_TICK / 2);
        tap(shell, KEY_SPACE);
        shell_update(shell, next_frames[i]);
        assert_int_equal(game_of(shell)->ticks, i ? 6 : 1);
        int fired = shots_in_flight(shell);
        for (int tick = 0; tick < GAME_HZ; tick++) {
            shell_update(shell, GAME_TICK);
            fired += game_of(shell)->ships[0].since_shot == 0;
        }
        assert_int_equal(fired, 1);
        finish(shell);
    }
}

TEST(key_repeat_toggles_nothing) {
    const Button keys[] = {KEY_1, KEY_B, KEY_R, KEY_K, KEY_TAB, KEY_P, KEY_ESCAPE, KEY_F1, KEY_F11};
    Shell *shell = start_game(NULL);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        send(shell, INPUT_REPEAT, keys[i]);
        assert_true(is_on(shell, SCREEN_PLAY));
    }
    assert_int_equal(workspace_of(shell)->overlays, 0);
    assert_ptr_equal(workspace_of(shell)->session.options.broad, carom_broad_method(0));
    assert_int_equal(workspace_of(shell)->session.options.resolver, CAROM_EXACT);
    assert_false(workspace_of(shell)->session.paused || workspace_of(shell)->panel);
    assert_false(shell->app.profile.settings.values[SETTING_FULL_SCREEN]);
    tap(shell, KEY_ESCAPE);
    send(shell, INPUT_REPEAT, KEY_ESCAPE);
    send(shell, INPUT_REPEAT, KEY_ENTER);
    assert_true(is_on(shell, SCREEN_GAME_PAUSE));
    finish(shell);
}

TEST(the_zoom_keys_beside_the_flying_keys_need_the_panel) {
    Shell *shell = start_game(NULL);
    tap(shell, KEY_E);
    assert_near(workspace_of(shell)->framing.doublings, 0, 0);
    tap(shell, KEY_TAB);
    tap(shell, KEY_E);
    assert_near(workspace_of(shell)->framing.doublings, 0.5, 0);
    finish(shell);
}

TEST(losing_focus_or_opening_a_menu_pauses_and_lets_go_of_thrust) {
    const Input interruptions[] = {{.kind = INPUT_CANCEL},
                                   {.kind = INPUT_PRESS, .button = KEY_ESCAPE},
                                   {.kind = INPUT_PRESS, .button = PAD_START},
                                   {.kind = INPUT_PRESS, .button = KEY_P},
                                   {.kind = INPUT_FULL_SCREEN, .amount = 0},
                                   {.kind = INPUT_PRESS, .button = KEY_F1}};
    for (size_t i = 0; i < COUNT_OF(interruptions); i++) {
        Shell *shell = start_game(NULL);
        shell->app.profile.settings.values[SETTING_FULL_SCREEN] = 1;
        send(shell, INPUT_PRESS, KEY_UP);
        shell_input(shell, &(Input){.kind = INPUT_STEER, .amount = 1});
        run_frames(shell, 3);
        assert_true(game_of(shell)->ships[0].thrusting);
        shell_input(shell, &interruptions[i]);
        run_frames(shell, 30);
        assert_int_equal(game_of(shell)->ticks, 6);
        tap(shell, KEY_ESCAPE);
        run_frames(shell, 1);
        assert_int_equal(game_of(shell)->ticks, 8);
        assert_false(game_of(shell)->ships[0].thrusting);
        assert_int_equal(game_of(shell)->last_input.ships[0].turn, 0);
        finish(shell);
    }
}

TEST(a_clock_that_jumps_an_hour_is_caught_up_by_a_tenth_of_a_second) {
    Shell *shell = start_game(NULL);
    shell_update(shell, 3600);
    assert_int_equal(game_of(shell)->ticks, 12);
    run_frames(shell, 60);
    assert_int_equal(game_of(shell)->ticks, 12 + GAME_HZ);
    finish(shell);
}

// The ship waits at one edge of the second, wrapped, sector and flies across it.
TEST(a_ship_that_wraps_is_never_shown_in_between) {
    Shell *shell = start_game(NULL);
    Game *game = game_of(shell);
    sector_begin(game, 2);
    const double width = arena_of(game->world).size.x;
    carom_Body ship = test_body(game->world, game->ships[0].id);
    ship.motion = (Motion){.position = {width - 5, 340}, .velocity = {200, 0}};
    test_set(game->world, ship);
    double shown = 0;
    for (int frame = 0; frame < 40; frame++) {
        shell_update(shell, GAME_TICK / 5);
        shown = ship_motion(shell).position.x;
        assert_at_most(fabs(remainder(shown, width)), 10);
    }
    assert_between(shown, 5, 10);
    finish(shell);
}

TEST(a_ship_that_respawns_is_shown_only_at_its_new_place) {
    Shell *shell = start_game(NULL);
    Game *game = game_of(shell);
    shell->app.profile.settings.values[SETTING_REPLAYS] = 0;
    game->ships[0].spawn = (Vec2){100, 100};
    crash(shell);
    for (int frame = 0; frame < 9000 && !game->ships[0].id; frame++) {
        shell_update(shell, GAME_TICK / 5);
    }
    const Vec2 shown = ship_motion(shell).position;
    assert_near(vec2_distance(shown, game->ships[0].spawn), 0, 1e-9);
    finish(shell);
}

static Phrase name_on_azerty(Button button) {
    return text_format("%s", button == KEY_A ? "Q" : button == KEY_W ? "Ц" : "other");
}

TEST(controls_follow_positions_and_help_shows_the_names_of_the_layout) {
    Shell *shell = start_game(NULL);
    shell->app.launch.name_button = name_on_azerty;
    send(shell, INPUT_PRESS, KEY_A);
    type(shell, "q");
    run_frames(shell, 10);
    assert_int_equal(game_of(shell)->last_input.ships[0].turn, -127);
    tap(shell, KEY_ESCAPE);
    choose(shell, "Help");
    assert_true(shows(shell, "other, Q"));
    assert_true(shows(shell, "other, Ц"));
    finish(shell);
}

TEST(a_rewound_slowed_or_classic_game_sets_no_high_score) {
    const Button aids[] = {KEY_1, KEY_B, KEY_COMMA, KEY_M, KEY_R, KEY_PERIOD};
    for (size_t i = 0; i < COUNT_OF(aids); i++) {
        Shell *shell = start_game(NULL);
        run_frames(shell, 10);
        tap(shell, KEY_K);
        tap(shell, aids[i]);
        tap(shell, KEY_K);
        run_frames(shell, 10);
        game_of(shell)->score = 500;
        go(shell, SCREEN_TITLE);
        choose(shell, "End it");
        assert_int_equal(scores_ranking(&shell->app.profile.scores, BOARD_NORMAL, 0).count,
                         aids[i] == KEY_1 || aids[i] == KEY_B);
        finish(shell);
    }
}

TEST(the_death_replay_stops_on_the_contact) {
    Shell *shell = start_game(NULL);
    const carom_Id ship_id = game_of(shell)->ships[0].id;
    crash(shell);
    run_until(shell, SCREEN_REPLAY);
    const uint64_t hash = game_hash(game_of(shell));
    const Death *death = &game_of(shell)->death;
    const Simulation *replay = &play_of(shell)->replay.replay.session.sim;
    assert_true(replay->game->ticks < death->tick);
    run_frames(shell, 90);
    assert_true(is_on(shell, SCREEN_REPLAY));
    assert_int_equal(replay->game->ticks, death->tick);
    assert_near(replay->phase, death->time, 0);
    // The very next thing to happen there is the blow.
    carom_World *world = test_copy(replay->world);
    assert_int_equal(carom_step_until(world, (carom_Until){.time = 1, .impact = true}, NULL),
                     CAROM_AT_IMPACT);
    const carom_Impacts impacts = carom_impacts(world);
    const carom_Impact *blow = &impacts.items[impacts.count - 1];
    assert_true(blow->a == ship_id || blow->b == ship_id);
    assert_near(blow->time, nextafter(replay->phase, 1), 0);
    assert_near(vec2_distance(blow->point, death->point), 0, 0);
    carom_world_destroy(world);
    run_until(shell, SCREEN_PLAY);
    assert_int_equal(game_hash(game_of(shell)), hash);
    finish(shell);
}

TEST(the_death_replay_can_be_skipped_and_does_not_come_back) {
    Shell *shell = start_game(NULL);
    crash(shell);
    run_until(shell, SCREEN_REPLAY);
    run_frames(shell, 30);
    tap(shell, KEY_SPACE);
    run_frames(shell, 5);
    assert_true(is_on(shell, SCREEN_PLAY));
    finish(shell);
}

TEST(keys_held_through_a_death_replay_fly_the_next_ship) {
    Shell *shell = start_game(NULL);
    crash(shell);
    send(shell, INPUT_PRESS, KEY_SPACE);
    send(shell, INPUT_PRESS, KEY_UP);
    run_until(shell, SCREEN_REPLAY);
    send(shell, INPUT_RELEASE, KEY_UP);
    run_until(shell, SCREEN_PLAY);
    for (int frame = 0; frame < 600 && !game_of(shell)->ships[0].id; frame++) {
        shell_update(shell, FRAME);
    }
    run_frames(shell, 2);
    assert_true(shots_in_flight(shell) > 0);
    assert_false(game_of(shell)->ships[0].thrusting);
    finish(shell);
}

TEST(losing_focus_in_a_death_replay_pauses) {
    Shell *shell = start_game(NULL);
    crash(shell);
    run_until(shell, SCREEN_REPLAY);
    send(shell, INPUT_CANCEL, BUTTON_NONE);
    assert_true(is_on(shell, SCREEN_GAME_PAUSE));
    assert_int_equal(shell->depth, 2);
    finish(shell);
}

TEST(overlays_and_switching_the_broad_phase_never_change_a_game) {
    Shell *plain = start_game(NULL);
    Shell *watched = start_game(NULL);
    workspace_of(plain)->autopilot = workspace_of(watched)->autopilot = true;
    workspace_show(workspace_of(watched), (1U << OVERLAYS) - 1);
    for (int frame = 0; frame < 900; frame++) {
        if (frame % 2) {
            tap(watched, KEY_B);
        }
        if (frame % 45 == 0) {
            tap(watched, KEY_V); // the split view hides the other overlays
        }
        run_frames(plain, 1);
        run_frames(watched, 1);
        shell_draw(watched);
        assert_int_equal(game_hash(game_of(watched)), game_hash(game_of(plain)));
    }
    assert_at_least((double)game_of(plain)->score, 100);
    finish(plain);
    finish(watched);
}

TEST(no_gamepad_direction_takes_the_keys_from_the_ship) {
    Shell *shell = start_game(NULL);
    for (Button button = PAD_LEFT_SHOULDER; button < BUTTONS; button++) {
        tap(shell, button);
        assert_true(focus_is_home(shell));
    }
    finish(shell);
}

TEST(after_the_pause_button_space_fires_again) {
    Shell *shell = start_game(NULL);
    choose(shell, "Pause");
    choose(shell, "Resume");
    tap(shell, KEY_SPACE);
    run_frames(shell, 1);
    assert_int_equal(shots_in_flight(shell), 1);
    finish(shell);
}

RUN_TESTS(CASE(no_gamepad_direction_takes_the_keys_from_the_ship),
          CASE(after_the_pause_button_space_fires_again),
          CASE(a_tap_between_ticks_fires_exactly_one_shot), CASE(key_repeat_toggles_nothing),
          CASE(the_zoom_keys_beside_the_flying_keys_need_the_panel),
          CASE(losing_focus_or_opening_a_menu_pauses_and_lets_go_of_thrust),
          CASE(a_clock_that_jumps_an_hour_is_caught_up_by_a_tenth_of_a_second),
          CASE(a_ship_that_wraps_is_never_shown_in_between),
          CASE(a_ship_that_respawns_is_shown_only_at_its_new_place),
          CASE(controls_follow_positions_and_help_shows_the_names_of_the_layout),

          CASE(a_rewound_slowed_or_classic_game_sets_no_high_score),
          CASE(the_death_replay_stops_on_the_contact),
          CASE(the_death_replay_can_be_skipped_and_does_not_come_back),
          CASE(keys_held_through_a_death_replay_fly_the_next_ship),
          CASE(losing_focus_in_a_death_replay_pauses),
          CASE(overlays_and_switching_the_broad_phase_never_change_a_game))
