#include "app/editor/input.h"

#include "app/editor/actions.h"
#include "app/editor/gesture.h"
#include "app/editor/panels.h"
#include "app/shell/screen.h"
#include "editor/build.h"
#include "editor/snap.h"

enum { LEAST_PINCH = 20, SHIFT_STEPS = 5 };

#define ZOOM_PER_NOTCH 0.35

// What was at `from` on the page comes to be at `to`.
static void zoom(Editor *editor, const App *app, double doublings, Vec2 from, Vec2 to) {
    const Camera before = panels_layout(editor, app).camera;
    editor_zoom(editor, doublings);
    const Camera after = panels_layout(editor, app).camera;
    editor_pan(editor, vec2_sub(camera_to_world(&before, from), camera_to_world(&after, to)));
}

static void follow_mouse(Editor *editor, App *app, const Camera *camera, const Input *input) {
    const Vec2 point = camera_to_world(camera, input->point);
    const bool over = rect_contains(camera->window, app->ui->pointer);
    if (input->kind == INPUT_CLICK && over) {
        gesture_begin(editor, app, camera, point);
    } else if (input->kind == INPUT_POINT) {
        gesture_move(editor, app, camera, point);
    } else if (input->kind == INPUT_UNCLICK) {
        gesture_move(editor, app, camera, point);
        gesture_end(editor, app, camera);
    } else if (input->kind == INPUT_OTHER_CLICK) {
        gesture_cancel(editor);
    } else if (input->kind == INPUT_SCROLL && over) {
        zoom(editor, app, ZOOM_PER_NOTCH * input->amount, app->ui->pointer, app->ui->pointer);
    }
}

static void pinch(Editor *editor, const App *app, int finger, Vec2 to) {
    Vec2 *points = editor->fingers.points;
    const Vec2 still = points[!finger];
    const double growth = real_max(vec2_distance(to, still), LEAST_PINCH) /
                          real_max(vec2_distance(points[finger], still), LEAST_PINCH);
    zoom(editor, app, log2(growth), vec2_lerp(points[finger], still, 0.5),
         vec2_lerp(to, still, 0.5));
}

// A second finger calls off what the first began.
static void follow_finger(Editor *editor, App *app, const Camera *camera, const Input *input) {
    Fingers *fingers = &editor->fingers;
    const Vec2 point = camera_to_world(camera, input->point);
    int which = 0;
    while (which < fingers->count && fingers->ids[which] != input->finger) {
        which++;
    }
    if (input->kind == INPUT_TOUCH && which < 2 && rect_contains(camera->window, input->point)) {
        fingers->count = which + 1;
        fingers->ids[which] = input->finger;
        which ? gesture_cancel(editor) : gesture_begin(editor, app, camera, point);
    } else if (which == fingers->count) {
        return;
    } else if (fingers->count == 2) {
        pinch(editor, app, which, input->point);
    } else {
        gesture_move(editor, app, camera, point);
    }
    fingers->points[which] = input->point;
    if (input->kind == INPUT_TOUCH_END) {
        fingers->count = 0;
        gesture_end(editor, app, camera);
    }
}

// Moves the selection, or with none the cursor, which the view follows.
static void nudge(Editor *editor, const App *app, const Camera *camera, Button arrow) {
    const double grid = editor_grid_step(editor, camera);
    const double step = grid > 0 ? grid : snap_round_step(0.5 / camera->scale);
    const Vec2 way = {(arrow == KEY_RIGHT) - (arrow == KEY_LEFT),
                      (arrow == KEY_DOWN) - (arrow == KEY_UP)};
    const Vec2 by = vec2_scale(way, app->ui->shift ? SHIFT_STEPS * step : step);
    if (draft_leader(&editor->draft)) {
        draft_begin(&editor->draft);
        build_move(&editor->draft, by);
        draft_commit(&editor->draft);
    } else {
        const Arena arena = arena_of(editor->draft.scene.world);
        editor->cursor = rect_clamp(arena_rect(&arena), vec2_add(editor->cursor, by));
        editor_pan(editor,
                   vec2_sub(editor->cursor, rect_clamp(camera_view(camera), editor->cursor)));
    }
}

// Lets go of one thing at a time, and with nothing left opens the menu.
static void escape(Editor *editor, App *app) {
    if (editor->gesture.kind) {
        gesture_cancel(editor);
    } else if (editor->corners.count || draft_leader(&editor->draft)) {
        editor->corners.count = 0;
        draft_select(&editor->draft, 0);
    } else {
        app_go(app, (Route){.to = SCREEN_EDITOR_MENU, .state = editor});
    }
}

// Closes the polygon, or asks for the number that the keys are on.
static void enter(Editor *editor, App *app) {
    if (editor->corners.count) {
        gesture_close_polygon(editor, app);
    } else if (property_applies(&editor->draft, editor->property) &&
               !property_info(editor->property)->choices) {
        app_go(app, (Route){.to = SCREEN_NUMBER, .state = editor});
    }
}

static void follow_keys(Editor *editor, App *app, const Camera *camera, const Input *input) {
    const Button meaning = ui_meaning(input);
    const bool presses = input->button == KEY_SPACE || input->button == PAD_A;
    editor->by_keys |= input->button < KEY_LEFT_CTRL || input->button > KEY_RIGHT_SYSTEM;
    for (int i = 0; editor_actions[i].act; i++) {
        const EditorAction *action = &editor_actions[i];
        if (input->button == action->key || input->button == action->pad) {
            if (input->kind == INPUT_PRESS || !action->label) {
                actions_run((Call){app, editor, i});
            }
            return;
        }
    }
    if (meaning == KEY_ESCAPE) {
        escape(editor, app);
    } else if (!meaning || editor->gesture.kind) {
        return;
    } else if (presses) {
        gesture_begin(editor, app, camera, editor->cursor);
        gesture_end(editor, app, camera);
    } else if (meaning == KEY_ENTER) {
        enter(editor, app);
    } else {
        nudge(editor, app, camera, meaning);
    }
}

bool editor_input(Layer *layer, App *app, const Input *input) {
    Editor *editor = layer->state;
    const Camera camera = panels_layout(editor, app).camera;
    if (input->kind >= INPUT_POINT && input->kind <= INPUT_TOUCH_END) {
        editor->by_keys = false;
        (input->kind >= INPUT_TOUCH ? follow_finger : follow_mouse)(editor, app, &camera, input);
    } else if (input->button && (input->kind == INPUT_PRESS || input->kind == INPUT_REPEAT)) {
        follow_keys(editor, app, &camera, input);
    }
    return true;
}

void editor_shortcut(Layer *layer, App *app, char letter) {
    for (int i = 0; editor_actions[i].act; i++) {
        if (editor_actions[i].letter == letter) {
            actions_run((Call){app, layer->state, i});
        }
    }
}

void editor_let_go(Layer *layer) {
    Editor *editor = layer->state;
    gesture_cancel(editor);
    editor->fingers.count = 0;
}
