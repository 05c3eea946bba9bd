#include "app/lab/pointer.h"

#include "app/lab/edits.h"
#include "lab/pick.h"

enum { REACH = 10, LEAST_DRAG = 6, LOWEST_ZOOM = -1, HIGHEST_ZOOM = 20 }; // page units; doublings
enum { FINGER_REACH = 20, FINGER_LEAST_DRAG = 12 };

#define HOLD_SECONDS 0.7
#define FLING_PER_SECOND 2.5 // a body flies this many times the length of the drag each second
#define ZOOM_PER_NOTCH 0.35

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

static void scrub(Workspace *workspace, App *app, Rect track) {
    Session *session = &workspace->session;
    const double share =
        real_clamp((workspace->drag.last.x - track.min.x) / rect_size(track).x, 0, 1);
    const size_t index = (size_t)lround(share * real_max((double)session->history.count - 1, 0));
    if (!session->paused || index + 1 != session->history.cursor) {
        session_seek(session, index);
        workspace_advance(workspace, app);
    }
}

static bool is_editable(const Workspace *workspace) {
    return workspace_shows_one_world(workspace) && !workspace->session.sim.game;
}

static bool is_over_world(const Workspace *workspace, const Layout *layout, Vec2 point) {
    return rect_contains(layout->world, point) && !workspace->curves.open;
}

static carom_Id body_at(const Workspace *workspace, const App *app, const Camera *camera,
                        Vec2 point) {
    const double reach = (ui_on_touch(app->ui) ? FINGER_REACH : REACH) / camera->scale;
    return workspace_shows_one_world(workspace)
               ? pick_body_at(workspace->session.sim.world, camera_to_world(camera, point), reach)
               : 0;
}

// Removes the body, or if there is none adds one at this point of the page.
static void add_or_remove(Workspace *workspace, App *app, carom_Id id, Vec2 point) {
    const Camera camera = layout_of(workspace, app).camera;
    if (id) {
        edits_remove(workspace, id);
    } else if (!edits_add(workspace, camera_to_world(&camera, point), &app->random)) {
        ui_notify(app->ui, "There is no room for a body there.");
    }
}

static void press(Workspace *workspace, App *app, const Layout *layout, const Input *input) {
    Drag *drag = &workspace->drag;
    *drag = (Drag){.start = input->point,
                   .last = input->point,
                   .by_touch = input->kind == INPUT_TOUCH,
                   .fingers = {input->finger}};
    if (layout_shows(layout->timeline) && rect_contains(layout->timeline, input->point)) {
        drag->kind = DRAG_TIME;
        scrub(workspace, app, layout->track);
    } else if (is_over_world(workspace, layout, input->point)) {
        carom_Body body;
        drag->body = body_at(workspace, app, &layout->camera, input->point);
        const bool flings = is_editable(workspace) &&
                            carom_body_get(workspace->session.sim.world, drag->body, &body, NULL) &&
                            body.type == CAROM_DYNAMIC;
        drag->kind = flings ? DRAG_BODY : DRAG_VIEW;
    }
}

static bool is_near_start(const Drag *drag) {
    return vec2_distance(drag->start, drag->last) <
           (drag->by_touch ? FINGER_LEAST_DRAG : LEAST_DRAG);
}

static void move(Workspace *workspace, App *app, const Layout *layout, Vec2 point) {
    Drag *drag = &workspace->drag;
    const Vec2 back = vec2_sub(drag->last, point);
    drag->last = point;
    drag->moved |= !is_near_start(drag);
    if (drag->kind == DRAG_TIME) {
        scrub(workspace, app, layout->track);
    } else if (drag->kind == DRAG_VIEW) {
        pointer_pan(workspace, app, back);
    }
}

