// Two copies of the program share a folder, and a restless user works both at random. Each edit
// adds a circle with a radius that no other has. Every such circle must stay on a screen, in a
// stored scene or in a draft, until the user undoes it or gives it up by a deliberate answer.

#include "app/editor_driver.h"
#include "app/lab/edits.h"
#include "app/places.h"
#include "system/scene_text.h"

#include <unistd.h>

enum { SEEDS = 12, STEPS = 250, MOST_MARKS = 256, HISTORY = 4 };

// Mark n is a circle of this radius.
static double radius_of(int mark) {
    return 5 + mark / 1024.0;
}

typedef struct Marks {
    bool has[MOST_MARKS];
} Marks;

typedef enum Where { ON_SCREEN, IN_DOCUMENT, STORED, IN_DRAFT, WHERES } Where;

typedef struct Copy {
    Shell *shell;
    Bytes history[HISTORY]; // of addresses, the present one first
} Copy;

// How often each thing happened, so that the test cannot pass by doing nothing.
typedef struct SeenCounts {
    int edits, lab_edits, downloads, conflicts, recoveries, discards, double_clicks, crashes;
} SeenCounts;

typedef struct Bench {
    SeenCounts *counts;
    uint64_t seed;
    Random random;
    Path folder;
    Copy copies[2];
    int marks;
    Marks wanted;
    Marks found[WHERES];
} Bench;

static void find_marks(Marks *marks, const carom_World *world) {
    for (carom_Body body = {0};
         carom_body_get(world, carom_body_next(world, body.id), &body, NULL);) {
        const double mark = (body.shape.radius - 5) * 1024;
        if (mark >= 1 && mark < MOST_MARKS && mark == floor(mark)) {
            marks->has[(int)mark] = true;
        }
    }
}

// Reads each circle's line for itself, so as not to rely on the code that is being tested.
static void find_marks_in_files(const Bench *bench, Marks *stored, Marks *drafts) {
    Bytes files = {0};
    file_list(bench->folder.text, &files);
    for (size_t at = 0; at < files.count; at += strlen(files.items + at) + 1) {
        const char *name = files.items + at;
        char *text = name[0] == '.' ? NULL : read_file(path_in(bench->folder.text, name).text);
        for (const char *r = text; r && (r = strstr(r, " r=")); r++) {
            const double mark = (strtod(r + 3, NULL) - 5) * 1024;
            if (mark >= 1 && mark < MOST_MARKS && mark == floor(mark)) {
                (strstr(name, ".scene") ? stored : drafts)->has[(int)mark] = true;
            }
        }
        free(text);
    }
    array_free(&files);
}

static void find_marks_on(const Layer *layer, Marks found[WHERES]) {
    if (layer->screen == app_screens[SCREEN_EDITOR]) {
        find_marks(&found[ON_SCREEN], ((const Editor *)layer->state)->sketch.scene.world);
    } else if (layer->screen == app_screens[SCREEN_LAB]) {
        find_marks(&found[ON_SCREEN], ((const Workspace *)layer->state)->session.sim.world);
    }
    if (layer->document) {
        find_marks(&found[IN_DOCUMENT], layer->document->scene.world);
    }
}

// After an answer, whatever has just gone from any place has been given up.
static void check(Bench *bench, bool answered, const char *deed) {
    Marks found[WHERES] = {0};
    find_marks_in_files(bench, &found[STORED], &found[IN_DRAFT]);
    for (int i = 0; i < 2; i++) {
        find_marks_on(&bench->copies[i].shell->layers[0], found);
        find_marks_on(&bench->copies[i].shell->aside, found);
    }
    for (int mark = 1; mark <= bench->marks; mark++) {
        for (int where = 0; where < WHERES && answered; where++) {
            bench->wanted.has[mark] &= found[where].has[mark] || !bench->found[where].has[mark];
        }
        if (bench->wanted.has[mark] && !found[ON_SCREEN].has[mark] && !found[STORED].has[mark] &&
            !found[IN_DRAFT].has[mark]) {
            fail_msg("seed %d: edit %d was lost unasked, by \"%s\"", (int)bench->seed, mark, deed);
        }
    }
    memcpy(bench->found, found, sizeof found);
}

