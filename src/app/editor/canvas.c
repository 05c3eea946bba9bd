#include "app/editor/canvas.h"

#include "app/editor/handles.h"
#include "editor/build.h"
#include "editor/snap.h"
#include "view/kit/field.h"

enum { HANDLE = 6, CROSS = 6, MOST_ANNOTATED = 600, MOST_GRID_LINES = 1000 };

static void draw_grid(const Field *field, double step) {
    const Camera *camera = &field->camera;
    const Rect view = rect_intersection(camera_view(camera), arena_rect(&field->arena));
    for (int axis = 0; axis < 2 && step > 0; axis++) {
        const double first = ceil((axis ? view.min.y : view.min.x) / step);
        const double last = (axis ? view.max.y : view.max.x) / step;
        for (int i = 0; first + i <= last && i < MOST_GRID_LINES; i++) {
            const double at = (first + i) * step;
            const Pen pen = {color_fade(COLOR_RULE, fmod(first + i, 10) == 0 ? 0.8 : 0.3), 1, 0};
            draw_line(field->list,
                      camera_point(camera, axis ? (Vec2){view.min.x, at} : (Vec2){at, view.min.y}),
                      camera_point(camera, axis ? (Vec2){view.max.x, at} : (Vec2){at, view.max.y}),
                      pen);
        }
    }
}

static void tint(const Field *field, const carom_Body *body, Color color, double opacity) {
    if (body->id) {
        field_shape(field, &(Mover){body->shape, body->motion}, (Pen){color, 2, 0},
                    color_fade(color, opacity));
    }
}

// What a still picture would not show: its velocity, and its part in a table.
static void annotate(const Field *field, const carom_Body *body) {
    const Color colors[] = {[CAROM_ROLE_CUE] = COLOR_WHITE,      [CAROM_ROLE_TARGET] = COLOR_ROCK,
                            [CAROM_ROLE_BALL] = COLOR_LIVE,      [CAROM_ROLE_STEEL] = COLOR_STEEL,
                            [CAROM_ROLE_EXPLOSIVE] = COLOR_FIRE, [CAROM_ROLE_BAR] = COLOR_WELL};
    const Camera *camera = &field->camera;
    const Vec2 centre = camera_point(camera, body->motion.position);
    if (vec2_length(body->motion.velocity) > 0) {
        draw_arrow(field->list, centre, camera_point(camera, handles_arrow_tip(body, camera)),
                   (Pen){color_fade(COLOR_ORANGE, 0.8), 1.5, 0});
    }
    if (body->role) {
        const Rect box =
            camera_rect(camera, carom_mover_box(&(Mover){body->shape, body->motion}, 0));
        tint(field, body, colors[body->role], 0.3);
        draw_text(field->list, (Vec2){centre.x, box.max.y + LABEL_SIZE},
                  style_mono(colors[body->role], ALIGN_CENTRE), "%s",
                  property_info(PROPERTY_ROLE)->choices[body->role]);
    }
}

static void draw_cross(DrawList *list, Vec2 at, Pen pen) {
    Vec2 ends[4];
    rect_corners(rect_around(at, CROSS), ends);
    draw_line(list, ends[0], ends[2], pen);
    draw_line(list, ends[1], ends[3], pen);
}

static void draw_marks(const Field *field, const Sketch *sketch) {
    const carom_World *world = sketch->scene.world;
    for (carom_Id id = 0;
         carom_body_count(world) <= MOST_ANNOTATED && (id = carom_body_next(world, id));) {
        const carom_Body body = sketch_body(sketch, id);
        annotate(field, &body);
    }
    ARRAY_EACH (const carom_Id, id, &sketch->selected) {
        const carom_Body body = sketch_body(sketch, *id);
        tint(field, &body, COLOR_SHIP, 0.15);
    }
    ARRAY_EACH (const Overlap, overlap, &sketch->overlaps) {
        const carom_Body pair[] = {sketch_body(sketch, overlap->a),
                                   sketch_body(sketch, overlap->b)};
        tint(field, &pair[0], COLOR_ENEMY, 0.25);
        tint(field, &pair[1], COLOR_ENEMY, 0.25);
        draw_cross(field->list, camera_point(&field->camera, overlap->point),
                   (Pen){COLOR_TEXT, 2.5, 0});
    }
}

