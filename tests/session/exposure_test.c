// An exposure is checked against the impacts of the game as it was first played.

#include "game/autopilot.h"
#include "game/modes/run/run.h"
#include "game/modes/storm/sea.h"
#include "game/tables.h"
#include "session/exposure.h"
#include "support/check.h"
#include "system/scenes.h"
#include "system/world_arena.h"

#define AN_INSTANT 1e-9

// Each is timed from the start of the game.
typedef ARRAY(carom_Impact) Impacts;

static void keep_impacts(Impacts *impacts, const Game *game) {
    const carom_Impacts latest = carom_impacts(game->world);
    for (size_t i = 0; i < latest.count; i++) {
        carom_Impact impact = latest.items[i];
        impact.time += (double)(game->ticks - 1) * GAME_TICK;
        if (!sea_has_pebble(game, impact.b)) { // the higher id, so both are pebbles
            array_push(impacts, impact);
        }
    }
}

static bool involves(const carom_Impact *impact, const Trail *trail) {
    return impact->a == trail->id || impact->b == trail->id;
}

static const TrailPoint *point_at(const Trail *trail, double time) {
    ARRAY_EACH (const TrailPoint, point, &trail->points) {
        if (point->impact && fabs(point->time - time) < AN_INSTANT) {
            return point;
        }
    }
    return NULL;
}

// Each of the body's impacts is a point of the trail, and the trail has no others. Returns how
// many.
static int check_corners(const Trail *trail, const Impacts *impacts, const Arena *arena) {
    int corners = 0;
    ARRAY_EACH (const TrailPoint, point, &trail->points) {
        bool real = false;
        for (size_t i = 0; point->impact && i < impacts->count; i++) {
            const carom_Impact *impact = &impacts->items[i];
            real |= involves(impact, trail) && fabs(impact->time - point->time) < AN_INSTANT &&
                    vec2_length(arena_between(arena, impact->point, point->contact)) < 1e-6;
        }
        assert_int_equal(point->impact, real);
        if (point->impact && trail->kind != KIND_SHIP) { // whose shield changes its size
            assert_at_most(vec2_distance(point->position, point->contact),
                           trail->shape.radius + 0.1);
        }
        corners += point->impact;
    }
    ARRAY_EACH (const carom_Impact, impact, impacts) {
        if (involves(impact, trail) && trail->kind != KIND_SHIP &&
            impact->time > trail->points.items[0].time + AN_INSTANT &&
            impact->time < trail_end(trail)->time - AN_INSTANT) {
            assert_non_null(point_at(trail, impact->time));
        }
    }
    return corners;
}

static void check_continuous(const Trail *trail) {
    enum { FASTEST = 5000 }; // px/s
    for (const TrailPoint *to = trail->points.items + 1; to <= trail_end(trail); to++) {
        const double seconds = to->time - to[-1].time;
        assert_between(seconds, 0, GAME_TICK + AN_INSTANT);
        assert_at_most(vec2_distance(to[-1].position, to->position), FASTEST * seconds + 1e-6);
    }
}

static int check_trails(const Exposure *exposure, const Impacts *impacts) {
    const Arena arena = arena_of(exposure->still.world);
    int corners = 0;
    ARRAY_EACH (const Trail, trail, &exposure->trails) {
        check_continuous(trail);
        corners += check_corners(trail, impacts, &arena);
    }
    return corners;
}

// The autopilot plays until it has made a chain of this many links with every player in it, and
// that has gone quiet.
static void expose_chain(Exposure *exposure, GameSetup setup, int links) {
    Session session = {0};
    Impacts impacts = {0};
    session_start_game(&session, setup, (carom_Options){0});
    const Game *game = session.sim.game;
    const Chain *best = &game->stats.best;
    while (best->links < links || players_count(best->players) < setup.players ||
           game->ticks < best->latest + GAME_HZ) {
        assert_false(game_is_over(game));
        session_begin_tick(&session, autopilot_input(game, STYLE_CAROM));
        simulation_run(&session.sim, (carom_Until){.time = GAME_TICK}, &session.notice);
        keep_impacts(&impacts, game);
    }
    assert_true(exposure_of_chain(exposure, &session, best));
    exposure_develop(exposure, SIZE_MAX);
    assert_true(exposure->done);
    assert_int_equal(exposure->links.count, best->links);
    assert_near(vec2_distance(exposure->links.items[best->links - 1].point, best->point), 0, 0);
    assert_at_least(check_trails(exposure, &impacts), 2);
    assert_true(exposure->trails.items[0].strikes || !best->stroke);
    array_free(&impacts);
    session_free(&session);
}

