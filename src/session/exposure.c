#include "session/exposure.h"

#include "game/modes/storm/sea.h"
#include "game/modes/table/table_roll.h"
#include "game/state/physics.h"
#include "game/tables.h"
#include "session/replay.h"
#include "system/world_arena.h"

// In ticks: enough for the whole flight of a first shot, and for the last pieces to fly apart.
enum { LEAD_UP = SHOT_LIFE + MILLISECONDS(200), TAIL = MILLISECONDS(500) };

// All that came of running the game from one stop to the next.
typedef struct Stop {
    double time;
    carom_Impacts impacts;
    carom_Crossings crossings;
    GameEvents events;
} Stop;

// Leaves, of any of those lists, what has been added since it had this many.
#define DROP_FIRST(list, seen) ((seen) ? ((list)->items += (seen), (list)->count -= (seen)) : 0)

static int stroke_of(const Exposure *exposure) {
    return exposure_is_of_table(exposure) ? (int)exposure->next - 1 : 0;
}

static int player_at_table(const Exposure *exposure) {
    return exposure_is_of_table(exposure) ? table_player(&exposure->game) : 0;
}

// ---- Trails

static void free_trail(Trail *trail) {
    carom_shape_release(trail->shape);
    array_free(&trail->points);
}

static Trail begin_trail(const Exposure *exposure, const Entity *entity, double time) {
    const carom_Body body = physics_get(exposure->game.world, entity->id);
    Trail trail = {.id = entity->id,
                   .kind = entity->kind,
                   .shape = carom_shape_retain(body.shape),
                   .stroke = stroke_of(exposure),
                   .player =
                       exposure_is_of_table(exposure) ? player_at_table(exposure) : entity->player,
                   .strikes = entity->kind == KIND_CUE};
    array_push(
        &trail.points,
        (TrailPoint){.position = body.motion.position, .angle = body.motion.angle, .time = time});
    return trail;
}

static void extend(const Exposure *exposure, Trail *trail, double time) {
    const Arena arena = arena_of(exposure->game.world);
    const TrailPoint last = *trail_end(trail);
    Motion motion;
    if (time > last.time &&
        sightings_locate(&exposure->sightings, &exposure->game, trail->id, time, &motion)) {
        const Vec2 position = arena_nearest_image(&arena, motion.position, last.position);
        array_push(&trail->points,
                   (TrailPoint){.position = position, .angle = motion.angle, .time = time});
    }
}

static Trail *find_trail(Trail *trails, size_t count, carom_Id id) {
    for (size_t i = 0; i < count; i++) {
        if (trails[i].id == id && !trails[i].ended) {
            return &trails[i];
        }
    }
    return NULL;
}

static Trail *trail_of(const Exposure *exposure, carom_Id id) {
    return find_trail(exposure->trails.items, exposure->trails.count, id);
}

static Trail *candidate_of(const Exposure *exposure, carom_Id id) {
    return find_trail(exposure->candidates.items, exposure->candidates.count, id);
}

// Whether it is gold in the chain, or is rolling on the table.
static bool takes_part(const Exposure *exposure, const Entity *entity) {
    if (entity && exposure_is_of_table(exposure)) {
        return kind_rolls(entity->kind) &&
               vec2_taxicab(physics_motion(exposure->game.world, entity->id).velocity) > 0;
    }
    return entity && entity->carom.ticks && entity->carom.began == exposure->chain.began;
}

// Returns whether any body has joined in.
static bool begin_trails(Exposure *exposure, double time) {
    const size_t before = exposure->trails.count;
    ARRAY_EACH (const Entity, entity, &exposure->game.entities) {
        const bool may_strike = entity->kind == KIND_SHOT || entity->kind == KIND_SHIP;
        if (takes_part(exposure, entity)) {
            if (!trail_of(exposure, entity->id)) {
                const Trail trail = begin_trail(exposure, entity, time);
                array_push(&exposure->trails, trail);
            }
        } else if (may_strike && !candidate_of(exposure, entity->id)) {
            Trail trail = begin_trail(exposure, entity, time);
            sightings_locate(&exposure->sightings, &exposure->game,
                             exposure->game.ships[entity->player].id, time, &trail.ship);
            array_push(&exposure->candidates, trail);
        }
    }
    return exposure->trails.count > before;
}

// Brings every trail up to date, and ends those that are over.
static void extend_trails(Exposure *exposure, double time) {
    const Game *game = &exposure->game;
    ARRAY_EACH (Trail, trail, &exposure->trails) {
        if (!trail->ended) {
            const Entity *entity = game_entity(game, trail->id);
            extend(exposure, trail, time);
            trail->ended = exposure_is_of_table(exposure) ? !entity || table_is_at_rest(game)
                                                          : !takes_part(exposure, entity);
        }
    }
    size_t kept = 0;
    ARRAY_EACH (Trail, trail, &exposure->candidates) {
        if (game_entity(game, trail->id) && !trail->ended) {
            extend(exposure, trail, time);
            exposure->candidates.items[kept++] = *trail;
        } else {
            free_trail(trail);
        }
    }
    exposure->candidates.count = kept;
}

