#include "app/lab/cursor.h"

#include "app/lab/pointer.h"

enum { STEP = 8, ARM = 12, HOLE = 4 }; // on the page

void cursor_toggle(Workspace *workspace, App *app) {
    Ui *ui = app->ui;
    const Layout layout = layout_of(workspace, app);
    const bool shown = !workspace->cursor.shown;
    const Node *focused = ui_find(ui, ui->focus);
    workspace->cursor =
        (Cursor){shown, shown, camera_to_world(&layout.camera, rect_centre(layout.world))};
    if (focused && focused->widget.role == ROLE_HANDLE) {
        ui_set_focus(ui, ui_home(ui)->id);
    }
}

// It is kept in view, whatever has been panned or zoomed.
static Vec2 place_of(const Cursor *cursor, const Layout *layout) {
    return rect_clamp(rect_grow(layout->world, -UI_TOUCH_TARGET / 2.0),
                      camera_point(&layout->camera, cursor->point));
}

// At the edge of the view it pans instead.
static bool move(Call call, const Input *input) {
    Workspace *workspace = call.state;
    Cursor *cursor = &workspace->cursor;
    const Layout layout = layout_of(workspace, call.app);
    const double steps = ui_repeat_steps(input->amount, rect_size(layout.world).x / STEP);
    const Vec2 to = vec2_step(place_of(cursor, &layout), ui_direction(input->button), steps * STEP);
    cursor->point = camera_to_world(&layout.camera, to);
    pointer_pan(workspace, call.app, vec2_sub(to, place_of(cursor, &layout)));
    return true;
}

static void pick(Call call) {
    Workspace *workspace = call.state;
    pointer_pick(workspace, call.app,
                 pointer_body_at(workspace, call.app, workspace->cursor.point));
}

static void drag(Call call, const Gesture *gesture) {
    Workspace *workspace = call.state;
    const Camera camera = layout_of(workspace, call.app).camera;
    if (gesture->kind == GESTURE_DRAG) {
        workspace->cursor.point = camera_to_world(&camera, gesture->point);
    } else if (gesture->kind == GESTURE_TAP) {
        pick(call);
    }
}

void cursor_draw(Workspace *workspace, Ui *ui, const Layout *layout) {
    Cursor *cursor = &workspace->cursor;
    if (!cursor->shown || !workspace_shows_one_world(workspace)) {
        return;
    }
    const Vec2 at = place_of(cursor, layout);
    cursor->point = camera_to_world(&layout->camera, at);
    draw_clip(&ui->picture, layout->world);
    for (int i = 0; i < 4; i++) {
        const Vec2 way = ui_direction((Button)(KEY_RIGHT + i));
        draw_line(&ui->picture, vec2_step(at, way, HOLE), vec2_step(at, way, ARM),
                  (Pen){COLOR_LIVE, 2, 0});
    }
    ui_add(ui, (Widget){.role = ROLE_HANDLE,
                        .label = "Picking cursor",
                        .text = text_format("%.0f, %.0f", cursor->point.x, cursor->point.y).text,
                        .help = "Arrows move it. Enter or A picks the body under it.",
                        .rect = rect_around(at, UI_TOUCH_TARGET / 2.0),
                        .act = pick,
                        .state = workspace,
                        .gesture = drag,
                        .keys = move});
    if (cursor->wants_focus) {
        ui_set_focus(ui, ui->list.nodes.items[ui->list.nodes.count - 1].id);
        cursor->wants_focus = false;
    }
}
