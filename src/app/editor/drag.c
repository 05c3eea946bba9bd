#include "app/editor/drag.h"

#include "app/editor/handles.h"
#include "editor/build.h"
#include "editor/snap.h"
#include "lab/pick.h"

// On the page.
enum { REACH = 11, LEAST_SIZE = 4, TOUCHING_REACH = 9 };

// In a larger scene, overlaps are looked for only when a drag ends.
enum { MOST_CHECKED_LIVE = 3000 };

// How near to something a press must be, in the world.
static double reach_of(const Ui *ui, const Camera *camera) {
    return (ui_on_touch(ui) ? 2 : 1) * REACH / camera->scale;
}

// A point on the grid, and in the arena.
static Vec2 pinned(const Editor *editor, const Camera *camera, Vec2 point) {
    const Arena arena = arena_of(editor->sketch.scene.world);
    return rect_clamp(arena_rect(&arena), snap_to_grid(point, editor_grid_step(editor, camera)));
}

// Where Touching puts the body. Sensors are meant to overlap things, so they stay where they are.
static Vec2 settled(const Editor *editor, const Camera *camera, const carom_Body *body) {
    return editor->to_touching && body->response != CAROM_SENSOR &&
                   carom_shape_def(body->shape).kind != CAROM_TILES
               ? snap_to_touching(editor->drag.others, body, TOUCHING_REACH / camera->scale)
               : body->motion.position;
}

static bool is_handle(DragKind kind) {
    return kind >= DRAG_RESIZE && kind <= DRAG_VELOCITY;
}

// Pressing

static DragKind take_hold(Editor *editor, const Ui *ui, carom_Id id) {
    Sketch *sketch = &editor->sketch;
    if (ui->shift && sketch_is_selected(sketch, id)) {
        sketch_deselect(sketch, id);
        return DRAG_NONE;
    }
    (ui->shift || sketch_is_selected(sketch, id) ? sketch_lead_with : sketch_select)(sketch, id);
    return DRAG_MOVE;
}

// The circle and the box can also move what is there, so that building needs no change of tool.
static DragKind choose_drag(Editor *editor, const Ui *ui, const Camera *camera, Vec2 point,
                            bool with_handles) {
    const Tool tool = editor->tool;
    if (tool == TOOL_PAN || tool == TOOL_POLYGON) {
        return tool == TOOL_PAN ? DRAG_PAN : DRAG_CORNER;
    }
    if (tool == TOOL_TILES) {
        return build_has_tile(&editor->sketch, point) ? DRAG_ERASE : DRAG_PAINT;
    }
    const double reach = reach_of(ui, camera);
    const DragKind handle = with_handles ? handles_at(editor, camera, point, reach) : DRAG_NONE;
    const carom_Id id =
        pick_body_at(editor->sketch.scene.world, point, tool == TOOL_SELECT ? reach / 2 : 0);
    if (handle || id) {
        return handle ? handle : take_hold(editor, ui, id);
    }
    if (!ui->shift || tool != TOOL_SELECT) {
        sketch_select(&editor->sketch, 0);
    }
    return tool == TOOL_SELECT ? DRAG_MARQUEE : DRAG_DRAW;
}

static void apply(Editor *editor, const Camera *camera, Vec2 point);

static void begin(Editor *editor, Ui *ui, const Camera *camera, Vec2 point, bool with_handles) {
    drag_cancel(editor);
    Sketch *sketch = &editor->sketch;
    ToolUse *drag = &editor->drag;
    *drag = (ToolUse){choose_drag(editor, ui, camera, point, with_handles), .start = point,
                      .last = point};
    ui->notice.seconds = 0;
    if (drag->kind) {
        sketch_begin(sketch);
        drag->others = undo_snapshot(sketch->scene.world);
        ARRAY_EACH (const carom_Id, id, &sketch->selected) {
            carom_body_remove(drag->others, *id, NULL);
        }
        apply(editor, camera, point);
    }
}

void drag_begin(Editor *editor, Ui *ui, const Camera *camera, Vec2 point) {
    begin(editor, ui, camera, point, true);
}

// Dragging

// A box lies on the grid by its corner, and anything else by its centre.
static void move_selection(Editor *editor, const Camera *camera) {
    const ToolUse *drag = &editor->drag;
    carom_Body body = sketch_original(&editor->sketch, sketch_leader(&editor->sketch));
    const carom_ShapeDef def = carom_shape_def(body.shape);
    const Vec2 from = body.motion.position;
    const Vec2 inset = vec2_scale(def.size, def.kind == CAROM_BOX ? 0.5 : 0);
    const Vec2 wanted = vec2_add(from, vec2_sub(drag->last, drag->start));
    const Arena arena = arena_of(drag->others);
    body.motion.position = rect_clamp(
        arena_rect(&arena),
        vec2_add(snap_to_grid(vec2_sub(wanted, inset), editor_grid_step(editor, camera)), inset));
    build_move(&editor->sketch, vec2_sub(settled(editor, camera, &body), from));
}

// Puts a body that a click has made against whatever it landed by.
static void settle_new_body(Editor *editor, const Camera *camera) {
    carom_Body body = sketch_body(&editor->sketch, sketch_leader(&editor->sketch));
    body.motion.position = settled(editor, camera, &body);
    carom_body_set(editor->sketch.scene.world, &body, NULL);
}

