// A match on the screen: whole ones by pads and by touch, and its menu and links.

#include "app/places.h"
#include "app/table_driver.h"
#include "game/match.h"
#include "platform/rig.h"

// One rock lies straight ahead, and two more a long way beyond it.
#define THREE_ROCKS                                                                                \
    "arena w=1080 h=600 version=2\n"                                                               \
    "circle x=100 y=300 r=16 role=cue\n"                                                           \
    "circle x=200 y=300 r=20 role=target\n"                                                        \
    "circle x=700 y=300 r=20 role=target\n"                                                        \
    "circle x=800 y=300 r=20 role=target\n"

static Shell *start_match(void) {
    return start_table(NULL,
                       (Route){.source = "three", .text = text_of(THREE_ROCKS), .players = 2});
}

static void follow(Shell *shell, const char *link) {
    Error error = {0};
    places_follow(shell, text_of(link), &error);
    assert_string_equal(error.text, "");
}

static void assert_address(const Shell *shell, const char *expected) {
    Bytes link = {0};
    places_locate(shell, &link);
    array_push(&link, '\0');
    assert_string_equal(link.items, expected);
    array_free(&link);
}

static void wait_for_turn(Shell *shell) {
    roll_to_rest(shell);
    run_frames(shell, 20);
}

static void play(Shell *shell, Stroke stroke) {
    attempt_of(shell)->cue.exact = stroke;
    tap(shell, KEY_SPACE);
    wait_for_turn(shell);
}

static void push(Shell *shell, Platform *platform, SDL_Joystick *pad, int button) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    run_loop(shell, platform, 1);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    run_loop(shell, platform, 1);
}

TEST(two_pads_play_a_whole_match_and_the_other_starts_the_rematch) {
    Platform *platform = open_platform(320, 240);
    SDL_Joystick *pads[] = {plug_in(), plug_in()};
    Shell *shell = start(NULL);
    shell->app.launch.scripted = false;
    follow(shell, "table/snooker?players=2");
    run_loop(shell, platform, 2);
    run_frames(shell, 20);
    const Game *game = game_of(shell);
    for (int stroke = 0; stroke < 2 * MATCH_STROKES_EACH; stroke++) {
        SDL_Joystick *pad = pads[stroke % 2];
        const double angle = attempt_stroke(attempt_of(shell)).angle;
        assert_true(shows(shell, stroke % 2 ? "Player 2's" : "Player 1's"));
        push(shell, platform, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        push(shell, platform, pad, SDL_CONTROLLER_BUTTON_A);
        push(shell, platform, pads[!(stroke % 2)], SDL_CONTROLLER_BUTTON_X); // Undo, when alone
        wait_for_turn(shell);
        assert_int_equal(table_state(game)->strokes, stroke + 1);
        assert_near(attempt_of(shell)->played[stroke].angle, angle + 1, 1e-9);
    }
    run_until(shell, SCREEN_TABLE_CLEARED);
    assert_true(game->score > 0);
    assert_true(shows(shell, match_leader(game) ? "Player 2 wins" : "Player 1 wins"));
    rest_hands(shell);
    look(shell);
    push(shell, platform, pads[1], SDL_CONTROLLER_BUTTON_A);
    assert_true(shows(shell, "Player 2's turn"));
    assert_int_equal(game_of(shell)->score, 0);
    assert_address(shell, "table/snooker?players=2&first=2");
    pull_out(pads[0]);
    pull_out(pads[1]);
    finish(shell);
    platform_close(platform);
}

// Taps straight ahead of the cue ball, and at this share of the power's slider.
static void strike_by_touch(Shell *shell, double power) {
    const Rect room = surround_of(attempt_of(shell), &shell->app).stage.room;
    tap_at(shell, (Vec2){rect_centre(room).x, room.max.y - 40});
    const Rect track = widget_called(shell, "Power").widget.track;
    tap_at(shell, (Vec2){track.min.x + power * rect_size(track).x, rect_centre(track).y});
    press(shell, "Strike");
    wait_for_turn(shell);
}

TEST(a_passed_phone_plays_a_whole_match) {
    Shell *shell = start_match();
    shell->ui.window = (Vec2){390, 844};
    assert_contains(notice_of(shell), "Player 1's turn");
    strike_by_touch(shell, 0.2);
    assert_string_equal(notice_of(shell), "Player 1 scored 100. Player 2's turn, with 0 to 100.");
    assert_true(shows(shell, "Player 2's turn") && shows(shell, "Player 1 scored 100."));
    assert_true(speaks(shell, "Player 1: 100 points, 4 strokes left"));
    strike_by_touch(shell, 0.5);
    run_until(shell, SCREEN_TABLE_CLEARED);
    assert_string_equal(notice_of(shell), "Player 2 scored 300. Player 2 wins, with 300 to 100.");
    rest_hands(shell);
    press(shell, "Rematch");
    assert_true(shows(shell, "Player 2's turn"));
    finish(shell);
}

TEST(a_press_that_was_meant_to_hurry_does_not_play_the_next_turn) {
    Shell *shell = start_match();
    attempt_of(shell)->cue.exact = (Stroke){0, 0.2};
    tap(shell, KEY_SPACE);
    roll_to_rest(shell);
    tap(shell, KEY_SPACE);
    assert_played(shell, "0:0.2");
    finish(shell);
}

TEST(only_the_menu_takes_strokes_back) {
    Shell *shell = start_match();
    play(shell, (Stroke){0, 0.2});
    const Button keys[] = {KEY_Z, KEY_BACKSPACE, KEY_F2, PAD_X, PAD_Y};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        tap(shell, keys[i]);
        assert_played(shell, "0:0.2");
    }
    const char *const rows[] = {"Start again", "Bring the match back", "Take back a stroke"};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        tap(shell, KEY_ESCAPE);
        choose(shell, rows[i]);
        assert_int_equal(game_of(shell)->ships[0].score, i == 1 ? 100 : 0);
        assert_int_equal(table_player(game_of(shell)), i == 1);
    }
    finish(shell);
}

