#include "game/aim.h"

#include "base/arena.h"
#include "carom/debug.h"
#include "game/game.h"
#include "game/physics.h"

// Work is counted, never timed, so a line is the same on every machine. A body costs 1 a tick.
enum { TICK_WORK = 4, PAIR_WORK = 2, STOP_WORK = 30 };
enum { CORE_WORK_BETWEEN_STOPS = 20000 }; // so that not even a jam overruns by much

// No steel is fast enough to cross the path of a shot from further round than this.
#define NOSE_COSINE 0.75

// ---- The line

static void clear_line(AimLine *line) {
    for (int i = 0; i < line->leg_count; i++) {
        carom_shape_release(line->legs[i].first.shape);
        carom_shape_release(line->legs[i].last.shape);
    }
    line->points.count = 0;
    *line = (AimLine){.points = line->points};
}

void aim_line_copy(AimLine *copy, const AimLine *line) {
    clear_line(copy);
    const AimLine old = *copy;
    *copy = *line;
    copy->points = old.points;
    array_copy(&copy->points, &line->points);
    for (int i = 0; i < line->leg_count; i++) {
        carom_shape_retain(line->legs[i].first.shape);
        carom_shape_retain(line->legs[i].last.shape);
    }
}

void aim_line_free(AimLine *line) {
    clear_line(line);
    array_free(&line->points);
}

static AimLeg *last_leg(Aim *aim) {
    return &aim->line.legs[aim->line.leg_count - 1];
}

static void begin_leg(Aim *aim, const Entity *entity) {
    AimLine *line = &aim->line;
    const carom_Body body = physics_get(aim->future.world, entity->id);
    line->legs[line->leg_count++] = (AimLeg){.id = entity->id,
                                             .kind = entity->kind,
                                             .first = {carom_shape_retain(body.shape), body.motion},
                                             .last = {carom_shape_retain(body.shape), body.motion},
                                             .start = line->points.count,
                                             .count = 1};
    array_push(&line->points, (AimPoint){.position = body.motion.position});
}

static void extend_leg(Aim *aim, Mover mover) {
    AimLeg *leg = last_leg(aim);
    const Arena arena = arena_of(aim->future.world);
    const Vec2 before = aim->line.points.items[leg->start + leg->count++ - 1].position;
    array_push(&aim->line.points,
               (AimPoint){.position = arena_nearest_image(&arena, mover.motion.position, before)});
    carom_shape_retain(mover.shape);
    carom_shape_release(leg->last.shape);
    leg->last = mover;
}

// Brings the last leg up to the present. False if its body is gone.
static bool track(Aim *aim) {
    carom_Body body;
    const bool found = carom_body_get(aim->future.world, last_leg(aim)->id, &body, NULL);
    if (found) {
        extend_leg(aim, (Mover){body.shape, body.motion});
    }
    return found;
}

// ---- Following the blow

typedef struct Pursuit {
    Aim *aim;
    uint64_t last_tick;
    size_t first_event; // of those that came with the latest impacts
    bool over;
} Pursuit;

// The first of its kind that came with the latest impacts, at this point if one is given.
static const GameEvent *find_event(const Pursuit *pursuit, Happening what, const Vec2 *point) {
    const Game *game = &pursuit->aim->future;
    for (size_t i = pursuit->first_event; i < game->events.count; i++) {
        const GameEvent *event = &game->events.items[i];
        if (event->what == what && (!point || vec2_distance(event->point, *point) == 0)) {
            return event;
        }
    }
    return NULL;
}

static bool note_victim(const Pursuit *pursuit, AimEvent met) {
    AimLine *line = &pursuit->aim->line;
    const GameEvent *score = find_event(pursuit, HAPPENED_SCORE, &met.point);
    const GameEvent *broken = find_event(pursuit, HAPPENED_BREAK, NULL);
    if (score) {
        line->victim = met;
        line->victim_circle = (Mover){shape_circle(broken ? broken->size : 0),
                                      {.position = broken ? broken->point : met.point}};
        line->multiplier = score->multiplier;
        line->banked = score->banked;
    }
    return score;
}

// A shot has vanished by now, but it was a ball that touched this point.
static void end_leg_at(Aim *aim, const carom_Impact *impact) {
    Mover mover = last_leg(aim)->last;
    if (!mover.shape.compound) {
        const double side = impact->a == last_leg(aim)->id ? -1 : 1;
        mover.motion.position = vec2_step(impact->point, impact->normal, side * mover.shape.radius);
        extend_leg(aim, mover);
    }
}