static void pick(Workspace *workspace, App *app, carom_Id id) {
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

// A pull that is brought back to where it began flings nothing.
static void release(Workspace *workspace, App *app, const Layout *layout, Vec2 point) {
    move(workspace, app, layout, point);
    const Drag drag = workspace->drag;
    carom_Body body;
    if (drag.kind != DRAG_TIME && !drag.moved) {
        pick(workspace, app, drag.body);
    } else if (drag.kind == DRAG_BODY && !is_near_start(&drag) &&
               carom_body_get(workspace->session.sim.world, drag.body, &body, NULL)) {
        const Vec2 pull = vec2_sub(camera_to_world(&layout->camera, point), body.motion.position);
        edits_fling(workspace, body.id, vec2_scale(pull, FLING_PER_SECOND));
    }
    workspace->drag.kind = DRAG_NONE;
}

// What is between the fingers stays there. When one lifts, the other goes on panning.
static void pinch(Workspace *workspace, const App *app, const Input *input) {
    Drag *drag = &workspace->drag;
    const bool first = input->finger == drag->fingers[0];
    Vec2 *moving = first ? &drag->last : &drag->other;
    const Vec2 still = first ? drag->other : drag->last;
    const Vec2 step = vec2_sub(input->point, *moving);
    const double growth = real_max(vec2_distance(input->point, still), FINGER_REACH) /
                          real_max(vec2_distance(*moving, still), FINGER_REACH);
    pointer_zoom(workspace, app, log2(growth), vec2_scale(vec2_add(*moving, still), 0.5));
    pointer_pan(workspace, app, vec2_scale(step, -0.5));
    *moving = input->point;
    if (input->kind == INPUT_TOUCH_END) {
        *drag = (Drag){.kind = DRAG_VIEW,
                       .last = still,
                       .moved = true,
                       .by_touch = true,
                       .fingers = {drag->fingers[first]}};
    }
}

static void follow_finger(Workspace *workspace, App *app, const Layout *layout,
                          const Input *input) {
    Drag *drag = &workspace->drag;
    const bool first = input->finger == drag->fingers[0];
    if (input->kind == INPUT_TOUCH && (!drag->kind || !drag->by_touch || first)) {
        press(workspace, app, layout, input);
    } else if (!drag->kind || !drag->by_touch) {
        return;
    } else if (input->kind == INPUT_TOUCH) {
        if (drag->kind == DRAG_VIEW || drag->kind == DRAG_BODY) {
            drag->kind = DRAG_PINCH;
            drag->fingers[1] = input->finger;
            drag->other = input->point;
        }
    } else if (drag->kind == DRAG_PINCH) {
        if (first || input->finger == drag->fingers[1]) {
            pinch(workspace, app, input);
        }
    } else if (first) {
        (input->kind == INPUT_TOUCH_END ? release : move)(workspace, app, layout, input->point);
    }
}

static void follow_mouse(Workspace *workspace, App *app, const Layout *layout, const Input *input) {
    const bool dragging = workspace->drag.kind && !workspace->drag.by_touch;
    const bool over_world = is_over_world(workspace, layout, app->ui->pointer);
    if (input->kind == INPUT_CLICK) {
        press(workspace, app, layout, input);
    } else if (input->kind == INPUT_POINT && dragging) {
        move(workspace, app, layout, input->point);
    } else if (input->kind == INPUT_UNCLICK && dragging) {
        release(workspace, app, layout, input->point);
    } else if (input->kind == INPUT_SCROLL && over_world) {
        pointer_zoom(workspace, app, ZOOM_PER_NOTCH * input->amount, app->ui->pointer);
    } else if (input->kind == INPUT_OTHER_CLICK && over_world && is_editable(workspace)) {
        add_or_remove(workspace, app, body_at(workspace, app, &layout->camera, input->point),
                      input->point);
    }
}

bool pointer_input(Workspace *workspace, App *app, const Input *input) {
    if (input->kind < INPUT_POINT || input->kind > INPUT_TOUCH_END) {
        return false;
    }
    const Layout layout = layout_of(workspace, app);
    (input->kind >= INPUT_TOUCH ? follow_finger : follow_mouse)(workspace, app, &layout, input);
    return true;
}

void pointer_update(Workspace *workspace, App *app, double seconds) {
    Drag *drag = &workspace->drag;
    drag->seconds += seconds;
    if ((drag->kind == DRAG_VIEW || drag->kind == DRAG_BODY) && drag->by_touch && !drag->moved &&
        drag->seconds >= HOLD_SECONDS && is_editable(workspace)) {
        drag->kind = DRAG_NONE;
        add_or_remove(workspace, app, drag->body, drag->last);
    }
}
