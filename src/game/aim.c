#include "game/aim.h"

#include "game/game.h"
#include "game/modes/table/table_roll.h"
#include "game/state/physics.h"

#include <carom/debug.h>

// Units of work, where moving one body for one tick costs 1. A gravity well is costly because it
// changes the path of every body near it.
enum { TICK_WORK = 4, PAIR_WORK = 2, WELL_WORK = 20, STOP_WORK = 60 };

// In the units of carom_Until.work, so that not even a jam overruns a frame by much.
enum { CORE_WORK_BETWEEN_STOPS = 20000 };

void aim_free(Aim *aim) {
    aim_line_free(&aim->line);
    game_free(&aim->future);
}

Game *aim_begin(Aim *aim, const Game *game) {
    aim_line_clear(&aim->line);
    game_copy_simplified(&aim->future, game);
    const carom_Options options = {.resolver = carom_world_options(game->world).resolver};
    Error error;
    physics_insist(carom_world_set_options(aim->future.world, &options, &error), &error);
    aim->work = 0;
    aim->carom_ticks = AIM_CAROM_TICKS;
    return &aim->future;
}

// ---- Legs

static const AimLeg *last_leg(const Aim *aim) {
    return &aim->line.legs[aim->line.leg_count - 1];
}

static void begin_leg(Aim *aim, const Entity *entity) {
    const carom_Body body = physics_get(aim->future.world, entity->id);
    aim_line_begin_leg(&aim->line, entity, (Mover){body.shape, body.motion}, aim->future.ticks);
}

static void extend_leg(Aim *aim, Mover mover) {
    const Arena arena = arena_of(aim->future.world);
    aim_line_extend(&aim->line, &arena, mover, aim->future.ticks);
}

// Extends the last leg to where its body is now in the copy. False if the body is gone.
static bool track(Aim *aim) {
    carom_Body body;
    const bool found = carom_body_get(aim->future.world, last_leg(aim)->id, &body, NULL);
    if (found) {
        extend_leg(aim, (Mover){body.shape, body.motion});
    }
    return found;
}

// Ends the last leg at this point, for a body that can no longer be read from the world.
static void move_leg_to(Aim *aim, Vec2 position) {
    Mover mover = last_leg(aim)->last;
    mover.motion.position = position;
    extend_leg(aim, mover);
}

// ---- Impacts

// The first of its kind at this instant, and at this point if one is given.
static const GameEvent *find_event(const Aim *aim, Happening what, double time, const Vec2 *point) {
    ARRAY_EACH (const GameEvent, event, &aim->future.events) {
        if (event->what == what && event->time == time &&
            (!point || vec2_distance(event->point, *point) == 0)) {
            return event;
        }
    }
    return NULL;
}

static void note_victim(Aim *aim, AimEvent met, const GameEvent *score) {
    AimLine *line = &aim->line;
    const GameEvent *broken = find_event(aim, HAPPENED_BREAK, met.time, NULL);
    line->victim = met;
    line->victim_circle = (Mover){shape_circle(broken ? broken->size : 0),
                                  {.position = broken ? broken->point : met.point}};
    line->points_paid = score->points;
    aim->under_way = false;
}

// On a table there are no live rocks, so the line follows any ball that is hit.
static bool is_on_table(const Aim *aim) {
    return aim->line.legs[0].kind == KIND_CUE;
}

// Live bodies only bounce off each other, but the ship or a shot may strike one afresh.
static bool passes_on(const Aim *aim, const Entity *other, double time) {
    if (!other || aim->line.leg_count == AIM_MOST_LEGS) {
        return false;
    }
    if (is_on_table(aim)) {
        return kind_rolls(other->kind);
    }
    const Kind kind = last_leg(aim)->kind;
    return other->carom.ticks &&
           (kind == KIND_SHOT || kind == KIND_SHIP || find_event(aim, HAPPENED_LIVE, time, NULL));
}

// Called after the rules have handled an impact of the followed body. Decides whether the line
// ends, bounces, or goes on with the other body.
static void meet(Aim *aim, const carom_Impact *impact) {
    AimLine *line = &aim->line;
    const carom_Id id = impact->a == last_leg(aim)->id ? impact->b : impact->a;
    const Entity *other = game_entity(&aim->future, id);
    const AimEvent met = {aim->future.ticks, impact->time, impact->point, id};
    const bool lasts = track(aim);
    const Shape shape = last_leg(aim)->last.shape;
    if (!lasts && !shape.compound) { // a shot has vanished, but it was a ball that touched here
        const double back = id == impact->b ? -shape.radius : shape.radius;
        move_leg_to(aim, vec2_step(impact->point, impact->normal, back));
    }
    const GameEvent *score = find_event(aim, HAPPENED_SCORE, met.time, &met.point);
    if (line->leg_count == 1 && (other || score)) {
        line->contact = met;
    }
    if (score) {
        note_victim(aim, met, score);
    } else if (passes_on(aim, other, met.time)) {
        aim->last_tick = line->contact.tick + (uint64_t)aim->carom_ticks;
        begin_leg(aim, other);
    } else if (!lasts || (other && last_leg(aim)->kind == KIND_SHIP)) {
        aim->under_way = false;
    } else { // unless it only met a shot or a pickup, which is gone
        line->points.items[line->points.count - 1].bounce =
            !id || carom_body_get(aim->future.world, id, &(carom_Body){0}, NULL);
    }
}

