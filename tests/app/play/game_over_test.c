// The name on a score, and the presses that were meant for the game.

#include "app/driver.h"
#include "game/rules/ship.h"

static void lose(Shell *shell, int64_t score) {
    run_frames(shell, 30);
    Game *game = game_of(shell);
    game->score = score;
    game->lives = 1;
    game->ships[0].shielded = false;
    ship_kill(game, game->ships, (Death){.killer = KIND_ROCK, .point = game->sector.spawn});
}

static Shell *lose_with(int64_t score) {
    Shell *shell = start_game(NULL);
    lose(shell, score);
    run_until(shell, SCREEN_GAME_OVER);
    return shell;
}

static const char *name_of(Shell *shell) {
    return play_of(shell)->game_over.name.text;
}

static Ranking runs_of(const Shell *shell) {
    return scores_ranking(&shell->app.profile.scores, BOARD_NORMAL, 0);
}

// As a keyboard sends them, with a few frames between letters.
static void type_keys(Shell *shell, const char *letters) {
    for (; *letters; letters++) {
        const bool capital = *letters < 'a';
        const Button key = (Button)(KEY_A + *letters - (capital ? 'A' : 'a'));
        if (capital) {
            send(shell, INPUT_PRESS, KEY_LEFT_SHIFT);
        }
        send(shell, INPUT_PRESS, key);
        type(shell, (char[]){*letters, 0});
        send(shell, INPUT_RELEASE, key);
        send(shell, INPUT_RELEASE, KEY_LEFT_SHIFT);
        run_frames(shell, 6);
    }
}

TEST(typing_replaces_the_offer_and_is_edited_by_whole_letters) {
    Shell *shell = lose_with(500);
    rest_hands(shell);
    assert_string_equal(name_of(shell), "Pilot");
    type(shell, "Юé");
    tap(shell, KEY_BACKSPACE);
    assert_string_equal(name_of(shell), "Ю");
    tap(shell, KEY_SPACE);
    type(shell, " \xFF\tабвгдежзиклмн");
    assert_true(shows(shell, "Ю абвгдежзик"));
    tap(shell, KEY_HOME);
    tap(shell, KEY_DELETE);
    tap(shell, KEY_ENTER);
    assert_string_equal(runs_of(shell).entries[0].name, "абвгдежзик");
    finish(shell);
}

TEST(a_name_that_is_typed_at_once_is_kept_whole) {
    const char *const names[] = {"Sandra", "sandra", "Ada", "bob"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Shell *shell = lose_with(500);
        type_keys(shell, names[i]);
        assert_string_equal(name_of(shell), names[i]);
        finish(shell);
    }
}

TEST(a_name_can_be_spelt_on_a_gamepad) {
    const Button presses[] = {PAD_RIGHT, PAD_UP, PAD_RIGHT, PAD_RIGHT, PAD_LEFT, PAD_A};
    Shell *shell = lose_with(500);
    rest_hands(shell);
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        tap(shell, presses[i]);
    }
    assert_string_equal(runs_of(shell).entries[0].name, "BA");
    finish(shell);
}

TEST(buttons_still_being_hammered_do_nothing) {
    const Button presses[] = {PAD_A, PAD_B, PAD_UP, PAD_STICK_RIGHT, KEY_SPACE};
    Shell *shell = lose_with(500);
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        tap(shell, presses[i]);
        run_frames(shell, 20);
    }
    type_keys(shell, "w");
    assert_true(is_on(shell, SCREEN_GAME_OVER));
    assert_string_equal(name_of(shell), "Pilot");
    finish(shell);
}

TEST(a_flying_key_spells_no_name_until_the_keys_have_been_still) {
    Shell *shell = lose_with(500);
    for (int i = 0; i < 20; i++) {
        type_keys(shell, "a");
        run_frames(shell, 24);
    }
    rest_hands(shell);
    send(shell, INPUT_REPEAT, KEY_D); // held since before the screen came up
    type(shell, "d");
    assert_string_equal(name_of(shell), "Pilot");
    type_keys(shell, "ad");
    assert_string_equal(name_of(shell), "ad");
    finish(shell);
}

TEST(an_escape_that_was_meant_for_the_replay_does_not_skip_game_over) {
    Shell *shell = lose_with(500);
    run_frames(shell, 10);
    tap(shell, KEY_ESCAPE);
    assert_true(is_on(shell, SCREEN_GAME_OVER));
    rest_hands(shell);
    type(shell, "Ann");
    tap(shell, KEY_ESCAPE);
    assert_true(is_on(shell, SCREEN_TITLE));
    assert_string_equal(runs_of(shell).entries[0].name, "Ann");
    finish(shell);
}

TEST(enter_confirms_the_name_shows_the_rank_and_then_plays_again) {
    Shell *shell = lose_with(1234);
    assert_true(shows(shell, "1,234"));
    type(shell, "Ann");
    tap(shell, KEY_ENTER);
    assert_true(shows(shell, "Number 1 in the top ten") && shows(shell, "Ann"));
    assert_null(find_widget(shell, "Your name"));
    tap(shell, KEY_ENTER);
    assert_true(is_on(shell, SCREEN_PLAY));
    assert_int_equal(game_of(shell)->lives, difficulties[DIFFICULTY_NORMAL].ships);
    assert_int_equal(game_of(shell)->score, 0);
    assert_int_equal(runs_of(shell).count, 1);
    assert_int_equal(runs_of(shell).entries[0].points, 1234);

    lose(shell, 1000);
    run_until(shell, SCREEN_GAME_OVER);
    assert_true(shows(shell, "Number 2 in the top ten"));
    assert_string_equal(name_of(shell), "Ann");
    finish(shell);
}

TEST(with_no_place_to_name_one_key_leads_to_a_new_game) {
    Shell *shell = lose_with(0);
    rest_hands(shell);
    tap(shell, KEY_ENTER);
    assert_true(is_on(shell, SCREEN_PLAY) && !game_is_over(game_of(shell)));
    finish(shell);
}

TEST(game_over_shows_the_seed_and_can_play_it_again) {
    Shell *shell = lose_with(500);
    const uint64_t seed = workspace_of(shell)->origin.seed;
    assert_true(shows(shell, "Game over") && shows(shell, "Seed") && shows(shell, "Best chain"));
    rest_hands(shell);
    tap(shell, KEY_ENTER);
    tap(shell, KEY_R);
    assert_true(is_on(shell, SCREEN_PLAY));
    assert_int_equal(workspace_of(shell)->origin.seed, seed);
    go(shell, SCREEN_PLAY);
    assert_int_not_equal(workspace_of(shell)->origin.seed, seed);
    finish(shell);
}

RUN_TESTS(CASE(typing_replaces_the_offer_and_is_edited_by_whole_letters),
          CASE(a_name_that_is_typed_at_once_is_kept_whole), CASE(a_name_can_be_spelt_on_a_gamepad),
          CASE(buttons_still_being_hammered_do_nothing),
          CASE(a_flying_key_spells_no_name_until_the_keys_have_been_still),
          CASE(an_escape_that_was_meant_for_the_replay_does_not_skip_game_over),
          CASE(enter_confirms_the_name_shows_the_rank_and_then_plays_again),
          CASE(with_no_place_to_name_one_key_leads_to_a_new_game),
          CASE(game_over_shows_the_seed_and_can_play_it_again))
