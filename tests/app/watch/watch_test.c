// Watching a game again, by every kind of input.

#include "app/driver.h"

enum { FLOWN_SECONDS = 30 };

// The autopilot's game counts as the player's, and then its last ship is lost.
static Shell *play_and_lose(void) {
    Shell *shell = start_game(NULL);
    Game *game = game_of(shell);
    shell->app.launch.dust = 0;
    game->lives = 1;
    workspace_of(shell)->autopilot = true;
    run_frames(shell, FLOWN_SECONDS * 60);
    workspace_of(shell)->autopilot = false;
    send(shell, INPUT_PRESS, KEY_UP);
    for (int frame = 0; frame < 60000 && !is_on(shell, SCREEN_GAME_OVER); frame++) {
        shell->app.choice = game_is_choosing(game);
        run_frames(shell, 1);
    }
    send(shell, INPUT_RELEASE, KEY_UP);
    assert_true(is_on(shell, SCREEN_GAME_OVER));
    rest_hands(shell);
    return shell;
}

static Shell *start_watching(void) {
    Shell *shell = play_and_lose();
    press(shell, "Watch");
    assert_true(is_on(shell, SCREEN_WATCH));
    return shell;
}

// The screen's state begins with it.
static Workspace *watched(Shell *shell) {
    assert_true(is_on(shell, SCREEN_WATCH));
    return shell_top(shell)->state;
}

static const Game *shown(Shell *shell) {
    return watched(shell)->session.sim.game;
}

// Returns the tick that it leads to.
static uint64_t tap_and_look(Shell *shell, Button button) {
    tap(shell, button);
    run_frames(shell, 1);
    return shown(shell)->ticks;
}

TEST(it_plays_the_whole_game_with_sound_and_stops_where_that_did) {
    Shell *shell = start_watching();
    const Session *session = &watched(shell)->session;
    for (int i = 0; i < 5; i++) {
        tap(shell, KEY_UP);
    }
    assert_true(shows(shell, "8×"));
    shell->app.sounds.tones.count = 0;
    run_frames(shell, 60);
    assert_in_range(shown(shell)->ticks, SECONDS(6), SECONDS(8) + 1);
    assert_true(shell->app.sounds.tones.count > 0);
    while (!session->paused) {
        run_frames(shell, 1);
    }
    assert_int_equal(game_hash(shown(shell)), game_hash(game_of(shell)));
    assert_int_equal(tap_and_look(shell, KEY_SPACE), 1);
    assert_false(session->paused);
    finish(shell);
}

TEST(it_leaves_the_game_its_score_and_a_half_typed_name_alone) {
    Shell *shell = play_and_lose();
    const GameOver *over = &play_of(shell)->game_over;
    const uint64_t hash = game_hash(game_of(shell));
    const int64_t points = over->entry.filed.points;
    assert_true(points > 0);
    type(shell, "Ad");
    press(shell, "Watch");
    const Button keys[] = {KEY_PAGE_DOWN, KEY_M, KEY_PERIOD, KEY_R, KEY_Y, KEY_B, KEY_K, KEY_END};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        tap_and_look(shell, keys[i]);
    }
    assert_int_equal(game_hash(shown(shell)), hash);
    tap(shell, KEY_ESCAPE);
    assert_true(is_on(shell, SCREEN_GAME_OVER));
    assert_int_equal(game_hash(game_of(shell)), hash);
    assert_int_equal(game_over_score(over, &shell->app).points, points);
    assert_true(over->naming);
    assert_string_equal(over->name.text, "Ad");
    finish(shell);
}

TEST(keys_and_a_pad_pause_skip_slow_and_jump_from_mark_to_mark) {
    const struct {
        Button pause, back, on, slower, previous, next, leave;
    } devices[] = {
        {KEY_SPACE, KEY_LEFT, KEY_RIGHT, KEY_DOWN, KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_ESCAPE},
        {PAD_A, PAD_LEFT, PAD_RIGHT, PAD_DOWN, PAD_LEFT_SHOULDER, PAD_RIGHT_SHOULDER, PAD_B}};
    Shell *shell = play_and_lose();
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        press(shell, "Watch");
        run_frames(shell, 10);
        const uint64_t tick = tap_and_look(shell, devices[i].pause);
        assert_int_equal(tap_and_look(shell, devices[i].on), tick + (uint64_t)SECONDS(5));
        assert_int_equal(tap_and_look(shell, devices[i].back), tick);
        int chains = 0;
        int sectors = 0;
        uint64_t death = 0;
        while (tap_and_look(shell, devices[i].next) < game_of(shell)->ticks) {
            chains += strstr(notice_of(shell), "A chain of") != NULL;
            sectors += strstr(notice_of(shell), "Sector") != NULL;
            death = strstr(notice_of(shell), "lost") ? shown(shell)->ticks : death;
        }
        assert_true(chains > 0);
        assert_int_equal(sectors, game_of(shell)->sector.number - 1);
        assert_int_equal(death, game_of(shell)->death.tick - (uint64_t)SECONDS(1));
        assert_int_equal(tap_and_look(shell, devices[i].previous), death);
        tap(shell, devices[i].slower);
        tap(shell, devices[i].pause);
        run_frames(shell, 30);
        assert_in_range(shown(shell)->ticks, death + 29, death + 31);
        tap(shell, devices[i].leave);
        assert_true(is_on(shell, SCREEN_GAME_OVER));
    }
    finish(shell);
}

