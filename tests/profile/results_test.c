// Scores, stars and solved lessons, as two copies of the program see them.

#include "profile/desk.h"
#include "profile/profile.h"
#include "support/os.h"

static Profile *start(const char *folder) {
    Profile *profile = memory_zeroed(1, sizeof *profile);
    Warnings warnings = {0};
    profile_load(profile, folder, false, &warnings);
    assert_int_equal(warnings.count, 0);
    return profile;
}

static void finish(Profile *profile) {
    profile_free(profile);
    free(profile);
}

static void reload(Profile *profile) {
    Warnings warnings = {0};
    profile_reload_results(profile, &warnings);
    assert_int_equal(warnings.count, 0);
}

static bool file(Profile *profile, ScoreEntry *entry, Board board, int64_t points) {
    const Score score = {
        .points = points, .sector = 1, .when = 5, .name = "Ann", .board = board, .seed = 7};
    return scores_file(&profile->scores, entry, &score, profile->folder, &(Error){0});
}

TEST(another_copys_results_show_after_a_reload) {
    const FilePath folder = new_folder();
    Profile *here = start(folder.text);
    Profile *there = start(folder.text);
    Error error;
    assert_true(file(there, &(ScoreEntry){0}, BOARD_NORMAL, 500));
    assert_true(stars_add(&there->stars, &(TableResult){"bank", 2, 3, 100}, folder.text, &error));
    assert_true(solved_add(&there->solved, "circles", folder.text, &error));
    reload(here);
    reload(here);
    assert_int_equal(scores_ranking(&here->scores, BOARD_NORMAL, 0).count, 1);
    assert_int_equal(stars_of(&here->stars, "bank").stars, 2);
    assert_true(solved_has(&here->solved, "circles"));
    finish(here);
    finish(there);
}

TEST(a_game_that_is_filed_again_is_listed_once_even_if_another_copy_saw_it) {
    const FilePath folder = new_folder();
    Profile *here = start(folder.text);
    ScoreEntry entry = {0};
    assert_true(file(here, &entry, BOARD_NORMAL, 100));
    Profile *there = start(folder.text);
    assert_true(file(here, &entry, BOARD_NORMAL, 300));
    assert_true(file(there, &(ScoreEntry){0}, BOARD_NORMAL, 200));
    reload(here);
    const Ranking ranking = scores_ranking(&here->scores, BOARD_NORMAL, 0);
    assert_int_equal(ranking.count, 2);
    assert_int_equal(ranking.entries[0].points, 300);
    assert_int_equal(ranking.entries[1].points, 200);
    finish(here);
    finish(there);
}

TEST(a_score_that_falls_or_is_withdrawn_gives_back_the_place_that_it_took) {
    const FilePath folder = new_folder();
    Profile *profile = start(folder.text);
    for (int points = 1000; points > 0; points -= 100) {
        assert_true(file(profile, &(ScoreEntry){0}, BOARD_NORMAL, points));
        assert_true(file(profile, &(ScoreEntry){0}, BOARD_STORM, points));
    }
    ScoreEntry storm = {0};
    ScoreEntry run = {0};
    assert_true(file(profile, &storm, BOARD_STORM, 1050) && file(profile, &run, BOARD_NORMAL, 150));
    assert_int_equal(scores_best(&profile->scores, BOARD_STORM, 7), 1050);
    assert_true(file(profile, &storm, BOARD_STORM, 945) && file(profile, &run, BOARD_NORMAL, 0));
    reload(profile);
    assert_int_equal(scores_best(&profile->scores, BOARD_STORM, 7), 1000);
    assert_int_equal(scores_ranking(&profile->scores, BOARD_NORMAL, 0).count, SCORES_KEPT);
    assert_int_equal(
        scores_ranking(&profile->scores, BOARD_NORMAL, 0).entries[SCORES_KEPT - 1].points, 100);
    finish(profile);
}

TEST(a_score_that_could_not_be_written_is_kept_until_it_can_be) {
    const FilePath folder = file_path(scratch_folder(), "/missing/");
    Profile *profile = start(folder.text);
    assert_false(file(profile, &(ScoreEntry){0}, BOARD_NORMAL, 100));
    reload(profile);
    make_folder(folder.text);
    assert_true(file(profile, &(ScoreEntry){0}, BOARD_NORMAL, 200));
    finish(profile);
    profile = start(folder.text);
    assert_int_equal(scores_ranking(&profile->scores, BOARD_NORMAL, 0).count, 2);
    finish(profile);
}

RUN_TESTS(CASE(another_copys_results_show_after_a_reload),
          CASE(a_game_that_is_filed_again_is_listed_once_even_if_another_copy_saw_it),
          CASE(a_score_that_falls_or_is_withdrawn_gives_back_the_place_that_it_took),
          CASE(a_score_that_could_not_be_written_is_kept_until_it_can_be))
