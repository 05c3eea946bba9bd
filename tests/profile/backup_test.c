#include "base/random.h"
#include "desk.h"
#include "game/modes/modes.h"
#include "game/state/tuning.h"
#include "profile/backup_parts.h"

#define SAMPLE "tests/samples/backup-v1.txt"

typedef struct User {
    FilePath folder;
    Profile profile;
} User;

static User *new_user(void) {
    User *user = memory_zeroed(1, sizeof *user);
    user->folder = new_folder();
    profile_load(&user->profile, user->folder.text, false, &(Warnings){0});
    return user;
}

static void user_free(User *user) {
    profile_free(&user->profile);
    free(user);
}

// The caller frees it.
static char *exported(User *user) {
    const FilePath path = file_path(user->folder.text, "backup.txt");
    Warnings warnings = {0};
    assert_true(backup_export(&user->profile, path.text, &warnings, NULL));
    assert_int_equal(warnings.count, 0);
    return read_file(path.text);
}

static void assert_exports(User *user, const char *text) {
    char *now = exported(user);
    assert_string_equal(now, text);
    free(now);
}

static bool try_import(User *user, Text text, Imported *imported, Error *error) {
    Backup backup;
    const bool done = backup_parse(&backup, "b.txt", text, error) &&
                      backup_import(&user->profile, &backup, IMPORT_SAVE, imported, error);
    backup_free(&backup);
    return done;
}

static Imported import(User *user, const char *text) {
    Imported imported;
    Error error = {0};
    try_import(user, text_of(text), &imported, &error);
    assert_string_equal(error.text, "");
    return imported;
}

static Imported carry(User *from, User *to) {
    char *text = exported(from);
    const Imported imported = import(to, text);
    free(text);
    return imported;
}

static void save_run(User *user, int64_t began, int sector, int lives, int64_t score) {
    const SavedRun *old = saved_runs_find(&user->profile.saved_runs, began);
    SavedRun run = {began, old ? old->revision : 0, 3, game_setup(&run_mode, 7),
                    (Standing){.sector = sector, .lives = lives, .players[0].score = score}};
    assert_int_equal(
        saved_runs_save(&user->profile.saved_runs, &run, user->folder.text, &(Error){0}),
        SAVING_DONE);
}

static void add_score(User *user, Score score) {
    assert_true(
        scores_file(&user->profile.scores, &(ScoreEntry){0}, &score, user->folder.text, NULL));
}

static Standing standing(const User *user, int64_t began) {
    const SavedRun *run = saved_runs_find(&user->profile.saved_runs, began);
    return run ? run->standing : (Standing){0};
}

TEST(the_sample_opens_whole_and_is_written_as_it_was) {
    char *sample = read_file(SAMPLE);
    User *user = new_user();
    const Imported imported = import(user, sample);
    assert_string_equal(backup_report(&imported).text,
                        "Imported 16 settings, 13 scores, progress, 3 saved runs, 3 table results, "
                        "2 solved lessons, 2 scenes and 1 draft.");
    assert_int_equal(user->profile.settings.values[SETTING_VOLUME], 40);
    assert_int_equal(bodies_stored(user->folder.text, "Zoë's table"), 2);
    assert_exports(user, sample);
    user_free(user);
    free(sample);
}

TEST(every_cut_is_refused) {
    char *sample = read_file(SAMPLE);
    const size_t heading = (size_t)(strstr(sample, "settings") - sample);
    for (size_t length = 0; length < strlen(sample) - 1; length++) {
        Backup backup;
        Error error;
        assert_false(backup_parse(&backup, "b.txt", (Text){sample, length}, &error));
        assert_contains(error.text, length < heading ? "b.txt:" : "cut short");
        backup_free(&backup);
    }
    free(sample);
}

TEST(a_fault_is_named_and_changes_nothing) {
    static const char *const faults[][3] = {
        {"backup version=1", "backup version=2", "b.txt:2: version 2 is from a newer Carom"},
        {"backup version=1", "arena version=1 ", "b.txt:2: this is not a backup"},
        {"stars version=1", "stars version=9", "version 9 is from a newer Carom"},
        {"volume value=40", "volume value=4x", "b.txt:5: value"},
        {"stars version", "stirs version", "'stirs' is out of place; expected stars"},
        {"| circle x=99", "  circle x=99", "'circle' is out of place"},
        {"| circle x=99", "| cirque x=99", "b.txt: in its Zoë's table.scene:4"},
        {"| # end of scene", "| #             ", "cut short"},
        {"| draft version=1", "| draft version=2", "in its draft:1"},
    };
    User *user = new_user();
    char *before = exported(user);
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        char *text = read_file(SAMPLE);
        memcpy(must(strstr(text, faults[i][0])), faults[i][1], strlen(faults[i][0]));
        Error error;
        assert_false(try_import(user, text_of(text), &(Imported){0}, &error));
        assert_contains(error.text, faults[i][2]);
        assert_exports(user, before);
        free(text);
    }
    free(before);
    user_free(user);
}