// With no time to spare, a frame gets only a little way towards a far tick.
TEST(the_timeline_follows_a_mouse_or_a_finger_and_never_holds_up_a_frame) {
    const InputKind kinds[][3] = {{INPUT_CLICK, INPUT_POINT, INPUT_UNCLICK},
                                  {INPUT_TOUCH, INPUT_TOUCH_MOVE, INPUT_TOUCH_END}};
    Shell *shell = start_watching();
    const Session *session = &watched(shell)->session;
    const double last = (double)session->playback.last;
    shell->app.tick_budget = -1;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const Rect track = widget_called(shell, "Timeline").widget.track;
        look(shell);
        touch(shell, kinds[i][0], 0, rect_centre(track));
        Vec2 point = rect_centre(track);
        int unfinished = 0;
        for (int step = 9; step > 0; step--) {
            point.x = track.min.x + rect_size(track).x * step / 10;
            touch(shell, kinds[i][1], 0, point);
            run_frames(shell, 1);
            assert_near(widget_called(shell, "Timeline").widget.range.value, last * step / 10,
                        last / 500);
            assert_near((double)shown(shell)->ticks, last * step / 10, SECONDS(1) + last / 500);
            unfinished += session->playback.sought != 0;
        }
        assert_true(unfinished > 0);
        const uint64_t held = playback_tick(&session->playback);
        run_frames(shell, 200);
        assert_int_equal(shown(shell)->ticks, held);
        touch(shell, kinds[i][2], 0, point);
        shell_draw(shell);
        run_frames(shell, 10);
        assert_true(shown(shell)->ticks > held);
    }
    finish(shell);
}

TEST(a_finger_works_every_button_on_a_phone) {
    Shell *shell = start_watching();
    const Workspace *workspace = watched(shell);
    shell_resize(shell, (Vec2){320, 568});
    shell->ui.device = DEVICE_TOUCH;
    press(shell, "The game");
    assert_true(workspace->session.paused);
    press(shell, "Play or pause");
    assert_false(workspace->session.paused);
    press(shell, "Next mark");
    press(shell, "Next mark");
    const uint64_t second = playback_tick(&workspace->session.playback);
    press(shell, "Previous mark");
    assert_true(playback_tick(&workspace->session.playback) < second);
    press(shell, "Slower");
    assert_true(shows(shell, "1/2×"));
    press(shell, "Faster");
    assert_near(workspace_speed(workspace), 1, 0);
    press(shell, "Lab");
    assert_true(workspace->panel);
    press(shell, "Done");
    assert_true(is_on(shell, SCREEN_GAME_OVER));
    finish(shell);
}

TEST(the_labs_tools_work_but_for_those_that_would_change_the_game) {
    Shell *shell = start_watching();
    Workspace *workspace = watched(shell);
    shell->app.launch.dust = 300;
    const Button keys[] = {KEY_TAB, KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8,
                           KEY_9,   KEY_0, KEY_I, KEY_O, KEY_F, KEY_G, KEY_J, KEY_C};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        tap_and_look(shell, keys[i]);
        shell->app.tick_budget = i % 2 ? -1 : INFINITY;
        tap_and_look(shell, i % 3 ? KEY_PAGE_DOWN : KEY_PAGE_UP);
        shell_draw(shell);
    }
    tap_and_look(shell, KEY_HOME);
    const Race *race = &instruments_of(&workspace->session)->race;
    for (int frame = 0; frame < 600 && !race->has_results; frame++) {
        run_frames(shell, 1);
    }
    assert_true(race->has_results);
    while (!workspace->session.dust.grains) {
        tap_and_look(shell, KEY_RIGHT);
    }
    workspace->unfolded = ~0U;
    assert_non_null(find_widget(shell, "Dust +"));
    assert_null(find_widget(shell, "Discrete"));
    assert_null(find_widget(shell, "Autopilot"));
    tap_and_look(shell, KEY_RIGHT);
    const uint64_t tick = tap_and_look(shell, KEY_COMMA);
    assert_int_equal(tap_and_look(shell, KEY_PERIOD), tick + 1);
    assert_int_equal(tap_and_look(shell, KEY_COMMA), tick + 1 - MILLISECONDS(100));
    tap(shell, KEY_F7);
    assert_true(is_on(shell, SCREEN_STEPS));
    tap(shell, KEY_ESCAPE);
    assert_true(is_on(shell, SCREEN_WATCH));
    finish(shell);
}

RUN_TESTS(CASE(it_plays_the_whole_game_with_sound_and_stops_where_that_did),
          CASE(it_leaves_the_game_its_score_and_a_half_typed_name_alone),
          CASE(keys_and_a_pad_pause_skip_slow_and_jump_from_mark_to_mark),
          CASE(the_timeline_follows_a_mouse_or_a_finger_and_never_holds_up_a_frame),
          CASE(a_finger_works_every_button_on_a_phone),
          CASE(the_labs_tools_work_but_for_those_that_would_change_the_game))