// A circle is drawn from its centre, and a box from a corner. A click makes one like the last.
static bool draw_shape(Editor *editor, const Camera *camera, Error *error) {
    const ToolUse *drag = &editor->drag;
    const double step = editor_grid_step(editor, camera);
    const double least = real_max(step, LEAST_SIZE / camera->scale);
    const Vec2 from = pinned(editor, camera, drag->start);
    const Vec2 span = vec2_sub(pinned(editor, camera, drag->last), from);
    const bool round = editor->tool == TOOL_CIRCLE;
    if (drag->moved && round) {
        editor->radius =
            real_max(snap_to_step(vec2_distance(from, drag->last), step / 2), least / 2);
    } else if (drag->moved) {
        editor->box = (Vec2){real_max(fabs(span.x), least), real_max(fabs(span.y), least)};
    }
    const carom_ShapeDef def = {
        .kind = round ? CAROM_CIRCLE : CAROM_BOX, .radius = editor->radius, .size = editor->box};
    const Vec2 diagonal = {copysign(editor->box.x, span.x), copysign(editor->box.y, span.y)};
    Sketch *sketch = &editor->sketch;
    sketch_cancel(sketch);
    sketch_begin(sketch);
    const bool added =
        build_add(sketch, &def, vec2_step(from, diagonal, drag->moved && !round ? 0.5 : 0), error);
    if (added && !drag->moved) {
        settle_new_body(editor, camera);
    }
    return added;
}

// Every tile on the way, however fast the pointer went.
static bool paint(Editor *editor, Vec2 from, Error *error) {
    enum { MOST_DABS = 400 };
    const ToolUse *drag = &editor->drag;
    const Arena arena = arena_of(drag->others);
    const double side = rect_size(build_tile_at(&editor->sketch, from)).x;
    const int dabs = 1 + (int)real_min(3 * vec2_distance(from, drag->last) / side, MOST_DABS);
    bool painted = true;
    for (int i = 1; i <= dabs && painted; i++) {
        const Vec2 point = vec2_lerp(from, drag->last, (double)i / dabs);
        painted = !rect_contains(arena_rect(&arena), point) ||
                  build_paint_tile(&editor->sketch, point, drag->kind == DRAG_PAINT, error);
    }
    return painted;
}

static void apply(Editor *editor, const Camera *camera, Vec2 point) {
    ToolUse *drag = &editor->drag;
    const DragKind kind = drag->kind;
    const Vec2 before = drag->last;
    editor->cursor = drag->last = point;
    drag->refusal = (Error){0};
    if (kind == DRAG_PAN) {
        editor_pan(editor, vec2_sub(drag->start, point));
    } else if (kind == DRAG_PAINT || kind == DRAG_ERASE) {
        paint(editor, before, &drag->refusal);
    } else if (kind == DRAG_DRAW) {
        draw_shape(editor, camera, &drag->refusal);
    } else if (kind == DRAG_MOVE && drag->moved) {
        move_selection(editor, camera);
    } else if (is_handle(kind) && drag->moved) {
        handles_drag(editor, camera, &drag->refusal);
    }
    if (kind && carom_body_count(editor->sketch.scene.world) <= MOST_CHECKED_LIVE) {
        sketch_find_overlaps(&editor->sketch);
    }
}

void drag_move(Editor *editor, const Camera *camera, Vec2 point) {
    editor->drag.moved = true;
    apply(editor, camera, point);
}

// Releasing

void drag_close_polygon(Editor *editor, Ui *ui) {
    const carom_ShapeDef def = {.kind = CAROM_POLYGON,
                                .points = editor->corners.points,
                                .point_count = editor->corners.count};
    Error error;
    sketch_begin(&editor->sketch);
    if (build_add(&editor->sketch, &def, (Vec2){0, 0}, &error)) {
        editor->corners.count = 0;
        editor->tool = TOOL_SELECT;
    } else {
        error_set(&error, "%s. Undo takes back a corner", text_format("%s", error.text).text);
        editor_refuse(ui, &error);
    }
    sketch_commit(&editor->sketch);
}

// The first corner or the last, chosen again, closes the outline.
static void add_corner(Editor *editor, Ui *ui, const Camera *camera, Vec2 point) {
    Outline *corners = &editor->corners;
    const double reach = editor->by_keys ? 1 / camera->scale : reach_of(ui, camera);
    const Vec2 corner = pinned(editor, camera, point);
    const bool at_first = corners->count && vec2_distance(corner, corners->points[0]) < reach;
    const bool at_last =
        corners->count && vec2_distance(corner, outline_at(corners, -1)) < reach / 4;
    if (((at_first || at_last) && corners->count >= 3) || corners->count == OUTLINE_MAX_POINTS) {
        drag_close_polygon(editor, ui);
    } else if (!at_last) {
        corners->points[corners->count++] = corner;
    }
}

void drag_end(Editor *editor, Ui *ui, const Camera *camera) {
    const ToolUse *drag = &editor->drag;
    // Handles are only for dragging, so a click on one is meant for what lies under it.
    if (is_handle(drag->kind) && !drag->moved) {
        begin(editor, ui, camera, drag->start, false);
    }
    sketch_commit(&editor->sketch);
    if (drag->refusal.code) {
        editor_refuse(ui, &drag->refusal);
    } else if (drag->kind == DRAG_CORNER) {
        add_corner(editor, ui, camera, drag->last);
    } else if (drag->kind == DRAG_MARQUEE && drag->moved) {
        sketch_select_within(&editor->sketch,
                             rect_include(rect_around(drag->start, 0), drag->last));
    }
    drag_cancel(editor);
}

void drag_cancel(Editor *editor) {
    sketch_cancel(&editor->sketch);
    carom_world_destroy(editor->drag.others);
    editor->drag = (ToolUse){0};
}
