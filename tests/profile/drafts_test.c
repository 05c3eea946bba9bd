// Unsaved work outlasts a crash, and two copies of the program never lose each other's.

#include "base/random.h"
#include "profile/desk.h"

#include <unistd.h>

static Document *recover_newest(const char *folder) {
    Drafts drafts = {0};
    drafts_list(folder, 0, &drafts);
    assert_true(drafts.count > 0);
    Document *document = must(document_recover(folder, drafts.items[0].id, NULL));
    array_free(&drafts);
    return document;
}

TEST(a_draft_comes_back_as_the_document_that_it_was) {
    for (int changed = 0; changed < 2; changed++) {
        const FilePath folder = new_folder();
        put_stored(folder.text, "Mine", "arena w=400 h=300\n");
        Document *document = open_stored(folder.text, "Mine");
        add_ball(document, 10);
        assert_true(document_update(document, 0.01, NULL));
        crash(document);
        if (changed) {
            put_stored(folder.text, "Mine", "arena w=500 h=300\n");
        }
        document = recover_newest(folder.text);
        assert_true(document_is_unsaved(document));
        assert_int_equal(bodies_of(document), 1);
        assert_int_equal(save(document, NULL, SAVE_ASK), changed ? SAVE_CONFLICT : SAVE_DONE);
        assert_int_equal(count_drafts(folder.text), changed);
        document_discard(document);
        document_close(document);
        assert_int_equal(count_drafts(folder.text), 0);
    }
}

TEST(a_draft_is_written_once_a_second_or_when_asked) {
    for (int ending = 0; ending < 4; ending++) {
        const FilePath folder = new_folder();
        Document *document = open_new(folder.text);
        for (int frame = 0; frame < 30; frame++) {
            add_ball(document, 10 + frame);
            assert_true(document_update(document, 1.0 / 60, NULL));
        }
        assert_true(ending != 1 || document_update(document, 0.6, NULL));
        assert_true(ending != 2 || document_keep_draft(document, NULL));
        (ending == 3 ? document_close : crash)(document);
        document = recover_newest(folder.text);
        assert_int_equal(bodies_of(document), ending ? 30 : 1);
        document_close(document);
        assert_int_equal(count_drafts(folder.text), 1);
    }
}

TEST(a_draft_that_cannot_be_written_is_reported_once) {
    const FilePath folder = new_folder();
    Document *document = open_new(folder.text);
    assert_int_equal(rmdir(folder.text), 0);
    add_ball(document, 10);
    Error error;
    assert_false(document_update(document, 2, &error));
    assert_contains(error.text, "cannot write");
    assert_true(document_update(document, 2, &error));
    document_close(document);
}

TEST(the_sample_opens_whole_and_a_newer_or_cut_draft_is_left_alone) {
    const FilePath folder = new_folder();
    const FilePath path = file_path(folder.text, "draft-00000000000000ab.txt");
    char *sample = read_file("tests/samples/draft-v1.txt");
    write_file(path.text, sample, strlen(sample) - 30);
    Error error;
    assert_null(document_recover(folder.text, 0xAB, &error));
    assert_contains(error.text, "cut short");
    assert_true(file_exists(path.text));

    write_file(path.text, sample, strlen(sample));
    Drafts drafts = {0};
    drafts_list(folder.text, 0, &drafts);
    assert_int_equal(drafts.count, 1);
    assert_int_equal(drafts.items[0].when, 1798761600);
    Document *document = must(document_recover(folder.text, 0xAB, NULL));
    assert_string_equal(document->name.text, "Maze \"2\"");
    assert_int_equal(document->home, HOME_STORED);
    assert_int_equal(document->stamp, 0x00C0FFEE00C0FFEE);
    assert_near(test_body(document->scene.world, 1).motion.velocity.x, 5, 0);

    sample[strlen("draft version=")] = '2';
    write_file(path.text, sample, strlen(sample));
    drafts_list(folder.text, document->draft, &drafts);
    assert_int_equal(drafts.count, 0);
    assert_true(file_exists(path.text));
    document_close(document);
    array_free(&drafts);
    free(sample);
}

