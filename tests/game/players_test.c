// The rules for two ships.

#include "game/aim.h"
#include "game/autopilot.h"
#include "game/modes/run/sector_plan.h"
#include "game/modes/run/standing.h"
#include "game/modes/storm/lightning.h"
#include "game/rules/boss.h"
#include "game/rules/score.h"
#include "game/table.h"

static const GameInput second_fires = {.ships[1].fire = true};

static Table start_two(const Mode *mode, uint64_t seed) {
    Table table = {0};
    GameSetup setup = game_setup(mode, seed);
    setup.players = 2;
    game_start_from(&table.game, setup);
    return table;
}

// The open table, with a second bare ship here.
static Table open_for_two(Motion motion) {
    Table table = table_open();
    Ship *second = &table.game.ships[1];
    table.game.setup.players = 2;
    second->spawn = motion.position;
    ship_launch(&table.game, second, motion.position);
    second->grace = 0;
    set_motion(&table, second->id, motion);
    return table;
}

static void wreck(Table *table, int player) {
    table->game.ships[player].shielded = false;
    ship_kill(&table->game, &table->game.ships[player], (Death){0});
}

TEST(ships_bounce_apart_unharmed_whether_shielded_or_bare) {
    for (unsigned shields = 0; shields < 4; shields++) {
        Table table = open_for_two((Motion){.position = {620, 500}, .velocity = {-300, 0}});
        const Ship *ships = table.game.ships;
        const GameInput input = {.ships = {{.shield = shields & 1U}, {.shield = shields & 2U}}};
        const GameEvent bounce = run_until(&table, input, HAPPENED_BOUNCE);
        const Vec2 first = motion_of(&table, ships[0].id).velocity;
        const Vec2 second = motion_of(&table, ships[1].id).velocity;
        assert_at_least(fabs(vec2_dot(vec2_sub(first, second), bounce.direction)),
                        SLOWEST_PARTING - 1e-9);
        assert_at_most(first.x, -30);
        assert_between(first.x + second.x, -300, -240);
        run(&table, idle, SECONDS(1));
        assert_int_equal(table.happened[HAPPENED_HURT] + table.happened[HAPPENED_DEATH], 0);
        assert_at_least(real_min(ships[0].shield, ships[1].shield), 0.9);
        assert_nothing_overlaps(&table);
        table_close(&table);
    }
}

TEST(a_shield_does_not_swell_into_the_other_ship) {
    Table table = open_for_two((Motion){.position = {500, 528}});
    run(&table, shielding, 2);
    assert_true(table.game.ships[0].shielded);
    assert_nothing_overlaps(&table);
    table_close(&table);
}

TEST(a_shot_passes_through_the_other_ship_and_pays_whoever_fired_it) {
    Table table = open_for_two((Motion){.position = {400, 500}});
    put_target(&table, 800, 500);
    run(&table, second_fires, 1);
    run_until(&table, idle, HAPPENED_BREAK);
    assert_near(table.game.ships[0].shield, 1, 0);
    assert_int_equal(table.game.ships[0].score, 0);
    assert_int_equal(table.game.ships[1].score, 100);
    table_close(&table);
}

TEST(a_blast_hurts_the_player_who_set_it_off_and_spares_the_other) {
    Table table = open_for_two((Motion){.position = {600, 420}, .angle = 90});
    put_ball(&table, KIND_EXPLOSIVE, 0, 600, 500);
    run(&table, second_fires, 1);
    assert_int_equal(run_until(&table, idle, HAPPENED_HURT).player, 1);
    assert_int_equal(table.happened[HAPPENED_HURT], 1);
    table_close(&table);
}

TEST(a_stroke_moves_only_its_own_player_s_streak) {
    Table table = open_for_two((Motion){.position = {500, 900}});
    table.game.ships[0].streak = table.game.ships[1].streak = 5;
    put_steel(&table, 600, 500);
    put_steel(&table, 600, 900);
    put_target(&table, 800, 900);
    run(&table, firing, 1);
    run(&table, second_fires, 1);
    run(&table, idle, SECONDS(3));
    assert_int_equal(table.game.ships[0].streak, 2);
    assert_int_equal(table.game.ships[1].streak, 6);
    assert_int_equal(table.game.ships[0].score, 0);
    assert_int_equal(table.game.ships[1].score, 700);
    assert_int_equal(table.happened[HAPPENED_TEAM], 0);
    table_close(&table);
}