TEST(in_every_sector_a_chain_has_true_paths_and_a_mark_for_each_link) {
    for (int sector = 1; sector <= 10; sector++) {
        Exposure exposure = {0};
        GameSetup setup = game_setup(&run_mode, (uint64_t)sector);
        setup.first_sector = sector;
        expose_chain(&exposure, setup, 4);
        assert_at_least(exposure.links.items[0].body.shape.radius + (sector == 10), 1);
        exposure_free(&exposure);
    }
}

TEST(a_team_chain_shows_a_stroke_by_each_player) {
    Exposure exposure = {0};
    GameSetup setup = game_setup(&run_mode, 2);
    setup.players = 2;
    setup.first_sector = 3;
    expose_chain(&exposure, setup, 4);
    int openings[MOST_PLAYERS] = {0};
    ARRAY_EACH (const Trail, trail, &exposure.trails) {
        openings[trail->player] += trail->opens;
    }
    assert_true(openings[0] == 1 && openings[1] == 1);
    exposure_free(&exposure);
}

TEST(a_storms_pebbles_leave_no_trails_of_their_own) {
    Exposure exposure = {0};
    expose_chain(&exposure, game_setup(&storm_mode, 5), 3);
    ARRAY_EACH (const Trail, trail, &exposure.trails) {
        assert_true(trail->id > storm_state(&exposure.still)->pebbles);
    }
    exposure_free(&exposure);
}

static void expose_table(Exposure *exposure, const char *name) {
    carom_Scene scene;
    Game game = {0};
    Strokes strokes;
    Impacts impacts = {0};
    Error error;
    assert_true(scene_load_table(&scene, name, &error) && table_start(&game, &scene, &error));
    assert_true(strokes_parse(text_of(scene.caption.solution), &strokes, &error));
    exposure_of_table(exposure, &game, &strokes);
    exposure_develop(exposure, SIZE_MAX);
    size_t scores = 0;
    for (size_t next = 0; next < strokes.count || !table_is_at_rest(&game);) {
        const bool strikes = table_is_at_rest(&game);
        const GameInput input = {.strikes = strikes, .stroke = strokes.items[strikes ? next++ : 0]};
        assert_true(game_tick(&game, input, &error));
        keep_impacts(&impacts, &game);
        ARRAY_EACH (const GameEvent, event, &game.events) {
            scores += event->what == HAPPENED_SCORE;
        }
    }
    assert_int_equal(table_hash(&exposure->game), table_hash(&game));
    assert_int_equal(exposure->links.count, scores);
    check_trails(exposure, &impacts);
    size_t cues = 0;
    ARRAY_EACH (const Trail, trail, &exposure->trails) {
        cues += trail->kind == KIND_CUE;
    }
    assert_int_equal(cues, strokes.count);
    array_free(&impacts);
    game_free(&game);
    carom_world_destroy(scene.world);
}

// Cloth slows a ball without turning it.
static void check_straight_between_impacts(const Trail *trail) {
    for (const TrailPoint *at = trail->points.items + 1; at < trail_end(trail); at++) {
        const Vec2 before = vec2_sub(at->position, at[-1].position);
        const Vec2 after = vec2_sub(at[1].position, at->position);
        assert_true(at->impact || fabs(vec2_cross(before, after)) < 1e-6);
    }
}

TEST(every_table_has_true_paths_a_cue_ball_for_each_stroke_and_a_mark_for_each_score) {
    for (size_t i = 0; scene_builtin_table(i).text[0]; i++) {
        Exposure exposure = {0};
        expose_table(&exposure, scene_builtin_table(i).text);
        for (size_t trail = 0; trail < exposure.trails.count && !exposure.flashes.count; trail++) {
            check_straight_between_impacts(&exposure.trails.items[trail]);
        }
        ARRAY_EACH (const LinkMark, link, &exposure.links) {
            assert_at_least(link->body.shape.radius, 1);
        }
        exposure_free(&exposure);
    }
}

TEST(a_path_goes_straight_on_across_a_wrapped_edge) {
    Exposure exposure = {0};
    expose_table(&exposure, "wrap");
    const Arena arena = arena_of(exposure.still.world);
    assert_false(rect_contains(arena_rect(&arena), trail_end(exposure.trails.items)->position));
    exposure_free(&exposure);
}

RUN_TESTS(CASE(in_every_sector_a_chain_has_true_paths_and_a_mark_for_each_link),
          CASE(a_team_chain_shows_a_stroke_by_each_player),
          CASE(a_storms_pebbles_leave_no_trails_of_their_own),
          CASE(every_table_has_true_paths_a_cue_ball_for_each_stroke_and_a_mark_for_each_score),
          CASE(a_path_goes_straight_on_across_a_wrapped_edge))
