// Visits every screen: the states in layout_views.h, and whatever their widgets lead to. So a new
// screen needs a row there only if no press leads to it. CAROM_VIEWS keeps to the names that start
// with it.
#pragma once

#include "layout_views.h"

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
    bool seen[SCREENS];
    ARRAY(Trail) trails;
} Walk;

static bool is_wanted(const char *name) {
    const char *prefix = getenv("CAROM_VIEWS");
    return !prefix || text_starts_with(text_of(name), prefix);
}

static void visit_if_wanted(const Walk *walk, Shell *shell, const char *name) {
    if (is_wanted(name)) {
        walk->visit(walk->context, shell, name);
    }
}

static ScreenId screen_on(Shell *shell) {
    int screen = 0;
    while (!is_on(shell, (ScreenId)screen)) {
        screen++;
    }
    return (ScreenId)screen;
}

// `name` becomes the label of the last widget pressed.
static Shell *follow(const Trail *trail, Phrase *name) {
    Shell *shell = show(trail->view);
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

static bool has_seen_all(const Walk *walk) {
    return !memchr(walk->seen, false, sizeof walk->seen);
}

// Presses each widget at the end of a trail, and visits any screen that is new.
static void explore(Walk *walk, Trail trail) {
    Phrase name;
    Shell *shell = follow(&trail, &name);
    const size_t count = shell->ui.list.nodes.count;
    finish(shell);
    trail.length++;
    for (size_t i = 0; i < count && !has_seen_all(walk); i++) {
        trail.presses[trail.length - 1] = i;
        shell = follow(&trail, &name);
        if (!walk->seen[screen_on(shell)]) {
            walk->seen[screen_on(shell)] = true;
            visit_if_wanted(walk, shell, name.text);
            array_push(&walk->trails, trail);
        }
        finish(shell);
    }
}

// Each page with its hint showing, if it has one.
static void walk_lessons(const Walk *walk) {
    Shell *shell = start(NULL);
    for (size_t i = 0; lessons[i]; i++) {
        for (int page = 1; page <= lesson_pages(lessons[i]); page++) {
            go_to_page(shell, i, page);
            tap(shell, KEY_H);
            visit_if_wanted(walk, shell, text_format("%s-%d", lessons[i]->name, page).text);
        }
    }
    finish(shell);
}

static void walk_screens(Walk walk) {
    for (const View *view = views; view < views + COUNT_OF(views); view++) {
        if (!walk.seen[view->screen]) {
            array_push(&walk.trails, (Trail){.view = view});
        }
        walk.seen[view->screen] = true;
        if (is_wanted(view->name)) {
            Shell *shell = show(view);
            walk.visit(walk.context, shell, view->name);
            finish(shell);
        }
    }
    // The newest trail first, since a new screen is the likeliest to lead to more.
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
    walk_lessons(&walk);
}
