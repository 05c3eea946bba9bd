#include "game/modes/table/table_layout.h"

#include "game/modes/table/table_rules.h"
#include "game/state/physics.h"

#define BODIES_EACH(id, world) for (carom_Id id = 0; ((id) = carom_body_next(world, id));)

// The core has no joints. A bar is so heavy that no impact moves its centre.
#define PINNED 1e12

// What a scene contains, which decides the default role of each body that has none.
typedef struct Census {
    int roles[CAROM_ROLE_BAR + 1];
    int pockets;
    carom_Id fastest_circle; // that could be the cue ball; the first, if all are still
} Census;

static Census take_census(const carom_World *scene) {
    Census census = {0};
    double fastest = -1;
    BODIES_EACH(id, scene) {
        const carom_Body body = physics_get(scene, id);
        const double speed = vec2_length(body.motion.velocity);
        census.roles[body.role]++;
        if (body.response == CAROM_SENSOR) {
            census.pockets++;
        } else if (!body.role && body.type == CAROM_DYNAMIC && !body.shape.compound &&
                   speed > fastest) {
            fastest = speed;
            census.fastest_circle = id;
        }
    }
    return census;
}

static Kind kind_of(const carom_Body *body, const Census *census) {
    static const Kind kinds[] = {
        [CAROM_ROLE_CUE] = KIND_CUE,     [CAROM_ROLE_TARGET] = KIND_ROCK,
        [CAROM_ROLE_BALL] = KIND_BALL,   [CAROM_ROLE_EXPLOSIVE] = KIND_EXPLOSIVE,
        [CAROM_ROLE_STEEL] = KIND_STEEL, [CAROM_ROLE_BAR] = KIND_BAR};
    if (body->response == CAROM_SENSOR) {
        return KIND_POCKET;
    }
    if (body->role || body->type == CAROM_STATIC) {
        return kinds[body->role];
    }
    if (!census->roles[CAROM_ROLE_CUE] && body->id == census->fastest_circle) {
        return KIND_CUE;
    }
    if (census->roles[CAROM_ROLE_TARGET] || census->roles[CAROM_ROLE_BALL]) {
        return KIND_STEEL;
    }
    return census->pockets ? KIND_BALL : KIND_ROCK;
}

// Targets, explosives and pockets are all sensors, so that they never deflect a ball.
static bool is_sensor(Kind kind) {
    return kind == KIND_ROCK || kind == KIND_EXPLOSIVE || kind == KIND_POCKET;
}

static carom_Body fit_for(Kind kind, carom_Body body) {
    body.id = 0;
    body.motion = (Motion){.position = body.motion.position, .angle = body.motion.angle};
    body.response = is_sensor(kind) ? CAROM_SENSOR : CAROM_BOUNCE;
    body.role = CAROM_ROLE_NONE; // its entity says that now
    if (is_sensor(kind)) {
        body.type = CAROM_STATIC;
    }
    return body;
}

static void add_body(Game *game, const carom_Body *given, Kind kind) {
    carom_Body body = fit_for(kind, *given);
    const double fastest = trig_degrees(TABLE_TOP_SPEED / real_max(body.shape.radius, 1));
    const int motor = kind == KIND_BAR ? (int)real_clamp(given->motion.spin, -fastest, fastest) : 0;
    if (kind == KIND_BAR) {
        body.mass = PINNED;
        body.inertia = motor ? PINNED * PINNED : body.inertia;
    }
    const carom_Id id = physics_add(game->world, body);
    if (kind != KIND_SCENERY) {
        array_push(&game->entities, (Entity){.id = id, .kind = kind, .variant = motor});
    }
    if (kind == KIND_CUE) {
        table_state(game)->cue = id;
        table_state(game)->spotted = body;
    }
}

static bool check_census(const carom_World *scene, const Census *census, Error *error) {
    const int cues = census->roles[CAROM_ROLE_CUE];
    if (carom_body_count(scene) > MOST_TABLE_BODIES) {
        return error_fail(error, "the table has %zu bodies; expected at most %d",
                          carom_body_count(scene), MOST_TABLE_BODIES);
    }
    if (cues > 1) {
        return error_fail(error, "the table has %d cue balls; expected role=cue only once", cues);
    }
    if (!cues && !census->fastest_circle) {
        return error_fail(error, "the table has no cue ball; expected a circle that can move, "
                                 "such as 'circle x=100 y=100 r=16 role=cue'");
    }
    return census->pockets || !census->roles[CAROM_ROLE_BALL] ||
           error_fail(error, "the table has a ball but no pocket for it; expected a body with "
                             "response=sensor");
}

// Bodies that were put against each other may overlap by up to this many px, through rounding.
#define TOUCHING 1e-6

// Opens a hair's gap, or the sensor would count the touch as an entry. A round sensor shrinks,
// which works however many balls surround it.
static void part(Game *game, carom_Id sensor, carom_Hit hit) {
    carom_Body body = physics_get(game->world, sensor);
    if (body.shape.compound) {
        body = physics_get(game->world, hit.id);
        body.motion.position = vec2_step(body.motion.position, hit.normal, -2 * TOUCHING);
    } else {
        body.shape.radius -= 2 * TOUCHING;
    }
    physics_set(game->world, body);
}

// Refuses a moving body that starts on a sensor: it would score or drop before the first stroke.
static bool check_apart(Game *game, const Entity *entity, Error *error) {
    const carom_Body body = physics_get(game->world, entity->id);
    const carom_Probe probe = {.shape = body.shape,
                               .position = body.motion.position,
                               .angle = body.motion.angle,
                               .filter = body.filter,
                               .skip_static = true,
                               .skip_walls = true};
    carom_Hits hits;
    physics_insist(carom_overlap(game->world, &probe, 0, &hits, error), error);
    ARRAY(carom_Hit) touches = {0}; // a copy, since parting them changes the world
    array_append(&touches, hits.items, hits.count);
    bool apart = true;
    ARRAY_EACH (const carom_Hit, hit, &touches) {
        if (hit->distance < 0 && hit->distance > -TOUCHING) {
            part(game, entity->id, *hit);
        } else if (hit->distance < 0) {
            apart =
                error_fail(error, "a loose body starts on the %s at (%g, %g); expected them apart",
                           entity->kind == KIND_POCKET ? "pocket"
                           : entity->kind == KIND_ROCK ? "target"
                                                       : "explosive",
                           body.motion.position.x, body.motion.position.y);
        }
    }
    array_free(&touches);
    return apart;
}

bool table_lay_out(Game *game, const carom_World *scene, Error *error) {
    const Census census = take_census(scene);
    if (!check_census(scene, &census, error)) {
        return false;
    }
    const carom_WorldDef arena = carom_world_def(scene);
    game->world = carom_world_create(&arena, error);
    physics_insist(game->world, error);
    BODIES_EACH(id, scene) {
        const carom_Body body = physics_get(scene, id);
        add_body(game, &body, kind_of(&body, &census));
    }
    ARRAY_EACH (const Entity, entity, &game->entities) {
        if (is_sensor(entity->kind) && !check_apart(game, entity, error)) {
            return false;
        }
    }
    return table_goals_left(game) ||
           error_fail(error, "the table has nothing to clear; expected a body with role=target, "
                             "or one with role=ball and a pocket");
}
