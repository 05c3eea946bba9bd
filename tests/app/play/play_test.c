#include "app/driver.h"
#include "game/modes/run/wave.h"
#include "support/worlds.h"

static int shots_in_flight(Shell *app) {
    int count = 0;
    ARRAY_EACH (const Entity, entity, &game_of(app)->entities) {
        count += entity->kind == KIND_SHOT;
    }
    return count;
}

static Motion ship_motion(Shell *app) {
    return test_body(game_of(app)->world, game_of(app)->ship.id).motion;
}

// Throws a rock at the unshielded ship, and runs until it has struck. That takes longer than a
// replay's lead-up, since no input can replay the throw.
static void crash(Shell *app) {
    Game *game = game_of(app);
    const int lives = game->lives;
    game->ship.grace = 0;
    run_frames(app, 30);
    const Entity *rock = game->entities.items;
    while (rock->kind != KIND_ROCK) {
        rock++;
    }
    carom_Body body = test_body(game->world, rock->id);
    body.motion =
        (Motion){.position = vec2_add(ship_motion(app).position, (Vec2){body.shape.radius + 50, 0}),
                 .velocity = {-60, 0}};
    test_set(game->world, body);
    for (int frame = 0; frame < 120 && game->lives == lives; frame++) {
        shell_update(app, FRAME);
    }
    assert_int_equal(game->lives, lives - 1);
}

static Shell *lose_with(int64_t score) {
    Shell *app = start_game(NULL);
    game_of(app)->lives = 1;
    crash(app);
    game_of(app)->score = score;
    run_until(app, SCREEN_GAME_OVER);
    return app;
}

TEST(a_tap_between_ticks_fires_exactly_one_shot) {
    const double next_frames[] = {GAME_TICK / 100, 5 * GAME_TICK};
    for (size_t i = 0; i < COUNT_OF(next_frames); i++) {
        Shell *app = start_game(NULL);
        shell_update(app, GAME_TICK / 2);
        tap(app, KEY_SPACE);
        shell_update(app, next_frames[i]);
        assert_int_equal(game_of(app)->ticks, i ? 6 : 1);
        int fired = shots_in_flight(app);
        for (int tick = 0; tick < GAME_HZ; tick++) {
            shell_update(app, GAME_TICK);
            fired += game_of(app)->ship.since_shot == 0;
        }
        assert_int_equal(fired, 1);
        finish(app);
    }
}

TEST(key_repeat_toggles_nothing) {
    const Button keys[] = {KEY_1, KEY_B, KEY_R, KEY_K, KEY_TAB, KEY_P, KEY_ESCAPE, KEY_F1, KEY_F11};
    Shell *app = start_game(NULL);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        send(app, INPUT_REPEAT, keys[i]);
        assert_true(is_on(app, SCREEN_PLAY));
    }
    assert_int_equal(workspace_of(app)->overlays, 0);
    assert_ptr_equal(workspace_of(app)->session.options.broad, carom_broad_method(0));
    assert_int_equal(workspace_of(app)->session.options.resolver, CAROM_EXACT);
    assert_false(workspace_of(app)->session.paused || workspace_of(app)->panel);
    assert_false(app->ui.profile.settings.values[SETTING_FULL_SCREEN]);
    tap(app, KEY_ESCAPE);
    send(app, INPUT_REPEAT, KEY_ESCAPE);
    send(app, INPUT_REPEAT, KEY_ENTER);
    assert_true(is_on(app, SCREEN_GAME_PAUSE));
    finish(app);
}

TEST(the_zoom_keys_beside_the_flying_keys_need_the_panel) {
    Shell *app = start_game(NULL);
    tap(app, KEY_E);
    assert_near(workspace_of(app)->framing.doublings, 0, 0);
    tap(app, KEY_TAB);
    tap(app, KEY_E);
    assert_near(workspace_of(app)->framing.doublings, 0.5, 0);
    finish(app);
}

