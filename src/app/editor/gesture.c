#include "app/editor/gesture.h"

#include "app/editor/handles.h"
#include "editor/build.h"
#include "editor/snap.h"
#include "lab/pick.h"

// On the page. A finger gets twice the first two.
enum { REACH = 11, LEAST_DRAG = 4, TOUCHING_REACH = 9 };

// In a larger scene, overlaps are looked for only when a drag ends.
enum { MOST_CHECKED_LIVE = 3000 };

static double for_pointer(const App *app, const Camera *camera, double length) {
    return (ui_on_touch(app->ui) ? 2 : 1) * length / camera->scale;
}

// A point on the grid, and in the arena.
static Vec2 pinned(const Editor *editor, const Camera *camera, Vec2 point) {
    const Arena arena = arena_of(editor->draft.scene.world);
    return rect_clamp(arena_rect(&arena), snap_to_grid(point, editor_grid_step(editor, camera)));
}

// Sensors lie over things, and are not put against them.
static Vec2 settled(const Editor *editor, const Camera *camera, const carom_Body *body) {
    return editor->to_touching && body->response != CAROM_SENSOR &&
                   carom_shape_def(body->shape).kind != CAROM_TILES
               ? snap_to_touching(editor->gesture.others, body, TOUCHING_REACH / camera->scale)
               : body->motion.position;
}

// Pressing

static GestureKind take_hold(Editor *editor, const App *app, carom_Id id) {
    Draft *draft = &editor->draft;
    if (app->ui->shift && draft_is_selected(draft, id)) {
        draft_deselect(draft, id);
        return GESTURE_NONE;
    }
    (app->ui->shift || draft_is_selected(draft, id) ? draft_lead_with : draft_select)(draft, id);
    return GESTURE_MOVE;
}

// The circle and the box can also move what is there, so that building needs no change of tool.
static GestureKind choose_gesture(Editor *editor, const App *app, const Camera *camera,
                                  Vec2 point) {
    const Tool tool = editor->tool;
    if (tool == TOOL_PAN || tool == TOOL_POLYGON) {
        return tool == TOOL_PAN ? GESTURE_PAN : GESTURE_CORNER;
    }
    if (tool == TOOL_TILES) {
        return build_has_tile(&editor->draft, point) ? GESTURE_ERASE : GESTURE_PAINT;
    }
    const double reach = for_pointer(app, camera, REACH);
    const GestureKind handle = handles_at(editor, camera, point, reach);
    const carom_Id id =
        pick_body_at(editor->draft.scene.world, point, tool == TOOL_SELECT ? reach / 2 : 0);
    if (handle || id) {
        return handle ? handle : take_hold(editor, app, id);
    }
    if (!app->ui->shift || tool != TOOL_SELECT) {
        draft_select(&editor->draft, 0);
    }
    return tool == TOOL_SELECT ? GESTURE_MARQUEE : GESTURE_DRAW;
}

void gesture_begin(Editor *editor, App *app, const Camera *camera, Vec2 point) {
    gesture_cancel(editor);
    Draft *draft = &editor->draft;
    Gesture *gesture = &editor->gesture;
    *gesture = (Gesture){choose_gesture(editor, app, camera, point), .start = point, .last = point};
    app->ui->notice.seconds = 0;
    if (gesture->kind) {
        draft_begin(draft);
        gesture->others = undo_snapshot(draft->scene.world);
        ARRAY_EACH (const carom_Id, id, &draft->selected) {
            carom_body_remove(gesture->others, *id, NULL);
        }
        gesture_move(editor, app, camera, point);
    }
}

// Dragging

// A box lies on the grid by its corner, and anything else by its centre.
static void move_selection(Editor *editor, const Camera *camera) {
    const Gesture *gesture = &editor->gesture;
    carom_Body body = draft_original(&editor->draft, draft_leader(&editor->draft));
    const carom_ShapeDef def = carom_shape_def(body.shape);
    const Vec2 from = body.motion.position;
    const Vec2 inset = vec2_scale(def.size, def.kind == CAROM_BOX ? 0.5 : 0);
    const Vec2 wanted = vec2_add(from, vec2_sub(gesture->last, gesture->start));
    const Arena arena = arena_of(gesture->others);
    body.motion.position = rect_clamp(
        arena_rect(&arena),
        vec2_add(snap_to_grid(vec2_sub(wanted, inset), editor_grid_step(editor, camera)), inset));
    build_move(&editor->draft, vec2_sub(settled(editor, camera, &body), from));
}

// Puts a body that a click has made against whatever it landed by.
static void settle_new_body(Editor *editor, const Camera *camera) {
    carom_Body body = draft_body(&editor->draft, draft_leader(&editor->draft));
    body.motion.position = settled(editor, camera, &body);
    carom_body_set(editor->draft.scene.world, &body, NULL);
}

