// The user's folder of scenes.

#include "profile/desk.h"
#include "profile/profile.h"
#include "support/os.h"

#define ARENA "arena w=400 h=300 version=2 # written by hand\n"
#define CUE "circle x=50 y=60 r=10 ROLE = cue\n"

static void assert_holds(const char *folder, const char *name, const char *wanted) {
    char *text = read_file(stored_path(folder, name).text);
    assert_string_equal(text, wanted);
    free(text);
}

TEST(the_list_tells_tables_from_other_scenes_and_keeps_unfinished_ones) {
    const FilePath folder = new_folder();
    put_stored(folder.text, "d", "not a scene");
    put_stored(folder.text, "C", ARENA CUE "circle x=200 y=60 r=10 role=target\n");
    put_stored(folder.text, "b/", ARENA CUE "circle x=200 y=60 r=10 role=ball\n");
    put_stored(folder.text, "A", ARENA "caption text=\"role=cue\"\ncircle x=50 y=60 r=10\n");
    StoredScenes list = {0};
    stored_list(folder.text, &list);
    static const StoredScene wanted[] = {
        {{"A"}, false, false}, {{"b/"}, true, false}, {{"C"}, true, true}, {{"d"}, false, false}};
    assert_int_equal(list.count, COUNT_OF(wanted));
    for (size_t i = 0; i < list.count; i++) {
        assert_string_equal(list.items[i].name.text, wanted[i].name.text);
        assert_int_equal(list.items[i].is_table, wanted[i].is_table);
        assert_int_equal(list.items[i].playable, wanted[i].playable);
    }
    for (size_t i = 0; i < 3; i++) {
        Document *document = open_stored(folder.text, wanted[i].name.text);
        assert_int_equal(document_is_playable_table(document), wanted[i].playable);
        document_close(document);
    }
    array_free(&list);
}

TEST(renaming_duplicating_and_undeleting_keep_every_byte_and_replace_nothing) {
    const FilePath path = new_folder();
    const char *folder = path.text;
    put_stored(folder, "One", ARENA);
    put_stored(folder, "Two", ARENA CUE);
    Error error;
    assert_false(stored_rename(folder, "One", "Two", &error));
    assert_contains(error.text, "already have");
    assert_false(stored_rename(folder, "None", "Three", &error));
    assert_true(stored_rename(folder, "One", "One", &error));
    assert_true(stored_rename(folder, "One", " ../x ", &error));
    assert_holds(folder, "../x", ARENA);

    Phrase name;
    assert_true(stored_duplicate(folder, "Two", &name, &error));
    assert_holds(folder, "Two 2", ARENA CUE);

    DeletedScene deleted = {0};
    assert_true(stored_delete(folder, "Two", &deleted, &error));
    assert_false(stored_delete(folder, "Two", &deleted, &error)); // which must not cost the undo
    put_stored(folder, "Two", ARENA);
    assert_true(stored_undelete(folder, &deleted, &name, &error));
    assert_string_equal(name.text, "Two 3");
    assert_holds(folder, "Two 3", ARENA CUE);
    assert_holds(folder, "Two", ARENA);
    assert_false(stored_undelete(folder, &deleted, &name, &error));
}

TEST(an_unused_name_counts_on_and_still_fits) {
    const FilePath folder = new_folder();
    put_stored(folder.text, "saved-9", ARENA);
    assert_string_equal(stored_unused_name(folder.text, "saved-9").text, "saved-10");
    assert_string_equal(stored_unused_name(folder.text, "gas").text, "gas 2");
    Phrase name = {"x"};
    while (strlen(name.text) < STORED_LONGEST_NAME) {
        name = text_format("%s\xC3\xA9", name.text);
    }
    put_stored(folder.text, name.text, ARENA);
    assert_string_equal(stored_unused_name(folder.text, name.text).text,
                        text_format("%.61s 2", name.text).text);
}

static size_t count_stored(const char *folder) {
    StoredScenes list = {0};
    stored_list(folder, &list);
    const size_t count = list.count;
    array_free(&list);
    return count;
}

TEST(names_that_windows_forbids_are_stored_like_any_other) {
    static const char *const names[] = {
        "CON",  "nul", "aux.x", "PRN .a",     "COM1",   "lpt\u00B2", "CONOUT$",     "console",
        "dot.", "dot", "dot ",  ":*?\"<>|\\", "C:maze", "%43ON",     "\u0416\u65E5"};
    const FilePath folder = new_folder();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_false(stored_exists(folder.text, names[i]));
        const Phrase text = text_format("# %zu\n", i);
        assert_true(file_write(stored_path(folder.text, names[i]).text, text_of(text.text), NULL));
    }
    assert_int_equal(count_stored(folder.text), COUNT_OF(names));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_holds(folder.text, names[i], text_format("# %zu\n", i).text);
    }
    // Elsewhere it is the file that earlier releases wrote.
    assert_string_equal(stored_file_name("CON").text,
                        file_name_is_reserved("CON") ? "%43ON.scene" : "CON.scene");
}

TEST(names_that_differ_only_in_case_never_overwrite_each_other) {
    const FilePath folder = new_folder();
    put_stored(folder.text, "Maze", ARENA CUE);
    assert_true(stored_rename(folder.text, "Maze", "maze", NULL));
    assert_int_equal(count_stored(folder.text), 1); // wine 8 keeps its old spelling

    Document *document = open_new(folder.text);
    assert_int_equal(save(document, "MAZE", SAVE_KEEP_BOTH), SAVE_DONE);
    document_close(document);
    assert_holds(folder.text, "maze", ARENA CUE);
    assert_int_equal(count_stored(folder.text), 2);
}

static FilePath be_killed_while_saving(const char *path) {
    const FilePath left = file_path(path, text_format(".%ld-0.tmp", crash_while_saving(path)).text);
    assert_true(file_exists(left.text));
    return left;
}

TEST(what_a_killed_save_leaves_goes_at_the_next_start_or_save) {
    const FilePath folder = new_folder();
    const FilePath one = be_killed_while_saving(stored_path(folder.text, "One").text);
    const FilePath two = be_killed_while_saving(stored_path(folder.text, "Two").text);
    const FilePath foreign = file_path(folder.text, "notes.tmp");
    write_file(foreign.text, "", 0);
    SafeFile saving;
    assert_true(safe_file_open(&saving, stored_path(folder.text, "One").text, NULL));
    assert_false(file_exists(one.text));
    assert_true(file_exists(two.text));

    Profile profile;
    Warnings warnings = {0};
    profile_load(&profile, folder.text, false, &warnings);
    profile_free(&profile);
    assert_false(file_exists(two.text));
    assert_true(file_exists(foreign.text));
    assert_true(safe_file_commit(&saving, NULL));
}

RUN_TESTS(CASE(the_list_tells_tables_from_other_scenes_and_keeps_unfinished_ones),
          CASE(renaming_duplicating_and_undeleting_keep_every_byte_and_replace_nothing),
          CASE(an_unused_name_counts_on_and_still_fits),
          CASE(names_that_windows_forbids_are_stored_like_any_other),
          CASE(names_that_differ_only_in_case_never_overwrite_each_other),
          CASE(what_a_killed_save_leaves_goes_at_the_next_start_or_save))
