// The file of saved runs, and what becomes of one under other rules.

#include "game/game.h"
#include "game/modes/run/sector_plan.h"
#include "profile/desk.h"
#include "profile/saved_runs.h"

#define RUN "run began=1 revision=1 rules=3 seed=1 difficulty=easy scores=9 streaks=0 shields=0 "

static SavedRuns parse(const char *text) {
    const Store store = saved_runs_store(NULL);
    SavedRuns runs = {0};
    assert_int_equal(store_parse(&store, text_of(text), &runs, &(Error){0}), STORE_WHOLE);
    return runs;
}

static Game restored(const char *fields) {
    const SavedRuns runs = parse(text_format("runs version=1\n" RUN "%s\nend\n", fields).text);
    Game game;
    game_start_from(&game, runs.all->setup);
    standing_restore(&runs.all->standing, &game);
    return game;
}

static SavedRun run_of(int64_t score) {
    return (SavedRun){.began = 100,
                      .edition = 3,
                      .setup = game_setup(&run_mode, 1),
                      .standing = {.sector = 2, .lives = 3, .players = {{.score = score}}}};
}

static RunSaving save_run(SavedRun *run, const char *folder, Error *error) {
    return saved_runs_save(&(SavedRuns){0}, run, folder, error);
}

static SavedRuns load(const char *folder) {
    SavedRuns runs;
    assert_true(saved_runs_load(&runs, folder, &(Error){0}));
    return runs;
}

TEST(version_1_opens_whole) {
    char *text = read_file("tests/samples/runs-v1.txt");
    const SavedRuns runs = parse(text);
    assert_int_equal(runs.count, 3);
    const Standing *first = &runs.all[0].standing;
    assert_int_equal(runs.all[0].setup.difficulty, DIFFICULTY_HARD);
    assert_true(first->sector == 4 && first->lives == 2 && first->players[0].streak == 6);
    assert_int_equal(first->upgrades, 1U << UPGRADE_CUE | 1U << UPGRADE_MAGNET | 1U << UPGRADE_RAM);
    assert_true(runs.all[1].setup.daily && runs.all[1].standing.wait == WAIT_CHOICE);
    assert_int_equal(standing_score(&runs.all[1].standing), 61200 + 48950);
    assert_true(runs.all[2].edition == 2 && runs.all[2].standing.wait == WAIT_ENDING);

    const FilePath path = file_path(new_folder().text, "again.txt");
    const Store store = saved_runs_store(NULL);
    FILE *file = must(fopen(path.text, "wb"));
    store_print(&store, &runs, file);
    fclose(file);
    char *again = read_file(path.text);
    assert_string_equal(again, text);
    free(again);
    free(text);
}

TEST(every_upgrade_and_every_notch_comes_back) {
    const FilePath folder = new_folder();
    SavedRun run = run_of(5);
    run.standing.upgrades = (1U << UPGRADES) - 1;
    run.standing.players[0].shield = 1.0 / 3;
    assert_int_equal(save_run(&run, folder.text, &(Error){0}), SAVING_DONE);
    const SavedRuns runs = load(folder.text);
    assert_int_equal(runs.all->standing.upgrades, run.standing.upgrades);
    assert_between(runs.all->standing.players[0].shield, 1.0 / 3, 0.335);
}

TEST(what_the_rules_no_longer_have_becomes_the_nearest_thing) {
    Game game = restored("sector=900 ships=90 upgrades=\"laser ram\"");
    assert_int_equal(game.sector.number, sector_count());
    assert_int_equal(game.lives, MOST_LIVES);
    assert_int_equal(game.upgrades, 1U << UPGRADE_CUE | 1U << UPGRADE_RAM);
    game_free(&game);

    game = restored("sector=23 won=1 ships=1");
    assert_true(game.sector.number == 23 && game_beat_boss(&game));
    game_free(&game);

    game = restored("sector=3 ships=1 stage=upgrade offer=\"laser ram arc\"");
    const Upgrade *offer = run_state(&game)->offer;
    assert_true(game_is_choosing(&game) && !game_rocks_left(&game));
    assert_true(offer[0] != offer[1] && offer[1] != offer[2] && offer[0] != offer[2]);
    game_free(&game);
}

