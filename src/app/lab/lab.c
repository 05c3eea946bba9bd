#include "app/lab/lab.h"

#include "app/lab/commands.h"
#include "app/lab/display.h"
#include "app/lab/header.h"
#include "app/lab/pointer.h"
#include "app/lab/setup.h"
#include "app/shell/screen.h"

enum { PAN_STEP = 40 };

static void *lab_open(App *app, const Route *route, Error *error) {
    Workspace *workspace = memory_zeroed(1, sizeof *workspace);
    workspace_start_scene(workspace, route->document, view_options_hz(&app->launch.view));
    if (!setup_opened_scene(workspace, app, route, error)) {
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

static void lab_back(Layer *layer, App *app) {
    (void)layer;
    app_go(app, (Route){.to = SCREEN_LAB_PAUSE});
}

static void lab_update(Layer *layer, App *app, double seconds) {
    workspace_update(layer->state, app, seconds);
}

static void world_gesture(Call call, const Gesture *gesture) {
    pointer_gesture(call.state, call.app, gesture);
}

// A pad's arrows are left to lead out to the buttons.
static bool world_keys(Call call, const Input *input) {
    Workspace *workspace = call.state;
    const Button meaning = ui_meaning(input);
    const Vec2 way = input->button < PAD_A ? ui_direction(meaning) : (Vec2){0, 0};
    workspace->session.paused ^= meaning == KEY_ENTER;
    if (vec2_length(way) > 0) {
        pointer_pan(workspace, call.app, vec2_scale(way, PAN_STEP));
    }
    return meaning == KEY_ENTER || vec2_length(way) > 0;
}

static void add_world(Workspace *workspace, Ui *ui, Rect rect) {
    ui_group(ui, "The world");
    ui_add(ui, (Widget){.role = ROLE_CANVAS,
                        .label = "The world",
                        .rect = rect,
                        .state = workspace,
                        .gesture = world_gesture,
                        .keys = world_keys,
                        .pinches = true,
                        .holds = true});
    ui_shortcut(ui, (Widget){.label = "Pan", .text = "Arrows"});
    ui_shortcut(ui, (Widget){.label = "Freeze or run", .text = "Space"});
}

static void lab_draw(Layer *layer, App *app) {
    Workspace *workspace = layer->state;
    const Layout layout = layout_of(workspace, app);
    add_world(workspace, app->ui, layout.world);
    commands_add_shortcuts(workspace, app);
    display_middle(workspace, app, &layout);
    header_draw(workspace, app, layout.bar);
    display_panels(workspace, app, &layout);
}

const Screen lab_screen = {.open = lab_open,
                           .close = lab_close,
                           .draw = lab_draw,
                           .update = lab_update,
                           .back = lab_back,
                           .has_document = true,
                           .root = true};