// A trial's link may show the same circles again, so their going cannot always be seen.
static void give_up(Bench *bench, const Document *document) {
    Marks marks = {0};
    find_marks(&marks, document->scene.world);
    for (int mark = 1; mark <= bench->marks; mark++) {
        bench->wanted.has[mark] &= !marks.has[mark] || bench->found[STORED].has[mark];
    }
}

static Shell *launch_copy(const Bench *bench) {
    Shell *shell = start(bench->folder.text);
    shell->app.launch.in_browser = true;
    return shell;
}

// The page goes with no chance to tidy up, and is loaded again.
static void restart(Bench *bench, Copy *copy) {
    Document *documents[] = {copy->shell->layers[0].document, copy->shell->aside.document,
                             copy->shell->prompt.next.document};
    for (size_t i = 0; i < COUNT_OF(documents); i++) {
        if (documents[i]) {
            documents[i]->folder = NULL;
        }
    }
    finish(copy->shell);
    copy->shell = launch_copy(bench);
    places_follow(copy->shell, bytes_text(&copy->history[0]), &(Error){0});
    shell_offer_draft(copy->shell);
    bench->counts->crashes++;
}

static void note_address(Copy *copy) {
    Bytes address = {0};
    places_locate(copy->shell, &address);
    const Bytes *present = &copy->history[0];
    if (present->items && address.count == present->count &&
        memcmp(address.items, present->items, address.count) == 0) {
        array_free(&address);
        return;
    }
    array_free(&copy->history[HISTORY - 1]);
    memmove(copy->history + 1, copy->history, (HISTORY - 1) * sizeof(Bytes));
    copy->history[0] = address;
}

// The lab's Add copies the nearest body, so one with the new radius is first put there to be
// copied.
static bool add_in_lab(Bench *bench, Shell *shell, Vec2 place, double radius) {
    Workspace *workspace = workspace_of(shell);
    carom_Body body = {.shape.radius = radius, .motion.position = place};
    const carom_Id id = carom_body_add(sim_of(shell)->world, &body, NULL);
    const bool added = id && edits_add(workspace, vec2_add(place, (Vec2){0, 14}), &bench->random);
    carom_body_remove(sim_of(shell)->world, added ? 0 : id, NULL);
    bench->counts->lab_edits += added;
    return added;
}

static void edit(Bench *bench, Shell *shell) {
    const int mark = bench->marks + 1;
    const int row = mark / 24;
    const Vec2 place = {60 + 40 * (mark % 24), 40 + 50 * row};
    bool added = false;
    if (is_on(shell, SCREEN_EDITOR)) {
        tap(shell, KEY_C);
        editor_of(shell)->radius = radius_of(mark);
        click_in_arena(shell, place);
        added = leader_of(shell).shape.radius == radius_of(mark);
    } else if (is_on(shell, SCREEN_LAB)) {
        added = add_in_lab(bench, shell, place, radius_of(mark));
    }
    bench->marks += added;
    bench->wanted.has[mark] = added;
    bench->counts->edits += added;
}

static bool is_among(const char *label, const char *const *labels) {
    while (*labels && !text_starts_with(text_of(label), *labels)) {
        labels++;
    }
    return *labels;
}

#define LABELS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Any button that has to do with scenes. Only the first click of two can be an answer.
static void click_something(Bench *bench, Shell *shell) {
    const char *const *relevant =
        LABELS("Save", "Download", "Keep both", "Replace", "Discard", "Cancel", "Open", "Run",
               "Menu", "New scene", "Scenes", "Title screen", "Lab", "Edit", "Restart", "Rename",
               "Duplicate", "Delete", "Undo", "Redo", "More for", "Draft of", "Work", "My scene");
    const char *const *others =
        LABELS("Save figure", "Open a file", is_on(shell, SCREEN_TITLE) ? "Run" : NULL);
    Phrase label = {""};
    int seen = 0;
    shell_draw(shell);
    ARRAY_EACH (const Node, node, &shell->ui.list.nodes) {
        const Widget *widget = &node->widget;
        if (widget->role == ROLE_BUTTON && !widget->disabled && is_among(widget->label, relevant) &&
            !is_among(widget->label, others) &&
            random_below(&bench->random, (uint32_t)++seen) == 0) {
            label = text_format("%s", widget->label);
        }
    }
    if (!seen) {
        return;
    }
    const Vec2 point = place_of_widget(shell, label.text);
    const bool recovers = is_on(shell, SCREEN_DRAFT) && strcmp(label.text, "Open") == 0;
    if (is_on(shell, SCREEN_UNSAVED) && strcmp(label.text, "Discard") == 0) {
        give_up(bench, shell_top(shell)->state);
    }
    press(shell, label.text);
    check(bench, is_among(label.text, LABELS("Replace", "Discard", "Delete", "Undo")), label.text);
    bench->counts->recoveries += recovers;
    bench->counts->downloads += strcmp(label.text, "Download") == 0;
    bench->counts->discards += strcmp(label.text, "Discard") == 0;
    bench->counts->conflicts += shows(shell, "changed in another window");
    if (random_chance(&bench->random, 0.4) && !is_among(label.text, LABELS("Undo", "Delete"))) {
        run_frames(shell, 15);
        press_at(shell, point);
        bench->counts->double_clicks++;
    }
}

