// Stopping, copying, saving and replaying a game part of the way through a tick.

#include "game/autopilot.h"
#include "game/modes/run/sector_plan.h"
#include "game/table.h"
#include "support/rig.h"

static void assert_same_game(const Game *a, const Game *b) {
    assert_int_equal(game_hash(a), game_hash(b));
    assert_int_equal(a->entities.count, b->entities.count);
    assert_int_equal(a->events.count, b->events.count);
    for (size_t i = 0; i < a->events.count; i++) {
        assert_int_equal(a->events.items[i].what, b->events.items[i].what);
        assert_near(a->events.items[i].time, b->events.items[i].time, 0);
        assert_near(a->events.items[i].point.x, b->events.items[i].point.x, 0);
    }
}

static Table endless_table(int sector) {
    Table table = table_at_sector((uint64_t)sector, sector);
    table.game.lives = 1000;
    return table;
}

// Runs a little further, to an instant, an impact or an amount of work.
static carom_Stop run_a_little(Game *game, Random *random) {
    const double now = carom_step_time(game->world);
    carom_Until until = {.time = now + random_between(random, 0, GAME_TICK)};
    until.impact = random_chance(random, 0.5);
    until.work = random_chance(random, 0.5) ? 1 + random_below(random, 2000) : 0;
    const size_t seen = game->events.count;
    const carom_Stop stop = game_run_tick(game, until, NULL);
    assert_int_not_equal(stop, CAROM_FAILED);
    assert_true(game->events.count >= seen);
    return stop;
}

// At each stop, the game is handed over to a copy.
static void tick_in_parts(Game *game, Game *spare, GameInput input, Random *random) {
    assert_true(game_begin_tick(game, input, NULL));
    while (run_a_little(game, random) != CAROM_AT_END) {
        game_copy(spare, game);
        const Game copy = *spare;
        *spare = *game;
        *game = copy;
    }
}

TEST(stopping_and_copying_in_mid_tick_change_no_bit) {
    Random random = {5};
    for (int sector = 1; sector <= 2 * sector_count(); sector++) {
        Table whole = endless_table(sector);
        Table parts = endless_table(sector);
        Table spare = endless_table(1);
        Table *const tables[] = {&whole, &parts, &spare};
        const carom_Resolver classic = sector % 2 ? CAROM_REWIND : CAROM_DISCRETE;
        for (size_t i = 0; i < COUNT_OF(tables); i++) {
            set_resolver(tables[i], sector <= sector_count() ? CAROM_EXACT : classic);
        }
        for (int tick = 0; tick < SECONDS(12); tick++) {
            const GameInput input = autopilot_input(&whole.game, STYLE_CAROM);
            run(&whole, input, 1);
            tick_in_parts(&parts.game, &spare.game, input, &random);
            assert_same_game(&whole.game, &parts.game);
        }
        assert_same_bodies(whole.game.world, parts.game.world);
        assert_at_least(whole.happened[HAPPENED_BREAK] + whole.happened[HAPPENED_WOUND], 1);
        for (size_t i = 0; i < COUNT_OF(tables); i++) {
            table_close(tables[i]);
        }
    }
}

static void check_save(const Game *game) {
    Rig saved = rig_reloaded(&(Rig){.world = game->world});
    Rig copy = {.world = test_copy(game->world)};
    rig_run(&saved, GAME_HZ, SECONDS(1));
    rig_run(&copy, GAME_HZ, SECONDS(1));
    assert_same_bodies(saved.world, copy.world);
    rig_close(&saved);
    rig_close(&copy);
}

TEST(a_world_saved_in_mid_game_runs_on_as_a_copy_does) {
    Random random = {9};
    int shots_saved = 0;
    for (int sector = 1; sector <= sector_count(); sector++) {
        Table table = endless_table(sector);
        Game *game = &table.game;
        for (int tick = 1; tick <= SECONDS(15); tick++) {
            assert_true(game_begin_tick(game, autopilot_input(game, STYLE_CAROM), NULL));
            // A shot starts inside the ship, and only their filters keep the two from colliding.
            const bool fired = game->ships[0].id && game->ships[0].since_shot == 0;
            if (fired || tick % 60 == 0) {
                run_a_little(game, &random);
                check_save(game);
                shots_saved += fired;
            }
            assert_int_equal(game_run_tick(game, whole_tick, NULL), CAROM_AT_END);
            if (tick % 120 == 1) {
                check_save(game);
            }
        }
        table_close(&table);
    }
    assert_at_least(shots_saved, 50);
}

// Taps these keys until the ship dies, and then replays its tick as far as the death's time.
static void replay_death(Table *table, GameInput input) {
    Game before = {0};
    while (!table->game.death.tick) {
        assert_true(table->game.ticks < (uint64_t)SECONDS(120));
        game_copy(&before, &table->game);
        run(table, table->game.ticks % 2 ? idle : input, 1);
    }
    const Death death = table->game.death;
    const GameInput last_input = table->game.last_input;
    assert_int_equal(count_of(table, KIND_SHIP), 0);
    game_copy(&table->game, &before);
    game_free(&before);
    assert_true(game_begin_tick(&table->game, last_input, NULL));
    assert_int_equal(game_run_tick(&table->game, (carom_Until){.time = death.time}, NULL),
                     CAROM_AT_TIME);
    assert_int_equal(table->game.ticks, death.tick);
    assert_int_equal(count_of(table, KIND_SHIP), 1);
    assert_int_equal(table->game.lives, difficulties[DIFFICULTY_NORMAL].ships);
}

static double gap_to_ship(const Table *table, Kind kind) {
    const Mover ship = mover_of(table, table->game.ships[0].id);
    const Mover killer = mover_of(table, newest(table, kind)->id);
    return oracle_gap(&ship, &killer);
}

TEST(a_replay_to_the_time_of_a_death_shows_the_ship_and_its_killer_touching) {
    static const Kind killers[] = {KIND_ROCK, KIND_MINE, KIND_SAUCER_SHOT};
    static const double gaps[] = {0, 7.3}; // the first strikes as its tick begins
    for (size_t i = 0; i < COUNT_OF(killers) * COUNT_OF(gaps); i++) {
        const Kind killer = killers[i / COUNT_OF(gaps)];
        const carom_Body body = {
            .shape = shape_circle(10),
            .motion = {.position = {529 + gaps[i % COUNT_OF(gaps)], 500}, .velocity = {-100, 0}},
            .response = killer == KIND_SAUCER_SHOT ? CAROM_VANISH : CAROM_BOUNCE};
        Table table = table_exposed();
        must(entity_spawn(&table.game, killer, 0, body));
        replay_death(&table, idle);
        assert_near(gap_to_ship(&table, killer), 0, OVERLAP_ALLOWED);
        table_close(&table);
    }
}

TEST(a_replay_shows_what_is_about_to_explode) {
    Table table = table_exposed();
    put_ball(&table, KIND_EXPLOSIVE, 0, 600, 500);
    replay_death(&table, firing);
    assert_int_equal(count_of(&table, KIND_EXPLOSIVE), 1);
    table_close(&table);
}

RUN_TESTS(CASE(stopping_and_copying_in_mid_tick_change_no_bit),
          CASE(a_world_saved_in_mid_game_runs_on_as_a_copy_does),
          CASE(a_replay_to_the_time_of_a_death_shows_the_ship_and_its_killer_touching),
          CASE(a_replay_shows_what_is_about_to_explode))
