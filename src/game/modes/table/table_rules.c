#include "game/modes/table/table_rules.h"

#include "game/modes/table/table_roll.h"
#include "game/state/entity.h"
#include "game/state/ledger.h"
#include "game/state/physics.h"

int table_goals_left(const Game *game) {
    int count = 0;
    ARRAY_EACH (const Entity, entity, &game->entities) {
        count += !entity->gone && (entity->kind == KIND_ROCK || entity->kind == KIND_BALL);
    }
    return count;
}

static void award(Game *game, int player, int64_t points) {
    game->ships[player].score += points;
    game->score += points;
}

// Each thing that a stroke takes is worth more than the one before.
static void score(Game *game, Vec2 point, int points) {
    TableState *table = table_state(game);
    table->chain += table->chain < TABLE_TOP_MULTIPLIER;
    GameEvent event = {.what = HAPPENED_SCORE,
                       .point = point,
                       .points = points * table->chain,
                       .multiplier = table->chain};
    award(game, table_player(game), event.points);
    if (!game_is_over(game)) {
        Chain *chain = ledger_chain(game, (Carom){.began = game->ticks - (uint64_t)table->rolled});
        ledger_link(game, chain, event.points, point);
        event.chain = *chain;
    }
    game_announce(game, event);
}

// Takes a target, a ball or an explosive off the table.
static void take(Game *game, Entity *entity) {
    const Vec2 point = physics_motion(game->world, entity->id).position;
    entity_remove(game, entity);
    score(game, point, entity->kind == KIND_BALL ? TABLE_BALL_POINTS : TABLE_TARGET_POINTS);
    if (entity->kind != KIND_EXPLOSIVE && table_is_cleared(game)) {
        const int bonuses = table_state(game)->par - table_state(game)->strokes + 1;
        if (bonuses > 0 && !table_is_match(game)) {
            award(game, 0, (int64_t)bonuses * TABLE_PAR_POINTS);
        }
        game_announce(game, (GameEvent){.what = HAPPENED_SECTOR_CLEAR, .point = point});
    }
}

// Its pieces drift with `velocity`.
static void smash(Game *game, Entity *victim, Vec2 velocity) {
    const carom_Body body = physics_get(game->world, victim->id);
    game_announce(game, (GameEvent){.what = HAPPENED_BREAK,
                                    .kind = victim->kind,
                                    .point = body.motion.position,
                                    .direction = vec2_limit(velocity, TABLE_BLAST_PUSH),
                                    .size = body.shape.radius});
    take(game, victim);
}

static void catch_in_blast(Game *game, Entity *entity, Vec2 centre) {
    const Motion motion = physics_motion(game->world, entity->id);
    const Vec2 outwards = vec2_unit(physics_between(game->world, centre, motion.position));
    const Vec2 pushed = vec2_step(motion.velocity, outwards, TABLE_BLAST_PUSH);
    if (entity->kind == KIND_ROCK) {
        smash(game, entity, pushed);
    } else if (entity->kind == KIND_EXPLOSIVE && !entity->lifetime) {
        entity->lifetime = TABLE_FUSE;
    } else if (kind_rolls(entity->kind)) {
        physics_set_velocity(game->world, entity->id, pushed);
    }
}

static void explode(Game *game, Entity *explosive) {
    const Vec2 centre = physics_motion(game->world, explosive->id).position;
    smash(game, explosive, (Vec2){0, 0});
    game_announce(game, (GameEvent){.what = HAPPENED_BLAST,
                                    .kind = KIND_EXPLOSIVE,
                                    .point = centre,
                                    .size = TABLE_BLAST_REACH});
    const carom_Probe probe = {.position = centre, .skip_walls = true, .find_sensors = true};
    IdList caught = physics_overlapping(game->world, &probe, TABLE_BLAST_REACH);
    ARRAY_EACH (const carom_Id, id, &caught) {
        Entity *entity = game_entity(game, *id);
        if (entity) {
            catch_in_blast(game, entity, centre);
        }
    }
    array_free(&caught);
}