// Live bodies only bounce off each other, but the ship or a shot may strike one afresh.
static bool passes_on(const Pursuit *pursuit, const Entity *other) {
    Aim *aim = pursuit->aim;
    const Kind kind = last_leg(aim)->kind;
    const bool afresh = kind == KIND_SHOT || kind == KIND_SHIP;
    return other && other->carom.ticks && aim->line.leg_count < AIM_MOST_LEGS &&
           (afresh || find_event(pursuit, HAPPENED_LIVE, NULL));
}

static void meet(Pursuit *pursuit, const carom_Impact *impact) {
    Aim *aim = pursuit->aim;
    AimLine *line = &aim->line;
    const carom_Id id = impact->a == last_leg(aim)->id ? impact->b : impact->a;
    const Entity *other = game_entity(&aim->future, id);
    const AimEvent met = {aim->future.ticks, impact->time, impact->point, id};
    const bool lasts = track(aim);
    if (!lasts) {
        end_leg_at(aim, impact);
    }
    const bool breaks = note_victim(pursuit, met);
    if (line->leg_count == 1 && (other || breaks)) {
        line->contact = met;
    }
    if (!breaks && passes_on(pursuit, other)) {
        pursuit->last_tick = line->leg_count == 1 ? met.tick + AIM_CAROM_TICKS : pursuit->last_tick;
        begin_leg(aim, other);
    } else if (breaks || !lasts || (other && last_leg(aim)->kind == KIND_SHIP)) {
        pursuit->over = true;
    } else {
        line->points.items[line->points.count - 1].bounce = true;
    }
}

// Runs to the next impact, or to the end of the tick.
static void run_a_little(Pursuit *pursuit) {
    Aim *aim = pursuit->aim;
    Game *game = &aim->future;
    const size_t seen = carom_impacts(game->world).count;
    const carom_Until until = {.time = GAME_TICK, .impact = true, .work = CORE_WORK_BETWEEN_STOPS};
    Error error;
    pursuit->first_event = game->events.count;
    const carom_Stop stop = game_run_tick(game, until, &error);
    pursuit->over = stop == CAROM_FAILED;
    aim->work -= stop == CAROM_AT_END ? 0 : STOP_WORK;
    const carom_Impacts impacts = carom_impacts(game->world);
    for (size_t i = seen; i < impacts.count && !pursuit->over && aim->line.leg_count; i++) {
        const carom_Id id = last_leg(aim)->id;
        if (impacts.items[i].a == id || impacts.items[i].b == id) {
            meet(pursuit, &impacts.items[i]);
        }
    }
    if (find_event(pursuit, HAPPENED_DEATH, NULL)) {
        aim->line.death = (AimEvent){game->ticks, game->rules_time, game->death.point, 0};
    }
}

static void finish_tick(Pursuit *pursuit) {
    Aim *aim = pursuit->aim;
    const carom_World *world = aim->future.world;
    while (!pursuit->over && carom_step_is_under_way(world)) {
        run_a_little(pursuit);
        pursuit->over = pursuit->over || aim->work <= 0;
    }
    aim->work -=
        (int64_t)(TICK_WORK + carom_body_count(world) + PAIR_WORK * carom_world_stats(world).pairs);
}

// A new sector gives out the same ids again, so nothing is followed into one.
static void begin_tick(Pursuit *pursuit, GameInput input) {
    Game *game = &pursuit->aim->future;
    const int wave = game->wave.number;
    Error error;
    pursuit->over = pursuit->over || game->ticks >= pursuit->last_tick || pursuit->aim->work <= 0 ||
                    !game_begin_tick(game, input, &error) || game->wave.number != wave;
}

// What has cooled can break nothing.
static bool has_cooled(Aim *aim) {
    const Entity *entity = game_entity(&aim->future, last_leg(aim)->id);
    return aim_line_caroms(&aim->line) && !(entity && entity->carom.ticks);
}

void aim_follow(Aim *aim, carom_Id cue, GameInput input, int ticks) {
    const Entity *entity = game_entity(&aim->future, cue);
    Pursuit pursuit = {
        .aim = aim, .last_tick = aim->future.ticks + (uint64_t)ticks, .over = !entity};
    if (entity) {
        begin_leg(aim, entity);
    }
    while (!pursuit.over) {
        finish_tick(&pursuit);
        pursuit.over = pursuit.over || !track(aim) || has_cooled(aim);
        begin_tick(&pursuit, input);
    }
}

