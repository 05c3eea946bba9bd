// The rules of a match, and what is promised of the tables for two.

#include "setup.h"

#include "game/match.h"
#include "game/table_pilot.h"
#include "system/asset.h"
#include "system/scenes.h"

#define ROCK_AT(x) "circle x=" #x " y=300 r=15 role=target\n"

enum { LONGEST_HINT = 90 };

static Game open_match(const char *text, int first_player) {
    Game game = open_table(text);
    match_start(&game, first_player);
    return game;
}

#define assert_scores(game, first, second)                                                         \
    do {                                                                                           \
        assert_int_equal((game).ships[0].score, first);                                            \
        assert_int_equal((game).ships[1].score, second);                                           \
        assert_int_equal((game).score, (first) + (second));                                        \
    } while (0)

TEST(each_scores_what_their_stroke_takes_and_par_pays_nothing) {
    for (int first = 0; first < MOST_PLAYERS; first++) {
        Game game =
            open_match(ARENA "caption par=9\n" CUE ROCK_AT(200) ROCK_AT(600) ROCK_AT(700), first);
        assert_int_equal(table_player(&game), first);
        play(&game, 0, 0.2);
        assert_int_equal(table_player(&game), !first);
        assert_int_equal(match_strokes_left(&game, first), MATCH_STROKES_EACH - 1);
        assert_int_equal(match_strokes_left(&game, !first), MATCH_STROKES_EACH);
        play(&game, 0, 0.5);
        assert_true(game_is_over(&game));
        assert_scores(game, first ? 300 : 100, first ? 100 : 300);
        assert_int_equal(match_leader(&game), !first);
        game_free(&game);
    }
}

TEST(a_pocketed_cue_ball_pays_the_other_player) {
    Game game = open_match(
        ARENA CUE ROCK_AT(200) "circle x=400 y=300 r=30 mass=fixed response=sensor\n", 0);
    play(&game, 0, 0.5);
    assert_true(game_is_over(&game));
    assert_scores(game, 100, TABLE_SCRATCH_POINTS);
    assert_int_equal(match_leader(&game), 1);
    game_free(&game);
}

TEST(a_stalemate_ends_in_a_draw) {
    Game game = open_match(ARENA CUE FAR_TARGET, 0);
    for (int i = 0; i < 2 * MATCH_STROKES_EACH; i++) {
        assert_false(game_is_over(&game));
        play(&game, 0, 0.01);
    }
    assert_true(game_is_over(&game));
    assert_int_equal(match_strokes_left(&game, 0) + match_strokes_left(&game, 1), 0);
    assert_int_equal(match_leader(&game), MATCH_DRAWN);
    game_free(&game);
}

static void check_table_for_two(const char *name) {
    carom_Scene scene;
    Game game;
    assert_true(scene_load_builtin(&scene, name, NULL) && table_start(&game, &scene, NULL));
    assert_true(scene.caption.title[0] && !strpbrk(scene.caption.title, "\"\\")); // as JSON needs
    assert_in_range(strlen(scene.caption.text), 1, LONGEST_HINT);
    assert_string_equal(scene.warning, "");
    assert_null(asset_find(text_format("scenes/%s.scene", name).text));
    assert_null(asset_find(text_format("tables/%s.scene", name).text));
    match_start(&game, 0);
    while (!game_is_over(&game)) {
        assert_true(table_play(&game, table_pilot_stroke(&game, TABLE_GREEDY, 1), NULL));
    }
    assert_at_least(table_state(&game)->strokes, 5);
    assert_true(game.ships[0].score > 0 && game.ships[1].score > 0);
    game_free(&game);
    carom_world_destroy(scene.world);
}

TEST(each_table_for_two_takes_several_strokes) {
    size_t count = 0;
    for (; scene_builtin_match(count).text[0]; count++) {
        check_table_for_two(scene_builtin_match(count).text);
    }
    assert_at_least((double)count, 6);
}

RUN_TESTS(CASE(each_scores_what_their_stroke_takes_and_par_pays_nothing),
          CASE(a_pocketed_cue_ball_pays_the_other_player), CASE(a_stalemate_ends_in_a_draw),
          CASE(each_table_for_two_takes_several_strokes))
