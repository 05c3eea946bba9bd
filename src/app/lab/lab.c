#include "app/lab/lab.h"

#include "app/lab/commands.h"
#include "app/lab/display.h"
#include "app/lab/edits.h"
#include "app/lab/focus.h"
#include "app/lab/header.h"
#include "app/lab/pointer.h"
#include "app/lab/setup.h"
#include "app/shell/screen.h"
#include "system/scenes.h"

enum { PAN_STEP = 40 };

static void *lab_open(App *app, const Route *route, Error *error) {
    const Phrase builtin = scene_builtin(route->index);
    const char *source = route->source ? route->source : builtin.text;
    carom_Scene scene = {0};
    if (!route_load(route, source, scene_load, &scene, error)) {
        return NULL;
    }
    Workspace *workspace = memory_zeroed(1, sizeof *workspace);
    workspace_start_scene(workspace, &scene, app->launch.hz);
    workspace->origin.name = text_format("%s", source);
    workspace->origin.builtin = !route->source;
    workspace->saved_as = text_format("%s", route->folder ? source : "");
    if (!setup_opened_scene(workspace, app, route, &scene, error)) {
        free(workspace);
        return NULL;
    }
    return workspace;
}

static void lab_close(Layer *layer, App *app) {
    (void)app;
    workspace_free(layer->state);
    free(layer->state);
}

static void lab_let_go(Layer *layer) {
    Workspace *workspace = layer->state;
    workspace->drag.kind = DRAG_NONE;
}

static bool lab_input(Layer *layer, App *app, const Input *input) {
    Workspace *workspace = layer->state;
    if (commands_input(workspace, app, input) || pointer_input(workspace, app, input) ||
        focus_input(workspace, app, input)) {
        return true;
    }
    const Button meaning = ui_meaning(input);
    if (meaning == KEY_ESCAPE) {
        app_go(app, (Route){.to = SCREEN_LAB_PAUSE});
    } else if (meaning == KEY_ENTER) {
        workspace->session.paused = !workspace->session.paused;
    } else if (meaning) {
        const Vec2 way = {(meaning == KEY_RIGHT) - (meaning == KEY_LEFT),
                          (meaning == KEY_DOWN) - (meaning == KEY_UP)};
        pointer_pan(workspace, app, vec2_scale(way, PAN_STEP));
    }
    return true;
}

static void lab_shortcut(Layer *layer, App *app, char letter) {
    if (letter == 'Z' || letter == 'Y') {
        edits_undo(layer->state, app, letter == 'Y');
    }
}

static Work lab_work(void *state) {
    return edits_work(state);
}

static void lab_update(Layer *layer, App *app, double seconds) {
    pointer_update(layer->state, app, seconds);
    workspace_update(layer->state, app, seconds);
}

static void lab_draw(Layer *layer, App *app) {
    Workspace *workspace = layer->state;
    const Layout layout = layout_of(workspace, app);
    display_middle(workspace, app, &layout);
    display_panels(workspace, app, &layout);
    header_draw(workspace, app, layout.bar);
    focus_draw(workspace, app);
}

const Screen lab_screen = {.open = lab_open,
                           .close = lab_close,
                           .draw = lab_draw,
                           .input = lab_input,
                           .shortcut = lab_shortcut,
                           .work = lab_work,
                           .update = lab_update,
                           .let_go = lab_let_go,
                           .root = true};