static const char *do_something(Bench *bench, Copy *copy) {
    Shell *shell = copy->shell;
    Random *random = &bench->random;
    const uint32_t roll = random_below(random, 100);
    if (roll < 25 && shell->depth == 1 && bench->marks + 1 < MOST_MARKS) {
        edit(bench, shell);
        return "an edit";
    }
    if (roll < 25 && ui_is_typing(&shell->ui)) {
        control(shell, KEY_A);
        type(shell, random_chance(random, 0.7) ? "Work" : "Work 2");
        return "typing";
    }
    if (roll < 66) {
        click_something(bench, shell);
        return "a second click";
    }
    if (roll < 84) {
        static const Button keys[] = {KEY_ESCAPE, PAD_B, KEY_F5, KEY_F5, KEY_F5, KEY_F4, KEY_F2};
        tap(shell, keys[random_below(random, COUNT_OF(keys))]);
        return "a key";
    }
    if (roll < 94) {
        static const char *const links[] = {"edit/Work", "edit/Work", "lab/Work", "edit"};
        const Bytes *before = &copy->history[1];
        const bool back = roll < 88 && before->items;
        places_follow(shell, back ? bytes_text(before) : text_of(links[random_below(random, 4)]),
                      &(Error){0});
        shell_grant_requests(shell);
        return "Back, or a link";
    }
    if (roll < 97) {
        send(shell, INPUT_HIDDEN, BUTTON_NONE);
    } else {
        run_frames(shell, 70); // a draft is at most a second old
    }
    restart(bench, copy);
    return "a restart";
}

static void run_seed(uint64_t seed, SeenCounts *counts) {
    Bench bench = {.counts = counts, .seed = seed, .random = {seed}, .folder = new_folder()};
    put(bench.folder.text, "Work.scene", "arena w=1080 h=600\n");
    for (int i = 0; i < 2; i++) {
        bench.copies[i].shell = launch_copy(&bench);
        assert_true(places_follow(bench.copies[i].shell, text_of("edit/Work"), &(Error){0}));
        note_address(&bench.copies[i]);
    }
    int turn = 0;
    for (int step = 0; step < STEPS; step++) {
        turn ^= random_chance(&bench.random, 0.25);
        Copy *copy = &bench.copies[turn];
        check(&bench, false, do_something(&bench, copy));
        run_frames(copy->shell, 1);
        shell_draw(copy->shell);
        note_address(copy);
    }
    for (int i = 0; i < 2; i++) {
        finish(bench.copies[i].shell);
        for (int j = 0; j < HISTORY; j++) {
            array_free(&bench.copies[i].history[j]);
        }
    }
}

TEST(no_work_is_lost_without_a_question) {
    assert_int_equal(chdir(new_folder().text), 0); // where downloads go
    SeenCounts counts = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        run_seed(seed, &counts);
    }
    const int each[] = {counts.edits,      counts.lab_edits, counts.downloads,     counts.conflicts,
                        counts.recoveries, counts.discards,  counts.double_clicks, counts.crashes};
    for (size_t i = 0; i < COUNT_OF(each); i++) {
        assert_at_least(each[i], 5);
    }
}

RUN_TESTS(CASE(no_work_is_lost_without_a_question))
