// What each board keeps, and that the scores of every release go on opening whole.

#include "app/driver.h"

static void add(Shell *shell, Board board, uint64_t seed, int64_t points) {
    const Score score = {points, 1, 5, "Ann", board, seed, false};
    Error error;
    assert_true(scores_add(&shell->app.profile.scores, &score, shell->app.launch.folder, &error));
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
}

static void assert_has_the_classic_scores(const Shell *shell) {
    const Score wanted[] = {{48210, 7, 1767225600, "Zoë", BOARD_CLASSIC, 0, false},
                            {9150, 3, 1767398400, "Юрий #1", BOARD_CLASSIC, 0, false},
                            {20, 1, 1767312000, "\"Ace\" A\\B", BOARD_CLASSIC, 0, false}};
    const Ranking *classic = &shell->app.profile.scores.boards[BOARD_CLASSIC];
    assert_int_equal(classic->count, COUNT_OF(wanted));
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        assert_score_is(&classic->entries[i], wanted[i]);
    }
}

TEST(version_1_scores_open_whole_and_no_new_score_pushes_them_out) {
    const Path folder = new_folder();
    Shell *shell = start_with(folder.text, "tests/samples/scores-v1.txt");
    assert_has_the_classic_scores(shell);
    assert_string_equal(scores_last_name(&shell->app.profile.scores), "Юрий #1");
    for (int i = 1; i <= 2 * SCORES_KEPT; i++) {
        add(shell, BOARD_RUN, 1, 100000 + i);
    }
    finish(shell);
    shell = start(folder.text);
    assert_has_the_classic_scores(shell);
    const Ranking *runs = &shell->app.profile.scores.boards[BOARD_RUN];
    assert_int_equal(runs->count, SCORES_KEPT);
    assert_int_equal(runs->entries[SCORES_KEPT - 1].points, 100011);
    finish(shell);
}

TEST(version_2_scores_open_whole_and_are_written_back_the_same) {
    const Path folder = new_folder();
    Shell *shell = start_with(folder.text, "tests/samples/scores-v2.txt");
    const Ranking *boards = shell->app.profile.scores.boards;
    assert_has_the_classic_scores(shell);
    assert_score_is(&boards[BOARD_RUN].entries[0],
                    (Score){412300, 10, 1798762300, "Zoë", BOARD_RUN, 1798761600, true});
    assert_score_is(&boards[BOARD_STORM].entries[1],
                    (Score){61250, 0, 1798800000, "Zoë", BOARD_STORM, 20270101, false});
    remove(path_in(folder.text, "scores.txt").text);
    add(shell, BOARD_STORM, 20270101, 1); // which is not the day's best
    char *sample = read_file("tests/samples/scores-v2.txt");
    char *saved = read_file(path_in(folder.text, "scores.txt").text);
    assert_string_equal(saved, sample);
    free(sample);
    free(saved);
    finish(shell);
}

TEST(a_storm_competes_only_with_its_own_day) {
    Shell *shell = start(NULL);
    const Scores *scores = &shell->app.profile.scores;
    add(shell, BOARD_STORM, 20270101, 900);
    add(shell, BOARD_STORM, 20270102, 100);
    add(shell, BOARD_STORM, 20270102, 50);
    assert_int_equal(scores_best(scores, BOARD_STORM, 20270102), 100);
    add(shell, BOARD_STORM, 20270102, 1000);
    assert_int_equal(scores->boards[BOARD_STORM].count, 2);
    assert_int_equal(scores->boards[BOARD_STORM].entries[0].points, 1000);
    assert_int_equal(scores_best(scores, BOARD_STORM, 20270101), 900);
    assert_int_equal(scores_best(scores, BOARD_STORM, 20270103), 0);
    assert_int_equal(scores_best(scores, BOARD_RUN, 20270101), 0);
    finish(shell);
}

TEST(after_a_year_of_storms_the_worst_day_makes_way_for_today) {
    Shell *shell = start(NULL);
    for (int day = 1; day <= SCORES_DAYS_KEPT; day++) {
        add(shell, BOARD_STORM, (uint64_t)day, 100 + day);
    }
    add(shell, BOARD_STORM, 1000, 5);
    assert_int_equal(shell->app.profile.scores.boards[BOARD_STORM].count, SCORES_DAYS_KEPT);
    assert_int_equal(scores_best(&shell->app.profile.scores, BOARD_STORM, 1000), 5);
    assert_int_equal(scores_best(&shell->app.profile.scores, BOARD_STORM, 1), 0);
    assert_int_equal(scores_best(&shell->app.profile.scores, BOARD_STORM, 2), 102);
    finish(shell);
}

TEST(a_click_selects_a_row_and_its_name_can_be_changed_in_every_copy) {
    const Path folder = new_folder();
    Shell *shell = start(folder.text);
    Shell *other = start(folder.text);
    add(other, BOARD_RUN, 1, 700);
    add(other, BOARD_RUN, 2, 700);
    choose(shell, "Scores");
    press(shell, "1. Ann");
    assert_true(widget_called(shell, "1. Ann").widget.on);
    press(shell, "Change name");
    type(shell, "Renée");
    tap(shell, KEY_ENTER);
    assert_true(find_widget(shell, "1. Renée") && find_widget(shell, "2. Ann"));

    add(other, BOARD_RUN, 3, 100); // which must not bring the old name back
    const Ranking *runs = &other->app.profile.scores.boards[BOARD_RUN];
    assert_int_equal(runs->count, 3);
    assert_string_equal(runs->entries[0].name, "Renée");
    finish(shell);
    finish(other);
}

RUN_TESTS(CASE(a_click_selects_a_row_and_its_name_can_be_changed_in_every_copy),
          CASE(version_1_scores_open_whole_and_no_new_score_pushes_them_out),
          CASE(version_2_scores_open_whole_and_are_written_back_the_same),
          CASE(a_storm_competes_only_with_its_own_day),
          CASE(after_a_year_of_storms_the_worst_day_makes_way_for_today))
