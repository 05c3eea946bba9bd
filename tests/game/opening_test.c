// The first sector, and what it teaches.

#include "game/table.h"

TEST(the_rack_waits_and_then_one_shot_makes_a_carom) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        Table table = table_at_sector(seed, 1);
        assert_nothing_overlaps(&table);
        run(&table, idle, SECONDS(seed ? 3 : 110));
        assert_int_equal(table.happened[HAPPENED_BOUNCE], 0);
        assert_int_equal(game_prompt(&table.game), PROMPT_PUSH);
        assert_int_equal(fire_once_until(&table, HAPPENED_SCORE).points, 20 * 1 * 2);
        assert_int_equal(table.game.ships[0].streak, 1);
        assert_int_not_equal(game_prompt(&table.game), PROMPT_PUSH);
        table_close(&table);
    }
}

TEST(a_first_sector_that_is_cleared_by_gun_keeps_its_score) {
    Table table = table_at_sector(1, 1);
    table.game.score = 1500;
    remove_rocks(&table);
    run(&table, idle, 2);
    assert_int_equal(table.happened[HAPPENED_SECTOR_CLEAR], 1);
    assert_int_equal(table.game.score, 1500);
    table_close(&table);
}

static Table table_after_a_carom(void) {
    Table table = table_open();
    table.game.prompts_learnt = 1U << PROMPT_PUSH;
    return table;
}

TEST(each_prompt_gives_way_when_it_is_learnt) {
    Table table = table_after_a_carom();
    run(&table, idle, SECONDS(60));
    assert_int_equal(game_prompt(&table.game), PROMPT_FLY);
    run(&table, (GameInput){.ships[0] = {.thrust = true}}, 1);
    assert_int_equal(game_prompt(&table.game), PROMPT_FIRE);
    put_target(&table, 600, 500);
    fire_once_until(&table, HAPPENED_BREAK);
    assert_int_equal(game_prompt(&table.game), PROMPT_RAM);
    put_target(&table, 600, 500);
    run_until(&table, (GameInput){.ships[0] = {.thrust = true, .shield = true}}, HAPPENED_LIVE);
    assert_int_equal(game_prompt(&table.game), PROMPT_NONE);
    table_close(&table);
}

TEST(the_ram_is_taught_until_one_is_meant) {
    Table table = table_open();
    table.game.prompts_learnt = ~(1U << PROMPT_RAM);
    run(&table, idle, SECONDS(120));
    assert_int_equal(game_prompt(&table.game), PROMPT_RAM);
    table.game.ships[0].grace = RESPAWN_GRACE;
    put_target(&table, 600, 500);
    run_until(&table, (GameInput){.ships[0] = {.thrust = true}}, HAPPENED_LIVE);
    assert_int_equal(game_prompt(&table.game), PROMPT_RAM);
    table_close(&table);
}

TEST(a_run_that_skips_sectors_is_dealt_their_upgrades_and_is_not_taught) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        Game game;
        game_start_from(&game, (GameSetup){.mode = &run_mode,
                                           .difficulty = difficulty,
                                           .first_sector = 3,
                                           .players = 1});
        assert_int_equal(game.sector.number, 3);
        assert_int_equal(game.lives, difficulties[difficulty].ships);
        assert_int_equal(__builtin_popcount(game.upgrades), 2);
        assert_int_equal(game_prompt(&game), PROMPT_NONE);
        game_free(&game);
    }
}

RUN_TESTS(CASE(a_run_that_skips_sectors_is_dealt_their_upgrades_and_is_not_taught),
          CASE(the_rack_waits_and_then_one_shot_makes_a_carom),
          CASE(a_first_sector_that_is_cleared_by_gun_keeps_its_score),
          CASE(each_prompt_gives_way_when_it_is_learnt), CASE(the_ram_is_taught_until_one_is_meant))
