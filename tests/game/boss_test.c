// The boss, the ending, and what comes after.

#include "game/modes/run/sector_plan.h"
#include "game/rules/boss.h"
#include "game/table.h"

// The boss stands at (3500, 3500).
static Table table_with_boss(void) {
    Table table = table_open();
    boss_spawn(&table.game);
    return table;
}

static int wounds(const Table *table) {
    return BOSS_ARMOUR - table->game.sector.armour;
}

TEST(shots_blasts_and_cold_rocks_do_not_hurt_it) {
    Table table = table_with_boss();
    put_shot(&table, KIND_SHOT, (Vec2){3400, 3500}, (Vec2){SHOT_SPEED, 0});
    put_rock(&table, SIZE_LARGE, (Vec2){3500, 3650}, (Vec2){0, -130});
    put_ball(&table, KIND_EXPLOSIVE, 0, 3500, 3390);
    put_shot(&table, KIND_SHOT, (Vec2){3500, 3300}, (Vec2){0, SHOT_SPEED});
    run(&table, idle, SECONDS(1));
    assert_true(table.happened[HAPPENED_SPARK] && table.happened[HAPPENED_BOUNCE] &&
                table.happened[HAPPENED_BLAST]);
    assert_int_equal(wounds(&table), 0);
    table_close(&table);
}

TEST(a_carom_wounds_it_once_and_twice_as_deep_after_a_bank) {
    for (int banked = 0; banked < 2; banked++) {
        Table table = table_with_boss();
        const carom_Id ball = put_cue_ball(&table, (Vec2){3380, 3500}, (Vec2){300, 0});
        entity_of(&table, ball)->carom.banked = banked;
        run(&table, idle, SECONDS(2));
        assert_int_equal(wounds(&table), 1 + banked);
        table_close(&table);
    }
}

TEST(it_shows_its_line_and_keeps_to_it) {
    Table table = table_with_boss();
    const carom_Id boss = newest(&table, KIND_BOSS)->id;
    run(&table, idle, BOSS_REST - BOSS_WIND_UP + 1);
    assert_true(boss_wind_up(entity_of(&table, boss)) > 0);
    set_motion(&table, table.game.ships[0].id, (Motion){.position = {3500, 500}});
    run(&table, idle, BOSS_WIND_UP - 1);
    const Vec2 velocity = motion_of(&table, boss).velocity;
    assert_near(velocity.x, -BOSS_SPEED / sqrt(2), 1e-6);
    assert_near(velocity.y, velocity.x, 1e-6);
    table_close(&table);
}

// Wounds it with gold from far away, until it has this much armour.
static void wear_down(Table *table, int armour) {
    table->game.sector.armour = armour + 1;
    entity_compact(&table->game); // as a tick does, so that new rocks move no entity
    Entity *gold = entity_of(table, put_cue_ball(table, (Vec2){2000, 200}, (Vec2){0, 0}));
    boss_wound(&table->game, newest(table, KIND_BOSS), gold, (Vec2){3400, 3500});
    note_events(table);
}

TEST(in_its_second_phase_only_the_open_side_can_be_wounded) {
    for (int side = -1; side <= 1; side += 2) {
        Table table = table_with_boss();
        wear_down(&table, 2 * BOSS_PLATES);
        assert_int_equal(table.happened[HAPPENED_PHASE], 1);
        table.game.sector.sealed = false;
        put_cue_ball(&table, (Vec2){3500 + 120 * side, 3500}, (Vec2){-300 * side, 0});
        run(&table, idle, SECONDS(1));
        assert_int_equal(wounds(&table), BOSS_PLATES + (side < 0));
        table_close(&table);
    }
}

