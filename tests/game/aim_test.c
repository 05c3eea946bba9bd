#include "game/aim.h"
#include "game/autopilot.h"
#include "game/modes/run/sector_plan.h"
#include "game/table.h"
#include "game/tables.h"

static const GameInput charging = {.ships[0] = {.thrust = true, .shield = true}};

#define assert_same_point(a, b) assert_memory_equal(&(a), &(b), sizeof(Vec2))

// What the lines of a test have held, so that it cannot pass on empty ones.
typedef struct Seen {
    int caroms, victims, banks, wraps, deaths;
} Seen;

static void check_impact(const Game *game, const AimEvent *event, carom_Id striker) {
    const carom_Impacts impacts = carom_impacts(game->world);
    int found = 0;
    ARRAY_EACH (const carom_Impact, impact, &impacts) {
        found += impact->time == event->time && vec2_distance(impact->point, event->point) == 0 &&
                 ((impact->a == striker && impact->b == event->id) ||
                  (impact->b == striker && impact->a == event->id));
    }
    assert_true(found > 0);
}

// What the line promised is paid, and the stroke is a hit, not a miss.
static void check_score(const Game *game, const AimLine *line) {
    const GameEvent *score = NULL;
    ARRAY_EACH (const GameEvent, event, &game->events) {
        const bool here = vec2_distance(event->point, line->victim.point) == 0;
        score = event->what == HAPPENED_SCORE && here && !score ? event : score;
    }
    assert_int_equal(score ? score->points : 0, line->points_paid);
    const Chain *chain = score ? &score->chain : &(Chain){0};
    const int links = chain->links < MOST_LINKS ? chain->links : MOST_LINKS;
    assert_int_equal(chain->points, (int64_t)chain->worth * links * chain->streak);
    assert_true(!aim_line_caroms(line) || chain->links > 0);
    assert_true(chain->links != 1 || !chain->stroke || chain->streak > 1);
}

// A leg's last point in a tick, unless it ends in that tick, is where its body ends the tick.
static void check_paths(const Game *game, const AimLine *line) {
    const Arena arena = arena_of(game->world);
    for (const AimLeg *leg = line->legs; leg < line->legs + line->leg_count; leg++) {
        const AimPoint *points = line->points.items + leg->start;
        for (size_t i = 0; i + 1 < leg->count; i++) {
            if (points[i].tick == game->ticks && points[i + 1].tick > game->ticks) {
                const Vec2 real = physics_motion(game->world, leg->id).position;
                assert_at_most(vec2_length(arena_between(&arena, real, points[i].position)), 1e-9);
            }
        }
    }
}

static void check_tick(const Game *game, const AimLine *line) {
    check_paths(game, line);
    if (game->ticks == line->contact.tick) {
        check_impact(game, &line->contact, line->legs[0].id);
    }
    if (game->ticks == line->victim.tick) {
        check_impact(game, &line->victim, line->legs[line->leg_count - 1].id);
        check_score(game, line);
    }
    if (game->ticks == line->death.tick) {
        assert_int_equal(game->death.tick, game->ticks);
        assert_same_point(game->death.point, line->death.point);
    }
}

static void count_line(Seen *seen, const AimLine *line, const Arena *arena) {
    seen->caroms += aim_line_caroms(line);
    seen->victims += aim_line_caroms(line) && line->victim.tick;
    seen->deaths += line->death.tick > 0;
    bool wraps = false;
    ARRAY_EACH (const AimPoint, point, &line->points) {
        seen->banks += point->bounce;
        wraps = wraps || !rect_contains(arena_rect(arena), point->position);
    }
    seen->wraps += wraps;
}

// Plays on in whole ticks, as a player would who changed nothing, but for one tap if it is a shot.
static void check_line(const Game *start, const AimLine *line, GameInput input, Seen *seen) {
    if (!line->leg_count) {
        return;
    }
    Game game = {0};
    Error error;
    game_copy(&game, start);
    assert_int_equal(game_run_tick(&game, whole_tick, &error), CAROM_AT_END);
    check_tick(&game, line);
    while (game.ticks < line->points.items[line->points.count - 1].tick) {
        GameInput now = input;
        now.ships[0].fire =
            now.ships[0].fire || (line->legs[0].kind == KIND_SHOT && game.ticks == start->ticks);
        assert_true(game_tick(&game, now, &error));
        check_tick(&game, line);
    }
    const Arena arena = arena_of(start->world);
    count_line(seen, line, &arena);
    game_free(&game);
}