TEST(losing_focus_or_opening_a_menu_pauses_and_lets_go_of_thrust) {
    const Input interruptions[] = {{.kind = INPUT_CANCEL},
                                   {.kind = INPUT_PRESS, .button = KEY_ESCAPE},
                                   {.kind = INPUT_PRESS, .button = PAD_START},
                                   {.kind = INPUT_PRESS, .button = KEY_F1}};
    for (size_t i = 0; i < COUNT_OF(interruptions); i++) {
        Shell *app = start_game(NULL);
        send(app, INPUT_PRESS, KEY_UP);
        shell_input(app, &(Input){.kind = INPUT_STEER, .amount = 1});
        run_frames(app, 3);
        assert_true(game_of(app)->ship.thrusting);
        shell_input(app, &interruptions[i]);
        run_frames(app, 30);
        assert_int_equal(game_of(app)->ticks, 6);
        tap(app, KEY_ESCAPE);
        run_frames(app, 1);
        assert_int_equal(game_of(app)->ticks, 8);
        assert_false(game_of(app)->ship.thrusting);
        assert_int_equal(game_of(app)->ship.last_input.turn, 0);
        finish(app);
    }
}

TEST(a_clock_that_jumps_an_hour_is_caught_up_by_a_tenth_of_a_second) {
    Shell *app = start_game(NULL);
    shell_update(app, 3600);
    assert_int_equal(game_of(app)->ticks, 12);
    run_frames(app, 60);
    assert_int_equal(game_of(app)->ticks, 12 + GAME_HZ);
    finish(app);
}

// The ship waits at one edge of the second, wrapped, sector and flies across it.
TEST(a_ship_that_wraps_is_never_shown_in_between) {
    Shell *app = start_game(NULL);
    Game *game = game_of(app);
    wave_begin(game, 2);
    const double width = arena_of(game->world).size.x;
    carom_Body ship = test_body(game->world, game->ship.id);
    ship.motion = (Motion){.position = {width - 5, 340}, .velocity = {200, 0}};
    test_set(game->world, ship);
    double shown = 0;
    for (int frame = 0; frame < 40; frame++) {
        shell_update(app, GAME_TICK / 5);
        shown = ship_motion(app).position.x;
        assert_at_most(fabs(remainder(shown, width)), 10);
    }
    assert_between(shown, 5, 10);
    finish(app);
}

TEST(a_ship_that_respawns_is_shown_only_at_its_new_place) {
    Shell *app = start_game(NULL);
    Game *game = game_of(app);
    app->ui.profile.settings.values[SETTING_REPLAYS] = 0;
    game->wave.spawn = (Vec2){100, 100};
    crash(app);
    for (int frame = 0; frame < 9000 && !game->ship.id; frame++) {
        shell_update(app, GAME_TICK / 5);
    }
    const Vec2 shown = ship_motion(app).position;
    assert_near(vec2_distance(shown, game->wave.spawn), 0, 1e-9);
    finish(app);
}

static Phrase name_on_azerty(Button button) {
    return text_format("%s", button == KEY_A ? "Q" : button == KEY_W ? "Ц" : "other");
}

TEST(controls_follow_positions_and_help_shows_the_names_of_the_layout) {
    Shell *app = start_game(NULL);
    app->ui.launch.name_button = name_on_azerty;
    send(app, INPUT_PRESS, KEY_A);
    type(app, "q");
    run_frames(app, 10);
    assert_int_equal(game_of(app)->ship.last_input.turn, -127);
    tap(app, KEY_ESCAPE);
    choose(app, "Help");
    assert_true(shows(app, "other, Q"));
    assert_true(shows(app, "other, Ц"));
    finish(app);
}