TEST(a_new_phase_cannot_be_wounded_until_it_has_lunged) {
    Table table = table_with_boss();
    wear_down(&table, BOSS_PLATES);
    wear_down(&table, BOSS_PLATES - 1);
    assert_int_equal(table.happened[HAPPENED_SPARK], 1);
    assert_int_equal(table.game.sector.armour, BOSS_PLATES);
    run_until(&table, idle, HAPPENED_SAUCER_SHOT);
    wear_down(&table, BOSS_PLATES - 1);
    assert_int_equal(table.game.sector.armour, BOSS_PLATES - 1);
    table_close(&table);
}

TEST(in_its_third_it_is_smaller_and_fires_along_the_lines_that_it_shows) {
    Table table = table_with_boss();
    wear_down(&table, BOSS_PLATES);
    const BossPhase *phase = boss_phase(BOSS_PLATES);
    assert_true(body_of(&table, newest(&table, KIND_BOSS)->id).shape.radius < BOSS_RADIUS);
    run(&table, idle, newest(&table, KIND_BOSS)->variant - BOSS_WIND_UP);
    const Vec2 shown = boss_shot_heading(newest(&table, KIND_BOSS), phase, phase->volley - 1);
    run(&table, idle, BOSS_WIND_UP + SECONDS(1) / 2);
    assert_int_equal(count_of(&table, KIND_SAUCER_SHOT), phase->volley);
    assert_near(vec2_distance(newest(&table, KIND_SAUCER_SHOT)->heading, shown), 0, 1e-9);
    table_close(&table);
}

TEST(beaten_it_can_do_no_harm_and_bursts_into_gold) {
    Table table = table_with_boss();
    wear_down(&table, 0);
    put_rock(&table, SIZE_LARGE, (Vec2){700, 500}, (Vec2){-130, 0});
    assert_int_equal(run_until(&table, idle, HAPPENED_BREAK).kind, KIND_BOSS);
    assert_at_least(count_of(&table, KIND_STEEL), 12);
    assert_nothing_overlaps(&table);
    run_until(&table, idle, HAPPENED_SECTOR_CLEAR);
    assert_int_equal(table.happened[HAPPENED_DEATH], 0);
    table_close(&table);
}

static void beat_boss(Table *table) {
    Entity *steel = newest(table, KIND_STEEL);
    table->game.sector.armour = 1;
    chain_make_live(&table->game, steel, players_only(0));
    boss_wound(&table->game, newest(table, KIND_BOSS), steel, (Vec2){0, 0});
    run_until(table, idle, HAPPENED_SECTOR_CLEAR);
    run(table, idle, SECTOR_PAUSE);
}

TEST(beating_it_wins_the_run_which_waits_and_then_goes_on_without_end) {
    const GameInput choosing = {.choice = 1};
    Table table = table_at_sector(1, sector_count());
    beat_boss(&table);
    run(&table, firing, SECONDS(60));
    assert_true(game_has_won(&table.game));
    assert_false(game_is_over(&table.game));
    assert_at_least((double)table.game.score, BOSS_POINTS);
    run(&table, choosing, 1);
    assert_true(game_is_choosing(&table.game));
    run(&table, choosing, 1);
    assert_int_equal(table.game.sector.number, sector_count() + 1);

    sector_begin(&table.game, 2 * sector_count());
    beat_boss(&table);
    assert_true(game_is_choosing(&table.game));
    assert_true(run_state(&table.game)->won);
    table_close(&table);
}

RUN_TESTS(CASE(shots_blasts_and_cold_rocks_do_not_hurt_it),
          CASE(a_carom_wounds_it_once_and_twice_as_deep_after_a_bank),
          CASE(it_shows_its_line_and_keeps_to_it),
          CASE(in_its_second_phase_only_the_open_side_can_be_wounded),
          CASE(a_new_phase_cannot_be_wounded_until_it_has_lunged),
          CASE(in_its_third_it_is_smaller_and_fires_along_the_lines_that_it_shows),
          CASE(beaten_it_can_do_no_harm_and_bursts_into_gold),
          CASE(beating_it_wins_the_run_which_waits_and_then_goes_on_without_end))
