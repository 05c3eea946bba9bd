// What each board keeps, and that the scores of every release go on opening whole.

#include "app/driver.h"

static void add(Shell *shell, Board board, uint64_t seed, int64_t points) {
    const Score score = {
        .points = points, .sector = 1, .when = 5, .name = "Ann", .board = board, .seed = seed};
    Error error;
    assert_true(scores_file(&shell->app.profile.scores, &(ScoreEntry){0}, &score,
                            shell->app.launch.folder, &error));
}

static Shell *start_with(const char *folder, const char *sample) {
    char *text = read_file(sample);
    put(folder, "scores.txt", text);
    free(text);
    Shell *shell = start(folder);
    assert_string_equal(notice_of(shell), "");
    return shell;
}

static void assert_score_is(const Score *score, Score wanted) {
    assert_int_equal(score->points, wanted.points);
    assert_int_equal(score->sector, wanted.sector);
    assert_int_equal(score->when, wanted.when);
    assert_string_equal(score->name, wanted.name);
    assert_int_equal(score->board, wanted.board);
    assert_int_equal(score->seed, wanted.seed);
    assert_int_equal(score->won, wanted.won);
    assert_int_equal(score->unseeded, wanted.unseeded);
    assert_int_equal(score->skipped, wanted.skipped);
    assert_int_equal(score->age, wanted.age);
}

static Ranking ranking_of(const Shell *shell, Board board, int edition) {
    return scores_ranking(&shell->app.profile.scores, board, board_info(board)->edition - edition);
}

static void assert_has_the_first_scores(const Shell *shell) {
    const int age = board_info(BOARD_NORMAL)->edition - 1;
    const Score wanted[] = {{.points = 48210,
                             .sector = 7,
                             .when = 1767225600,
                             .name = "Zoë",
                             .board = BOARD_NORMAL,
                             .seed = 0,
                             .unseeded = true,
                             .age = age},
                            {.points = 9150,
                             .sector = 3,
                             .when = 1767398400,
                             .name = "Юрий #1",
                             .board = BOARD_NORMAL,
                             .seed = 0,
                             .unseeded = true,
                             .age = age},
                            {.points = 20,
                             .sector = 1,
                             .when = 1767312000,
                             .name = "\"Ace\" A\\B",
                             .board = BOARD_NORMAL,
                             .seed = 0,
                             .unseeded = true,
                             .age = age}};
    const Ranking first = ranking_of(shell, BOARD_NORMAL, 1);
    assert_int_equal(first.count, COUNT_OF(wanted));
    for (int i = 0; i < first.count; i++) {
        assert_score_is(&first.entries[i], wanted[i]);
    }
}

TEST(version_1_scores_open_whole_and_no_new_score_pushes_them_out) {
    const Path folder = new_folder();
    Shell *shell = start_with(folder.text, "tests/samples/scores-v1.txt");
    assert_has_the_first_scores(shell);
    assert_string_equal(scores_last_name(&shell->app.profile.scores), "Юрий #1");
    for (int i = 1; i <= 2 * SCORES_KEPT; i++) {
        add(shell, BOARD_NORMAL, 1, 100000 + i);
    }
    finish(shell);
    shell = start(folder.text);
    assert_has_the_first_scores(shell);
    const Ranking runs = scores_ranking(&shell->app.profile.scores, BOARD_NORMAL, 0);
    assert_int_equal(runs.count, SCORES_KEPT);
    assert_int_equal(runs.entries[SCORES_KEPT - 1].points, 100011);
    finish(shell);
}

static void assert_saved_is(const char *folder, const char *sample) {
    char *wanted = read_file(sample);
    char *saved = read_file(path_in(folder, "scores.txt").text);
    assert_string_equal(saved, wanted);
    free(wanted);
    free(saved);
}

