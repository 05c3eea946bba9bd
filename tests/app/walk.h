// Visits every screen: the states in layout_views.h, and whatever their widgets lead to. So a new
// screen needs a row there only if no press leads to it. CAROM_VIEWS keeps to the names that start
// with it.
#pragma once

#include "layout_views.h"

#include <unistd.h>

// Phones with their browser's bars, a phone without, a laptop and a wide monitor.
static const Vec2 windows[] = {{320, 568}, {360, 640},  {568, 280},  {844, 340},
                               {390, 844}, {1280, 720}, {3440, 1440}};

enum { LONGEST_TRAIL = 3 };

// The presses that lead from a view to a screen, as places in each list of widgets.
typedef struct Trail {
    const View *view;
    size_t presses[LONGEST_TRAIL];
    int length;
} Trail;

typedef struct Walk {
    void (*visit)(void *context, Shell *shell, const char *name);
    void *context;
    bool keeps_files; // each visit has a user folder of its own
    bool seen[SCREENS];
    ARRAY(Trail) trails;
} Walk;

static bool is_wanted(const char *name) {
    const char *prefix = getenv("CAROM_VIEWS");
    return !prefix || text_starts_with(text_of(name), prefix);
}

static ScreenId screen_on(Shell *shell) {
    int screen = 0;
    while (!is_on(shell, (ScreenId)screen)) {
        screen++;
    }
    return (ScreenId)screen;
}

// `name` becomes the label of the last widget pressed.
static Shell *follow(const Trail *trail, const char *folder, Phrase *name) {
    Shell *shell = show(trail->view, folder);
    for (int i = 0; i < trail->length; i++) {
        shell_draw(shell);
        const Node *node = &shell->ui.list.nodes.items[trail->presses[i]];
        *name = text_format("%s-%s", trail->view->name, node->widget.label);
        ui_press(&shell->ui, node->id);
        shell_grant_requests(shell);
    }
    shell_draw(shell);
    return shell;
}

// A lesson's page, from 1, is opened with its hint showing.
static void visit(const Walk *walk, const Trail *trail, size_t lesson, int page) {
    Phrase name = page ? text_format("%s-%d", lessons[lesson]->name, page)
                       : text_format("%s", trail->view->name);
    if (!trail->length && !is_wanted(name.text)) {
        return;
    }
    const Path folder = walk->keeps_files ? new_folder() : (Path){""};
    Shell *shell = follow(trail, walk->keeps_files ? folder.text : NULL, &name);
    if (page) {
        go_to_page(shell, lesson, page);
        tap(shell, KEY_H);
    }
    if (is_wanted(name.text)) {
        walk->visit(walk->context, shell, name.text);
    }
    finish(shell);
}

static bool has_seen_all(const Walk *walk) {
    return !memchr(walk->seen, false, sizeof walk->seen);
}

// With no user folder, a press may save a file in the current one.
static Shell *follow_elsewhere(const Trail *trail, Phrase *name) {
    Path here;
    assert_non_null(getcwd(here.text, sizeof here.text));
    assert_int_equal(chdir(scratch_folder()), 0);
    Shell *shell = follow(trail, NULL, name);
    assert_int_equal(chdir(here.text), 0);
    return shell;
}

// Presses each widget at the end of a trail, and visits any screen that is new.
static void explore(Walk *walk, Trail trail) {
    Phrase name;
    Shell *shell = follow(&trail, NULL, &name);
    const size_t count = shell->ui.list.nodes.count;
    finish(shell);
    trail.length++;
    for (size_t i = 0; i < count && !has_seen_all(walk); i++) {
        trail.presses[trail.length - 1] = i;
        shell = follow_elsewhere(&trail, &name);
        if (!walk->seen[screen_on(shell)]) {
            walk->seen[screen_on(shell)] = true;
            visit(walk, &trail, 0, 0);
            array_push(&walk->trails, trail);
        }
        finish(shell);
    }
}

static void walk_screens(Walk walk) {
    for (const View *view = views; view < views + COUNT_OF(views); view++) {
        if (!walk.seen[view->screen]) {
            array_push(&walk.trails, (Trail){.view = view});
        }
        walk.seen[view->screen] = true;
        visit(&walk, &(Trail){.view = view}, 0, 0);
    }
    // Depth first, since a screen that has just been found is the likeliest to lead to more.
    for (size_t next = 0, known = walk.trails.count; next < known && !has_seen_all(&walk); next++) {
        explore(&walk, walk.trails.items[next]);
        while (walk.trails.count > known) {
            const Trail found = walk.trails.items[--walk.trails.count];
            if (found.length < LONGEST_TRAIL) {
                explore(&walk, found);
            }
        }
    }
    array_free(&walk.trails);
    for (int screen = 0; screen < SCREENS; screen++) {
        if (!walk.seen[screen]) {
            fail_msg("nothing leads to screen %d: give it a row in layout_views.h", screen);
        }
    }
    for (size_t i = 0; lessons[i]; i++) {
        for (int page = 1; page <= lesson_pages(lessons[i]); page++) {
            visit(&walk, &(Trail){.view = views}, i, page);
        }
    }
}