// Stops the autopilot's game in mid-tick now and then, and tries a ram and a shot from there.
static void check_sector(uint64_t seed, int sector, Seen *seen) {
    Table table = table_at_sector(seed, sector);
    Game *game = &table.game;
    game->ships[0].shield = seed % 2 ? 1.5 * game_blow_cost(game) : 1;
    game->upgrades = seed % 2 ? 0 : (unsigned)random_below(&game->random, 1U << UPGRADES);
    Aim aim = {0};
    Error error;
    for (int tick = 1; tick < SECONDS(8) && !game_is_over(game); tick++) {
        assert_true(game_begin_tick(game, autopilot_input(game, STYLE_SHOOT), &error));
        if (tick % 60 == 0) {
            game_run_tick(game, (carom_Until){.time = 0.4 * GAME_TICK}, &error);
            const uint64_t hash = game_hash(game);
            aim_ram(&aim, game, charging);
            check_line(game, &aim.line, charging, seen);
            aim_ram(&aim, game, (GameInput){.ships[0] = {.thrust = true}});
            check_line(game, &aim.line, (GameInput){.ships[0] = {.thrust = true}}, seen);
            aim_shot(&aim, game, idle);
            check_line(game, &aim.line, idle, seen);
            assert_int_equal(game_hash(game), hash);
        }
        game_run_tick(game, whole_tick, &error);
    }
    aim_free(&aim);
    table_close(&table);
}

TEST(the_line_comes_true_in_every_sector) {
    Seen seen = {0};
    for (int sector = 1; sector <= sector_count(); sector++) {
        const int before = seen.victims;
        for (uint64_t seed = 1; seed <= 2; seed++) {
            check_sector(seed, sector, &seen);
        }
        assert_true(seen.victims > before);
    }
    assert_true(seen.banks > 0 && seen.wraps > 0 && seen.deaths > 0);
}

TEST(a_shot_at_steel_shows_its_victim_and_one_at_a_rock_shows_nothing) {
    Table table = table_open();
    const carom_Id steel = put_steel(&table, 600, 500);
    const carom_Id rock = put_target(&table, 760, 500);
    Aim aim = {0};
    aim_shot(&aim, &table.game, idle);
    assert_int_equal(aim.line.contact.id, steel);
    const AimLeg *legs = aim.line.legs;
    assert_near(vec2_distance(legs[0].last.motion.position, legs[1].first.motion.position),
                STEEL_RADIUS + SHOT_RADIUS, 1e-3);
    assert_int_equal(aim.line.victim.id, rock);
    assert_int_equal(aim.line.points_paid, fire_once_until(&table, HAPPENED_SCORE).points);
    put_target(&table, 560, 500);
    aim_shot(&aim, &table.game, idle);
    assert_int_equal(aim.line.leg_count, 0);
    aim_free(&aim);
    table_close(&table);
}

TEST(steel_passes_the_line_on_to_steel) {
    Table table = table_open();
    put_steel(&table, 580, 500);
    const carom_Id second = put_steel(&table, 650, 500);
    const carom_Id rock = put_target(&table, 730, 500);
    Aim aim = {0};
    aim_shot(&aim, &table.game, idle);
    assert_int_equal(aim.line.leg_count, 3);
    assert_int_equal(aim.line.legs[2].id, second);
    assert_int_equal(aim.line.victim.id, rock);
    aim_free(&aim);
    table_close(&table);
}

TEST(a_shield_that_will_run_out_first_shows_the_death) {
    Table table = table_open();
    put_target(&table, 700, 500);
    Aim aim = {0};
    aim_ram(&aim, &table.game, charging);
    assert_true(aim_line_caroms(&aim.line) && !aim.line.death.tick);
    table.game.ships[0].shield = 0.15;
    aim_ram(&aim, &table.game, charging);
    run_until(&table, charging, HAPPENED_DEATH);
    assert_int_equal(aim.line.death.tick, table.game.ticks);
    aim_ram(&aim, &table.game, charging);
    assert_int_equal(aim.line.leg_count, 0);
    aim_free(&aim);
    table_close(&table);
}