TEST(a_run_is_never_revived_or_given_back_a_ship) {
    User *here = new_user();
    User *there = new_user();
    save_run(here, 100, 2, 3, 0);
    char *early = exported(here);
    import(there, early);
    save_run(here, 100, 2, 2, 0);
    for (int i = 0; i < 5; i++) {
        save_run(there, 100, 2, 3, 0); // opening it raises its revision
    }
    assert_int_equal(carry(there, here).runs.taken, 0);
    assert_int_equal(standing(here, 100).lives, 2);

    save_run(there, 100, 5, 4, EXTRA_SHIP_POINTS);
    const SavedRun open = here->profile.saved_runs.all[0];
    assert_int_equal(carry(there, here).runs.taken, 1);
    assert_int_equal(standing(here, 100).sector, 5);
    assert_int_equal(standing(here, 100).lives, 3); // it keeps the one that it earned
    assert_true(saved_runs_overtook(&here->profile.saved_runs, &open));

    for (int began = 100; began < 100 + 2 * SAVED_RUNS_KEPT; began++) {
        save_run(here, began, 5, 0, 0);
    }
    assert_int_equal(import(here, early).runs.ended, 1);
    assert_int_equal(here->profile.saved_runs.count, 0);
    carry(here, there);
    assert_int_equal(standing(there, 100).sector, 5);
    free(early);
    user_free(here);
    user_free(there);
}

TEST(a_run_that_went_on_elsewhere_has_one_score) {
    User *users[] = {new_user(), new_user()};
    for (int i = 0; i < 2; i++) {
        save_run(users[i], 100, 2 + i, 3, 0);
        add_score(users[i], (Score){.points = 50 + i, .when = 100, .seed = 7, .sector = 2});
    }
    for (int i = 0; i < 2; i++) {
        carry(users[i], users[!i]);
        assert_int_equal(users[!i]->profile.scores.all.count, 1);
        assert_int_equal(users[!i]->profile.scores.all.items->points, 51);
    }
    user_free(users[0]);
    user_free(users[1]);
}

TEST(two_full_lists_are_both_kept_and_a_new_score_then_replaces_the_worst) {
    User *users[] = {new_user(), new_user()};
    for (int i = 1; i <= 2 * SCORES_KEPT; i++) {
        add_score(users[i % 2], (Score){.points = i, .when = i, .sector = 1});
    }
    assert_int_equal(carry(users[1], users[0]).scores, SCORES_KEPT);
    add_score(users[0], (Score){.points = 5, .when = 98, .sector = 1}); // not in the top ten
    add_score(users[0], (Score){.points = 99, .when = 99, .sector = 1});
    const Ranking ranking = scores_ranking(&users[0]->profile.scores, BOARD_EASY, 0);
    assert_int_equal(ranking.count, 2 * SCORES_KEPT);
    for (int i = 0; i < ranking.count; i++) {
        assert_int_equal(ranking.entries[i].points, i ? ranking.count + 1 - i : 99);
    }
    user_free(users[0]);
    user_free(users[1]);
}

TEST(a_key_is_never_given_to_two_controls) {
    Settings own = settings_usual();
    Settings other = own;
    settings_bind(&own, CONTROL_FIRE, KEY_Q);
    settings_bind(&other, CONTROL_LEFT, KEY_Q);
    assert_int_equal(settings_merge(&own, &other), 0);
    assert_int_equal(settings_use_of(&own, KEY_Q).control, CONTROL_FIRE);
}

TEST(reduced_motion_outlasts_an_import) {
    Settings own = settings_defaults(true);
    const Settings other = settings_usual();
    settings_merge(&own, &other);
    assert_int_equal(own.values[SETTING_FLASHES], 0);
}

// ---- Any two users

static const char *const scene_names[] = {"Maze", "Maze 2", "../up", "/root", "cradle", "a\\b"};

enum { SCENE_KINDS = 8 };

static Phrase scene_of_kind(uint32_t kind) {
    return text_format("arena w=%u h=100\n", 100 + kind);
}

static void make_up_runs(SavedRuns *runs, Random *random) {
    for (int began = 100, ended = 0; began < 115; began++) {
        const int n = (int)random_below(random, 20);
        if (n < 3) {
            runs->ended[ended++] = began;
        } else if (n < 15 && runs->count < SAVED_RUNS_KEPT) {
            runs->all[runs->count++] =
                (SavedRun){began, n, 3, game_setup(&run_mode, 7),
                           (Standing){.sector = 1 + n % 3, .lives = 1 + n % 4}};
        }
    }
}