// While a body is placed, a line joins it to each that it is exactly level with.
static void draw_guides(const Field *field, const Sketch *sketch) {
    const carom_World *world = sketch->scene.world;
    const Vec2 here = sketch_body(sketch, sketch_leader(sketch)).motion.position;
    for (carom_Id id = 0; sketch_leader(sketch) && (id = carom_body_next(world, id));) {
        const Vec2 there = sketch_body(sketch, id).motion.position;
        if ((there.x == here.x) != (there.y == here.y)) {
            draw_line(field->list, camera_point(&field->camera, here),
                      camera_point(&field->camera, there), (Pen){color_fade(COLOR_SKY, 0.7), 1, 0});
        }
    }
}

static void draw_handles(const Editor *editor, DrawList *list, const Camera *camera) {
    const carom_Body body = sketch_body(&editor->sketch, sketch_leader(&editor->sketch));
    const Vec2 centre = camera_point(camera, body.motion.position);
    Vec2 at;
    if (handles_find(editor, camera, DRAG_RESIZE, &at)) {
        draw_rect(list, rect_around(camera_point(camera, at), HANDLE - 1), COLOR_SHIP);
    }
    if (handles_find(editor, camera, DRAG_TURN, &at)) {
        draw_line(list, centre, camera_point(camera, at), (Pen){color_fade(COLOR_SHIP, 0.4), 1, 0});
        draw_ring(list, camera_point(camera, at), HANDLE, (Pen){COLOR_SHIP, 2, 0});
    }
    if (handles_find(editor, camera, DRAG_VELOCITY, &at)) {
        const Vec2 tip = camera_point(camera, at);
        const Vec2 way = vec2_scale(vec2_unit(body.motion.velocity), HANDLE + 1);
        const Vec2 back = vec2_sub(tip, way);
        const Vec2 head[] = {vec2_add(tip, way), vec2_add(back, vec2_perp(way)),
                             vec2_sub(back, vec2_perp(way))};
        draw_polygon(list, head, COUNT_OF(head), COLOR_ORANGE);
    }
}

// An edge that crosses another is coloured as an overlap is.
static void draw_corners(DrawList *list, const Camera *camera, const Outline *corners) {
    const Vec2 *points = corners->points;
    for (int i = 0; i < corners->count; i++) {
        bool crosses = false;
        for (int j = 1; i && j < corners->count; j++) {
            crosses |= abs(i - j) > 1 &&
                       outline_segments_meet(points[i - 1], points[i], points[j - 1], points[j]);
        }
        draw_line(list, camera_point(camera, points[i ? i - 1 : 0]),
                  camera_point(camera, points[i]), (Pen){crosses ? COLOR_ENEMY : COLOR_SHIP, 2, 0});
        draw_disc(list, camera_point(camera, points[i]), i ? 3 : HANDLE, COLOR_SHIP);
    }
}

// Where a press would land. A finger has no such place until it is down.
static void draw_cursor(const Editor *editor, const Field *field) {
    const Camera *camera = &field->camera;
    const Vec2 at =
        camera_point(camera, snap_to_grid(editor->cursor, editor_grid_step(editor, camera)));
    const Pen pen = {color_fade(COLOR_SHIP, 0.7), 1.2, 0};
    if (editor->tool == TOOL_TILES) {
        draw_frame(field->list, camera_rect(camera, build_tile_at(&editor->sketch, editor->cursor)),
                   pen);
    } else if (editor->tool == TOOL_POLYGON ||
               (editor->by_keys && !sketch_leader(&editor->sketch))) {
        draw_ring(field->list, at, HANDLE, pen);
    }
    if (editor->corners.count) {
        draw_line(field->list, camera_point(camera, outline_at(&editor->corners, -1)), at, pen);
    }
}

void editor_draw_canvas(const Editor *editor, Ui *ui, const Camera *camera) {
    const ToolUse *drag = &editor->drag;
    const Session still = {.sim.world = editor->sketch.scene.world};
    Field field = field_frame(&ui->picture, &still, camera->window, editor->framing);
    field.camera = *camera;
    field_arena(&field);
    draw_grid(&field, editor_grid_step(editor, camera));
    field_bodies(&field, PAINT_PLAIN);
    if (!ui_on_touch(ui) || drag->kind) {
        draw_cursor(editor, &field);
    }
    draw_clip(field.list, camera->window);
    draw_marks(&field, &editor->sketch);
    if (drag->kind == DRAG_MOVE || drag->kind == DRAG_DRAW) {
        draw_guides(&field, &editor->sketch);
    }
    draw_corners(field.list, camera, &editor->corners);
    if (editor->tool <= TOOL_BOX) {
        draw_handles(editor, field.list, camera);
    }
    if (drag->kind == DRAG_MARQUEE && drag->moved) {
        const Rect frame = rect_include(rect_around(drag->start, 0), drag->last);
        draw_frame(field.list, camera_rect(camera, frame), (Pen){COLOR_SHIP, 1, 0});
    }
}
