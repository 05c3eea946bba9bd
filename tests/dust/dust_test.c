// The dust: how much there is, what moves it, and that it changes nothing else.

#include "dust/allowance.h"
#include "dust/dust.h"
#include "dust/grains.h"
#include "dust/pushers.h"
#include "game/autopilot.h"
#include "game/modes/run/sector.h"
#include "game/modes/run/sector_plan.h"
#include "game/state/entity.h"
#include "game/state/physics.h"
#include "support/check.h"

enum { OPEN_SPACE = 2, THE_EYE = 8 }; // sectors

typedef struct Dusty {
    Game game;
    Dust dust;
} Dusty;

static void tick(Dusty *dusty, GameInput input) {
    Error error;
    assert_true(dust_tick_with_game(&dusty->dust, &dusty->game, input, &error));
}

static void idle(Dusty *dusty, int ticks) {
    for (int i = 0; i < ticks; i++) {
        tick(dusty, (GameInput){0});
    }
}

static Dusty start(int sector, size_t most) {
    Dusty dusty = {.dust.most = most};
    game_start(&dusty.game, &run_mode, 3);
    sector_begin(&dusty.game, sector);
    idle(&dusty, 1);
    return dusty;
}

static void finish(Dusty *dusty) {
    dust_clear(&dusty->dust);
    game_free(&dusty->game);
}

static int grains_within(const Dust *dust, Vec2 centre, double reach) {
    int count = 0;
    for (carom_Id id = DUST_FIRST_ID; (id = carom_body_next(dust->world, id));) {
        count += vec2_distance(physics_motion(dust->world, id).position, centre) < reach;
    }
    return count;
}

TEST(every_sector_starts_with_thousands_of_grains_and_none_inside_a_body) {
    Dusty dusty = start(OPEN_SPACE, DUST_USUAL);
    for (int sector = 1; sector <= sector_count(); sector++) {
        sector_begin(&dusty.game, sector);
        idle(&dusty, 1);
        assert_in_range(dusty.dust.grains, 2000, DUST_USUAL);
        assert_int_equal(grains_within(&dusty.dust, (Vec2){0, 0}, INFINITY), dusty.dust.grains);
        pushers_follow(&dusty.dust, &dusty.game);
        for (carom_Id id = DUST_FIRST_ID; (id = carom_body_next(dusty.dust.world, id));) {
            const Vec2 position = physics_motion(dusty.dust.world, id).position;
            assert_false(pushers_cover(&dusty.dust, position, 0.1));
        }
    }
    finish(&dusty);
}

TEST(no_amount_of_dust_changes_the_game) {
    static const size_t amounts[] = {300, 0, 50, 900, 1, 400};
    Dusty clean = start(1, 0);
    Dusty dusty = start(1, 0);
    for (int i = 0; i < SECONDS(24); i++) {
        dusty.dust.most = amounts[(size_t)i / (size_t)SECONDS(2) % COUNT_OF(amounts)];
        tick(&clean, autopilot_input(&clean.game, STYLE_CAROM));
        tick(&dusty, autopilot_input(&dusty.game, STYLE_CAROM));
        assert_int_equal(game_hash(&dusty.game), game_hash(&clean.game));
        assert_true(dusty.dust.grains <= dusty.dust.most);
    }
    assert_true(dusty.game.score > 0 && dusty.dust.grains > 200);
    finish(&clean);
    finish(&dusty);
}

TEST(grains_hit_each_other_and_the_bodies_alike_under_any_broad_phase) {
    Dusty grid = start(OPEN_SPACE, 1500);
    Dusty other = start(OPEN_SPACE, 1500);
    const carom_Options options = {.broad = carom_broad_method(1), .cell_size = 20};
    assert_true(carom_world_set_options(other.game.world, &options, NULL));
    int hits[2] = {0};
    for (int i = 0; i < SECONDS(1); i++) {
        idle(&grid, 1);
        idle(&other, 1);
        const carom_Impacts impacts = carom_impacts(grid.dust.world);
        ARRAY_EACH (const carom_Impact, impact, &impacts) {
            hits[dust_is_grain(impact->a)]++;
        }
    }
    assert_true(hits[0] > 10 && hits[1] > 10);
    assert_ptr_equal(carom_world_options(other.dust.world).broad, options.broad);
    assert_true(carom_world_options(other.dust.world).cell_size == 20);
    assert_int_equal(carom_world_hash(other.dust.world), carom_world_hash(grid.dust.world));
    finish(&grid);
    finish(&other);
}

TEST(a_break_adds_dust_and_a_blast_clears_it) {
    Dusty dusty = start(OPEN_SPACE, DUST_USUAL);
    const Vec2 centre = dusty.game.sector.spawn;
    const int before = grains_within(&dusty.dust, centre, 100);
    dust_take_event(&dusty.dust, &(GameEvent){.what = HAPPENED_BREAK, .point = centre, .size = 50});
    idle(&dusty, 1);
    assert_true(grains_within(&dusty.dust, centre, 100) > before + 100);
    dust_take_event(&dusty.dust,
                    &(GameEvent){.what = HAPPENED_BLAST, .point = centre, .size = BLAST_REACH});
    idle(&dusty, SECONDS(1) / 2);
    assert_true(grains_within(&dusty.dust, centre, 100) < 40);
    finish(&dusty);
}

