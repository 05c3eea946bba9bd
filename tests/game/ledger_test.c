#include "game/rules/chain.h"
#include "game/state/ledger.h"
#include "table.h"

// A live steel ball, rolling to the right along a row of three small rocks.
static void roll_at_a_row(Table *table, double y) {
    const carom_Id steel = put(table, KIND_STEEL, 0, shape_circle(60),
                               (Motion){.position = {1000, y}, .velocity = {400, 0}});
    chain_make_live(&table->game, entity_of(table, steel), players_only(0));
    for (int i = 0; i < 3; i++) {
        put_target(table, 1100 + 50 * i, y);
    }
}

TEST(a_chain_adds_up_its_links_and_ends_once_when_nothing_is_live) {
    Table table = table_open();
    const GameStats *stats = &table.game.stats;
    roll_at_a_row(&table, 1000);
    for (int link = 1; link <= 3; link++) {
        const GameEvent score = run_until(&table, idle, HAPPENED_SCORE);
        assert_int_equal(score.chain.links, link);
        assert_int_equal(score.chain.points, table.game.score);
    }
    assert_int_equal(table.happened[HAPPENED_CHAIN_END], 0);
    assert_int_equal(run_until(&table, idle, HAPPENED_CHAIN_END).chain.links, 3);
    run(&table, idle, SECONDS(1));
    assert_int_equal(table.happened[HAPPENED_CHAIN_END], 1);
    assert_int_equal(stats->caroms, 1);
    assert_int_equal(stats->best.points, table.game.score);
    assert_int_equal(stats->ticks, table.game.ticks);
    table_close(&table);
}

TEST(two_chains_at_once_keep_their_own_totals_and_a_plain_shot_joins_neither) {
    Table table = table_open();
    const GameStats *stats = &table.game.stats;
    roll_at_a_row(&table, 1000);
    run(&table, idle, 1);
    roll_at_a_row(&table, 2000);
    put_target(&table, 600, 500);
    run(&table, firing, 1);
    run(&table, idle, SECONDS(1));
    assert_int_equal(table.happened[HAPPENED_SCORE], 7);
    assert_int_equal(stats->caroms, 2);
    assert_int_equal(stats->best.links, 3);
    assert_int_equal(stats->carom_points, stats->open[0].points + stats->open[1].points);
    assert_true(stats->carom_points < table.game.score);
    table_close(&table);
}

TEST(one_chain_too_many_closes_the_quietest) {
    Table table = table_open();
    for (uint64_t began = 1; began <= MOST_OPEN_CHAINS + 1; began++) {
        table.game.ticks = began;
        ledger_link(&table.game, ledger_chain(&table.game, (Carom){.began = began}), 10,
                    (Vec2){0, 0});
    }
    note_events(&table);
    assert_int_equal(table.happened[HAPPENED_CHAIN_END], 1);
    assert_int_equal(table.last[HAPPENED_CHAIN_END].chain.began, 1);
    table_close(&table);
}

RUN_TESTS(CASE(a_chain_adds_up_its_links_and_ends_once_when_nothing_is_live),
          CASE(two_chains_at_once_keep_their_own_totals_and_a_plain_shot_joins_neither),
          CASE(one_chain_too_many_closes_the_quietest))
