// A run can be put down and taken up again, with nothing lost and nothing gained.

#include "app/driver.h"
#include "app/places.h"
#include "game/modes/run/sector.h"
#include "game/rules/score.h"
#include "game/rules/ship.h"

static void earn(Shell *shell, int points) {
    score_award(game_of(shell), players_only(0), points);
}

// With three ships and 5,000 points.
static Shell *start_in_third_sector(const char *folder) {
    Shell *shell = start_game(folder);
    Game *game = game_of(shell);
    earn(shell, 5000);
    game->upgrades = 1U << UPGRADE_ARC;
    game->ships->streak = 4;
    game->ships->shield = 0.5;
    game->stats.best = (Chain){.began = 900, .latest = 950, .links = 6, .points = 3000};
    game->stats.caroms = 9;
    game->stats.ticks = (uint64_t)SECONDS(75);
    sector_begin(game, 3);
    run_frames(shell, 1);
    return shell;
}

// Nothing more is written.
static void crash(Shell *shell) {
    shell->app.profile.folder = NULL;
    finish(shell);
}

static Shell *go_on(const char *folder) {
    Shell *shell = start(folder);
    assert_string_equal(focused_label(shell), "Continue");
    tap(shell, KEY_ENTER);
    run_frames(shell, 1);
    return shell;
}

// And runs only the one frame.
static void lose_a_ship(Shell *shell) {
    Game *game = game_of(shell);
    game->ships->shielded = false;
    ship_kill(game, game->ships, (Death){.cause = CAUSE_BLAST, .killer = KIND_MINE});
    run_frames(shell, 1);
}

static SavedRuns saved_in(const char *folder) {
    SavedRuns runs;
    assert_true(saved_runs_load(&runs, folder, &(Error){0}));
    return runs;
}

static void assert_only_score(const char *folder, int age, int64_t points) {
    Shell *shell = start(folder);
    const Scores *scores = &shell->app.profile.scores;
    assert_int_equal(scores->all.count, 1);
    assert_int_equal(scores->all.items->age, age);
    assert_int_equal(scores->all.items->points, points);
    finish(shell);
}

static void leave(Shell *shell, const char *answer) {
    tap(shell, KEY_ESCAPE);
    choose(shell, "Title screen");
    assert_true(shows(shell, "The run is kept"));
    choose(shell, answer);
    assert_true(is_on(shell, SCREEN_TITLE));
}

TEST(a_run_goes_on_from_the_start_of_its_sector) {
    const Path folder = new_folder();
    Shell *shell = start_in_third_sector(folder.text);
    earn(shell, 700);
    run_frames(shell, 5);
    crash(shell);
    shell = go_on(folder.text);
    const Game *game = game_of(shell);
    assert_true(game->sector.number == 3 && game->lives == 3 && game_rocks_left(game) > 4);
    assert_true(game->score == 5000 && game->ships->score == 5000 && game->ships->streak == 4);
    assert_near(game->ships->shield, 0.5, 0);
    assert_int_equal(game->upgrades, 1U << UPGRADE_ARC);
    game_over_show(&play_of(shell)->game_over, &shell->app);
    run_until(shell, SCREEN_GAME_OVER);
    assert_true(shows(shell, "6 broken, for 3,000") && shows(shell, "1:15"));
    assert_false(highlight_exists(&play_of(shell)->game_over.highlight));
    finish(shell);
    assert_int_equal(saved_in(folder.text).count, 0);
}

TEST(a_loss_is_on_disk_in_its_frame_and_the_last_ends_the_run) {
    const Path folder = new_folder();
    Shell *shell = start_in_third_sector(folder.text);
    for (int lives = 2; lives > 0; lives--) {
        lose_a_ship(shell);
        crash(shell);
        shell = go_on(folder.text);
        assert_int_equal(game_of(shell)->lives, lives);
        assert_int_equal(game_of(shell)->ships->streak, 0);
    }
    lose_a_ship(shell);
    crash(shell);
    assert_int_equal(saved_in(folder.text).count, 0);
    assert_only_score(folder.text, 0, 5000);
}

TEST(an_extra_ship_is_earned_only_once) {
    const Path folder = new_folder();
    Shell *shell = start_in_third_sector(folder.text);
    earn(shell, EXTRA_SHIP_POINTS);
    lose_a_ship(shell);
    crash(shell);
    shell = go_on(folder.text);
    earn(shell, EXTRA_SHIP_POINTS);
    assert_int_equal(game_of(shell)->lives, 3);
    earn(shell, EXTRA_SHIP_POINTS);
    assert_int_equal(game_of(shell)->lives, 4);
    finish(shell);
}

TEST(a_run_that_waits_comes_back_to_the_same_cards_or_to_its_ending) {
    const Path folder = new_folder();
    Shell *shell = start_in_third_sector(folder.text);
    offer_upgrades(shell);
    const Run before = *run_state(game_of(shell));
    crash(shell);
    shell = go_on(folder.text);
    assert_true(is_on(shell, SCREEN_UPGRADES));
    assert_memory_equal(run_state(game_of(shell))->offer, before.offer, sizeof before.offer);
    rest_hands(shell);
    tap(shell, KEY_2);
    run_frames(shell, 2);
    crash(shell);
    shell = go_on(folder.text);
    assert_true(game_of(shell)->sector.number == 4 &&
                game_has_upgrade(game_of(shell), before.offer[1]));

    sector_begin(game_of(shell), 10);
    *run_state(game_of(shell)) = (Run){.wait = WAIT_ENDING, .won = true};
    run_frames(shell, 1);
    crash(shell);
    shell = go_on(folder.text);
    assert_true(is_on(shell, SCREEN_ENDING) && !game_rocks_left(game_of(shell)));
    finish(shell);
}

