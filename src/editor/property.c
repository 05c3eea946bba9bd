#include "editor/property.h"

#include "editor/build.h"
#include "editor/snap.h"

#define CHOICES(...) ((const char *const[]){__VA_ARGS__})

static const PropertyInfo infos[PROPERTIES] = {
    [PROPERTY_FIXED] = {"Fixed", {0, 1}, 1, CHOICES("no", "yes")},
    [PROPERTY_ROLE] = {"Table role",
                       {0, CAROM_ROLE_BAR},
                       1,
                       CHOICES("none", "cue", "target", "ball", "steel", "explosive", "bar")},
    [PROPERTY_RESPONSE] = {"Response",
                           {0, CAROM_SENSOR},
                           1,
                           CHOICES("bounce", "stop", "vanish", "sensor")},
    [PROPERTY_RESTITUTION] = {"Restitution", {0, 1}, 0.1, NULL},
    [PROPERTY_MASS] = {"Mass", {1e-100, 1e100}, 0, NULL},
    [PROPERTY_VX] = {"Velocity x", {-7e5, 7e5}, 20, NULL},
    [PROPERTY_VY] = {"Velocity y", {-7e5, 7e5}, 20, NULL},
    [PROPERTY_SPIN] = {"Spin", {-1e5, 1e5}, 15, NULL},
    [PROPERTY_RADIUS] = {"Radius", {0.01, 1e6}, 2, NULL},
    [PROPERTY_WIDTH] = {"Width", {0.01, 1e6}, 10, NULL},
    [PROPERTY_HEIGHT] = {"Height", {0.01, 1e6}, 10, NULL},
    [PROPERTY_ANGLE] = {"Angle", {-1e6, 1e6}, 15, NULL},
    [PROPERTY_X] = {"x", {-1e7, 1e7}, 1, NULL},
    [PROPERTY_Y] = {"y", {-1e7, 1e7}, 1, NULL},
    [PROPERTY_ARENA_WIDTH] = {"Width", {1, 1e6}, 40, NULL},
    [PROPERTY_ARENA_HEIGHT] = {"Height", {1, 1e6}, 40, NULL},
    [PROPERTY_EDGES] = {"Edges", {0, CAROM_WRAP}, 1, CHOICES("walls", "wrap")},
    [PROPERTY_WALL_RESTITUTION] = {"Restitution", {0, 1}, 0.1, NULL},
};

const PropertyInfo *property_info(Property property) {
    return &infos[property];
}

// NaN if the body has no such thing.
static double of_body(const carom_Body *body, Property property) {
    const carom_ShapeDef def = carom_shape_def(body->shape);
    const double moves = body->type == CAROM_DYNAMIC ? 1 : NAN;
    const double plain = def.kind == CAROM_TILES ? NAN : 1;
    const double box = def.kind == CAROM_BOX ? 1 : NAN;
    const double values[PROPERTY_ARENA_WIDTH] = {
        [PROPERTY_FIXED] = plain * (body->type == CAROM_STATIC),
        [PROPERTY_ROLE] = body->response == CAROM_SENSOR ? NAN : plain * (int)body->role,
        [PROPERTY_RESPONSE] = plain * (int)body->response,
        [PROPERTY_RESTITUTION] = snap_tidy(1 - body->restitution_loss),
        [PROPERTY_MASS] = moves * body->mass,
        [PROPERTY_VX] = moves * body->motion.velocity.x,
        [PROPERTY_VY] = moves * body->motion.velocity.y,
        [PROPERTY_SPIN] = body->fixed_rotation ? NAN : moves * body->motion.spin,
        [PROPERTY_RADIUS] = def.kind == CAROM_BOX ? NAN : plain * body->shape.radius,
        [PROPERTY_WIDTH] = box * def.size.x,
        [PROPERTY_HEIGHT] = box * def.size.y,
        [PROPERTY_ANGLE] = def.kind == CAROM_CIRCLE ? NAN : plain * body->motion.angle,
        [PROPERTY_X] = body->motion.position.x,
        [PROPERTY_Y] = body->motion.position.y};
    return property < PROPERTY_ARENA_WIDTH ? values[property] : NAN;
}

static double of_arena(const carom_WorldDef *arena, Property property) {
    const double values[PROPERTIES] = {
        [PROPERTY_ARENA_WIDTH] = arena->size.x,
        [PROPERTY_ARENA_HEIGHT] = arena->size.y,
        [PROPERTY_EDGES] = arena->edges,
        [PROPERTY_WALL_RESTITUTION] =
            arena->edges == CAROM_WALLS ? snap_tidy(1 - arena->restitution_loss) : NAN};
    return property >= PROPERTY_ARENA_WIDTH ? values[property] : NAN;
}