TEST(names_are_typed_as_text_and_deleted_by_whole_letters) {
    Shell *app = lose_with(500);
    run_frames(app, 30);
    tap(app, KEY_BACKSPACE);
    tap(app, KEY_A);
    type(app, "");
    type(app, " Юé");
    tap(app, KEY_BACKSPACE);
    assert_string_equal(play_of(app)->game_over.name, "Ю");
    tap(app, KEY_SPACE);
    type(app, " \xFF\tабвгдежзиклмн");
    assert_true(shows(app, "Ю абвгдежзик_"));
    tap(app, KEY_ENTER);
    assert_string_equal(app->ui.profile.scores.boards[BOARD_RUN].entries[0].name, "Ю абвгдежзик");
    finish(app);
}

TEST(a_name_can_be_spelt_on_a_gamepad) {
    const Button presses[] = {PAD_RIGHT, PAD_UP, PAD_RIGHT, PAD_RIGHT, PAD_LEFT, PAD_A};
    Shell *app = lose_with(500);
    run_frames(app, 30);
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        tap(app, presses[i]);
    }
    assert_string_equal(app->ui.profile.scores.boards[BOARD_RUN].entries[0].name, "BA");
    finish(app);
}

TEST(buttons_still_being_hammered_at_game_over_do_nothing) {
    const Button presses[] = {PAD_A, PAD_B, PAD_UP, PAD_STICK_RIGHT, KEY_SPACE};
    Shell *app = lose_with(500);
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        tap(app, presses[i]);
    }
    type(app, "w");
    assert_true(is_on(app, SCREEN_GAME_OVER));
    assert_string_equal(play_of(app)->game_over.name, "");
    finish(app);
}

TEST(one_key_leads_from_game_over_to_a_new_game) {
    Shell *app = lose_with(1234);
    assert_true(shows(app, "1,234"));
    tap(app, KEY_ENTER);
    assert_true(is_on(app, SCREEN_PLAY));
    assert_int_equal(game_of(app)->lives, STARTING_LIVES);
    assert_int_equal(game_of(app)->score, 0);
    assert_int_equal(app->ui.profile.scores.boards[BOARD_RUN].count, 1);
    assert_int_equal(app->ui.profile.scores.boards[BOARD_RUN].entries[0].points, 1234);
    finish(app);
}

TEST(a_rewound_slowed_or_classic_game_sets_no_high_score) {
    const Button aids[] = {KEY_1, KEY_B, KEY_COMMA, KEY_M, KEY_R, KEY_PERIOD};
    for (size_t i = 0; i < COUNT_OF(aids); i++) {
        Shell *app = start_game(NULL);
        run_frames(app, 10);
        tap(app, KEY_K);
        tap(app, aids[i]);
        tap(app, KEY_K);
        run_frames(app, 10);
        game_of(app)->score = 500;
        go(app, SCREEN_TITLE);
        assert_int_equal(app->ui.profile.scores.boards[BOARD_RUN].count,
                         aids[i] == KEY_1 || aids[i] == KEY_B);
        finish(app);
    }
}

TEST(the_death_replay_stops_on_the_contact) {
    Shell *app = start_game(NULL);
    const carom_Id ship_id = game_of(app)->ship.id;
    crash(app);
    run_until(app, SCREEN_REPLAY);
    const uint64_t hash = game_hash(game_of(app));
    const Death *death = &game_of(app)->death;
    const Simulation *replay = &play_of(app)->replay.replay.session.sim;
    assert_true(replay->game->ticks < death->tick);
    run_frames(app, 90);
    assert_true(is_on(app, SCREEN_REPLAY));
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
    run_until(app, SCREEN_PLAY);
    assert_int_equal(game_hash(game_of(app)), hash);
    finish(app);
}

TEST(the_death_replay_can_be_skipped_and_does_not_come_back) {
    Shell *app = start_game(NULL);
    crash(app);
    run_until(app, SCREEN_REPLAY);
    run_frames(app, 30);
    tap(app, KEY_SPACE);
    run_frames(app, 5);
    assert_true(is_on(app, SCREEN_PLAY));
    finish(app);
}