TEST(a_run_that_is_left_and_continued_has_one_score) {
    for (int later = 100; later < 1000; later += 800) {
        const Path folder = new_folder();
        Shell *shell = start_in_third_sector(folder.text);
        earn(shell, 500);
        leave(shell, "Leave it for later");
        assert_only_score(folder.text, 0, 5500);
        choose(shell, "Continue");
        run_frames(shell, 1);
        earn(shell, later);
        leave(shell, "End it");
        assert_null(find_widget(shell, "Continue"));
        finish(shell);
        assert_only_score(folder.text, 0, later > 500 ? 5000 + later : 5500);
    }
}

TEST(a_run_from_earlier_rules_is_scored_under_them) {
    const Path folder = new_folder();
    put(folder.text, "runs.txt",
        "runs version=1\nrun began=9 revision=1 rules=2 seed=1 difficulty=normal sector=2 ships=1 "
        "scores=800 streaks=0 shields=0\nend\n");
    Shell *shell = go_on(folder.text);
    lose_a_ship(shell);
    finish(shell);
    assert_only_score(folder.text, board_info(BOARD_NORMAL)->edition - 2, 800);
}

TEST(no_other_game_touches_a_saved_run) {
    const Path folder = new_folder();
    crash(start_in_third_sector(folder.text));
    const char *links[] = {"play?sector=5", "demo", "play/storm", "table", "play?seed=8"};
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        Shell *shell = start(folder.text);
        shell->app.launch.autopilot = i + 1 == COUNT_OF(links);
        assert_true(places_follow(shell, text_of(links[i]), &(Error){0}));
        run_frames(shell, 70);
        finish(shell);
        const SavedRuns runs = saved_in(folder.text);
        assert_true(runs.count == 1 && runs.all->revision == 1);
    }
    Shell *shell = go_on(folder.text);
    workspace_of(shell)->session.assisted = true;
    lose_a_ship(shell);
    finish(shell);
    assert_int_equal(saved_in(folder.text).all->standing.lives, 3);
}

TEST(a_reload_offers_the_saved_run_and_starting_afresh_keeps_it) {
    const Path folder = new_folder();
    Shell *shell = start_in_third_sector(folder.text);
    Bytes link = {0};
    places_locate(shell, &link);
    finish(shell);
    for (int afresh = 0; afresh < 2; afresh++) {
        shell = start(folder.text);
        assert_true(places_follow(shell, bytes_text(&link), &(Error){0}));
        run_until(shell, SCREEN_CONTINUE);
        choose(shell, afresh ? "Start afresh" : "Continue: sector 3, 3 ships");
        run_frames(shell, 70);
        assert_int_equal(game_of(shell)->sector.number, afresh ? 1 : 3);
        const size_t length = link.count;
        places_locate(shell, &link);
        assert_int_equal(link.count, length);
        finish(shell);
    }
    shell = go_on(folder.text);
    choose(shell, "Normal, sector 3");
    assert_int_equal(game_of(shell)->score, 5000);
    finish(shell);
    array_free(&link);
}

TEST(skipping_the_first_sector_leaves_one_run) {
    const Path folder = new_folder();
    put(folder.text, "progress.txt", "progress version=1\nruns reached=2\nend\n");
    Shell *shell = start_game(folder.text);
    run_frames(shell, 70);
    tap(shell, KEY_ESCAPE);
    choose(shell, "Skip this sector");
    run_frames(shell, 70);
    const SavedRuns runs = saved_in(folder.text);
    assert_true(runs.count == 1 && runs.all->standing.sector == 2);
    finish(shell);
}

TEST(choosing_a_difficulty_makes_enter_start_a_new_run) {
    const Path folder = new_folder();
    crash(start_in_third_sector(folder.text));
    Shell *shell = start(folder.text);
    tap(shell, KEY_3);
    assert_string_equal(focused_label(shell), "Run");
    finish(shell);
}

TEST(a_second_copy_is_no_spare_ship_and_sets_no_second_score) {
    for (int resumes = 0; resumes < 2; resumes++) {
        const Path folder = new_folder();
        Shell *first = start_in_third_sector(folder.text);
        tap(first, KEY_ESCAPE);
        send(first, INPUT_HIDDEN, BUTTON_NONE);
        Shell *second = go_on(folder.text);
        earn(second, 100);
        lose_a_ship(second);
        finish(second);
        if (resumes) {
            tap(first, KEY_ESCAPE);
            run_frames(first, 1);
            assert_contains(notice_of(first), "another window");
        }
        earn(first, 9000);
        finish(first);
        assert_int_equal(saved_in(folder.text).all->standing.lives, 2);
        assert_only_score(folder.text, 0, 5100);
    }
}

RUN_TESTS(CASE(a_run_goes_on_from_the_start_of_its_sector),
          CASE(a_loss_is_on_disk_in_its_frame_and_the_last_ends_the_run),
          CASE(an_extra_ship_is_earned_only_once),
          CASE(a_run_that_waits_comes_back_to_the_same_cards_or_to_its_ending),
          CASE(a_run_that_is_left_and_continued_has_one_score),
          CASE(a_run_from_earlier_rules_is_scored_under_them),
          CASE(no_other_game_touches_a_saved_run),
          CASE(a_reload_offers_the_saved_run_and_starting_afresh_keeps_it),
          CASE(skipping_the_first_sector_leaves_one_run),
          CASE(choosing_a_difficulty_makes_enter_start_a_new_run),
          CASE(a_second_copy_is_no_spare_ship_and_sets_no_second_score))
