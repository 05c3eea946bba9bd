#include "app/lab/pointer.h"

#include "app/lab/edits.h"
#include "lab/pick.h"

enum { REACH = 10, FINGER_REACH = 20 };       // on the page
enum { LOWEST_ZOOM = -1, HIGHEST_ZOOM = 20 }; // doublings

#define FLING_PER_SECOND 2.5 // a body flies this many times the length of the drag each second

void pointer_pan(Workspace *workspace, const App *app, Vec2 by) {
    const Vec2 half = vec2_scale(arena_of(workspace->session.sim.world).size, 0.5);
    const double scale = layout_of(workspace, app).camera.scale;
    Framing *framing = &workspace->framing;
    framing->offset =
        rect_clamp((Rect){vec2_negate(half), half}, vec2_step(framing->offset, by, 1 / scale));
}

void pointer_zoom(Workspace *workspace, const App *app, double doublings, Vec2 about) {
    const Camera before = layout_of(workspace, app).camera;
    Framing *framing = &workspace->framing;
    framing->doublings = real_clamp(framing->doublings + doublings, LOWEST_ZOOM, HIGHEST_ZOOM);
    const Camera after = layout_of(workspace, app).camera;
    pointer_pan(workspace, app,
                vec2_sub(camera_point(&after, camera_to_world(&before, about)), about));
}

static bool is_editable(const Workspace *workspace) {
    return workspace_shows_one_world(workspace) && !workspace->session.sim.game;
}

static Vec2 in_world(const Workspace *workspace, const App *app, Vec2 point) {
    const Camera camera = layout_of(workspace, app).camera;
    return camera_to_world(&camera, point);
}

carom_Id pointer_body_at(const Workspace *workspace, const App *app, Vec2 point) {
    const double scale = layout_of(workspace, app).camera.scale;
    const double reach = (app->ui->device == DEVICE_MOUSE ? REACH : FINGER_REACH) / scale;
    return workspace_shows_one_world(workspace)
               ? pick_body_at(workspace->session.sim.world, point, reach)
               : 0;
}

void pointer_pick(Workspace *workspace, App *app, carom_Id id) {
    workspace_pick(workspace, id);
    if (workspace->picked[1]) {
        layout_reveal(workspace, app, BLOCK_PAIR);
    }
    if (workspace->picked[0] && !layout_shows(layout_of(workspace, app).panes[PANE_READINGS])) {
        ui_notify(app->ui, "Pick a second body to inspect the pair.");
    } else {
        app->ui->notice.seconds = 0;
    }
}

void pointer_fling(Workspace *workspace, carom_Id id, Vec2 towards) {
    carom_Body body;
    if (carom_body_get(workspace->session.sim.world, id, &body, NULL)) {
        edits_fling(workspace, id,
                    vec2_scale(vec2_sub(towards, body.motion.position), FLING_PER_SECOND));
    }
}

void pointer_add(Workspace *workspace, App *app, Vec2 point) {
    if (!edits_add(workspace, point, &app->random)) {
        ui_notify(app->ui, "There is no room for a body there.");
    }
}

static bool can_fling(const Workspace *workspace, carom_Id id) {
    carom_Body body;
    return is_editable(workspace) &&
           carom_body_get(workspace->session.sim.world, id, &body, NULL) &&
           body.type == CAROM_DYNAMIC;
}

// A held finger means the body that it came down on, which may have moved since.
static void add_or_remove(Workspace *workspace, App *app, const Gesture *gesture) {
    const Vec2 point = in_world(workspace, app, gesture->point);
    const carom_Id id =
        gesture->touch ? workspace->drag.body : pointer_body_at(workspace, app, point);
    if (id) {
        edits_remove(workspace, id);
    } else {
        pointer_add(workspace, app, point);
    }
}

// A fling that is brought back to where it began does nothing.
static void drop(Workspace *workspace, const App *app, const Gesture *gesture) {
    const double least = gesture->touch ? FINGER_REACH : REACH;
    if (workspace->drag.flinging && vec2_distance(gesture->start, gesture->point) > least / 2) {
        pointer_fling(workspace, workspace->drag.body, in_world(workspace, app, gesture->point));
    }
}

void pointer_gesture(Workspace *workspace, App *app, const Gesture *gesture) {
    const GestureKind kind = gesture->kind;
    BodyDrag *drag = &workspace->drag;
    if (workspace->curves.open) {
        drag->flinging = false;
    } else if (kind == GESTURE_PRESS) {
        const carom_Id id =
            pointer_body_at(workspace, app, in_world(workspace, app, gesture->point));
        *drag = (BodyDrag){id, can_fling(workspace, id), gesture->point};
    } else if (kind == GESTURE_DRAG && drag->flinging) {
        drag->point = gesture->point;
    } else if (kind == GESTURE_DRAG || kind == GESTURE_ZOOM) {
        pointer_zoom(workspace, app, gesture->doublings, gesture->last);
        pointer_pan(workspace, app, vec2_sub(gesture->last, gesture->point));
    } else if (kind == GESTURE_TAP) {
        pointer_pick(workspace, app, drag->body);
    } else if (kind == GESTURE_DROP) {
        drop(workspace, app, gesture);
    } else if (kind == GESTURE_ALTERNATE && is_editable(workspace)) {
        add_or_remove(workspace, app, gesture);
    }
    drag->flinging &= kind != GESTURE_TAP && kind != GESTURE_DROP && kind != GESTURE_CANCEL;
}