// Returns whether any is still burning. All burn down first, so that ids do not decide the timing.
static bool burn_fuses(Game *game) {
    bool burning = false;
    ARRAY_EACH (Entity, entity, &game->entities) {
        entity->age += entity->lifetime > 0;
        burning |= entity->lifetime > 0;
    }
    ARRAY_EACH (Entity, entity, &game->entities) {
        if (entity->lifetime && entity->age == entity->lifetime) {
            explode(game, entity);
        }
    }
    entity_compact(game);
    return burning;
}

// No score goes below 0, so in a match the other player is paid, or it could cost nothing.
static void charge_for_cue_ball(Game *game) {
    if (table_is_match(game)) {
        award(game, !table_player(game), TABLE_SCRATCH_POINTS);
    } else {
        award(game, 0, game->score < TABLE_SCRATCH_POINTS ? -game->score : -TABLE_SCRATCH_POINTS);
    }
}

static void drop(Game *game, Entity *entity, const Entity *pocket) {
    const carom_Body body = physics_get(game->world, entity->id);
    const Vec2 hole = physics_motion(game->world, pocket->id).position;
    game_announce(game,
                  (GameEvent){.what = HAPPENED_POCKET,
                              .kind = entity->kind,
                              .point = body.motion.position,
                              .direction = physics_between(game->world, body.motion.position, hole),
                              .size = body.shape.radius});
    if (entity->kind == KIND_BALL) {
        take(game, entity);
        return;
    }
    entity_remove(game, entity);
    if (entity->kind == KIND_CUE) {
        table_state(game)->cue = 0;
        charge_for_cue_ball(game);
    }
}

static void cross(Game *game, const carom_Crossing *crossing) {
    Entity *sensor = game_entity(game, crossing->sensor);
    Entity *visitor = game_entity(game, crossing->body);
    if (!crossing->entered || !sensor || !visitor) {
        return;
    }
    if (sensor->kind == KIND_ROCK) {
        smash(game, sensor, physics_motion(game->world, visitor->id).velocity);
    } else if (sensor->kind == KIND_EXPLOSIVE) {
        explode(game, sensor);
    } else if (kind_rolls(visitor->kind)) {
        drop(game, visitor, sensor);
    }
}

// Impacts only make a spark and a sound, both scaled as for two balls of the cue ball's mass.
static void bounce(Game *game, const carom_Impact *impact) {
    game_announce(game, (GameEvent){.what = HAPPENED_BOUNCE,
                                    .point = impact->point,
                                    .direction = impact->normal,
                                    .size = impact->impulse,
                                    .mass = 2 * table_state(game)->spotted.mass});
}

static bool is_over(const Game *game) {
    const int most = table_is_match(game) ? MOST_PLAYERS * MATCH_STROKES_EACH : MOST_STROKES;
    return table_is_at_rest(game) && (table_is_cleared(game) || table_state(game)->strokes == most);
}

static void strike(Game *game, Stroke stroke) {
    TableState *table = table_state(game);
    table->strokes++;
    table->rolled = 1;
    table->chain = 0;
    physics_set_velocity(game->world, table->cue,
                         vec2_scale(trig_heading(stroke.angle), stroke.power * TABLE_TOP_SPEED));
    entity_announce(game, HAPPENED_SHOT, game_entity(game, table->cue), 0);
}

static void control(Game *game, GameInput input) {
    if (input.strikes && table_is_at_rest(game) && !is_over(game)) {
        strike(game, input.stroke);
    }
}

static void update(Game *game, GameInput input) {
    (void)input;
    TableState *table = table_state(game);
    if (table_is_at_rest(game)) {
        return;
    }
    const bool burning = burn_fuses(game);
    table->rolled = table_roll(game) || burning ? table->rolled + 1 : 0;
    if (table_is_at_rest(game) && !table->cue) {
        table_respot(game);
    }
}

// A chain is a whole stroke.
static bool holds_chains(const Game *game) {
    return !table_is_at_rest(game);
}

static Mood mood(const Game *game) {
    (void)game;
    return (Mood){.theme = THEME_TABLE};
}

const Mode table_mode = {.name = "table",
                         .title = "Tables",
                         .state_size = sizeof(TableState),
                         .update = update,
                         .control = control,
                         .impact = bounce,
                         .crossing = cross,
                         .is_over = is_over,
                         .mood = mood,
                         .holds_chains = holds_chains};