TEST(version_2_scores_open_whole_and_become_version_3_beside_new_ones) {
    const Path folder = new_folder();
    Shell *shell = start_with(folder.text, "tests/samples/scores-v2.txt");
    Scores *scores = &shell->app.profile.scores;
    assert_has_the_first_scores(shell);
    assert_saved_is(folder.text, "tests/samples/scores-v2.txt");
    assert_int_equal(scores_best(scores, BOARD_NORMAL, 0), 0);
    assert_int_equal(scores_best(scores, BOARD_STORM, 20270102), 0);
    const Score newer[] = {{.points = 4000,
                            .sector = 0,
                            .when = 1801785600,
                            .name = "Ada",
                            .board = BOARD_STORM,
                            .seed = 20270102},
                           {.points = 8800,
                            .sector = 3,
                            .when = 1801612800,
                            .name = "Zoë",
                            .board = BOARD_HARD,
                            .seed = 13},
                           {.points = 91000,
                            .sector = 10,
                            .when = 1801440000,
                            .name = "Ada",
                            .board = BOARD_EASY,
                            .seed = 11,
                            .won = true},
                           {.points = 30500,
                            .sector = 4,
                            .when = 1801699200,
                            .name = "Ada",
                            .board = BOARD_DAILY,
                            .seed = 20270203},
                           {.points = 64000,
                            .sector = 6,
                            .when = 1801526400,
                            .name = "Zoë",
                            .board = BOARD_NORMAL,
                            .seed = 12},
                           {.points = 7300,
                            .sector = 4,
                            .skipped = 1,
                            .when = 1801000000,
                            .name = "Ada and Bo",
                            .board = board_for(BOARD_HARD, 2),
                            .seed = 14}};
    for (size_t i = 0; i < COUNT_OF(newer); i++) {
        assert_true(scores_file(scores, &(ScoreEntry){0}, &newer[i], folder.text, &(Error){0}));
    }
    assert_saved_is(folder.text, "tests/samples/scores-v3.txt");
    finish(shell);
}

TEST(version_3_scores_open_whole_and_are_written_back_the_same) {
    const Path folder = new_folder();
    Shell *shell = start_with(folder.text, "tests/samples/scores-v3.txt");
    assert_has_the_first_scores(shell);
    remove(path_in(folder.text, "scores.txt").text);
    add(shell, BOARD_STORM, 20270102, 0); // which earns no place
    assert_saved_is(folder.text, "tests/samples/scores-v3.txt");
    finish(shell);
}

TEST(scores_under_other_rules_are_listed_apart_and_can_be_renamed) {
    const Path folder = new_folder();
    Shell *shell = start_with(folder.text, "tests/samples/scores-v3.txt");
    choose(shell, "Scores");
    assert_true(shows(shell, "64,000") && !shows(shell, "412,300") && !shows(shell, "8,800"));
    choose(shell, "Hard");
    assert_true(shows(shell, "8,800") && !shows(shell, "64,000"));
    choose(shell, "Daily");
    assert_true(shows(shell, "2027-02-03") && shows(shell, "30,500"));
    choose(shell, "Earlier");
    assert_true(shows(shell, "Runs, edition 2") && shows(shell, "412,300"));
    assert_true(shows(shell, "Storms, edition 2") && shows(shell, "88,100"));
    assert_false(shows(shell, "64,000"));
    choose(shell, "2. Ada");
    tap(shell, KEY_F2);
    type(shell, "Bo");
    tap(shell, KEY_ENTER);
    assert_string_equal(ranking_of(shell, BOARD_NORMAL, 2).entries[1].name, "Bo");
    assert_int_equal(shell->app.profile.scores.all.count, 13);
    finish(shell);
}

TEST(a_score_shows_the_date_where_the_player_is) {
    const Path folder = new_folder();
    assert_int_equal(setenv("TZ", "PST8", 1), 0);
    tzset();
    Shell *shell = start_with(folder.text, "tests/samples/scores-v3.txt");
    choose(shell, "Scores");
    assert_true(shows(shell, "seed 12, 2027-02-01")); // as the 2nd began in UTC
    finish(shell);
}