static Game *copy_game(Aim *aim, const Game *game) {
    clear_line(&aim->line);
    game_copy(&aim->future, game);
    const carom_Options options = {.resolver = carom_world_options(game->world).resolver};
    Error error;
    physics_insist(carom_world_set_options(aim->future.world, &options, &error), &error);
    return &aim->future;
}

Game *aim_begin(Aim *aim, const Game *game) {
    aim->work = AIM_WORK;
    return copy_game(aim, game);
}

void aim_free(Aim *aim) {
    aim_line_free(&aim->line);
    game_free(&aim->future);
}

// ---- The player's strokes

// Saves running a copy when no shot could reach any steel.
static bool faces_steel(const Game *game) {
    const Arena arena = arena_of(game->world);
    const Motion ship = physics_motion(game->world, game->ship.id);
    const Vec2 course = vec2_unit(vec2_step(ship.velocity, trig_heading(ship.angle), SHOT_SPEED));
    const Rect reach = rect_around(ship.position, arena.size.x);
    ARRAY_EACH (const Entity, entity, &game->entities) {
        if (entity->kind != KIND_STEEL || entity->gone) {
            continue;
        }
        const Vec2 steel = physics_motion(game->world, entity->id).position;
        const ImageRange images = arena_images(&arena, rect_around(steel, 0), reach);
        IMAGES_EACH (image, images) {
            const Vec2 way = vec2_sub(vec2_add(steel, arena_offset(&arena, image)), ship.position);
            if (vec2_dot(way, course) + STEEL_RADIUS > NOSE_COSINE * vec2_length(way) ||
                game->ship.gun == POWER_RICOCHET) {
                return true;
            }
        }
    }
    return false;
}

// The middle one of the shots that this tick began with; 0 if there are none.
static carom_Id shot_just_fired(const Game *game) {
    const Entity *end = game->entities.items + game->entities.count;
    const Entity *first = end;
    while (first > game->entities.items && first[-1].kind == KIND_SHOT && first[-1].age == 0) {
        first--;
    }
    return first < end ? first[(end - first) / 2].id : 0;
}

// Taps the trigger, and runs the copy until the gun has cooled and fired.
static carom_Id fire(Aim *aim, GameInput input) {
    Pursuit pursuit = {.aim = aim, .last_tick = aim->future.ticks + SECONDS(1)};
    GameInput tap = input;
    tap.fire = true;
    carom_Id shot = 0;
    for (bool first = true; !shot && !pursuit.over; first = false) {
        finish_tick(&pursuit);
        begin_tick(&pursuit, first ? tap : input);
        shot = pursuit.over ? 0 : shot_just_fired(&aim->future);
    }
    return shot;
}

// False, with no line, unless the shot sets something moving. 0 is one that is yet to be fired.
static bool try_shot(Aim *aim, const Game *game, GameInput input, carom_Id shot) {
    if (shot || (game->ship.id && faces_steel(game))) {
        copy_game(aim, game);
        aim_follow(aim, shot ? shot : fire(aim, input), input, AIM_CUE_TICKS);
        if (aim_line_caroms(&aim->line)) {
            return true;
        }
    }
    clear_line(&aim->line);
    return false;
}

void aim_shot(Aim *aim, const Game *game, GameInput input) {
    aim->work = AIM_WORK;
    try_shot(aim, game, input, 0);
}

void aim_ram(Aim *aim, const Game *game, GameInput input) {
    aim_begin(aim, game);
    aim_follow(aim, game->ship.id, input, AIM_CUE_TICKS);
}

// The shot of the latest line, if the player has gone on to fire it.
static carom_Id shot_on_its_way(const Aim *aim, const Game *game) {
    const Entity *cue = aim->line.leg_count ? game_entity(game, aim->line.legs[0].id) : NULL;
    return cue && cue->kind == KIND_SHOT ? cue->id : 0;
}

void aim_predict(Aim *aim, const Game *game, GameInput input) {
    const carom_Id fired = shot_on_its_way(aim, game);
    aim->work = AIM_WORK;
    if (game->wave.clear_ticks) {
        clear_line(&aim->line);
    } else if (input.shield && game->ship.shielded) {
        aim_ram(aim, game, input);
    } else if (!fired || !try_shot(aim, game, input, fired)) {
        try_shot(aim, game, input, 0);
    }
}