// The first player's steel has broken a rock, and stands gold before the second, with another
// behind.
static Table half_a_team_chain(void) {
    Table table = open_for_two((Motion){.position = {500, 900}});
    table.game.ships[0].streak = 2;
    table.game.ships[1].streak = 1;
    const carom_Id steel = put_steel(&table, 600, 500);
    put_target(&table, 700, 500);
    put_target(&table, 750, 900);
    fire_once_until(&table, HAPPENED_SCORE);
    set_motion(&table, steel, (Motion){.position = {600, 900}});
    return table;
}

TEST(a_chain_that_the_other_carries_on_adds_the_streaks_and_pays_each_in_full) {
    Table table = half_a_team_chain();
    const Game *game = &table.game;
    assert_int_equal(game->score, 100 * 1 * 4);
    run(&table, second_fires, 1);
    run_until(&table, idle, HAPPENED_TEAM);
    assert_int_equal(game->ships[0].score, 200 * 2 * (4 + 3));
    assert_int_equal(game->ships[1].score, game->ships[0].score);
    assert_int_equal(game->stats.latest.points, game->score);
    assert_int_equal(ship_streak(&game->ships[0]), 4);
    assert_int_equal(ship_streak(&game->ships[1]), 3);
    assert_true(game_has_learnt(game, PROMPT_TEAM));
    table_close(&table);
}

TEST(striking_the_other_s_gold_earns_nothing_until_it_breaks_something) {
    Table table = half_a_team_chain();
    entity_remove(&table.game, newest(&table, KIND_ROCK));
    run(&table, second_fires, 1);
    run_until(&table, idle, HAPPENED_CHAIN_END);
    assert_int_equal(table.game.ships[1].score, 0);
    assert_int_equal(table.game.ships[1].streak, 1);
    table_close(&table);
}

TEST(the_second_player_s_aim_line_foresees_a_team_chain_and_what_it_pays) {
    Table table = half_a_team_chain();
    Aim aim = {.player = 1};
    const int64_t before = table.game.score;
    aim_shot(&aim, &table.game, idle);
    run(&table, second_fires, 1);
    run_until(&table, idle, HAPPENED_SCORE);
    assert_int_equal(aim.line.player, 1);
    assert_int_equal(aim.line.victim.tick, table.game.ticks);
    assert_int_equal(aim.line.points_paid, table.game.score - before);
    aim_free(&aim);
    table_close(&table);
}

TEST(each_has_an_opening_shot_and_a_line_for_it_while_the_other_fires) {
    for (int player = 0; player < 2; player++) {
        Table table = start_two(&run_mode, 1);
        Aim aim = {.player = player};
        GameInput input = {0};
        input.ships[!player].fire = true;
        aim_shot(&aim, &table.game, input);
        assert_true(aim.line.victim.tick);
        assert_near(aim.line.legs[0].first.motion.position.x, table.game.ships[player].spawn.x,
                    1e-9);
        run(&table, player ? second_fires : firing, 1);
        run_until(&table, idle, HAPPENED_SCORE);
        assert_int_equal(table.game.ships[player].streak, 1);
        assert_int_equal(table.game.ships[!player].score, 0);
        aim_free(&aim);
        table_close(&table);
    }
}

TEST(every_sector_starts_with_room_for_both) {
    Table table = start_two(&run_mode, 2);
    for (int sector = 1; sector <= sector_count(); sector++) {
        sector_begin(&table.game, sector);
        assert_int_equal(count_of(&table, KIND_SHIP), 2);
        run(&table, idle, 1);
        assert_false(body_of(&table, table.game.ships[0].id).shape.compound);
        assert_false(body_of(&table, table.game.ships[1].id).shape.compound);
        assert_nothing_overlaps(&table);
    }
    table_close(&table);
}

