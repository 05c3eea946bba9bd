#include "app/editor/handles.h"

#include "base/trig.h"
#include "editor/build.h"
#include "editor/snap.h"

enum { STAND_OFF = 24, LEAST_SIZE = 3 }; // on the page
enum { ANGLE_STEP = 15 };

// Beyond the body, an arrow is as long as the way that it goes in this time.
#define ARROW_SECONDS 0.4

static double arrow_root(const carom_Body *body, const Camera *camera) {
    return body->shape.radius + STAND_OFF / camera->scale;
}

Vec2 handles_arrow_tip(const carom_Body *body, const Camera *camera) {
    const Vec2 velocity = body->motion.velocity;
    return vec2_step(body->motion.position, vec2_unit(velocity),
                     arrow_root(body, camera) + ARROW_SECONDS * vec2_length(velocity));
}

// In the body's own frame.
static Vec2 corner_of(const carom_Body *body) {
    const carom_ShapeDef def = carom_shape_def(body->shape);
    return def.kind == CAROM_BOX ? vec2_scale(def.size, 0.5)
                                 : vec2_scale(trig_heading(45), body->shape.radius);
}

static Vec2 heading_of(const carom_Body *body) {
    return trig_heading(body->shape.compound ? body->motion.angle : 0);
}

static Vec2 place_of(const carom_Body *body, const Camera *camera, DragKind handle) {
    const double off = STAND_OFF / camera->scale;
    const carom_ShapeDef def = carom_shape_def(body->shape);
    const double top = def.kind == CAROM_BOX ? def.size.y / 2 : body->shape.radius;
    const Vec2 local = handle == DRAG_TURN ? (Vec2){0, -top - off}
                                           : vec2_step(corner_of(body), (Vec2){1, 1}, off / 3);
    return handle == DRAG_VELOCITY
               ? handles_arrow_tip(body, camera)
               : vec2_add(body->motion.position, vec2_rotate(local, heading_of(body)));
}

bool handles_find(const Editor *editor, const Camera *camera, DragKind handle, Vec2 *point) {
    const Sketch *sketch = &editor->sketch;
    const carom_Body body = sketch_body(sketch, sketch_leader(sketch));
    if (sketch->selected.count != 1 || !body.id ||
        carom_shape_def(body.shape).kind == CAROM_TILES) {
        return false;
    }
    *point = place_of(&body, camera, handle);
    return (handle != DRAG_TURN || body.shape.compound) &&
           (handle != DRAG_VELOCITY || body.type != CAROM_STATIC);
}

DragKind handles_at(const Editor *editor, const Camera *camera, Vec2 point, double reach) {
    // However small the body, its middle still moves it.
    const Vec2 centre =
        sketch_body(&editor->sketch, sketch_leader(&editor->sketch)).motion.position;
    reach = real_min(reach, vec2_distance(centre, point));
    DragKind nearest = DRAG_NONE;
    for (DragKind handle = DRAG_RESIZE; handle <= DRAG_VELOCITY; handle++) {
        Vec2 place;
        if (handles_find(editor, camera, handle, &place) && vec2_distance(place, point) < reach) {
            reach = vec2_distance(place, point);
            nearest = handle;
        }
    }
    return nearest;
}

static double angle_of(Vec2 way, double step) {
    return snap_to_step(trig_degrees(atan2(way.y, way.x)), step > 0 ? ANGLE_STEP : 1);
}

// A box keeps its opposite corner, and any other shape its centre.
static bool resize(Editor *editor, const Camera *camera, carom_Body body, Error *error) {
    const double step = editor_grid_step(editor, camera);
    const double least = real_max(step / 2, LEAST_SIZE / camera->scale);
    const Vec2 pull =
        vec2_unrotate(vec2_sub(editor->drag.last, editor->drag.start), heading_of(&body));
    const carom_ShapeDef def = carom_shape_def(body.shape);
    if (def.kind != CAROM_BOX) {
        const double radius = snap_to_step(vec2_length(vec2_add(corner_of(&body), pull)), step / 2);
        const double factor = real_max(radius, least) / body.shape.radius;
        return build_stretch(&editor->sketch, body, (Vec2){factor, factor}, error);
    }
    Vec2 size = snap_to_grid(vec2_add(def.size, pull), step);
    size = (Vec2){real_max(size.x, least), real_max(size.y, least)};
    body.motion.position = vec2_step(body.motion.position,
                                     vec2_rotate(vec2_sub(size, def.size), heading_of(&body)), 0.5);
    return build_stretch(&editor->sketch, body, (Vec2){size.x / def.size.x, size.y / def.size.y},
                         error);
}

bool handles_drag(Editor *editor, const Camera *camera, Error *error) {
    const ToolUse *drag = &editor->drag;
    carom_Body body = sketch_original(&editor->sketch, sketch_leader(&editor->sketch));
    const Vec2 way = vec2_sub(drag->last, body.motion.position);
    const double step = editor_grid_step(editor, camera);
    if (drag->kind == DRAG_RESIZE) {
        return resize(editor, camera, body, error);
    }
    if (drag->kind == DRAG_TURN) {
        body.motion.angle = angle_of(vec2_perp(way), step);
    } else {
        const double length = real_max(vec2_length(way) - arrow_root(&body, camera), 0);
        const double speed = snap_to_step(length / ARROW_SECONDS, 2 * step);
        const Vec2 velocity = vec2_scale(trig_heading(angle_of(way, step)), speed);
        body.motion.velocity = (Vec2){snap_tidy(velocity.x), snap_tidy(velocity.y)};
    }
    return carom_body_set(editor->sketch.scene.world, &body, error);
}