TEST(a_well_gathers_a_disc) {
    Dusty dusty = start(THE_EYE, 1000);
    const Vec2 well = vec2_scale(arena_of(dusty.game.world).size, 0.5);
    const int before = grains_within(&dusty.dust, well, 120);
    ARRAY_EACH (Entity, entity, &dusty.game.entities) {
        if (entity->kind != KIND_WELL) {
            entity_remove(&dusty.game, entity);
        }
    }
    for (int i = 0; i < SECONDS(6); i++) { // the game waits, or it would send more rocks
        dust_begin_tick(&dusty.dust, &dusty.game);
        dust_run(&dusty.dust, GAME_TICK);
    }
    assert_true(grains_within(&dusty.dust, well, 120) > 3 * before / 2);
    finish(&dusty);
}

// A heavy box closes squarely on a wall, with a row of grains between them that cannot get away.
TEST(pinched_grains_are_crushed_and_cost_few_impacts) {
    Dusty dusty = start(1, 200);
    const Outline box = outline_box((Vec2){60, 200});
    const carom_Body press = {.shape = physics_polygon(box.points, 4, 1),
                              .motion = {.position = {60, 340}, .velocity = {-300, 0}},
                              .mass = 1e6};
    const carom_Id id = physics_add(dusty.game.world, press);
    carom_shape_release(press.shape);
    const size_t before = dusty.dust.grains;
    for (int i = 0; i < 40; i++) {
        grains_add_debris(&dusty.dust, (Vec2){10, 260 + 4 * i}, (Vec2){0, 0}, TINT_ROCK);
    }
    assert_int_equal(dusty.dust.grains, before + 40);
    for (int i = 0; i < SECONDS(1) / 4; i++) {
        idle(&dusty, 1);
        assert_true(carom_impacts(dusty.dust.world).count < 2000);
    }
    assert_true(dusty.dust.grains < before + 20);
    const Vec2 real = physics_motion(dusty.game.world, id).position;
    assert_true(vec2_distance(physics_motion(dusty.dust.world, id).position, real) < 1e-6);
    finish(&dusty);
}

// The share of a square of grains that is left after a tick.
static double share_left_of_square(double spacing) {
    enum { SIDE = 60 };
    Dusty dusty = start(OPEN_SPACE, 100);
    Random random = {1};
    dusty.dust.most = DUST_USUAL;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            grains_add_debris(&dusty.dust, (Vec2){50 + spacing * column, 50 + spacing * row},
                              random_vector(&random, 500, 600), TINT_ROCK);
        }
    }
    const double before = (double)dusty.dust.grains;
    idle(&dusty, 1);
    const double share = (double)dusty.dust.grains / before;
    finish(&dusty);
    return share;
}

TEST(a_dense_clump_is_thinned_at_once) {
    assert_true(share_left_of_square(3) < 0.8);
    assert_true(share_left_of_square(10) > 0.99);
}

TEST(the_storm_has_none) {
    Dusty dusty = {.dust.most = DUST_USUAL};
    game_start(&dusty.game, &storm_mode, 1);
    idle(&dusty, 1);
    assert_null(dusty.dust.world);
    finish(&dusty);
}

// Frames on a machine that takes this share of real time for all of the dust.
static double share_after(Allowance *allowance, double load, int seconds) {
    for (int frame = 0; frame < 60 * seconds; frame++) {
        allowance_count_frame(allowance, 1.0 / 60, load * allowance_share(allowance) / 60);
    }
    return allowance_share(allowance);
}

TEST(a_slow_machine_gets_less_dust_and_then_holds_steady) {
    Allowance allowance = {0};
    assert_true(share_after(&allowance, 0.3, 10) == 1);
    allowance_count_frame(&allowance, 5, 5); // one stall is forgiven
    assert_true(share_after(&allowance, 0.3, 2) == 1);
    const double thinned = share_after(&allowance, 2, 10);
    assert_true(thinned > 0.1 && thinned < 0.25);
    assert_true(share_after(&allowance, 2, 10) == thinned);
    assert_true(share_after(&allowance, 0.1, 10) == 1);
}

RUN_TESTS(CASE(every_sector_starts_with_thousands_of_grains_and_none_inside_a_body),
          CASE(no_amount_of_dust_changes_the_game),
          CASE(grains_hit_each_other_and_the_bodies_alike_under_any_broad_phase),
          CASE(a_break_adds_dust_and_a_blast_clears_it), CASE(a_well_gathers_a_disc),
          CASE(pinched_grains_are_crushed_and_cost_few_impacts),
          CASE(a_dense_clump_is_thinned_at_once), CASE(the_storm_has_none),
          CASE(a_slow_machine_gets_less_dust_and_then_holds_steady))