TEST(mines_saucers_and_the_boss_go_for_the_nearer_ship) {
    Table table = open_for_two((Motion){.position = {3000, 3000}});
    const Vec2 second = table.game.ships[1].spawn;
    const carom_Id mine = put_ball(&table, KIND_MINE, 0, 3000, 2750);
    put_ball(&table, KIND_SAUCER, SIZE_SMALL, 2000, 3000);
    boss_spawn(&table.game); // at (3500, 3500)
    const GameEvent shot = run_until(&table, idle, HAPPENED_SAUCER_SHOT);
    assert_at_least(vec2_dot(vec2_unit(shot.direction), vec2_unit(vec2_sub(second, shot.point))),
                    0.95);
    assert_at_least(motion_of(&table, mine).velocity.y, MINE_SPEED / 2.0);
    set_motion(&table, table.game.ships[1].id, (Motion){.position = {3500, 2500}});
    run(&table, idle, BOSS_REST - BOSS_WIND_UP + 1 - (int)table.game.ticks);
    assert_near(newest(&table, KIND_BOSS)->heading.y, -1, 1e-3);
    table_close(&table);
}

TEST(lightning_takes_the_ships_in_turn) {
    Table table = start_two(&storm_mode, 1);
    Game *game = &table.game;
    set_motion(&table, game->ships[0].id, (Motion){.position = {100, 340}});
    set_motion(&table, game->ships[1].id, (Motion){.position = {1180, 340}});
    game->ticks = 10;
    for (int bolt = 0; bolt < 4; bolt++) {
        storm_state(game)->lightning.tick = 0;
        lightning_update(game, 1);
        assert_int_equal(storm_state(game)->lightning.point.x > 640, bolt % 2);
    }
    table_close(&table);
}

TEST(a_wreck_in_a_storm_costs_a_tenth_of_that_player_s_own_score) {
    Table table = start_two(&storm_mode, 1);
    Game *game = &table.game;
    game->ships[0].score = 1000;
    game->ships[1].score = 5000;
    game->score = 6000;
    wreck(&table, 0);
    wreck(&table, 1);
    run(&table, idle, 1);
    assert_int_equal(game->ships[0].score, 900);
    assert_int_equal(game->ships[1].score, 4500);
    assert_int_equal(game->score, 5400);
    assert_int_equal(game->lives, 2);
    table_close(&table);
}

static Table with_the_first_out(void) {
    Table table = open_for_two((Motion){.position = {900, 500}});
    table.game.lives = 3;
    wreck(&table, 0);
    run(&table, idle, RESPAWN_DELAY);
    assert_int_equal(fleet_flying(&table.game), 2);
    wreck(&table, 0);
    assert_int_equal(fleet_wait(&table.game, &table.game.ships[0]), LONGEST_OUT);
    assert_int_equal(fleet_wait(&table.game, &table.game.ships[1]), 0);
    return table;
}

TEST(a_player_with_no_spare_ship_is_given_one_if_the_other_lasts) {
    Table table = with_the_first_out();
    run(&table, idle, LONGEST_OUT - 1);
    assert_int_equal(fleet_flying(&table.game), 1);
    run(&table, idle, 2);
    assert_int_equal(fleet_flying(&table.game), 2);
    assert_int_equal(table.game.lives, 2);
    table_close(&table);
}

TEST(the_next_sector_brings_that_player_back_sooner) {
    Table table = with_the_first_out();
    remove_rocks(&table);
    run(&table, (GameInput){.choice = 1}, SECTOR_PAUSE + 5);
    assert_int_equal(table.game.sector.number, 2);
    assert_int_equal(count_of(&table, KIND_SHIP), 2);
    assert_int_equal(table.game.lives, 2);
    table_close(&table);
}

