#include "app/lab/pointer.h"

#include "lab/pick.h"

enum { REACH = 10, LEAST_DRAG = 6, LOWEST_ZOOM = -1, HIGHEST_ZOOM = 20 }; // page units; doublings

#define FLING_PER_SECOND 2.5 // a body flies this many times the length of the drag each second
#define ZOOM_PER_NOTCH 0.35

void pointer_pan(Workspace *workspace, const Ui *ui, Vec2 by) {
    const Vec2 half = vec2_scale(arena_of(workspace->session.sim.world).size, 0.5);
    const double scale = layout_of(workspace, ui).camera.scale;
    Framing *framing = &workspace->framing;
    framing->offset =
        rect_clamp((Rect){vec2_negate(half), half}, vec2_step(framing->offset, by, 1 / scale));
}

void pointer_zoom(Workspace *workspace, const Ui *ui, double doublings, Vec2 about) {
    const Camera before = layout_of(workspace, ui).camera;
    Framing *framing = &workspace->framing;
    framing->doublings = real_clamp(framing->doublings + doublings, LOWEST_ZOOM, HIGHEST_ZOOM);
    const Camera after = layout_of(workspace, ui).camera;
    pointer_pan(workspace, ui,
                vec2_sub(camera_point(&after, camera_to_world(&before, about)), about));
}

static void scrub(Workspace *workspace, Ui *ui, Rect track) {
    Session *session = &workspace->session;
    const double share = real_clamp((ui->pointer.x - track.min.x) / rect_size(track).x, 0, 1);
    const size_t index = (size_t)lround(share * real_max((double)session->history.count - 1, 0));
    if (!session->paused || index + 1 != session->history.cursor) {
        session_seek(session, index);
        workspace_advance(workspace, ui);
    }
}

static void press(Workspace *workspace, Ui *ui, const Camera *camera, const Input *input) {
    const Simulation *sim = &workspace->session.sim;
    const Vec2 point = camera_to_world(camera, input->point);
    // In the split view the pointer is not over the one picture that the camera describes.
    const bool whole = !overlays_has(workspace->overlays, OVERLAY_SPLIT);
    const bool editable = whole && !sim->game;
    const carom_Id id = whole ? pick_body_at(sim->world, point, REACH / camera->scale) : 0;
    if (input->kind == INPUT_CLICK) {
        carom_Body body;
        const bool flings =
            editable && carom_body_get(sim->world, id, &body, NULL) && body.type == CAROM_DYNAMIC;
        workspace->drag = (Drag){flings ? DRAG_BODY : DRAG_VIEW, id, input->point, input->point};
    } else if (editable && id) {
        workspace_remove_body(workspace, id);
    } else if (editable && !workspace_add_body(workspace, point, &ui->random)) {
        ui_notify(ui, "There is no room for a body there.");
    }
}

static void pick(Workspace *workspace, Ui *ui, carom_Id id) {
    workspace_pick(workspace, id);
    if (workspace->picked[0] && rect_size(layout_of(workspace, ui).dock).x == 0) {
        ui_notify(ui, "Pick a second body to inspect the pair.");
    } else {
        ui->notice.seconds = 0;
    }
}

static void release(Workspace *workspace, Ui *ui, const Camera *camera) {
    const Drag drag = workspace->drag;
    carom_Body body;
    if (drag.kind != DRAG_TIME && vec2_distance(drag.start, ui->pointer) < LEAST_DRAG) {
        pick(workspace, ui, drag.body);
    } else if (drag.kind == DRAG_BODY &&
               carom_body_get(workspace->session.sim.world, drag.body, &body, NULL)) {
        const Vec2 pull = vec2_sub(camera_to_world(camera, ui->pointer), body.motion.position);
        workspace_fling_body(workspace, body.id, vec2_scale(pull, FLING_PER_SECOND));
    }
    workspace->drag.kind = DRAG_NONE;
}

bool pointer_input(Workspace *workspace, Ui *ui, const Input *input) {
    if (input->kind < INPUT_POINT || input->kind > INPUT_SCROLL) {
        return false;
    }
    Drag *drag = &workspace->drag;
    const Layout layout = layout_of(workspace, ui);
    const bool over_world = rect_contains(layout.world, ui->pointer) && !workspace->curves.open;
    if (input->kind == INPUT_CLICK && workspace->panel &&
        rect_contains(layout.timeline, input->point)) {
        drag->kind = DRAG_TIME;
    }
    if (input->kind == INPUT_UNCLICK && drag->kind) {
        release(workspace, ui, &layout.camera);
    } else if (drag->kind == DRAG_TIME) {
        scrub(workspace, ui, layout.track);
    } else if (input->kind == INPUT_POINT && drag->kind == DRAG_VIEW) {
        pointer_pan(workspace, ui, vec2_sub(drag->last, input->point));
        drag->last = input->point;
    } else if (input->kind == INPUT_SCROLL && over_world) {
        pointer_zoom(workspace, ui, ZOOM_PER_NOTCH * input->amount, ui->pointer);
    } else if ((input->kind == INPUT_CLICK || input->kind == INPUT_OTHER_CLICK) && over_world) {
        press(workspace, ui, &layout.camera, input);
    }
    return true;
}
