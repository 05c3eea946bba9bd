// What the mouse does on the bench. The switches do the same things by key.

#include "app/bench.h"
#include "lab/edit.h"

enum { REACH = 10, LEAST_DRAG = 6, LOWEST_ZOOM = -1, HIGHEST_ZOOM = 20 }; // page units; doublings

#define FLING_PER_SECOND 2.5 // a body flies this many times the length of the drag each second
#define ZOOM_PER_NOTCH 0.35

static Camera camera_of(App *app) {
    return stage_field(app, stage_layout(app).world).camera;
}

void pointer_pan(App *app, Vec2 on_page) {
    const Vec2 half = vec2_scale(app->bench.session.game.world.arena.size, 0.5);
    Framing *framing = &app->bench.framing;
    framing->offset = rect_clamp((Rect){vec2_negate(half), half},
                                 vec2_step(framing->offset, on_page, 1 / camera_of(app).scale));
}

void pointer_zoom(App *app, double doublings, Vec2 about) {
    const Camera before = camera_of(app);
    Framing *framing = &app->bench.framing;
    framing->doublings = real_clamp(framing->doublings + doublings, LOWEST_ZOOM, HIGHEST_ZOOM);
    const Camera after = camera_of(app);
    pointer_pan(app, vec2_sub(camera_point(&after, camera_to_world(&before, about)), about));
}

// The two latest stay picked. Picking nothing lets go of both.
void pointer_pick(Bench *bench, uint32_t id) {
    uint32_t *picked = bench->picked;
    if (!id || !picked[0]) {
        picked[0] = id;
        picked[1] = 0;
    } else if (id != picked[0] && id != picked[1]) {
        picked[0] = picked[1] ? picked[1] : picked[0];
        picked[1] = id;
    }
}

bool pointer_add(App *app, Vec2 point) {
    Session *session = &app->bench.session;
    session_settle(session);
    const bool added = edit_add(&session->game.world, point, &app->random);
    session_refresh(session);
    return added;
}

void pointer_remove(Bench *bench, uint32_t id) {
    World *world = &bench->session.game.world;
    session_settle(&bench->session);
    Body *body = world_find(world, id);
    if (body) {
        world_remove(world, body);
        world_sweep(world);
        pointer_pick(bench, 0);
    }
    session_refresh(&bench->session);
}

void pointer_fling(Bench *bench, uint32_t id, Vec2 velocity) {
    session_settle(&bench->session);
    Body *body = world_find(&bench->session.game.world, id);
    if (body && !body_is_fixed(body)) {
        body->mover.motion.velocity = vec2_limit(velocity, SCENE_MAX_SPEED);
    }
    session_refresh(&bench->session);
}

static void scrub(App *app, const Layout *layout, Vec2 point) {
    Session *session = &app->bench.session;
    const Rect track = stage_track(layout);
    const double share = real_clamp((point.x - track.min.x) / rect_size(track).x, 0, 1);
    const size_t index = (size_t)lround(share * real_max((double)session->history.count - 1, 0));
    if (!session->paused || index + 1 != session->history.cursor) {
        session_seek(session, index);
    }
}

static void press(App *app, const Input *input) {
    Bench *bench = &app->bench;
    const Camera camera = camera_of(app);
    const Vec2 point = camera_to_world(&camera, input->point);
    // In the split view the pointer is not over the one picture that the camera describes.
    const bool whole = !overlays_has(bench->overlays, OVERLAY_SPLIT);
    const uint32_t id = whole ? inspect_body_at(&bench->session, point, REACH / camera.scale) : 0;
    const Body *body = world_find(&bench->session.game.world, id);
    if (input->kind == INPUT_CLICK) {
        bench->drag =
            body && !body_is_fixed(body) && !bench->session.has_rules ? DRAG_BODY : DRAG_VIEW;
        bench->dragged = id;
        bench->drag_start = bench->drag_last = input->point;
    } else if (bench->session.has_rules || !whole) {
        return;
    } else if (id) {
        pointer_remove(bench, id);
    } else if (!pointer_add(app, point)) {
        app_notify(app, "There is no room for a body there.");
    }
}

static void release(App *app, Vec2 point) {
    Bench *bench = &app->bench;
    const Body *body = world_find(&bench->session.game.world, bench->dragged);
    if (bench->drag != DRAG_TIME && vec2_distance(bench->drag_start, point) < LEAST_DRAG) {
        pointer_pick(bench, bench->dragged);
        if (bench->picked[0] && rect_size(stage_layout(app).dock).x == 0) {
            app_notify(app, "Pick a second body to inspect the pair.");
        } else {
            app->notice_seconds = 0;
        }
    } else if (bench->drag == DRAG_BODY && body) {
        const Camera camera = camera_of(app);
        const Vec2 pull = vec2_sub(camera_to_world(&camera, point),
                                   session_mover(&bench->session, body).motion.position);
        pointer_fling(bench, body->id, vec2_scale(pull, FLING_PER_SECOND));
    }
    bench->drag = DRAG_NONE;
}

bool pointer_input(App *app, const Input *input) {
    Bench *bench = &app->bench;
    if (input->kind < INPUT_POINT || input->kind > INPUT_SCROLL) {
        return false;
    }
    const Layout layout = stage_layout(app);
    const bool over_world = rect_contains(layout.world, app->pointer) && !bench->curves.open;
    if (input->kind == INPUT_CLICK && bench->panel &&
        rect_contains(layout.timeline, input->point)) {
        bench->drag = DRAG_TIME;
    }
    if (input->kind == INPUT_UNCLICK && bench->drag) {
        release(app, input->point);
    } else if (bench->drag == DRAG_TIME) {
        scrub(app, &layout, app->pointer);
    } else if (input->kind == INPUT_POINT && bench->drag == DRAG_VIEW) {
        pointer_pan(app, vec2_sub(bench->drag_last, input->point));
        bench->drag_last = input->point;
    } else if (input->kind == INPUT_SCROLL && over_world) {
        pointer_zoom(app, ZOOM_PER_NOTCH * input->amount, app->pointer);
    } else if ((input->kind == INPUT_CLICK || input->kind == INPUT_OTHER_CLICK) && over_world) {
        press(app, input);
    }
    return true;
}