static User *random_user(Random *random) {
    User *user = new_user();
    Profile *profile = &user->profile;
    const char *folder = user->folder.text;
    for (uint32_t left = random_below(random, 30); left-- > 0;) {
        const uint32_t n = random_below(random, 40);
        scores_add(&profile->scores, &(Score){.points = 1 + n / 2,
                                              .when = n,
                                              .seed = n % 2,
                                              .sector = 1,
                                              .board = n % 4 ? BOARD_NORMAL : BOARD_DAILY});
    }
    make_up_runs(&profile->saved_runs, random);
    for (size_t i = 0; i < COUNT_OF(scene_names); i++) {
        const uint32_t n = random_below(random, 2 * SCENE_KINDS);
        if (n < SCENE_KINDS) {
            put_stored(folder, scene_names[i], scene_of_kind(n).text);
            const TableResult result = {{(char)('a' + i)}, 1 + (int)n % 3, 1 + (int)n, n};
            stars_add(&profile->stars, &result, NULL, NULL);
            solved_add(&profile->solved, scene_names[i], NULL, NULL);
        }
    }
    profile->settings.values[SETTING_VOLUME] = 60 + 10 * (int)random_below(random, 3);
    const BackupStores stores = backup_stores(profile);
    for (int i = 0; i < BACKUP_STORES; i++) {
        assert_true(store_write(&stores.all[i].store, stores.all[i].contents, NULL));
    }
    return user;
}

// A bit for each kind.
static unsigned scenes_held(const User *user) {
    StoredScenes list = {0};
    unsigned kinds = 0;
    stored_list(user->folder.text, &list);
    ARRAY_EACH (const StoredScene, scene, &list) {
        char *text = read_file(stored_path(user->folder.text, scene->name.text).text);
        for (uint32_t kind = 0; kind < SCENE_KINDS; kind++) {
            kinds |= (unsigned)(strcmp(text, scene_of_kind(kind).text) == 0) << kind;
        }
        free(text);
    }
    array_free(&list);
    return kinds;
}

static void check_kept(const Profile *merged, const Profile *side) {
    for (int i = 0; i < side->stars.count; i++) {
        const TableResult had = side->stars.results[i];
        const TableResult has = stars_of(&merged->stars, had.table);
        assert_true(has.stars >= had.stars && has.strokes <= had.strokes && has.score >= had.score);
    }
    for (int i = 0; i < side->solved.count; i++) {
        assert_true(solved_has(&merged->solved, side->solved.lessons[i]));
    }
    ARRAY_EACH (const Score, score, &side->scores.all) {
        assert_at_least(scores_find(&merged->scores, score), 0);
    }
}

static void check_runs(const User *merged, const SavedRuns *own, const SavedRuns *other,
                       RunsMerged told) {
    for (const SavedRun *run = own->all; run < own->all + own->count; run++) {
        assert_at_least(standing(merged, run->began).sector, run->standing.sector);
        assert_between(standing(merged, run->began).lives, 1, run->standing.lives);
    }
    for (int i = 0; own->ended[i]; i++) {
        assert_int_equal(standing(merged, own->ended[i]).lives, 0);
    }
    int left_out = 0;
    for (int i = 0; i < other->count; i++) {
        left_out += !standing(merged, other->all[i].began).lives;
    }
    assert_int_equal(left_out, told.ended + told.no_room);
}

TEST(a_merge_loses_nothing_and_a_second_changes_nothing) {
    Random random = {23};
    for (int round = 0; round < 16; round++) {
        User *here = random_user(&random);
        User *there = random_user(&random);
        Profile before;
        profile_load(&before, here->folder.text, false, &(Warnings){0});
        const unsigned scenes = scenes_held(here) | scenes_held(there);

        const Imported told = carry(there, here);
        check_kept(&here->profile, &before);
        check_kept(&here->profile, &there->profile);
        check_runs(here, &before.saved_runs, &there->profile.saved_runs, told.runs);
        assert_int_equal(scenes_held(here), scenes);
        const int volume = before.settings.values[SETTING_VOLUME];
        assert_int_equal(here->profile.settings.values[SETTING_VOLUME],
                         volume == 70 ? there->profile.settings.values[SETTING_VOLUME] : volume);

        char *once = exported(here);
        const Imported again = carry(there, here);
        assert_string_equal(backup_gains(&again).text, "");
        assert_exports(here, once);
        free(once);
        profile_free(&before);
        user_free(here);
        user_free(there);
    }
}

RUN_TESTS(CASE(the_sample_opens_whole_and_is_written_as_it_was), CASE(every_cut_is_refused),
          CASE(a_fault_is_named_and_changes_nothing),
          CASE(a_run_is_never_revived_or_given_back_a_ship),
          CASE(a_run_that_went_on_elsewhere_has_one_score),
          CASE(two_full_lists_are_both_kept_and_a_new_score_then_replaces_the_worst),
          CASE(a_key_is_never_given_to_two_controls), CASE(reduced_motion_outlasts_an_import),
          CASE(a_merge_loses_nothing_and_a_second_changes_nothing))