static void finish_line(Aim *aim, const Game *game) {
    for (int frame = 0; !aim_update(aim, game); frame++) {
        assert_true(frame < AIM_MOST_WORK / AIM_FRAME_WORK);
    }
}

TEST(once_the_shot_is_fired_the_line_stays_with_it) {
    Table table = table_open();
    put_steel(&table, 900, 505);
    Aim aim = {0};
    finish_line(&aim, &table.game);
    const AimEvent promised = aim.line.contact;
    assert_true(promised.tick > 0);
    run(&table, firing, 1);
    run(&table, (GameInput){.ships[0] = {.turn = 127}}, 30);
    finish_line(&aim, &table.game);
    assert_int_equal(aim.line.contact.tick, promised.tick);
    assert_same_point(aim.line.contact.point, promised.point);
    aim_free(&aim);
    table_close(&table);
}

TEST(a_crowd_spreads_the_same_line_over_frames) {
    Table table = table_open();
    for (int i = 0; i < 150; i++) {
        put_target(&table, 100 + 60 * (i % 50), 2000 + 60 * floor(i / 50.0));
    }
    put_target(&table, 700, 500);
    run(&table, charging, 1);
    Aim whole = {0};
    Aim spread = {0};
    aim_ram(&whole, &table.game, charging);
    assert_false(aim_update(&spread, &table.game));
    assert_between((double)spread.work, AIM_FRAME_WORK, 1.1 * AIM_FRAME_WORK);
    run(&table, idle, 2);
    finish_line(&spread, &table.game);
    assert_true(aim_line_caroms(&spread.line));
    assert_int_equal(game_hash(&spread.future), game_hash(&whole.future));
    aim_free(&whole);
    aim_free(&spread);
    table_close(&table);
}

static void preview(Aim *aim, const Game *game, Stroke stroke) {
    Error error;
    Game *copy = aim_begin(aim, game);
    assert_true(game_begin_tick(copy, (GameInput){.strikes = true, .stroke = stroke}, &error));
    aim_follow(aim, table_state(game)->cue, idle, SECONDS(3));
}

TEST(on_a_table_the_line_ends_at_a_goal_or_shows_a_scratch) {
    static const char text[] = "arena w=1000 h=600 version=2\n"
                               "circle x=300 y=300 r=16 role=cue\n"
                               "circle x=500 y=300 r=16 role=ball\n"
                               "circle x=700 y=300 r=34 mass=fixed response=sensor\n"
                               "circle x=100 y=300 r=34 mass=fixed response=sensor\n";
    carom_Scene scene = {0};
    Game game = {0};
    Aim aim = {0};
    Error error;
    assert_true(carom_scene_parse(&scene, "table", text, strlen(text), &error));
    assert_true(table_start(&game, &scene, &error));
    preview(&aim, &game, (Stroke){180, 0.8});
    assert_true(aim.line.death.tick && !aim.line.victim.tick);
    preview(&aim, &game, (Stroke){0, 0.8});
    assert_int_equal(aim.line.leg_count, 2);
    assert_near(aim.line.legs[0].last.motion.position.x, 500 - 32, 1e-3);
    assert_near(aim.line.victim.point.x, 700 - 34, 17);
    assert_true(table_play(&game, (Stroke){0, 0.8}, &error) && table_is_cleared(&game));
    aim_free(&aim);
    game_free(&game);
    carom_world_destroy(scene.world);
}

RUN_TESTS(CASE(on_a_table_the_line_ends_at_a_goal_or_shows_a_scratch),
          CASE(the_line_comes_true_in_every_sector),
          CASE(a_shot_at_steel_shows_its_victim_and_one_at_a_rock_shows_nothing),
          CASE(steel_passes_the_line_on_to_steel),
          CASE(a_shield_that_will_run_out_first_shows_the_death),
          CASE(once_the_shot_is_fired_the_line_stays_with_it),
          CASE(a_crowd_spreads_the_same_line_over_frames))