// ---- Impacts

static void note_impact(Exposure *exposure, Trail *trail, const carom_Impact *impact, double time) {
    const Game *game = &exposure->game;
    const carom_Id other = impact->a == trail->id ? impact->b : impact->a;
    const Entity *entity = game_entity(game, other);
    carom_Body body;
    const bool lasts = other && carom_body_get(game->world, other, &body, NULL);
    const bool scenery = lasts && (entity ? entity->kind == KIND_BAR || entity->kind == KIND_BOSS
                                          : !sea_has_pebble(game, other));
    extend(exposure, trail, time);
    TrailPoint *point = trail_end(trail);
    const Arena arena = arena_of(game->world);
    point->impact = true;
    point->bank = !other || scenery;
    point->contact = arena_nearest_image(&arena, impact->point, point->position);
    if (scenery && !motion_is_still(&body.motion)) {
        sightings_add(&exposure->ghosts, &body, time);
    }
}

// A shot that meets gold sends it on its way. A ship counts only if that is how it joins the chain.
static void note_stroke(Exposure *exposure, carom_Id id, carom_Id struck,
                        const carom_Impact *impact, double time) {
    Trail *candidate = candidate_of(exposure, id);
    const Entity *gold = candidate ? game_entity(&exposure->game, struck) : NULL;
    if (!gold || !takes_part(exposure, gold) ||
        !players_have(gold->carom.players, candidate->player)) {
        return;
    }
    candidate->opens = !players_have(exposure->strikers, candidate->player);
    if (candidate->kind == KIND_SHOT || candidate->opens) {
        note_impact(exposure, candidate, impact, time);
        candidate->strikes = candidate->ended = trail_end(candidate)->telling = true;
        exposure->strikers |= players_only(candidate->player);
        array_push(&exposure->trails, *candidate);
        *candidate = (Trail){.ended = true};
    }
}

static void note_impacts(Exposure *exposure, const Stop *stop) {
    for (size_t i = 0; i < stop->impacts.count; i++) {
        const carom_Impact *impact = &stop->impacts.items[i];
        const carom_Id ids[] = {impact->a, impact->b};
        for (int side = 0; side < 2; side++) {
            Trail *trail = trail_of(exposure, ids[side]);
            if (trail) {
                note_impact(exposure, trail, impact, stop->time);
            } else {
                note_stroke(exposure, ids[side], ids[1 - side], impact, stop->time);
            }
            sightings_renew(&exposure->sightings, &exposure->game, ids[side], stop->time);
        }
    }
}

// Marks the trails of whatever was party to this stop.
static void credit(Exposure *exposure, const Stop *stop) {
    ARRAY_EACH (Trail, trail, &exposure->trails) {
        TrailPoint *end = trail_end(trail);
        bool party = end->time == stop->time && end->impact;
        for (size_t i = 0; i < stop->crossings.count; i++) {
            party |= end->time == stop->time && stop->crossings.items[i].body == trail->id;
        }
        end->telling |= party;
    }
}

// A bar has no trail, but it too can break a target.
static void note_bars(Exposure *exposure, const Stop *stop) {
    for (size_t i = 0; i < stop->crossings.count; i++) {
        const Entity *entity = game_entity(&exposure->game, stop->crossings.items[i].body);
        if (entity && entity->kind == KIND_BAR) {
            const carom_Body body = physics_get(exposure->game.world, entity->id);
            sightings_add(&exposure->ghosts, &body, stop->time);
        }
    }
}

// ---- Links

static bool is_link(const Exposure *exposure, const GameEvent *event) {
    return event->what == HAPPENED_SCORE &&
           (exposure_is_of_table(exposure) ||
            (event->chain.links && event->chain.began == exposure->chain.began));
}

// The rules announce what is lost just before they pay for it. Returns whether there were any.
static bool note_links(Exposure *exposure, const Stop *stop) {
    const size_t before = exposure->links.count;
    const GameEvent *loss = NULL;
    for (size_t i = 0; i < stop->events.count; i++) {
        const GameEvent *event = &stop->events.items[i];
        if (event->what == HAPPENED_BREAK || event->what == HAPPENED_POCKET ||
            event->what == HAPPENED_WOUND) {
            loss = event;
        } else if (loss && is_link(exposure, event)) {
            const Mover body =
                sightings_identify(&exposure->sightings, &exposure->game, loss, stop->time);
            array_push(&exposure->links,
                       (LinkMark){body, event->point, stop->time, stroke_of(exposure),
                                  player_at_table(exposure)});
        }
    }
    return exposure->links.count > before;
}

static void note_flashes(Exposure *exposure, const Stop *stop) {
    for (size_t i = 0; i < stop->events.count; i++) {
        const Happening what = stop->events.items[i].what;
        if (what == HAPPENED_BLAST || what == HAPPENED_ARC || what == HAPPENED_SHOCKWAVE) {
            array_push(&exposure->flashes, stop->events.items[i]);
        }
    }
}

