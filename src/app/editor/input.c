#include "app/editor/input.h"

#include "app/editor/drag.h"
#include "editor/build.h"
#include "editor/snap.h"

enum { SHIFT_STEPS = 5 };

static void follow_gesture(Call call, const Gesture *gesture) {
    Editor *editor = call.state;
    Ui *ui = call.app->ui;
    const Camera camera = editor_camera(editor);
    const Vec2 point = camera_to_world(&camera, gesture->point);
    editor->by_keys = false;
    if (gesture->kind == GESTURE_PRESS) {
        drag_begin(editor, ui, &camera, point);
    } else if (gesture->kind == GESTURE_DRAG) {
        drag_move(editor, &camera, point);
    } else if (gesture->kind == GESTURE_TAP || gesture->kind == GESTURE_DROP) {
        drag_end(editor, ui, &camera);
    } else if (gesture->kind == GESTURE_CANCEL) {
        drag_cancel(editor);
    } else if (gesture->kind == GESTURE_ZOOM) {
        editor_zoom(editor, gesture->doublings);
        const Camera after = editor_camera(editor);
        editor_pan(editor, vec2_sub(camera_to_world(&camera, gesture->last),
                                    camera_to_world(&after, gesture->point)));
    } else if (rect_contains(editor->view, gesture->point)) {
        editor->cursor = point;
    }
}

// Moves the selection, or with none the cursor, which the view follows.
static void nudge(Editor *editor, const Camera *camera, Vec2 steps) {
    const double grid = editor_grid_step(editor, camera);
    const Vec2 by = vec2_scale(steps, grid > 0 ? grid : snap_round_step(0.5 / camera->scale));
    if (sketch_leader(&editor->sketch)) {
        sketch_begin(&editor->sketch);
        build_move(&editor->sketch, by);
        sketch_commit(&editor->sketch);
    } else {
        const Arena arena = arena_of(editor->sketch.scene.world);
        editor->cursor = rect_clamp(arena_rect(&arena), vec2_add(editor->cursor, by));
        editor_pan(editor,
                   vec2_sub(editor->cursor, rect_clamp(camera_view(camera), editor->cursor)));
    }
}

static bool follow_keys(Call call, const Input *input) {
    Editor *editor = call.state;
    Ui *ui = call.app->ui;
    const Camera camera = editor_camera(editor);
    const Button meaning = ui_meaning(input);
    if (!meaning || meaning == KEY_ESCAPE || editor->drag.kind) {
        return false;
    }
    editor->by_keys = true;
    if (meaning != KEY_ENTER) {
        nudge(editor, &camera, vec2_scale(ui_direction(meaning), ui->shift ? SHIFT_STEPS : 1));
    } else if (input->button == KEY_SPACE || input->button == PAD_A) {
        drag_begin(editor, ui, &camera, editor->cursor);
        drag_end(editor, ui, &camera);
    } else if (editor->corners.count) {
        drag_close_polygon(editor, ui);
    }
    return true;
}

void input_add_canvas(Editor *editor, Ui *ui) {
    const size_t bodies = carom_body_count(editor->sketch.scene.world);
    const Phrase text = text_format("%zu %s", bodies, bodies == 1 ? "body" : "bodies");
    ui_add(ui, (Widget){.role = ROLE_CANVAS,
                        .label = "Arena",
                        .text = text.text,
                        .rect = editor->view,
                        .state = editor,
                        .gesture = follow_gesture,
                        .keys = follow_keys,
                        .pinches = true});
}