TEST(two_players_with_one_ship_left_get_no_second) {
    const SavedRuns runs = parse("runs version=1\nrun began=1 revision=1 rules=3 seed=1 "
                                 "difficulty=easy players=2 sector=1 ships=1 scores=\"30 40\" "
                                 "streaks=\"1 2\" shields=\"500 250\"\nend\n");
    Game game;
    game_start_from(&game, runs.all->setup);
    standing_restore(&runs.all->standing, &game);
    assert_true(game.ships[0].id && !game.ships[1].id);
    assert_true(game.score == 70 && game.ships[1].score == 40 && game.ships[1].streak == 2);
    game_free(&game);
}

TEST(a_list_with_odd_gaps_loses_no_upgrade_unnoticed) {
    Game game = restored("sector=4 ships=1 upgrades=\" Ram\xC2\xA0wake\t magnet \"");
    assert_int_equal(game.upgrades, 1U << UPGRADE_RAM | 1U << UPGRADE_WAKE | 1U << UPGRADE_MAGNET);
    game_free(&game);
    const Store store = saved_runs_store(NULL);
    const Text text = text_of("runs version=1\n" RUN "sector=3 ships=1 upgrades=ram,wake\nend\n");
    Error error;
    assert_int_equal(store_parse(&store, text, &(SavedRuns){0}, &error), STORE_DAMAGED);
    assert_contains(error.text, "runs.txt:2: upgrades: 'ram,wake'");
}

TEST(a_damaged_file_is_set_aside_and_its_whole_runs_are_kept) {
    const FilePath folder = new_folder();
    const char *text = "runs version=1\n" RUN "sector=3 ships=2\nrun began=2 revision=1 ru";
    write_file(file_path(folder.text, "runs.txt").text, text, strlen(text));
    SavedRun run = run_of(5);
    Error error = {0};
    assert_int_equal(save_run(&run, folder.text, &error), SAVING_DONE);
    assert_contains(error.text, "runs.damaged-1.txt");
    assert_int_equal(load(folder.text).count, 2);
}

TEST(a_newer_file_is_never_overwritten) {
    const FilePath folder = new_folder();
    const FilePath path = file_path(folder.text, "runs.txt");
    const char *text = "runs version=2\nvoyage leg=4\nend\n";
    write_file(path.text, text, strlen(text));
    SavedRun run = run_of(5);
    Error error = {0};
    assert_int_equal(save_run(&run, folder.text, &error), SAVING_FAILED);
    assert_contains(error.text, "newer Carom");
    char *after = read_file(path.text);
    assert_string_equal(after, text);
    free(after);
}

TEST(runs_that_begin_together_stay_apart_until_the_lowest_must_make_way) {
    const FilePath folder = new_folder();
    for (int i = 0; i <= SAVED_RUNS_KEPT; i++) {
        SavedRun run = run_of(i == 4 ? 1 : i == SAVED_RUNS_KEPT ? 0 : 50);
        assert_int_equal(save_run(&run, folder.text, &(Error){0}), SAVING_DONE);
    }
    const SavedRuns runs = load(folder.text);
    assert_int_equal(runs.count, SAVED_RUNS_KEPT);
    assert_int_equal(runs.all->began, 100 + SAVED_RUNS_KEPT);
    assert_null(saved_runs_find(&runs, 104));
}

TEST(of_two_copies_with_one_run_only_the_first_to_save_goes_on) {
    const FilePath folder = new_folder();
    SavedRun here = run_of(5);
    save_run(&here, folder.text, &(Error){0});
    SavedRun there = here;
    for (there.standing.lives = 2; there.standing.lives >= 0; there.standing.lives--) {
        assert_int_equal(save_run(&there, folder.text, &(Error){0}), SAVING_DONE);
        assert_int_equal(save_run(&here, folder.text, &(Error){0}), SAVING_OVERTAKEN);
        assert_int_equal(load(folder.text).count, there.standing.lives > 0);
    }
}

RUN_TESTS(CASE(version_1_opens_whole), CASE(every_upgrade_and_every_notch_comes_back),
          CASE(what_the_rules_no_longer_have_becomes_the_nearest_thing),
          CASE(two_players_with_one_ship_left_get_no_second),
          CASE(a_list_with_odd_gaps_loses_no_upgrade_unnoticed),
          CASE(a_damaged_file_is_set_aside_and_its_whole_runs_are_kept),
          CASE(a_newer_file_is_never_overwritten),
          CASE(runs_that_begin_together_stay_apart_until_the_lowest_must_make_way),
          CASE(of_two_copies_with_one_run_only_the_first_to_save_goes_on))
