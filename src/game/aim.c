#include "game/aim.h"

#include "carom/debug.h"
#include "game/game.h"
#include "game/physics.h"

// What things cost, beside a body's 1. A well changes the path of every body near it.
enum { TICK_WORK = 4, PAIR_WORK = 2, WELL_WORK = 20, STOP_WORK = 60 };

// In the units of carom_Until.work, so that not even a jam overruns a frame by much.
enum { CORE_WORK_BETWEEN_STOPS = 20000 };

void aim_free(Aim *aim) {
    aim_line_free(&aim->line);
    game_free(&aim->future);
}

Game *aim_begin(Aim *aim, const Game *game) {
    aim_line_clear(&aim->line);
    game_copy_without_pebbles(&aim->future, game);
    const carom_Options options = {.resolver = carom_world_options(game->world).resolver};
    Error error;
    physics_insist(carom_world_set_options(aim->future.world, &options, &error), &error);
    aim->work = 0;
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

// Brings the last leg up to the copy's present. False if its body is gone.
static bool track(Aim *aim) {
    carom_Body body;
    const bool found = carom_body_get(aim->future.world, last_leg(aim)->id, &body, NULL);
    if (found) {
        extend_leg(aim, (Mover){body.shape, body.motion});
    }
    return found;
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

// ---- Impacts

// The first of its kind to come with this impact. Only a score is sure to be at its point.
static const GameEvent *find_event(const Game *game, Happening what, const carom_Impact *impact) {
    ARRAY_EACH (const GameEvent, event, &game->events) {
        if (event->what == what && event->time == impact->time &&
            (what != HAPPENED_SCORE || vec2_distance(event->point, impact->point) == 0)) {
            return event;
        }
    }
    return NULL;
}

static bool note_victim(Aim *aim, const carom_Impact *impact, AimEvent met) {
    AimLine *line = &aim->line;
    const GameEvent *score = find_event(&aim->future, HAPPENED_SCORE, impact);
    const GameEvent *broken = find_event(&aim->future, HAPPENED_BREAK, impact);
    if (score) {
        line->victim = met;
        line->victim_circle = (Mover){shape_circle(broken ? broken->size : 0),
                                      {.position = broken ? broken->point : met.point}};
        line->multiplier = score->multiplier;
        line->banked = score->banked;
    }
    return score;
}

// Live bodies only bounce off each other, but the ship or a shot may strike one afresh.
static bool passes_on(const Aim *aim, const carom_Impact *impact, const Entity *other) {
    const Kind kind = last_leg(aim)->kind;
    return other && other->carom.ticks && aim->line.leg_count < AIM_MOST_LEGS &&
           (kind == KIND_SHOT || kind == KIND_SHIP ||
            find_event(&aim->future, HAPPENED_LIVE, impact));
}

// The rules have been applied to this impact of the last leg's body. Sees what came of it.
static void meet(Aim *aim, const carom_Impact *impact) {
    AimLine *line = &aim->line;
    const carom_Id id = impact->a == last_leg(aim)->id ? impact->b : impact->a;
    const Entity *other = game_entity(&aim->future, id);
    const AimEvent met = {aim->future.ticks, impact->time, impact->point, id};
    const bool lasts = track(aim);
    if (!lasts) {
        end_leg_at(aim, impact);
    }
    const bool breaks = note_victim(aim, impact, met);
    if (line->leg_count == 1 && (other || breaks)) {
        line->contact = met;
    }
    if (!breaks && passes_on(aim, impact, other)) {
        aim->last_tick = line->contact.tick + AIM_CAROM_TICKS;
        begin_leg(aim, other);
    } else if (breaks || !lasts || (other && last_leg(aim)->kind == KIND_SHIP)) {
        aim->under_way = false;
    } else { // unless it only met a shot or a pickup, which is gone
        line->points.items[line->points.count - 1].bounce =
            !id || carom_body_get(aim->future.world, id, &(carom_Body){0}, NULL);
    }
}

static void run_to_impact(Aim *aim) {
    Game *game = &aim->future;
    const size_t seen = carom_impacts(game->world).count;
    const carom_Id ship = game->ship.id;
    const carom_Until until = {.time = GAME_TICK, .impact = true, .work = CORE_WORK_BETWEEN_STOPS};
    Error error;
    const carom_Stop stop = game_run_tick(game, until, &error);
    aim->under_way = stop != CAROM_FAILED;
    aim->work += stop == CAROM_AT_END ? 0 : STOP_WORK;
    const carom_Impacts impacts = carom_impacts(game->world);
    for (size_t i = seen; i < impacts.count && aim->under_way && aim->line.leg_count; i++) {
        if (impacts.items[i].a == last_leg(aim)->id || impacts.items[i].b == last_leg(aim)->id) {
            meet(aim, &impacts.items[i]);
        }
    }
    if (ship && !game->ship.id) {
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

// Takes up the middle one of the shots that this tick began with, if there are any.
static void look_for_shot(Aim *aim) {
    const Game *game = &aim->future;
    const Entity *end = game->entities.items + game->entities.count;
    const Entity *first = end;
    while (first > game->entities.items && first[-1].kind == KIND_SHOT && first[-1].age == 0) {
        first--;
    }
    if (first < end) {
        begin_leg(aim, &first[(end - first) / 2]);
    }
}

// What has cooled can break nothing.
static bool has_cooled(const Aim *aim) {
    const Entity *entity = game_entity(&aim->future, last_leg(aim)->id);
    return aim_line_caroms(&aim->line) && !(entity && entity->carom.ticks);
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
    input.fire = input.fire || aim->owes_tap;
    aim->owes_tap = false;
    const int wave = game->wave.number;
    Error error;
    if (!game_begin_tick(game, input, &error) || game->wave.number != wave) {
        return false;
    }
    if (!aim->line.leg_count) {
        look_for_shot(aim);
    }
    return true;
}

void aim_set_cue(Aim *aim, carom_Id cue, GameInput input, int ticks) {
    const Entity *entity = game_entity(&aim->future, cue);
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
