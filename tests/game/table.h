// An empty table on which a test sets out just the pieces that it needs.
#pragma once

#include "game/game.h"
#include "game/modes/run/sector.h"
#include "game/rules/chain.h"
#include "game/rules/rock.h"
#include "game/rules/ship.h"
#include "game/state/entity.h"
#include "game/state/physics.h"
#include "support/oracle.h"
#include "support/worlds.h"

#define OVERLAP_ALLOWED 0.01 // px

typedef struct Table {
    Game game;
    int happened[HAPPENINGS];
    GameEvent last[HAPPENINGS];
} Table;

static const carom_Until whole_tick = {.time = GAME_TICK};
static const GameInput idle = {0};
static const GameInput firing = {.ships[0] = {.fire = true}};
static const GameInput shielding = {.ships[0] = {.shield = true}};

static inline Entity *entity_of(const Table *table, carom_Id id) {
    return must(game_entity(&table->game, id));
}

static inline carom_Body body_of(const Table *table, carom_Id id) {
    return test_body(table->game.world, id);
}

static inline Mover mover_of(const Table *table, carom_Id id) {
    const carom_Body body = body_of(table, id);
    return (Mover){body.shape, body.motion};
}

static inline Motion motion_of(const Table *table, carom_Id id) {
    return body_of(table, id).motion;
}

static inline Motion ship_of(const Table *table) {
    return motion_of(table, table->game.ships[0].id);
}

static inline void set_motion(Table *table, carom_Id id, Motion motion) {
    carom_Body body = body_of(table, id);
    body.motion = motion;
    test_set(table->game.world, body);
}

static inline void set_velocity(Table *table, carom_Id id, Vec2 velocity) {
    physics_set_velocity(table->game.world, id, velocity);
}

static inline void set_resolver(Table *table, carom_Resolver resolver) {
    test_set_options(table->game.world, (carom_Options){.resolver = resolver});
}

static inline carom_Id put(Table *table, Kind kind, int variant, Shape shape, Motion motion) {
    const carom_Body def = {.shape = shape, .motion = motion};
    return ((Entity *)must(entity_spawn(&table->game, kind, variant, def)))->id;
}

static inline Shape square(double side) {
    const Outline outline = outline_box((Vec2){side, side});
    return physics_polygon(outline.points, 4, 1);
}

static inline carom_Id put_rock(Table *table, Size size, Vec2 position, Vec2 velocity) {
    static const double sides[] = {[SIZE_SMALL] = 30, [SIZE_MEDIUM] = 50, [SIZE_LARGE] = 76};
    return put(table, KIND_ROCK, (int)size, square(sides[size]),
               (Motion){.position = position, .velocity = velocity});
}

// A small rock at rest.
static inline carom_Id put_target(Table *table, double x, double y) {
    return put_rock(table, SIZE_SMALL, (Vec2){x, y}, (Vec2){0, 0});
}

static inline carom_Id put_ball(Table *table, Kind kind, int variant, double x, double y) {
    return put(table, kind, variant, shape_circle(20), (Motion){.position = {x, y}});
}

// The game's own steel, at rest.
static inline carom_Id put_steel(Table *table, double x, double y) {
    rock_place(&table->game, KIND_STEEL, (Vec2){x, y});
    return table->game.entities.items[table->game.entities.count - 1].id;
}

// Live, and so heavy that nothing turns it.
static inline carom_Id put_cue_ball(Table *table, Vec2 position, Vec2 velocity) {
    const carom_Body def = {.shape = shape_circle(STEEL_RADIUS),
                            .motion = {.position = position, .velocity = velocity},
                            .mass = 1e6};
    Entity *ball = must(entity_spawn(&table->game, KIND_STEEL, 0, def));
    chain_make_live(&table->game, ball, players_only(0));
    return ball->id;
}

static inline void put_shot(Table *table, Kind kind, Vec2 position, Vec2 velocity) {
    const carom_Body def = {.shape = shape_circle(SHOT_RADIUS),
                            .motion = {.position = position, .velocity = velocity},
                            .response = CAROM_VANISH};
    must(entity_spawn(&table->game, kind, 0, def));
}

// The ship stands at (500, 500), unshielded and facing +x, in a wide walled arena. One rock in the
// far corner keeps the sector from ending.
static inline Table table_open(void) {
    const carom_WorldDef arena = {.size = {4000, 4000}};
    Table table = {.game = {.mode = &run_mode,
                            .mode_state = memory_zeroed(1, sizeof(Run)),
                            .world = must(carom_world_create(&arena, NULL)),
                            .random = {1},
                            .ships = {{.shield = 1}, {.player = 1, .shield = 1}},
                            .setup = game_setup(&run_mode, 1),
                            .lives = difficulties[DIFFICULTY_NORMAL].ships,
                            .sector = {.number = 1, .saucer_due = INT32_MAX, .spawn = {500, 500}}}};
    put(&table, KIND_ROCK, SIZE_LARGE, square(30), (Motion){.position = {3000, 3900}});
    ship_launch_all(&table.game);
    table.game.ships[0].grace = 0;
    set_motion(&table, table.game.ships[0].id, (Motion){.position = table.game.sector.spawn});
    return table;
}

static inline Table table_at_sector(uint64_t seed, int sector) {
    Table table = {0};
    game_start(&table.game, &run_mode, seed);
    sector_begin(&table.game, sector);
    return table;
}

static inline void remove_rocks(Table *table) {
    table->game.sector.reserve = 0;
    ARRAY_EACH (Entity, entity, &table->game.entities) {
        if (!entity->gone && (entity->kind == KIND_ROCK || entity->kind == KIND_EXPLOSIVE)) {
            entity_remove(&table->game, entity);
        }
    }
}

// The same, with too little in the meter to survive a blow.
static inline Table table_exposed(void) {
    Table table = table_open();
    table.game.ships[0].shield = 1.5 * game_blow_cost(&table.game);
    return table;
}

static inline void table_close(Table *table) {
    game_free(&table->game);
}

static inline void note_events(Table *table) {
    ARRAY_EACH (const GameEvent, event, &table->game.events) {
        table->happened[event->what]++;
        table->last[event->what] = *event;
    }
}

static inline void run(Table *table, GameInput input, int ticks) {
    for (int i = 0; i < ticks; i++) {
        Error error;
        assert_true(game_tick(&table->game, input, &error));
        note_events(table);
    }
}

// Runs to the end of the tick in which this next happens, which must be within half a minute.
static inline GameEvent run_until(Table *table, GameInput input, Happening what) {
    const int before = table->happened[what];
    for (int i = 0; table->happened[what] == before; i++) {
        assert_true(i < SECONDS(30));
        run(table, input, 1);
    }
    return table->last[what];
}

static inline GameEvent fire_once_until(Table *table, Happening what) {
    run(table, firing, 1);
    return run_until(table, idle, what);
}

static inline int count_of(const Table *table, Kind kind) {
    int count = 0;
    ARRAY_EACH (const Entity, entity, &table->game.entities) {
        count += entity->kind == kind && !entity->gone;
    }
    return count;
}

static inline Entity *newest(const Table *table, Kind kind) {
    Entity *found = NULL;
    ARRAY_EACH (Entity, entity, &table->game.entities) {
        found = entity->kind == kind ? entity : found;
    }
    return must(found);
}

#define assert_nothing_overlaps(table)                                                             \
    assert_at_most(oracle_worst_overlap((table)->game.world), OVERLAP_ALLOWED)