// ---- Random use of two copies. Each edit adds a ball at an x of its own, and no one ever answers
// "Replace" or "Discard", so every ball must stay to be found.

enum { TURNS = 80 };

static void find_balls(Document *document, bool found[TURNS]) {
    const carom_World *world = document->scene.world;
    for (carom_Id id = 0; (id = carom_body_next(world, id));) {
        found[(int)test_body(world, id).motion.position.x - 1] = true;
    }
    document_close(document);
}

static Document *open_any(const char *folder, Random *random) {
    Drafts drafts = {0};
    StoredScenes stored = {0};
    drafts_list(folder, 0, &drafts);
    stored_list(folder, &stored);
    const size_t pick = random_below(random, (uint32_t)(drafts.count + stored.count + 1));
    Document *document = pick < drafts.count
                             ? must(document_recover(folder, drafts.items[pick].id, NULL))
                         : pick - drafts.count < stored.count
                             ? open_stored(folder, stored.items[pick - drafts.count].name.text)
                             : open_new(folder);
    array_free(&drafts);
    array_free(&stored);
    return document;
}

static void take_turn(Document **window, int turn, bool made[TURNS], Random *random) {
    const char *folder = (*window)->folder;
    const char *name = (const char *[]){NULL, "A", "B"}[random_below(random, 3)];
    const uint32_t action = random_below(random, 8);
    if (action < 3) {
        add_ball(*window, turn + 1);
        made[turn] = true;
    } else if (action < 5) {
        if (save(*window, name, SAVE_ASK) == SAVE_CONFLICT && action == 4) {
            assert_int_equal(save(*window, name, SAVE_KEEP_BOTH), SAVE_DONE);
        }
    } else if (action == 5) {
        document_rename(*window, name ? name : "C", NULL);
    } else {
        assert_true(document_update(*window, 2, NULL));
        (action == 6 ? crash : document_close)(*window);
        *window = open_any(folder, random);
    }
}

TEST(two_copies_lose_no_work_unasked) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        const FilePath folder = new_folder();
        Random random = {seed};
        Document *windows[] = {open_new(folder.text), open_new(folder.text)};
        bool made[TURNS] = {0};
        bool found[TURNS] = {0};
        for (int turn = 0; turn < TURNS; turn++) {
            take_turn(&windows[random_below(&random, 2)], turn, made, &random);
        }
        document_close(windows[0]);
        document_close(windows[1]);
        Drafts drafts = {0};
        StoredScenes stored = {0};
        drafts_list(folder.text, 0, &drafts);
        stored_list(folder.text, &stored);
        ARRAY_EACH (const DraftInfo, draft, &drafts) {
            find_balls(must(document_recover(folder.text, draft->id, NULL)), found);
        }
        ARRAY_EACH (const StoredScene, scene, &stored) {
            find_balls(open_stored(folder.text, scene->name.text), found);
        }
        assert_memory_equal(found, made, sizeof made);
        array_free(&drafts);
        array_free(&stored);
    }
}

TEST(a_running_copy_writes_its_draft_again_when_another_discards_it) {
    const FilePath folder = new_folder();
    Document *running = open_new(folder.text);
    add_ball(running, 10);
    assert_true(document_update(running, 2, NULL));
    Document *other = recover_newest(folder.text);
    document_discard(other);
    document_close(other);
    assert_int_equal(count_drafts(folder.text), 0);
    assert_true(document_update(running, 2, NULL));
    crash(running);
    assert_int_equal(count_drafts(folder.text), 1);
}

RUN_TESTS(CASE(a_draft_comes_back_as_the_document_that_it_was),
          CASE(a_draft_is_written_once_a_second_or_when_asked),
          CASE(a_draft_that_cannot_be_written_is_reported_once),
          CASE(the_sample_opens_whole_and_a_newer_or_cut_draft_is_left_alone),
          CASE(two_copies_lose_no_work_unasked),
          CASE(a_running_copy_writes_its_draft_again_when_another_discards_it))