TEST(a_storm_competes_only_with_its_own_day_which_keeps_its_five_best) {
    const Path folder = new_folder();
    Shell *shell = start(folder.text);
    add(shell, BOARD_STORM, 20270101, 9);
    const int points[] = {300, 100, 700, 500, 200, 50, 600, 400};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        add(shell, BOARD_STORM, 20270102, points[i]);
    }
    finish(shell);
    shell = start(folder.text);
    const Scores *scores = &shell->app.profile.scores;
    const Ranking storms = scores_ranking(scores, BOARD_STORM, 0);
    assert_int_equal(storms.count, 6);
    for (int i = 0; i < 5; i++) {
        assert_int_equal(storms.entries[i].points, 700 - 100 * i);
        assert_int_equal(scores_find(scores, &storms.entries[i]), i);
    }
    assert_int_equal(scores_find(scores, &storms.entries[5]), 0);
    assert_int_equal(scores_best(scores, BOARD_STORM, 20270101), 9);
    assert_int_equal(scores_best(scores, BOARD_STORM, 20270103), 0);
    assert_int_equal(scores_best(scores, BOARD_NORMAL, 20270101), 0);
    choose(shell, "Scores");
    choose(shell, "Storm");
    assert_true(shows(shell, "2027-01-02, the best of all") && shows(shell, "2027-01-01"));
    assert_true(find_widget(shell, "5. Ann") && !find_widget(shell, "6. Ann"));
    finish(shell);
}

TEST(after_a_full_year_the_worst_score_makes_way_for_today) {
    for (Board board = BOARD_DAILY; board <= BOARD_STORM; board++) {
        Shell *shell = start(NULL);
        const Scores *scores = &shell->app.profile.scores;
        const int kept = board_info(board)->kept;
        for (int i = 0; i < kept * SCORES_DAYS_KEPT; i++) {
            add(shell, board, (uint64_t)(i / kept), 100 + i);
        }
        add(shell, board, 1000, 5);
        const Ranking ranking = scores_ranking(scores, board, 0);
        assert_int_equal(ranking.count, kept * SCORES_DAYS_KEPT);
        assert_int_equal(scores_best(scores, board, 1000), 5);
        assert_int_equal(ranking.entries[ranking.count - 2].points, 101);
        finish(shell);
    }
}

TEST(the_scores_of_two_players_are_listed_apart) {
    const Path folder = new_folder();
    Shell *shell = start_with(folder.text, "tests/samples/scores-v3.txt");
    choose(shell, "Scores");
    choose(shell, "Hard");
    assert_true(shows(shell, "8,800") && !shows(shell, "7,300"));
    choose(shell, "Two players");
    assert_true(shows(shell, "7,300") && !shows(shell, "8,800"));
    choose(shell, "Storm");
    assert_false(shows(shell, "4,000"));
    finish(shell);
}

TEST(a_click_opens_a_score_and_its_name_can_be_changed_in_every_copy) {
    const Path folder = new_folder();
    Shell *shell = start(folder.text);
    Shell *other = start(folder.text);
    add(other, BOARD_NORMAL, 1, 700);
    add(other, BOARD_NORMAL, 2, 700);
    choose(shell, "Scores");
    press(shell, "1. Ann");
    press(shell, "Change name");
    type(shell, "Renée");
    tap(shell, KEY_ENTER);
    assert_true(find_widget(shell, "1. Renée") && find_widget(shell, "2. Ann"));

    add(other, BOARD_NORMAL, 3, 100); // which must not bring the old name back
    const Ranking runs = scores_ranking(&other->app.profile.scores, BOARD_NORMAL, 0);
    assert_int_equal(runs.count, 3);
    assert_string_equal(runs.entries[0].name, "Renée");
    finish(shell);
    finish(other);
}

RUN_TESTS(CASE(version_1_scores_open_whole_and_no_new_score_pushes_them_out),
          CASE(version_2_scores_open_whole_and_become_version_3_beside_new_ones),
          CASE(version_3_scores_open_whole_and_are_written_back_the_same),
          CASE(scores_under_other_rules_are_listed_apart_and_can_be_renamed),
          CASE(a_score_shows_the_date_where_the_player_is),
          CASE(a_storm_competes_only_with_its_own_day_which_keeps_its_five_best),
          CASE(after_a_full_year_the_worst_score_makes_way_for_today),
          CASE(the_scores_of_two_players_are_listed_apart),
          CASE(a_click_opens_a_score_and_its_name_can_be_changed_in_every_copy))
