// Files as every desktop must keep them.

#include "system/clock.h"
#include "system/saving.h"
#include "system/scenes.h"

// Latin, Cyrillic, Japanese and an emoji: no one code page of Windows holds them all.
#define FOREIGN "\u00E9 \u0416 \u65E5\u672C \U0001F680"

enum { TURNS = 10, LARGE = 200000 };

TEST(a_file_past_the_limit_is_refused_unread) {
    const Phrase path = text_format("%s/large", scratch_folder());
    write_file(path.text, "12345", 5);
    Bytes bytes = {0};
    Error error;
    assert_false(file_read(path.text, 4, &bytes, &error));
    assert_contains(error.text, "too large");
    assert_int_equal(bytes.count, 0);
    assert_true(file_read(path.text, 5, &bytes, &error));
    array_free(&bytes);
}

static void check_life_of_file(const char *folder, const char *name) {
    const FilePath path = file_path(folder, name);
    assert_int_equal(file_kind(folder), FILE_FOLDER);
    assert_int_equal(file_kind(path.text), FILE_MISSING);
    assert_true(save(path.text, "old") && save(path.text, "arena w=90 h=90\n"));
    check_contents(path.text, "arena w=90 h=90\n");
    assert_string_equal(listing_of(folder).text, name);
    assert_string_equal(path_name(path.text), name);

    carom_Scene scene;
    assert_true(scene_load(&scene, path.text, NULL));
    assert_near(carom_world_def(scene.world).size.x, 90, 0);
    carom_world_destroy(scene.world);

    const FilePath other = file_path(folder, "other");
    assert_true(save(other.text, "in the way") && file_rename(path.text, other.text, NULL));
    assert_false(file_exists(path.text));
    check_contents(other.text, "arena w=90 h=90\n");
    assert_true(file_remove(other.text, NULL) && file_remove(other.text, NULL));
    assert_string_equal(listing_of(folder).text, "");
}

TEST(names_may_be_in_any_script_and_paths_may_be_long) {
    FilePath folder = file_path(scratch_folder(), "/");
    check_life_of_file(folder.text, text_format("%0255d", 0).text);
    while (strlen(folder.text) < 600) {
        folder = file_path(folder.text, "a folder with a rather long name, " FOREIGN "/");
        make_folder(folder.text);
    }
    check_life_of_file(folder.text, FOREIGN ".scene");
}

TEST(line_endings_and_control_characters_are_left_alone) {
    const FilePath path = file_path(scratch_folder(), "/file");
    const char *const text = "a\nb\r\nc\x1A and more";
    Bytes bytes = {0};
    assert_true(save(path.text, text) && file_read(path.text, 100, &bytes, NULL));
    assert_true(text_is(bytes_text(&bytes), text));
    check_contents(path.text, text);
    array_free(&bytes);
}

TEST(what_cannot_be_read_or_written_is_named) {
    const FilePath folder = file_path(scratch_folder(), "/" FOREIGN);
    Error error;
    Bytes bytes = {0};
    assert_false(file_read(folder.text, 100, &bytes, &error));
    assert_contains(error.text, FOREIGN ": cannot open: ");
    assert_false(file_write(file_path(folder.text, "/file").text, text_of(""), &error));
    assert_contains(error.text, FOREIGN "/file: cannot write: ");
    make_folder(folder.text);
    assert_false(file_read(folder.text, 1 << 20, &bytes, &error));
    assert_contains(error.text, FOREIGN ": cannot read: ");
    assert_false(save(folder.text, ""));
    array_free(&bytes);
}

TEST(one_file_is_known_under_two_spellings_and_two_files_are_two) {
    const FilePath folder = file_path(scratch_folder(), "/");
    const FilePath paths[] = {file_path(folder.text, "one"), file_path(folder.text, "./one"),
                              file_path(folder.text, "two")};
    SafeFile files[COUNT_OF(paths)];
    for (int exists = 0; exists < 2; exists++) {
        for (size_t i = 0; i < COUNT_OF(paths); i++) {
            assert_true(safe_file_open(&files[i], paths[i].text, NULL));
        }
        assert_true(safe_file_clashes(&files[0], &files[1]));
        assert_false(safe_file_clashes(&files[0], &files[2]));
        assert_int_equal(file_is_same(paths[0].text, paths[1].text), exists);
        assert_false(file_is_same(paths[0].text, paths[2].text));
        for (size_t i = 0; i < COUNT_OF(paths); i++) {
            assert_true(safe_file_commit(&files[i], NULL));
        }
    }
    assert_false(file_is_same(folder.text, folder.text));
}