TEST(the_run_ends_when_the_survivor_is_lost) {
    Table table = with_the_first_out();
    wreck(&table, 1);
    run(&table, idle, LONGEST_OUT + 2);
    assert_true(game_is_over(&table.game));
    assert_int_equal(fleet_flying(&table.game), 0);
    table_close(&table);
}

TEST(going_on_with_a_run_does_not_bring_a_lost_ship_back) {
    for (int sector = 1; sector <= 2; sector++) {
        Table table = start_two(&run_mode, 1);
        Standing standing = standing_of(&table.game);
        standing.sector = sector;
        standing.lives = 1;
        standing_restore(&standing, &table.game);
        assert_int_equal(count_of(&table, KIND_SHIP), 1);
        assert_int_equal(fleet_flying(&table.game), 1);
        table_close(&table);
    }
}

// The autopilot's, with the second player sometimes flying at random.
static GameInput erratic(const Game *game, Random *random) {
    GameInput input = autopilot_input(game, game->setup.seed % 2 ? STYLE_RAM : STYLE_STEEL);
    if ((int)game->ticks / SECONDS(2) % 2) {
        input.ships[1] = (ShipInput){(int8_t)random_between(random, -60, 127), true, true,
                                     random_chance(random, 0.5), random_chance(random, 0.002)};
    }
    return input;
}

static void check_accounts(const Game *game) {
    assert_int_equal(game->ships[0].score + game->ships[1].score, game->score);
    assert_at_most(fleet_flying(game), game->lives);
    const Chain *chain = &game->stats.latest;
    assert_int_equal(chain->points, (int64_t)chain->worth * score_links(chain->links) *
                                        chain->streak * players_count(chain->players));
}

TEST(scores_add_up_and_a_copy_plays_on_to_the_same_bits) {
    int team_chains = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Table table = start_two(&run_mode, seed);
        Game copy = {0};
        Random random = {seed};
        sector_begin(&table.game, 2 * (int)seed - 2 + (seed == 1));
        for (int tick = 0; tick < SECONDS(20); tick++) {
            if (tick % SECONDS(7) == 0) {
                game_copy(&copy, &table.game);
            }
            const GameInput input = erratic(&table.game, &random);
            run(&table, input, 1);
            assert_true(game_tick(&copy, input, NULL));
            assert_int_equal(game_hash(&copy), game_hash(&table.game));
            check_accounts(&table.game);
        }
        assert_nothing_overlaps(&table);
        assert_true(table.game.ships[0].score && table.game.ships[1].score);
        team_chains += table.happened[HAPPENED_TEAM];
        game_free(&copy);
        table_close(&table);
    }
    assert_at_least(team_chains, 3);
}

RUN_TESTS(CASE(ships_bounce_apart_unharmed_whether_shielded_or_bare),
          CASE(a_shield_does_not_swell_into_the_other_ship),
          CASE(a_shot_passes_through_the_other_ship_and_pays_whoever_fired_it),
          CASE(a_blast_hurts_the_player_who_set_it_off_and_spares_the_other),
          CASE(a_stroke_moves_only_its_own_player_s_streak),
          CASE(a_chain_that_the_other_carries_on_adds_the_streaks_and_pays_each_in_full),
          CASE(striking_the_other_s_gold_earns_nothing_until_it_breaks_something),
          CASE(the_second_player_s_aim_line_foresees_a_team_chain_and_what_it_pays),
          CASE(each_has_an_opening_shot_and_a_line_for_it_while_the_other_fires),
          CASE(every_sector_starts_with_room_for_both),
          CASE(mines_saucers_and_the_boss_go_for_the_nearer_ship),
          CASE(lightning_takes_the_ships_in_turn),
          CASE(a_wreck_in_a_storm_costs_a_tenth_of_that_player_s_own_score),
          CASE(a_player_with_no_spare_ship_is_given_one_if_the_other_lasts),
          CASE(the_next_sector_brings_that_player_back_sooner),
          CASE(the_run_ends_when_the_survivor_is_lost),
          CASE(going_on_with_a_run_does_not_bring_a_lost_ship_back),
          CASE(scores_add_up_and_a_copy_plays_on_to_the_same_bits))