double property_get(const Draft *draft, Property property) {
    const carom_Body leader = draft_body(draft, draft_leader(draft));
    const carom_WorldDef arena = carom_world_def(draft->scene.world);
    return leader.id ? of_body(&leader, property) : of_arena(&arena, property);
}

bool property_applies(const Draft *draft, Property property) {
    const bool is_place = property == PROPERTY_X || property == PROPERTY_Y;
    return real_is_finite(property_get(draft, property)) &&
           !(is_place && draft->selected.count > 1);
}

Phrase property_text(const Draft *draft, Property property) {
    const double value = property_get(draft, property);
    return infos[property].choices ? text_format("%s", infos[property].choices[(int)value])
                                   : text_format("%.6g", value);
}

static void fix(carom_Body *body, bool fixed) {
    const bool keeps_role = body->role == CAROM_ROLE_TARGET || body->role == CAROM_ROLE_EXPLOSIVE;
    if (fixed != (body->type == CAROM_STATIC)) {
        body->type = fixed ? CAROM_STATIC : CAROM_DYNAMIC;
        body->motion =
            (carom_Motion){.position = body->motion.position, .angle = body->motion.angle};
        body->mass = body->inertia = 0;
        body->fixed_rotation = false;
        body->role = keeps_role ? body->role : CAROM_ROLE_NONE;
    }
}

static void assign(carom_Body *body, Property property, double value) {
    double *const fields[PROPERTIES] = {
        [PROPERTY_VX] = &body->motion.velocity.x, [PROPERTY_VY] = &body->motion.velocity.y,
        [PROPERTY_SPIN] = &body->motion.spin,     [PROPERTY_ANGLE] = &body->motion.angle,
        [PROPERTY_X] = &body->motion.position.x,  [PROPERTY_Y] = &body->motion.position.y};
    if (fields[property]) {
        *fields[property] = value;
    } else if (property == PROPERTY_FIXED) {
        fix(body, value > 0);
    } else if (property == PROPERTY_ROLE) {
        body->role = (carom_Role)value;
    } else if (property == PROPERTY_RESPONSE) {
        body->response = (carom_Response)value;
        body->role = body->response == CAROM_SENSOR ? CAROM_ROLE_NONE : body->role;
    } else if (property == PROPERTY_RESTITUTION) {
        body->restitution_loss = 1 - value;
    } else {
        body->mass = value;
        body->inertia = 0;
    }
}

static bool set_on_body(Draft *draft, carom_Body body, Property property, double value,
                        Error *error) {
    const double old = of_body(&body, property);
    if (!real_is_finite(old) || old == value) {
        return true;
    }
    if (property >= PROPERTY_RADIUS && property <= PROPERTY_HEIGHT) {
        const Vec2 factor =
            property == PROPERTY_HEIGHT ? (Vec2){1, value / old} : (Vec2){value / old, 1};
        return build_stretch(draft, body, factor, error);
    }
    assign(&body, property, value);
    return carom_body_set(draft->scene.world, &body, error);
}

static bool set_on_arena(Draft *draft, Property property, double value, Error *error) {
    carom_WorldDef arena = carom_world_def(draft->scene.world);
    if (property == PROPERTY_EDGES) {
        arena.edges = (carom_Edges)value;
        arena.restitution_loss = 0;
    } else if (property == PROPERTY_WALL_RESTITUTION) {
        arena.restitution_loss = 1 - value;
    } else {
        *(property == PROPERTY_ARENA_WIDTH ? &arena.size.x : &arena.size.y) = value;
    }
    return build_set_arena(draft, &arena, error);
}

bool property_set(Draft *draft, Property property, double value, Error *error) {
    draft_begin(draft);
    bool set = property < PROPERTY_ARENA_WIDTH || set_on_arena(draft, property, value, error);
    ARRAY_EACH (const carom_Id, id, &draft->selected) {
        set = set && set_on_body(draft, draft_body(draft, *id), property, value, error);
    }
    (set ? draft_commit : draft_cancel)(draft);
    return set;
}

static bool step_choice(Draft *draft, Property property, int direction, Error *error) {
    const int count = (int)infos[property].range.high + 1;
    const int now = (int)property_get(draft, property);
    for (int i = 1; i < count; i++) {
        if (property_set(draft, property, (now + count + i * direction) % count, error)) {
            return true;
        }
    }
    return false;
}

bool property_step(Draft *draft, Property property, int direction, Error *error) {
    const PropertyInfo *info = &infos[property];
    if (info->choices) {
        return step_choice(draft, property, direction, error);
    }
    const double now = property_get(draft, property);
    // To the next multiple of the step, so that an odd value becomes a round one.
    const double next =
        info->step > 0
            ? snap_tidy(direction * (floor(direction * now / info->step + 1e-6) + 1) * info->step)
            : ldexp(now, direction);
    return next < info->range.low || next > info->range.high ||
           property_set(draft, property, next, error);
}