TEST(a_stamp_changes_with_its_file) {
    const FilePath path = file_path(scratch_folder(), "/file");
    assert_int_equal(file_stamp(path.text).changed, 0);
    write_file(path.text, "old", 3);
    const FileStamp old = file_stamp(path.text);
    assert_int_equal(file_stamp(path.text).changed, old.changed);
    pause_for(50); // a disk's clock is coarse
    write_file(path.text, "new", 3);
    assert_int_not_equal(file_stamp(path.text).changed, old.changed);
}

TEST(an_abandoned_save_changes_nothing_and_leaves_nothing) {
    enter_folder(scratch_folder());
    write_file("file", "old", 3);
    SafeFile file;
    assert_true(safe_file_open(&file, "file", NULL));
    fputs("new", file.stream);
    fflush(file.stream);
    check_contents("file", "old");
    safe_file_abandon(&file);
    check_contents("file", "old");
    assert_string_equal(listing_of("./").text, "file");
}

// ---- With a second copy

static void be_interrupted(void) {
    SafeFile file;
    if (safe_file_open(&file, "file", NULL)) {
        safe_file_watch(&file);
        fputs("new", file.stream);
        fflush(file.stream);
        interrupt_self();
    }
}

TEST(an_interrupted_save_changes_nothing_and_leaves_nothing) {
    enter_folder(scratch_folder());
    write_file("file", "old", 3);
    assert_false(copy_succeeds(copy_start(be_interrupted)));
    check_contents("file", "old");
    assert_string_equal(listing_of("./").text, "file");
}

static void wait_for(const char *path) {
    const double start = clock_seconds();
    while (!file_exists(path)) {
        assert_at_most(clock_seconds() - start, 100);
        pause_for(1);
    }
}

static void hold_the_lock(void) {
    const int lock = file_lock("lock");
    write_file("locked", "", 0);
    wait_for("waiting");
    pause_for(100);
    write_file("changed", "", 0);
    file_unlock(lock);
}

TEST(a_copy_waits_for_another_that_holds_the_lock) {
    enter_folder(scratch_folder());
    const Copy other = copy_start(hold_the_lock);
    wait_for("locked");
    write_file("waiting", "", 0);
    const int lock = file_lock("lock");
    assert_true(file_exists("changed"));
    file_unlock(lock);
    assert_true(copy_succeeds(other));
}

static void write_turn(int turn) {
    char *text = memset(memory_zeroed(LARGE + 1, 1), '0' + turn, LARGE);
    assert_true(save("file", text));
    free(text);
}

static void write_turns(void) {
    for (int turn = 1; turn <= TURNS; turn++) {
        write_turn(turn);
    }
}

TEST(a_reader_sees_only_whole_files_and_hinders_no_save) {
    enter_folder(scratch_folder());
    write_turn(0);
    const Copy writer = copy_start(write_turns);
    Bytes bytes = {0};
    const double start = clock_seconds();
    do {
        pause_for(2);
        assert_at_most(clock_seconds() - start, 100); // or the writer has failed
        assert_true(file_exists("file"));
        assert_true(file_read("file", LARGE, &bytes, NULL));
        assert_int_equal(bytes.count, LARGE);
        assert_int_equal(bytes.items[0], bytes.items[LARGE - 1]);
    } while (bytes.items[0] != '0' + TURNS);
    array_free(&bytes);
    assert_true(copy_succeeds(writer));
    assert_string_equal(listing_of("./").text, "file");
}

RUN_TESTS(CASE(a_file_past_the_limit_is_refused_unread),
          CASE(names_may_be_in_any_script_and_paths_may_be_long),
          CASE(line_endings_and_control_characters_are_left_alone),
          CASE(what_cannot_be_read_or_written_is_named),
          CASE(one_file_is_known_under_two_spellings_and_two_files_are_two),
          CASE(a_stamp_changes_with_its_file),
          CASE(an_abandoned_save_changes_nothing_and_leaves_nothing),
          CASE(an_interrupted_save_changes_nothing_and_leaves_nothing),
          CASE(a_copy_waits_for_another_that_holds_the_lock),
          CASE(a_reader_sees_only_whole_files_and_hinders_no_save))
