// Choosing how a run starts: its difficulty, its first sector, or the run of the day.

#include "app/driver.h"
#include "app/places.h"
#include "game/modes/run/sector.h"
#include "game/rules/ship.h"

static void assert_plays(Shell *shell, Difficulty difficulty, int sector) {
    assert_true(is_on(shell, SCREEN_PLAY));
    assert_int_equal(game_of(shell)->setup.difficulty, difficulty);
    assert_int_equal(game_of(shell)->sector.number, sector);
}

static void assert_address_is(const Shell *shell, const char *wanted) {
    Bytes link = {0};
    places_locate(shell, &link);
    assert_string_equal(text_format("%.*s", (int)link.count, link.items).text, wanted);
    array_free(&link);
}

static void follow(Shell *shell, const char *link) {
    assert_true(places_follow(shell, text_of(link), &(Error){0}));
}

// Leaves any name confirmed.
static void lose_with(Shell *shell, int64_t points) {
    shell->app.profile.settings.values[SETTING_REPLAYS] = 0;
    shell->app.launch.dust = 0;
    run_frames(shell, 2);
    Game *game = game_of(shell);
    game->score = points;
    game->lives = 1;
    game->ships[0].shielded = false;
    ship_kill(game, game->ships, (Death){.killer = KIND_ROCK});
    run_until(shell, SCREEN_GAME_OVER);
    rest_hands(shell);
    if (play_of(shell)->game_over.naming) {
        tap(shell, KEY_ENTER);
    }
}

static int count_on(const Shell *shell, Board board) {
    return scores_ranking(&shell->app.profile.scores, board, 0).count;
}

TEST(a_newcomers_first_enter_starts_a_normal_run_and_nothing_can_be_skipped_yet) {
    Shell *shell = start(NULL);
    choose(shell, "Sectors");
    assert_true(widget_called(shell, "Always skip sector 1").widget.disabled);
    finish(shell);
    shell = start(NULL);
    tap(shell, KEY_ENTER);
    assert_plays(shell, DIFFICULTY_NORMAL, 1);
    tap(shell, KEY_ESCAPE);
    assert_null(find_widget(shell, "Skip this sector"));
    finish(shell);
}

TEST(a_difficulty_has_its_own_scores_and_lasts_through_restarts) {
    const Path folder = new_folder();
    Shell *shell = start(folder.text);
    choose(shell, "Hard");
    tap(shell, KEY_ENTER);
    assert_address_is(shell, "play?seed=1&difficulty=hard");
    lose_with(shell, 500);
    assert_true(shows(shell, "Hard, sector 1") && !shows(shell, "Wave"));
    assert_int_equal(count_on(shell, BOARD_HARD), 1);
    assert_int_equal(count_on(shell, BOARD_NORMAL), 0);
    tap(shell, KEY_ENTER);
    assert_plays(shell, DIFFICULTY_HARD, 1);
    finish(shell);

    shell = start(folder.text);
    tap(shell, KEY_ENTER);
    assert_plays(shell, DIFFICULTY_HARD, 1);
    follow(shell, "play?seed=7"); // which is the same game for everyone
    assert_plays(shell, DIFFICULTY_NORMAL, 1);
    finish(shell);
}

TEST(after_one_run_the_first_sector_can_be_skipped_and_the_score_still_counts) {
    const Path folder = new_folder();
    Shell *shell = start_game(folder.text);
    lose_with(shell, 0);
    tap(shell, KEY_ENTER);
    run_frames(shell, 90);
    tap(shell, KEY_ESCAPE);
    choose(shell, "Skip this sector");
    assert_plays(shell, DIFFICULTY_NORMAL, 2);
    lose_with(shell, 500);
    assert_int_equal(count_on(shell, BOARD_NORMAL), 1);
    tap(shell, KEY_ENTER);
    assert_plays(shell, DIFFICULTY_NORMAL, 2);
    go(shell, SCREEN_TITLE);
    choose(shell, "Sectors");
    choose(shell, "Always skip sector 1");
    finish(shell);
    shell = start_game(folder.text);
    assert_plays(shell, DIFFICULTY_NORMAL, 2);
    finish(shell);
}

