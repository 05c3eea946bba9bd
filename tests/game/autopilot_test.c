// Whole games, as the autopilot plays them.

#include "game/autopilot.h"
#include "game/table.h"

static void fly(Table *table, Style style) {
    run(table, autopilot_input(&table->game, style), 1);
}

// Plays until that sector begins or the game ends, and checks that it is never stuck.
static void play_to(Table *table, Style style, int sector) {
    const Game *game = &table->game;
    while (game->sector.number < sector && !game_is_over(game)) {
        const int broken = table->happened[HAPPENED_BREAK];
        fly(table, style);
        assert_true(game->sector.ticks < SECONDS(150));
        assert_true(game->ships[0].id || game->ships[0].absent < SECONDS(5));
        if (game->ticks % 32 == 0 || table->happened[HAPPENED_BREAK] > broken) {
            assert_nothing_overlaps(table);
        }
    }
}

static double score_over_the_later_sectors(Style style) {
    double score = 0;
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Table table = table_at_sector(seed, 4);
        table.game.lives = 100;
        play_to(&table, style, 10);
        score += (double)table.game.score;
        table_close(&table);
    }
    return score;
}

TEST(carom_play_clearly_outscores_shooting) {
    assert_at_least(
        score_over_the_later_sectors(STYLE_CAROM) / score_over_the_later_sectors(STYLE_SHOOT), 1.3);
}

TEST(endless_play_ends_even_for_the_autopilot) {
    Table table = table_at_sector(1, 46);
    play_to(&table, STYLE_CAROM, 80);
    assert_true(game_is_over(&table.game));
    table_close(&table);
}

TEST(it_aims_its_caroms_chooses_upgrades_and_plays_through_the_ending) {
    double hits = 0;
    double strokes = 0;
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Table table = table_at_sector(seed, 1);
        table.game.lives = 100;
        play_to(&table, STYLE_CAROM, 11);
        assert_true(run_state(&table.game)->won);
        assert_int_equal(table.game.sector.number, 11);
        hits += table.game.stats.hits;
        strokes += table.game.stats.strokes;
        table_close(&table);
    }
    assert_at_least(hits / strokes, 0.6);
}

TEST(a_copy_continues_identically_under_another_broad_phase) {
    Table table = table_at_sector(3, 1);
    Table copy = table_at_sector(4, 9);
    test_set_options(copy.game.world, (carom_Options){.broad = carom_broad_method(1)});
    for (int tick = 0; tick < SECONDS(10); tick++) {
        fly(&table, STYLE_CAROM);
    }
    game_copy(&copy.game, &table.game);
    play_to(&table, STYLE_CAROM, 3);
    assert_int_not_equal(game_hash(&copy.game), game_hash(&table.game));
    play_to(&copy, STYLE_CAROM, 3);
    assert_int_equal(game_hash(&copy.game), game_hash(&table.game));
    table_close(&table);
    table_close(&copy);
}

// These let bodies sink into walls and each other, and deliver many impacts at once.
TEST(every_sector_can_be_played_under_the_classic_resolvers) {
    for (int sector = 1; sector <= 18; sector++) {
        Table table = table_at_sector(1, sector);
        set_resolver(&table, sector <= 9 ? CAROM_DISCRETE : CAROM_REWIND);
        table.game.lives = 100;
        for (int tick = 0; tick < SECONDS(15); tick++) {
            fly(&table, STYLE_CAROM);
        }
        assert_at_least(table.happened[HAPPENED_SCORE], 1);
        table_close(&table);
    }
}

RUN_TESTS(CASE(carom_play_clearly_outscores_shooting),
          CASE(endless_play_ends_even_for_the_autopilot),
          CASE(it_aims_its_caroms_chooses_upgrades_and_plays_through_the_ending),
          CASE(a_copy_continues_identically_under_another_broad_phase),
          CASE(every_sector_can_be_played_under_the_classic_resolvers))