TEST(keys_held_through_a_death_replay_fly_the_next_ship) {
    Shell *app = start_game(NULL);
    crash(app);
    send(app, INPUT_PRESS, KEY_SPACE);
    send(app, INPUT_PRESS, KEY_UP);
    run_until(app, SCREEN_REPLAY);
    send(app, INPUT_RELEASE, KEY_UP);
    run_until(app, SCREEN_PLAY);
    for (int frame = 0; frame < 600 && !game_of(app)->ship.id; frame++) {
        shell_update(app, FRAME);
    }
    run_frames(app, 2);
    assert_true(shots_in_flight(app) > 0);
    assert_false(game_of(app)->ship.thrusting);
    finish(app);
}

TEST(losing_focus_in_a_death_replay_pauses) {
    Shell *app = start_game(NULL);
    crash(app);
    run_until(app, SCREEN_REPLAY);
    send(app, INPUT_CANCEL, BUTTON_NONE);
    assert_true(is_on(app, SCREEN_GAME_PAUSE));
    assert_int_equal(app->depth, 2);
    finish(app);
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

TEST(a_rebound_key_flies_the_ship_leaves_its_old_job_and_is_remembered) {
    const Path folder = new_folder();
    Shell *app = start(folder.text);
    choose(app, "Settings");
    choose(app, "Controls");
    choose(app, "Thrust");
    tap(app, KEY_ESCAPE);
    assert_int_equal(app->ui.profile.settings.buttons[CONTROL_THRUST][BINDING_KEY], KEY_UP);
    choose(app, "Fire");
    tap(app, KEY_W);
    assert_contains(notice_of(app), "taken from Thrust");
    finish(app);

    app = start_game(folder.text);
    tap(app, KEY_W);
    shell_update(app, GAME_TICK);
    assert_int_equal(shots_in_flight(app), 1);
    assert_false(game_of(app)->ship.thrusting);
    finish(app);
}

TEST(the_key_list_follows_a_key_that_was_taken_for_flying) {
    Shell *app = start_game(NULL);
    tap(app, KEY_F1);
    assert_true(shows(app, "Esc, ") && !shows(app, "Freeze or run *"));
    settings_bind(&app->ui.profile.settings, CONTROL_FIRE, KEY_P);
    settings_bind(&app->ui.profile.settings, CONTROL_THRUST, KEY_K);
    assert_true(!shows(app, "Esc, ") && shows(app, "Freeze or run *"));
    finish(app);
}

RUN_TESTS(CASE(the_key_list_follows_a_key_that_was_taken_for_flying),
          CASE(a_tap_between_ticks_fires_exactly_one_shot), CASE(key_repeat_toggles_nothing),
          CASE(the_zoom_keys_beside_the_flying_keys_need_the_panel),
          CASE(losing_focus_or_opening_a_menu_pauses_and_lets_go_of_thrust),
          CASE(a_clock_that_jumps_an_hour_is_caught_up_by_a_tenth_of_a_second),
          CASE(a_ship_that_wraps_is_never_shown_in_between),
          CASE(a_ship_that_respawns_is_shown_only_at_its_new_place),
          CASE(controls_follow_positions_and_help_shows_the_names_of_the_layout),
          CASE(names_are_typed_as_text_and_deleted_by_whole_letters),
          CASE(a_name_can_be_spelt_on_a_gamepad),
          CASE(buttons_still_being_hammered_at_game_over_do_nothing),
          CASE(one_key_leads_from_game_over_to_a_new_game),
          CASE(a_rewound_slowed_or_classic_game_sets_no_high_score),
          CASE(the_death_replay_stops_on_the_contact),
          CASE(the_death_replay_can_be_skipped_and_does_not_come_back),
          CASE(keys_held_through_a_death_replay_fly_the_next_ship),
          CASE(losing_focus_in_a_death_replay_pauses),
          CASE(overlays_and_switching_the_broad_phase_never_change_a_game),
          CASE(a_rebound_key_flies_the_ship_leaves_its_old_job_and_is_remembered))