// The list's row for a sector.
static Node row_of(Shell *shell, int sector) {
    shell_draw(shell);
    ARRAY_EACH (const Node, node, &shell->ui.list.nodes) {
        if (text_starts_with(text_of(node->widget.label), text_format("%d. ", sector).text)) {
            return *node;
        }
    }
    fail();
    return (Node){0};
}

TEST(a_sector_that_was_reached_can_be_practised_in_every_copy_for_no_score) {
    const Path folder = new_folder();
    Shell *other = start(folder.text);
    Shell *shell = start_game(folder.text);
    sector_begin(game_of(shell), 4);
    run_frames(shell, 1);
    follow(shell, "play?seed=1&sector=9"); // which is not reaching it
    run_frames(shell, 1);
    finish(shell);

    choose(other, "Sectors");
    assert_true(row_of(other, 5).widget.disabled);
    ui_press(&other->ui, row_of(other, 4).id);
    shell_grant_requests(other);
    assert_plays(other, DIFFICULTY_NORMAL, 4);
    assert_true(shows(other, "Practice"));
    lose_with(other, 500);
    assert_int_equal(other->app.profile.scores.all.count, 0);
    tap(other, KEY_ENTER);
    assert_plays(other, DIFFICULTY_NORMAL, 4);
    finish(other);
}

TEST(the_daily_run_is_the_same_for_everyone_and_keeps_the_best_of_its_day) {
    Shell *shell = start(NULL);
    shell->app.launch.daily_seed = 20270131;
    shell->app.profile.progress = (Progress){5, DIFFICULTY_EASY, true};
    choose(shell, "Daily run");
    assert_plays(shell, DIFFICULTY_NORMAL, 1);
    assert_true(shows(shell, "Daily run"));
    lose_with(shell, 500);
    tap(shell, KEY_ENTER);
    assert_address_is(shell, "play/daily?seed=20270131");
    lose_with(shell, 300);
    assert_int_equal(shell->app.profile.scores.all.count, 1);
    assert_int_equal(scores_best(&shell->app.profile.scores, BOARD_DAILY, 20270131), 500);
    Error error;
    assert_false(places_follow(shell, text_of("play/daily?difficulty=easy"), &error));
    assert_non_null(strstr(error.text, "the same for everyone"));
    finish(shell);
}

TEST(starting_again_in_another_days_storm_gives_the_same_storm) {
    Shell *shell = start(NULL);
    shell->app.launch.daily_seed = 20270131;
    follow(shell, "play/storm?seed=20261225");
    tap(shell, KEY_ESCAPE);
    choose(shell, "Start again");
    assert_address_is(shell, "play/storm?seed=20261225");
    game_of(shell)->ticks = (uint64_t)storm_mode.ticks + GAME_HZ;
    run_until(shell, SCREEN_GAME_OVER);
    rest_hands(shell);
    choose(shell, "Play again");
    assert_address_is(shell, "play/storm?seed=20261225");
    finish(shell);
}

TEST(the_sample_progress_is_read_whole_and_written_back_the_same) {
    const Path folder = new_folder();
    char *sample = read_file("tests/samples/progress-v1.txt");
    put(folder.text, "progress.txt", sample);
    Shell *shell = start_game(folder.text);
    assert_string_equal(notice_of(shell), "");
    assert_plays(shell, DIFFICULTY_HARD, 2);
    remove(path_in(folder.text, "progress.txt").text);
    app_save_choices(&shell->app);
    char *saved = read_file(path_in(folder.text, "progress.txt").text);
    assert_string_equal(saved, sample);
    free(saved);
    free(sample);
    finish(shell);
}

RUN_TESTS(CASE(a_newcomers_first_enter_starts_a_normal_run_and_nothing_can_be_skipped_yet),
          CASE(a_difficulty_has_its_own_scores_and_lasts_through_restarts),
          CASE(after_one_run_the_first_sector_can_be_skipped_and_the_score_still_counts),
          CASE(a_sector_that_was_reached_can_be_practised_in_every_copy_for_no_score),
          CASE(the_daily_run_is_the_same_for_everyone_and_keeps_the_best_of_its_day),
          CASE(starting_again_in_another_days_storm_gives_the_same_storm),
          CASE(the_sample_progress_is_read_whole_and_written_back_the_same))
