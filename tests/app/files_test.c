#include "app/driver.h"

#include <locale.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static void assert_file_is(const char *folder, const char *name, const char *wanted) {
    char *text = read_file(path_in(folder, name).text);
    assert_string_equal(text, wanted);
    free(text);
}

static bool add_score(const char *folder, int64_t points) {
    Scores scores = {0};
    Error error;
    const bool added = scores_file(&scores, &(ScoreEntry){0},
                                   &(Score){.points = points,
                                            .sector = 1,
                                            .when = 0,
                                            .name = "Ann",
                                            .board = BOARD_NORMAL,
                                            .seed = 7},
                                   folder, &error);
    scores_free(&scores);
    return added;
}

typedef struct TopTen {
    Score entries[SCORES_KEPT];
    int count;
} TopTen;

static TopTen load_whole_scores(const char *folder) {
    const Store store = scores_store(folder);
    Scores scores = {0};
    Error error;
    assert_true(store_load(&store, &scores, &error));
    const Ranking ranking = scores_ranking(&scores, BOARD_NORMAL, 0);
    TopTen top = {.count = ranking.count};
    array_copy_bytes(top.entries, ranking.entries, (size_t)ranking.count * sizeof(Score));
    scores_free(&scores);
    return top;
}

static void assert_succeeds(pid_t child) {
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

TEST(the_sample_settings_are_read_whole_and_written_back_the_same) {
    const int values[SETTINGS] = {40, 30, 1, 25, 0, 120, 110, 0, 1, 50};
    const Button fire[BINDINGS] = {KEY_F, KEY_SPACE, PAD_X, PAD_A};
    const Path folder = new_folder();
    char *sample = read_file("tests/samples/settings-v3.txt");
    put(folder.text, "settings.txt", sample);
    Shell *shell = start(folder.text);
    assert_string_equal(notice_of(shell), "");
    assert_memory_equal(shell->app.profile.settings.values, values, sizeof values);
    assert_memory_equal(shell->app.profile.settings.buttons[CONTROL_FIRE], fire, sizeof fire);
    remove(path_in(folder.text, "settings.txt").text);
    app_save_settings(&shell->app);
    assert_file_is(folder.text, "settings.txt", sample);
    finish(shell);
    free(sample);
}

TEST(version_2_settings_are_read_whole_and_have_the_usual_dust) {
    const int values[SETTINGS] = {40, 30, 1, 25, 0, 120, 110, 0, 1, 100};
    const Path folder = new_folder();
    char *old = read_file("tests/samples/settings-v2.txt");
    put(folder.text, "settings.txt", old);
    Shell *shell = start(folder.text);
    assert_string_equal(notice_of(shell), "");
    assert_memory_equal(shell->app.profile.settings.values, values, sizeof values);
    assert_int_equal(shell->app.profile.settings.buttons[CONTROL_FIRE][BINDING_KEY], KEY_F);
    assert_file_is(folder.text, "settings.txt", old);
    finish(shell);
    free(old);
}

TEST(version_1_settings_are_read_whole_and_gain_the_music_when_next_saved) {
    const Path folder = new_folder();
    char *old = read_file("tests/samples/settings-v1.txt");
    char *new = read_file("tests/samples/settings-v3.txt");
    put(folder.text, "settings.txt", old);
    Shell *shell = start(folder.text);
    assert_string_equal(notice_of(shell), "");
    assert_file_is(folder.text, "settings.txt", old);
    assert_int_equal(shell->app.profile.settings.values[SETTING_MUSIC],
                     setting_table[SETTING_MUSIC].usual);
    shell->app.profile.settings.values[SETTING_MUSIC] = 30;
    assert_false(shell->app.profile.settings.values[SETTING_LIGHT_THEME]);
    shell->app.profile.settings.values[SETTING_LIGHT_THEME] = 1;
    shell->app.profile.settings.values[SETTING_DUST] = 50;
    app_save_settings(&shell->app);
    assert_file_is(folder.text, "settings.txt", new);
    finish(shell);
    free(old);
    free(new);
}

TEST(a_first_run_and_a_file_from_windows_are_quiet) {
    const Path folder = new_folder();
    Shell *shell = start(folder.text);
    assert_string_equal(notice_of(shell), "");
    finish(shell);
    put(folder.text, "settings.txt", "\xEF\xBB\xBFsettings version=1\r\nVolume value = 30\r\nend");
    shell = start(folder.text);
    assert_string_equal(notice_of(shell), "");
    assert_int_equal(shell->app.profile.settings.values[SETTING_VOLUME], 30);
    finish(shell);
}

TEST(damaged_files_give_what_is_good_and_are_kept_beside_the_new_ones) {
    static const char zeros[512] = {0};
    const struct {
        const char *name;
        Text text;
        int volume, scores;
    } cases[] = {
        {"settings", text_of(""), 70, 0},
        {"settings", {zeros, sizeof zeros}, 70, 0},
        {"settings", text_of("settings version=1\nvolume value=30\nshake value=2"), 30, 0},
        {"settings", text_of("settings version=1\nshake value=900\nvolume value=30\nend\n"), 30, 0},
        {"settings", text_of("settings version=1\nfire key=9999\nend\n"), 70, 0},
        {"scores", text_of(""), 70, 0},
        {"scores", {zeros, sizeof zeros}, 70, 0},
        {"scores", text_of("scores version=1\nscore points=9 wave=1 when=0 name=A\nscore po"), 70,
         1},
        {"scores", text_of("scores version=1\nscore points=-9 wave=1 when=0 name=A\nend\n"), 70, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Path folder = new_folder();
        const Phrase name = text_format("%s.txt", cases[i].name);
        const Phrase copy = text_format("%s.damaged-1.txt", cases[i].name);
        write_file(path_in(folder.text, name.text).text, cases[i].text.start, cases[i].text.length);
        Settings wanted = settings_usual();
        wanted.values[SETTING_VOLUME] = cases[i].volume;
        for (int run = 0; run < 2; run++) {
            Shell *shell = start(folder.text);
            assert_int_equal(strstr(notice_of(shell), copy.text) != NULL, run == 0);
            const Settings *settings = &shell->app.profile.settings;
            assert_memory_equal(settings->values, wanted.values, sizeof wanted.values);
            assert_memory_equal(settings->buttons, wanted.buttons, sizeof wanted.buttons);
            assert_int_equal(scores_ranking(&shell->app.profile.scores, BOARD_NORMAL, 2).count,
                             cases[i].scores);
            finish(shell);
        }
        char *kept = read_file(path_in(folder.text, copy.text).text);
        assert_memory_equal(kept, cases[i].text.start, cases[i].text.length);
        free(kept);
    }
}

TEST(files_from_a_newer_version_are_never_overwritten) {
    const char *settings = "settings version=4\nvolume value=30 curve=log\nend\n";
    const char *scores = "scores version=4\nrun total=5\n";
    const Path folder = new_folder();
    put(folder.text, "settings.txt", settings);
    put(folder.text, "scores.txt", scores);
    Shell *shell = start_game(folder.text);
    assert_contains(notice_of(shell), "newer");
    tap(shell, KEY_F11);
    game_of(shell)->score = 500;
    finish(shell);
    assert_file_is(folder.text, "settings.txt", settings);
    assert_file_is(folder.text, "scores.txt", scores);
}

static bool fill_the_disk(void) {
    signal(SIGXFSZ, SIG_IGN);
    return setrlimit(RLIMIT_FSIZE, &(struct rlimit){30, 30}) == 0;
}

// Permissions do not bind root, so root steps down.
static bool forbid_writing(const char *folder) {
    return chmod(path_in(folder, "scores.txt").text, 0444) == 0 && chmod(folder, 0555) == 0 &&
           (geteuid() != 0 || seteuid(NOBODY) == 0);
}

TEST(a_full_disk_or_a_read_only_folder_is_reported_and_leaves_the_scores_whole) {
    for (int full = 0; full < 2; full++) {
        const Path folder = new_folder();
        assert_true(add_score(folder.text, 100));
        const pid_t child = fork();
        if (child == 0) {
            const bool hindered = full ? fill_the_disk() : forbid_writing(folder.text);
            _exit(hindered && !add_score(folder.text, 200) ? EXIT_SUCCESS : EXIT_FAILURE);
        }
        assert_succeeds(child);
        chmod(folder.text, 0700);
        assert_file_is(folder.text, "scores.txt",
                       "scores version=3\nrun rules=3 points=100 wave=1 won=0 seed=7 when=0 "
                       "name=\"Ann\"\nend\n");
    }
}

TEST(two_copies_that_are_open_together_keep_both_scores) {
    const Path folder = new_folder();
    Shell *one = start_game(folder.text);
    Shell *other = start_game(folder.text);
    game_of(one)->score = 100;
    game_of(other)->score = 200;
    finish(one);
    finish(other);
    const TopTen scores = load_whole_scores(folder.text);
    assert_int_equal(scores.count, 2);
    assert_int_equal(scores.entries[0].points, 200);
    assert_int_equal(scores.entries[1].points, 100);
}

static Settings load_settings(const char *folder) {
    Shell *shell = start(folder);
    const Settings settings = shell->app.profile.settings;
    finish(shell);
    return settings;
}

TEST(two_copies_that_are_open_together_keep_each_others_settings) {
    const Path folder = new_folder();
    Shell *one = start(folder.text);
    Shell *other = start(folder.text);
    one->app.profile.settings.values[SETTING_VOLUME] = 20;
    settings_bind(&one->app.profile.settings, CONTROL_FIRE, KEY_F);
    app_save_settings(&one->app);
    Settings wanted = one->app.profile.settings;
    wanted.values[SETTING_SHAKE] = other->app.profile.settings.values[SETTING_SHAKE] = 25;
    wanted.unchosen = 1U << SETTING_FLASHES;
    app_save_settings(&other->app);
    app_save_settings(&one->app);
    Settings stored = load_settings(folder.text);
    assert_memory_equal(&stored, &wanted, sizeof wanted);

    settings_bind(&other->app.profile.settings, CONTROL_THRUST, KEY_F);
    app_save_settings(&other->app);
    stored = load_settings(folder.text);
    assert_int_equal(stored.buttons[CONTROL_THRUST][BINDING_KEY], KEY_F);
    assert_int_equal(stored.buttons[CONTROL_FIRE][BINDING_KEY], KEY_SPACE);
    finish(one);
    finish(other);
}

TEST(two_copies_that_save_at_the_same_moment_lose_nothing) {
    const Path folder = new_folder();
    pid_t children[2];
    for (int copy = 0; copy < 2; copy++) {
        children[copy] = fork();
        if (children[copy] == 0) {
            for (int points = 1 + copy; points <= SCORES_KEPT; points += 2) {
                add_score(folder.text, points);
            }
            _exit(EXIT_SUCCESS);
        }
    }
    assert_succeeds(children[0]);
    assert_succeeds(children[1]);
    assert_int_equal(load_whole_scores(folder.text).count, SCORES_KEPT);
}

TEST(being_killed_in_mid_save_leaves_the_scores_whole) {
    const Path folder = new_folder();
    for (int points = 1; points <= SCORES_KEPT; points++) {
        assert_true(add_score(folder.text, points));
    }
    Random random = {1};
    int64_t best = SCORES_KEPT;
    for (int round = 0; round < 200; round++) {
        int ready[2];
        char byte = 0;
        assert_int_equal(pipe(ready), 0);
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            for (bool going = write(ready[1], &byte, 1) == 1; going;) {
                going = add_score(folder.text, ++best);
            }
            _exit(EXIT_FAILURE);
        }
        assert_int_equal(read(ready[0], &byte, 1), 1);
        nanosleep(&(struct timespec){.tv_nsec = random_below(&random, 3000000)}, NULL);
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        close(ready[0]);
        close(ready[1]);
        assert_true(WIFSIGNALED(status));
        const TopTen scores = load_whole_scores(folder.text);
        assert_int_equal(scores.count, SCORES_KEPT);
        assert_true(scores.entries[0].points >= best);
        best = scores.entries[0].points;
        assert_int_equal(scores.entries[SCORES_KEPT - 1].points, best - SCORES_KEPT + 1);
    }
}

// Saves a scene, the settings and a score. False unless the locale really has a comma.
static bool save_everything(const char *folder) {
    Shell *shell = start(folder);
    drop(shell, path_in(folder, "in.scene").text);
    tap(shell, KEY_F5);
    tap(shell, KEY_F11);
    return strcmp(text_format("%.1f", 0.5).text, "0,5") == 0 && add_score(folder, 1234567);
}

static bool make_german_locale(const char *path) {
    const pid_t child = fork();
    if (child == 0) {
        execlp("localedef", "localedef", "-i", "de_DE", "-f", "ISO-8859-1", path, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

// In a child process, because the C library never gives back all that a locale takes.
TEST(a_locale_with_a_decimal_comma_reads_and_writes_the_same_files) {
    const Path folder = new_folder();
    if (!make_german_locale(path_in(folder.text, "comma").text)) {
        skip();
    }
    put(folder.text, "in.scene", "arena w=80 h=60 edges=walls\ncircle x=10.5 y=20.25 r=1.5\n");
    put(folder.text, "settings.txt", "settings version=1\nvolume value=30.0\nend\n");
    const pid_t child = fork();
    if (child == 0) {
        setenv("LOCPATH", folder.text, 1);
        _exit(setlocale(LC_ALL, "comma") && save_everything(folder.text) ? EXIT_SUCCESS
                                                                         : EXIT_FAILURE);
    }
    assert_succeeds(child);
    const char *const wanted[][2] = {
        {"saved-1.scene", "x=10.5 y=20.25"},
        {"settings.txt", "volume value=30\nmusic value=60\nfull_screen value=1\n"},
        {"scores.txt", "points=1234567 "}};
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        char *text = read_file(path_in(folder.text, wanted[i][0]).text);
        assert_contains(text, wanted[i][1]);
        free(text);
    }
}

RUN_TESTS(CASE(the_sample_settings_are_read_whole_and_written_back_the_same),
          CASE(version_2_settings_are_read_whole_and_have_the_usual_dust),
          CASE(version_1_settings_are_read_whole_and_gain_the_music_when_next_saved),
          CASE(a_first_run_and_a_file_from_windows_are_quiet),
          CASE(damaged_files_give_what_is_good_and_are_kept_beside_the_new_ones),
          CASE(files_from_a_newer_version_are_never_overwritten),
          CASE(a_full_disk_or_a_read_only_folder_is_reported_and_leaves_the_scores_whole),
          CASE(two_copies_that_are_open_together_keep_both_scores),
          CASE(two_copies_that_are_open_together_keep_each_others_settings),
          CASE(two_copies_that_save_at_the_same_moment_lose_nothing),
          CASE(being_killed_in_mid_save_leaves_the_scores_whole),
          CASE(a_locale_with_a_decimal_comma_reads_and_writes_the_same_files))