// ---- Running

// Most stops in a storm are between pebbles, so only those that the rules notice get a full look.
static void observe(Exposure *exposure, const Stop *stop) {
    note_impacts(exposure, stop);
    if (stop->impacts.count && !stop->events.count) {
        return;
    }
    extend_trails(exposure, stop->time);
    const bool linked = note_links(exposure, stop);
    const bool joined = begin_trails(exposure, stop->time);
    if (linked || joined) {
        credit(exposure, stop);
        note_flashes(exposure, stop);
    }
    if (linked) {
        note_bars(exposure, stop);
        game_copy(&exposure->still, &exposure->game);
    }
    sightings_take(&exposure->sightings, &exposure->game, stop->time);
}

static bool run_tick(Exposure *exposure, GameInput input) {
    Game *game = &exposure->game;
    const double start = (double)game->ticks * GAME_TICK;
    const int sector = game->sector.number;
    Error error;
    if (!game_begin_tick(game, input, &error)) {
        return false;
    }
    if (game->sector.number != sector && !game_is_storm(game) && exposure->links.count) {
        return false; // a new sector gives out the same ids again
    }
    observe(exposure, &(Stop){.time = start, .events = {game->events.items, game->events.count}});
    carom_Stop reason = CAROM_AT_IMPACT;
    while (reason == CAROM_AT_IMPACT) {
        const size_t impacts = carom_impacts(game->world).count;
        const size_t crossings = carom_crossings(game->world).count;
        const size_t events = game->events.count;
        reason = game_run_tick(game, (carom_Until){.time = GAME_TICK, .impact = true}, &error);
        Stop stop = {(double)game->ticks * GAME_TICK,
                     carom_impacts(game->world),
                     carom_crossings(game->world),
                     {game->events.items, game->events.count}};
        stop.time = reason == CAROM_AT_IMPACT ? start + game->rules_time : stop.time;
        DROP_FIRST(&stop.impacts, impacts);
        DROP_FIRST(&stop.crossings, crossings);
        DROP_FIRST(&stop.events, events);
        observe(exposure, &stop);
    }
    return reason != CAROM_FAILED;
}

static bool run_next_tick(Exposure *exposure) {
    Game *game = &exposure->game;
    if (exposure_is_of_table(exposure) && !table_is_at_rest(game)) {
        return run_tick(exposure, (GameInput){0});
    }
    if (exposure->next == exposure->inputs.count) {
        return false;
    }
    const TickInput *next = &exposure->inputs.items[exposure->next++];
    Error error;
    return carom_world_set_options(game->world, &(carom_Options){.resolver = next->resolver},
                                   &error) &&
           run_tick(exposure, next->input);
}

void exposure_develop(Exposure *exposure, size_t bodies) {
    for (size_t moved = 0; !exposure->done && moved < bodies;) {
        exposure->done = !run_next_tick(exposure);
        moved += carom_body_count(exposure->game.world) + 1;
    }
}

bool exposure_of_chain(Exposure *exposure, const Session *session, const Chain *chain) {
    const uint64_t now = session->sim.game->ticks;
    const uint64_t last = chain->latest + TAIL < now ? chain->latest + TAIL : now;
    Replay replay = {0};
    if (!chain->links || !recording_has(&session->recording, chain->latest) ||
        !replay_begin(&replay, session, last, GAME_TICK, last - chain->began + LEAD_UP)) {
        return false;
    }
    exposure->chain = *chain;
    game_copy(&exposure->game, replay.first.sim.game);
    game_copy(&exposure->still, replay.session.sim.game); // its first tick may load the sector
    for (Playhead head = replay.first.head; head.tick < last;) {
        array_push(&exposure->inputs, recording_read(&session->recording, &head));
    }
    replay_free(&replay);
    return true;
}

void exposure_of_table(Exposure *exposure, const Game *game, const Strokes *strokes) {
    game_copy(&exposure->game, game);
    game_copy(&exposure->still, game);
    for (size_t i = 0; i < strokes->count; i++) {
        array_push(&exposure->inputs,
                   (TickInput){.input = {.strikes = true, .stroke = strokes->items[i]}});
    }
}

void exposure_free(Exposure *exposure) {
    ARRAY_EACH (Trail, trail, &exposure->trails) {
        free_trail(trail);
    }
    ARRAY_EACH (Trail, trail, &exposure->candidates) {
        free_trail(trail);
    }
    ARRAY_EACH (const LinkMark, link, &exposure->links) {
        carom_shape_release(link->body.shape);
    }
    sightings_free(&exposure->ghosts);
    sightings_free(&exposure->sightings);
    array_free(&exposure->trails);
    array_free(&exposure->candidates);
    array_free(&exposure->links);
    array_free(&exposure->flashes);
    array_free(&exposure->inputs);
    game_free(&exposure->game);
    game_free(&exposure->still);
    *exposure = (Exposure){0};
}