// A circle is drawn from its centre, and a box from a corner. A click makes one like the last.
static bool draw_shape(Editor *editor, const Camera *camera, Error *error) {
    const Gesture *gesture = &editor->gesture;
    const double step = editor_grid_step(editor, camera);
    const double least = real_max(step, LEAST_DRAG / camera->scale);
    const Vec2 from = pinned(editor, camera, gesture->start);
    const Vec2 span = vec2_sub(pinned(editor, camera, gesture->last), from);
    const bool round = editor->tool == TOOL_CIRCLE;
    if (gesture->moved && round) {
        editor->radius =
            real_max(snap_to_step(vec2_distance(from, gesture->last), step / 2), least / 2);
    } else if (gesture->moved) {
        editor->box = (Vec2){real_max(fabs(span.x), least), real_max(fabs(span.y), least)};
    }
    const carom_ShapeDef def = {
        .kind = round ? CAROM_CIRCLE : CAROM_BOX, .radius = editor->radius, .size = editor->box};
    const Vec2 diagonal = {copysign(editor->box.x, span.x), copysign(editor->box.y, span.y)};
    Draft *draft = &editor->draft;
    draft_cancel(draft);
    draft_begin(draft);
    const bool added = build_add(
        draft, &def, vec2_step(from, diagonal, gesture->moved && !round ? 0.5 : 0), error);
    if (added && !gesture->moved) {
        settle_new_body(editor, camera);
    }
    return added;
}

// Every tile on the way, however fast the pointer went.
static bool paint(Editor *editor, Vec2 from, Error *error) {
    enum { MOST_DABS = 400 };
    const Gesture *gesture = &editor->gesture;
    const Arena arena = arena_of(gesture->others);
    const double side = rect_size(build_tile_at(&editor->draft, from)).x;
    const int dabs = 1 + (int)real_min(3 * vec2_distance(from, gesture->last) / side, MOST_DABS);
    bool painted = true;
    for (int i = 1; i <= dabs && painted; i++) {
        const Vec2 point = vec2_lerp(from, gesture->last, (double)i / dabs);
        painted = !rect_contains(arena_rect(&arena), point) ||
                  build_paint_tile(&editor->draft, point, gesture->kind == GESTURE_PAINT, error);
    }
    return painted;
}

void gesture_move(Editor *editor, const App *app, const Camera *camera, Vec2 point) {
    Gesture *gesture = &editor->gesture;
    const GestureKind kind = gesture->kind;
    const Vec2 before = gesture->last;
    editor->cursor = gesture->last = point;
    gesture->moved |= vec2_distance(gesture->start, point) > for_pointer(app, camera, LEAST_DRAG);
    gesture->refusal = (Error){0};
    if (kind == GESTURE_PAN) {
        editor_pan(editor, vec2_sub(gesture->start, point));
    } else if (kind == GESTURE_PAINT || kind == GESTURE_ERASE) {
        paint(editor, before, &gesture->refusal);
    } else if (kind == GESTURE_DRAW) {
        draw_shape(editor, camera, &gesture->refusal);
    } else if (kind == GESTURE_MOVE && gesture->moved) {
        move_selection(editor, camera);
    } else if (kind && kind <= GESTURE_VELOCITY && gesture->moved) {
        handles_drag(editor, camera, &gesture->refusal);
    }
    if (kind && carom_body_count(editor->draft.scene.world) <= MOST_CHECKED_LIVE) {
        draft_find_overlaps(&editor->draft);
    }
}

// Releasing

void gesture_close_polygon(Editor *editor, App *app) {
    const carom_ShapeDef def = {.kind = CAROM_POLYGON,
                                .points = editor->corners.points,
                                .point_count = editor->corners.count};
    Error error;
    draft_begin(&editor->draft);
    if (build_add(&editor->draft, &def, (Vec2){0, 0}, &error)) {
        editor->corners.count = 0;
        editor->tool = TOOL_SELECT;
    } else {
        error_set(&error, "%s. Undo takes back a corner", text_format("%s", error.text).text);
        editor_refuse(app, &error);
    }
    draft_commit(&editor->draft);
}

// The first corner or the last, chosen again, closes the outline.
static void add_corner(Editor *editor, App *app, const Camera *camera, Vec2 point) {
    Outline *corners = &editor->corners;
    const double reach = editor->by_keys ? 1 / camera->scale : for_pointer(app, camera, REACH);
    const Vec2 corner = pinned(editor, camera, point);
    const bool at_first = corners->count && vec2_distance(corner, corners->points[0]) < reach;
    const bool at_last =
        corners->count && vec2_distance(corner, outline_at(corners, -1)) < reach / 4;
    if (((at_first || at_last) && corners->count >= 3) || corners->count == OUTLINE_MAX_POINTS) {
        gesture_close_polygon(editor, app);
    } else if (!at_last) {
        corners->points[corners->count++] = corner;
    }
}

void gesture_end(Editor *editor, App *app, const Camera *camera) {
    const Gesture *gesture = &editor->gesture;
    draft_commit(&editor->draft);
    if (gesture->refusal.code) {
        editor_refuse(app, &gesture->refusal);
    } else if (gesture->kind == GESTURE_CORNER) {
        add_corner(editor, app, camera, gesture->last);
    } else if (gesture->kind == GESTURE_MARQUEE && gesture->moved) {
        draft_select_within(&editor->draft,
                            rect_include(rect_around(gesture->start, 0), gesture->last));
    }
    gesture_cancel(editor);
}

void gesture_cancel(Editor *editor) {
    draft_cancel(&editor->draft);
    carom_world_destroy(editor->gesture.others);
    editor->gesture = (Gesture){0};
}
