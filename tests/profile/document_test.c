// Opening, changing and saving a document.

#include "profile/desk.h"

#include <unistd.h>

#define BALL "arena w=400 h=300\ncircle x=50 y=60 r=10\n"

TEST(each_home_opens_saved_and_only_a_stored_one_has_a_name_to_save_under) {
    const FilePath folder = new_folder();
    const FilePath file = file_path(folder.text, "by hand.txt");
    write_file(file.text, BALL, strlen(BALL));
    put_stored(folder.text, "Mine", BALL);
    const struct {
        Source source;
        Home home;
        const char *title;
    } cases[] = {{{0}, HOME_NONE, ""},
                 {{.home = HOME_BUILT_IN, .name = "bank"}, HOME_BUILT_IN, "Bank"},
                 {{.home = HOME_FILE, .name = "bank"}, HOME_BUILT_IN, "Bank"},
                 {{.home = HOME_FILE, .name = file.text}, HOME_FILE, "by hand.txt"},
                 {{.home = HOME_FILE, .name = "bank", .text = text_of(BALL)}, HOME_FILE, "bank"},
                 {{.home = HOME_LINK, .name = "link", .text = text_of(BALL)}, HOME_LINK, "link"},
                 {{.home = HOME_STORED, .name = "Mine"}, HOME_STORED, "Mine"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Document *document = must(document_open(folder.text, cases[i].source, NULL));
        assert_int_equal(document->home, cases[i].home);
        assert_true(text_starts_with(text_of(document->scene.caption.title), cases[i].title));
        assert_false(document_is_unsaved(document));
        add_ball(document, 200);
        assert_int_equal(save(document, NULL, SAVE_ASK),
                         cases[i].home == HOME_STORED ? SAVE_DONE : SAVE_NEEDS_NAME);
        document_close(document);
    }
    char *text = read_file(file.text);
    assert_string_equal(text, BALL);
    free(text);
}

TEST(unsaved_means_that_the_content_differs) {
    const FilePath folder = new_folder();
    put_stored(folder.text, "Mine", BALL);
    Document *document = open_stored(folder.text, "Mine");
    const carom_Scene original = document_copy_scene(document);
    for (int change = 0; change < 3; change++) {
        carom_Scene scene = document_copy_scene(document);
        carom_Body ball = test_body(scene.world, 1);
        ball.motion.position.x += change == 0;
        ball.role = change == 1 ? CAROM_ROLE_CUE : ball.role; // which is in no hash
        scene.caption.par = change == 2;
        assert_true(carom_body_set(scene.world, &ball, NULL));
        document_change(document, &scene);
        assert_true(document_is_unsaved(document));
        assert_true(document_keep_draft(document, NULL));
        document_change(document, &original);
        assert_false(document_is_unsaved(document));
        assert_int_equal(count_drafts(folder.text), 0);
        carom_world_destroy(scene.world);
    }
    carom_world_destroy(original.world);
    document_close(document);
}

TEST(saving_makes_the_stored_scene_its_home_and_the_content_what_it_goes_back_to) {
    const FilePath folder = new_folder();
    Document *document =
        must(document_open(folder.text, (Source){.home = HOME_BUILT_IN, .name = "fifty"}, NULL));
    add_ball(document, 10);
    add_ball(document, 20);
    const carom_Scene edited = document_copy_scene(document);
    assert_int_equal(save(document, " plus two ", SAVE_ASK), SAVE_DONE);
    assert_string_equal(document->name.text, "plus two");
    assert_string_equal(document->scene.caption.title, "plus two");
    document_change(document, &edited); // which still has the old title
    assert_false(document_is_unsaved(document));
    add_ball(document, 30);
    document_discard(document);
    assert_int_equal(bodies_of(document), 52);
    assert_int_equal(save(document, "plus two", SAVE_ASK), SAVE_DONE);
    assert_int_equal(bodies_stored(folder.text, "plus two"), 52);
    carom_world_destroy(edited.world);
    document_close(document);
}

TEST(a_save_over_another_windows_asks_and_can_keep_both) {
    const FilePath folder = new_folder();
    put_stored(folder.text, "Mine", BALL);
    Document *windows[3];
    for (int i = 0; i < 3; i++) {
        windows[i] = open_stored(folder.text, "Mine");
        for (int ball = 0; ball <= i; ball++) {
            add_ball(windows[i], 100 + ball);
        }
    }
    assert_int_equal(save(windows[0], NULL, SAVE_ASK), SAVE_DONE);
    Error error;
    assert_int_equal(document_save(windows[1], NULL, SAVE_ASK, &error), SAVE_CONFLICT);
    assert_contains(error.text, "another window");
    assert_true(document_is_unsaved(windows[1]));
    assert_int_equal(save(windows[1], NULL, SAVE_KEEP_BOTH), SAVE_DONE);
    assert_string_equal(windows[1]->name.text, "Mine 2");
    assert_int_equal(bodies_stored(folder.text, "Mine"), 2);
    assert_int_equal(bodies_stored(folder.text, "Mine 2"), 3);
    assert_int_equal(document_save(windows[2], "Mine 2", SAVE_ASK, &error), SAVE_CONFLICT);
    assert_contains(error.text, "already have");
    assert_int_equal(save(windows[2], NULL, SAVE_REPLACE), SAVE_DONE);
    assert_int_equal(bodies_stored(folder.text, "Mine"), 4);
    for (int i = 0; i < 3; i++) {
        document_close(windows[i]);
    }
}

TEST(a_save_that_cannot_be_made_changes_nothing) {
    const FilePath folder = new_folder();
    Document *document = open_new(folder.text);
    add_ball(document, 10);
    assert_int_equal(save(document, "  ", SAVE_ASK), SAVE_NEEDS_NAME);
    assert_int_equal(save(document, "gas", SAVE_ASK), SAVE_NEEDS_NAME);
    assert_int_equal(rmdir(folder.text), 0);
    assert_int_equal(save(document, "Mine", SAVE_ASK), SAVE_FAILED);
    assert_true(document_is_unsaved(document));
    assert_int_equal(document->home, HOME_NONE);
    assert_string_equal(document->scene.caption.title, "");
    document_close(document);
}

TEST(a_download_is_a_copy_and_overwrites_nothing) {
    const FilePath folder = new_folder();
    FilePath here;
    assert_non_null(getcwd(here.text, sizeof here.text));
    assert_int_equal(chdir(scratch_folder()), 0);
    put_stored(folder.text, "Mine", BALL);
    Document *document = open_stored(folder.text, "Mine");
    add_ball(document, 100);
    Phrase file;
    assert_true(document_download(document, "Mine", &file, NULL));
    assert_true(document_download(document, "Mine", &file, NULL));
    assert_string_equal(file.text, "Mine 2.scene");
    assert_true(document_is_unsaved(document));
    assert_int_equal(bodies_stored(folder.text, "Mine"), 1);
    assert_int_equal(bodies_stored("", "Mine"), 2);
    document_close(document);
    assert_int_equal(chdir(here.text), 0);
}

TEST(an_open_document_follows_its_new_name) {
    const FilePath folder = new_folder();
    put_stored(folder.text, "Old", BALL);
    Document *document = open_stored(folder.text, "Old");
    add_ball(document, 100);
    assert_true(document_rename(document, "New", NULL));
    assert_true(document_is_unsaved(document));
    assert_int_equal(save(document, NULL, SAVE_ASK), SAVE_DONE);
    assert_false(stored_exists(folder.text, "Old"));
    assert_int_equal(bodies_stored(folder.text, "New"), 2);
    document_close(document);
}

TEST(a_saved_file_that_is_cut_anywhere_is_refused_but_may_be_added_to) {
    const FilePath folder = new_folder();
    Document *document = open_new(folder.text);
    add_ball(document, 10);
    add_ball(document, 20);
    assert_int_equal(save(document, "Whole", SAVE_ASK), SAVE_DONE);
    document_close(document);
    char *text = read_file(stored_path(folder.text, "Whole").text);
    const FilePath cut = stored_path(folder.text, "Cut");
    const Source sources[] = {{.home = HOME_STORED, .name = "Cut"},
                              {.home = HOME_FILE, .name = cut.text}};
    for (size_t length = 0; length < strlen(text) - 1; length++) {
        write_file(cut.text, text, length);
        Error error;
        assert_null(document_open(folder.text, sources[length % 2], &error));
        assert_true(length < strcspn(text, "\n") || strstr(error.text, "cut short"));
    }
    FILE *file = must(fopen(cut.text, "wb"));
    fputs("\xEF\xBB\xBF", file);
    for (const char *byte = text; *byte; byte++) {
        fprintf(file, *byte == '\n' ? "\r%c" : "%c", *byte);
    }
    fputs("circle x=90 y=90 r=5", file);
    fclose(file);
    assert_int_equal(bodies_stored(folder.text, "Cut"), 3);
    carom_Scene scene = {0};
    assert_true(carom_scene_parse(&scene, "by the library", text, strlen(text), NULL));
    carom_world_destroy(scene.world);
    free(text);
}

TEST(the_sample_of_a_saved_scene_is_written_back_the_same) {
    const FilePath folder = new_folder();
    char *sample = read_file("tests/samples/saved.scene");
    put_stored(folder.text, "Maze \"2\"", sample);
    Document *document = open_stored(folder.text, "Maze \"2\"");
    assert_int_equal(save(document, NULL, SAVE_ASK), SAVE_DONE);
    char *written = read_file(stored_path(folder.text, document->name.text).text);
    assert_string_equal(written, sample);
    document_close(document);
    free(written);
    free(sample);
}

RUN_TESTS(CASE(the_sample_of_a_saved_scene_is_written_back_the_same),
          CASE(each_home_opens_saved_and_only_a_stored_one_has_a_name_to_save_under),
          CASE(unsaved_means_that_the_content_differs),
          CASE(saving_makes_the_stored_scene_its_home_and_the_content_what_it_goes_back_to),
          CASE(a_save_over_another_windows_asks_and_can_keep_both),
          CASE(a_save_that_cannot_be_made_changes_nothing),
          CASE(a_download_is_a_copy_and_overwrites_nothing),
          CASE(an_open_document_follows_its_new_name),
          CASE(a_saved_file_that_is_cut_anywhere_is_refused_but_may_be_added_to))