// A table's targets and pockets are sensors. A ball rolls on through a target. A body that drops
// into a pocket without scoring is lost.
static void enter(Aim *aim, const carom_Crossing *crossing) {
    const GameEvent *score = find_event(aim, HAPPENED_SCORE, crossing->time, NULL);
    const GameEvent *drop = find_event(aim, HAPPENED_POCKET, crossing->time, NULL);
    if (!track(aim) && drop) {
        move_leg_to(aim, drop->point);
    }
    const AimEvent met = {aim->future.ticks, crossing->time, last_leg(aim)->last.motion.position,
                          crossing->sensor};
    if (drop && score) {
        note_victim(aim, met, score);
    } else if (drop && last_leg(aim)->kind == KIND_CUE) {
        aim->line.death = met;
    }
}

static bool is_followed(const Aim *aim, carom_Id id) {
    return aim->under_way && aim->line.leg_count && last_leg(aim)->id == id;
}

static void read_news(Aim *aim, size_t impacts_seen, size_t crossings_seen) {
    const carom_Impacts impacts = carom_impacts(aim->future.world);
    for (size_t i = impacts_seen; i < impacts.count; i++) {
        if (is_followed(aim, impacts.items[i].a) || is_followed(aim, impacts.items[i].b)) {
            meet(aim, &impacts.items[i]);
        }
    }
    const carom_Crossings crossings = carom_crossings(aim->future.world);
    for (size_t i = crossings_seen; i < crossings.count; i++) {
        if (crossings.items[i].entered && is_followed(aim, crossings.items[i].body)) {
            enter(aim, &crossings.items[i]);
        }
    }
}

static void run_to_impact(Aim *aim) {
    Game *game = &aim->future;
    const size_t impacts = carom_impacts(game->world).count;
    const size_t crossings = carom_crossings(game->world).count;
    const carom_Id ship = game->ships[aim->player].id;
    const carom_Until until = {.time = GAME_TICK, .impact = true, .work = CORE_WORK_BETWEEN_STOPS};
    Error error;
    const carom_Stop stop = game_run_tick(game, until, &error);
    aim->under_way = stop != CAROM_FAILED;
    aim->work += stop == CAROM_AT_END ? 0 : STOP_WORK;
    read_news(aim, impacts, crossings);
    if (ship && !game->ships[aim->player].id) {
        aim->line.death = (AimEvent){game->ticks, game->death.time, game->death.point, 0};
    }
}

// ---- Ticks

static int64_t tick_work(const Game *game) {
    uint64_t work = TICK_WORK + carom_body_count(game->world) +
                    PAIR_WORK * carom_world_stats(game->world).pairs;
    ARRAY_EACH (const Entity, entity, &game->entities) {
        work += entity->kind == KIND_WELL ? WELL_WORK : 0;
    }
    return (int64_t)work;
}

// Starts to follow the shot that the player fired in this tick, if there is one. Ships act last, so
// it is among the newest entities.
static void look_for_shot(Aim *aim) {
    const Game *game = &aim->future;
    for (size_t i = game->entities.count; i-- > 0 && game->entities.items[i].age == 0;) {
        const Entity *shot = &game->entities.items[i];
        if (shot->kind == KIND_SHOT && shot->player == aim->player && !shot->carom.ticks) {
            begin_leg(aim, shot);
            return;
        }
    }
}

// A body that is no longer live can break nothing.
static bool has_cooled(const Aim *aim) {
    const Entity *entity = game_entity(&aim->future, last_leg(aim)->id);
    return aim_line_caroms(&aim->line) && !is_on_table(aim) && !(entity && entity->carom.ticks);
}

// False if the line ends here. A new sector gives out the same ids again, so it ends at one.
static bool begin_tick(Aim *aim) {
    Game *game = &aim->future;
    if ((aim->line.leg_count && (!track(aim) || has_cooled(aim))) ||
        game->ticks >= aim->last_tick) {
        return false;
    }
    aim->work += tick_work(game);
    GameInput input = aim->input;
    input.ships[aim->player].fire |= aim->owes_tap;
    aim->owes_tap = false;
    const int sector = game->sector.number;
    Error error;
    if (!game_begin_tick(game, input, &error) || game->sector.number != sector) {
        return false;
    }
    if (!aim->line.leg_count) {
        look_for_shot(aim);
    }
    return true;
}

void aim_set_cue(Aim *aim, carom_Id cue, GameInput input, int ticks) {
    const Entity *entity = game_entity(&aim->future, cue);
    aim->line.player = aim->player;
    aim->input = input;
    aim->last_tick = aim->future.ticks + (uint64_t)ticks;
    aim->owes_tap = cue == AIM_NEXT_SHOT;
    aim->under_way = entity || aim->owes_tap;
    if (entity) {
        begin_leg(aim, entity);
    }
}

bool aim_work(Aim *aim, int64_t work) {
    for (const int64_t enough = aim->work + work; aim->under_way && aim->work < enough;) {
        if (carom_step_is_under_way(aim->future.world)) {
            run_to_impact(aim);
        } else {
            aim->under_way = begin_tick(aim);
        }
        aim->under_way = aim->under_way && aim->work < AIM_MOST_WORK;
    }
    return !aim->under_way;
}

void aim_follow(Aim *aim, carom_Id cue, GameInput input, int ticks) {
    aim_set_cue(aim, cue, input, ticks);
    aim_work(aim, AIM_MOST_WORK);
}