TEST(a_reload_keeps_the_match_and_it_wins_no_stars) {
    Shell *shell = start(NULL);
    follow(shell, "table/bank?players=2&first=2&played=180:0.05");
    assert_true(shows(shell, "Player 1's turn"));
    assert_address(shell, "table/bank?players=2&first=2&played=180:0.05");
    follow(shell, "table/bank?players=2&played=45:0.65");
    run_until(shell, SCREEN_TABLE_CLEARED);
    assert_true(shows(shell, "Player 1 wins"));
    assert_int_equal(stars_total(&shell->app.profile.stars).won, 0);
    Error error;
    assert_false(places_follow(shell, text_of("table/bank?players=3"), &error));
    assert_contains(error.text, "players");
    assert_false(places_follow(shell, text_of("table/bank?first=2"), &error));
    assert_contains(error.text, "first");
    finish(shell);
}

TEST(the_list_and_the_menu_lead_to_a_match_and_back) {
    Shell *shell = start(NULL);
    go(shell, SCREEN_TABLES);
    assert_null(find_widget(shell, "Harbour"));
    press(shell, "Two players");
    assert_address(shell, "tables?players=2");
    press(shell, "Harbour");
    assert_address(shell, "table/harbour?players=2");
    tap(shell, KEY_ESCAPE);
    choose(shell, "Tables");
    press(shell, "Bank");
    assert_address(shell, "table/bank?players=2");
    tap(shell, KEY_ESCAPE);
    choose(shell, "Play it alone");
    assert_address(shell, "table/bank");
    tap(shell, KEY_ESCAPE);
    choose(shell, "Play it as a match");
    assert_address(shell, "table/bank?players=2");
    finish(shell);
}

TEST(the_autopilot_plays_both) {
    Shell *shell = start(NULL);
    shell->app.launch.autopilot = true;
    follow(shell, "table/straight?players=2");
    for (int frame = 0; frame < 9000 && !is_on(shell, SCREEN_TABLE_CLEARED); frame++) {
        run_frames(shell, 1);
    }
    assert_true(is_on(shell, SCREEN_TABLE_CLEARED) && game_of(shell)->score > 0);
    finish(shell);
}

RUN_TESTS(CASE(two_pads_play_a_whole_match_and_the_other_starts_the_rematch),
          CASE(a_passed_phone_plays_a_whole_match),
          CASE(a_press_that_was_meant_to_hurry_does_not_play_the_next_turn),
          CASE(only_the_menu_takes_strokes_back),
          CASE(a_reload_keeps_the_match_and_it_wins_no_stars),
          CASE(the_list_and_the_menu_lead_to_a_match_and_back), CASE(the_autopilot_plays_both))
