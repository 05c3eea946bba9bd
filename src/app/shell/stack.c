#include "app/shell/stack.h"

#include <assert.h>

static Document *document_for(Shell *shell, const Route *route, Error *error) {
    if (route->document) {
        return route->document;
    }
    if (route->passage == PASSAGE_LEAVE) {
        return route_open_document(route, shell->app.launch.folder, error);
    }
    Document *open = shell->layers[0].document;
    return route->passage == PASSAGE_TRIAL ? document_open_trial(open) : open;
}

bool layer_open(Shell *shell, const Route *asked, Layer *layer, Error *error) {
    const Screen *screen = shell->screens[asked->to];
    Route route = *asked;
    route.document = screen->has_document ? document_for(shell, asked, error) : NULL;
    if (screen->has_document && !route.document) {
        return false;
    }
    void *state = screen->open ? screen->open(&shell->app, &route, error) : route.state;
    if (screen->open && !state) {
        document_close(route.passage == PASSAGE_CARRY ? NULL : route.document);
        return false;
    }
    if (route.passage == PASSAGE_CARRY) {
        shell->layers[0].document = NULL;
    }
    *layer = (Layer){.screen = screen, .state = state, .document = route.document};
    return true;
}

void layer_close(Shell *shell, Layer *layer) {
    if (layer->screen && layer->screen->close) {
        layer->screen->close(layer, &shell->app);
    }
    document_close(layer->document);
    *layer = (Layer){0};
}

// Whatever is held belongs to the top screen, so it is released before `passing` opens or closes.
static void release_input(Shell *shell, const Screen *passing) {
    App *app = &shell->app;
    Controls held[MOST_PLAYERS] = {0};
    if (passing->keeps_controls) {
        memcpy(held, app->controls, sizeof held);
    } else {
        app->choice = 0;
    }
    if (shell->depth) {
        shell_top(shell)->focus = shell->ui.focus;
    }
    ui_forget(&shell->ui);
    memcpy(app->controls, held, sizeof held);
    shell->guard = (InputGuard){0};
    shell->widgets_stale = true;
}

static void give_input_to_top(Shell *shell) {
    for (int i = 0; i < shell->depth; i++) {
        shell->layers[i].covered = i + 1 < shell->depth;
        shell->ui.focus = shell->layers[i].focus;
    }
}

void stack_close_down_to(Shell *shell, int depth) {
    while (shell->depth > depth) {
        release_input(shell, shell_top(shell)->screen);
        layer_close(shell, shell_top(shell));
        shell->depth--;
        give_input_to_top(shell);
    }
}

Layer stack_take_root(Shell *shell) {
    stack_close_down_to(shell, 1);
    release_input(shell, shell_top(shell)->screen);
    return shell->layers[--shell->depth];
}

void stack_push(Shell *shell, Layer layer) {
    App *app = &shell->app;
    if (layer.screen->root) {
        stack_close_down_to(shell, 0);
        app->slow_updates = false;
        app->sounds.mood.theme = layer.screen->theme;
        app->on_trial = shell->aside.screen;
        app->document = app->on_trial ? shell->aside.document : layer.document;
    }
    assert(shell->depth < SHELL_DEEPEST && layer.screen->root == (shell->depth == 0));
    release_input(shell, layer.screen);
    shell->layers[shell->depth++] = layer;
    if (layer.screen->guarded) {
        input_guard_raise(&shell->guard);
    }
    give_input_to_top(shell);
}
