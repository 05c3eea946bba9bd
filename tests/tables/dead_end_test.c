// When a table is said to be lost, and above all when it is not.

#include "setup.h"

#include "game/modes/table/table_dead_end.h"

// A wall down the middle, with a gap of 34 px.
#define KEYHOLE "box x=500 y=141.5 w=20 h=283 mass=fixed\nbox x=500 y=458.5 w=20 h=283 mass=fixed\n"
#define WALL "box x=500 y=300 w=20 h=600 mass=fixed\n"
#define ROCK_BEYOND "circle x=900 y=100 r=15 role=target\n"
#define POCKET_BEYOND "circle x=900 y=500 r=30 mass=fixed response=sensor\n"
#define NEAR_POCKET "circle x=100 y=60 r=30 mass=fixed response=sensor\n"

static DeadEnd dead_end_after(const char *text, Stroke stroke) {
    Game start = open_table(text);
    Game game = {0};
    assert_int_equal(table_dead_end(&start, NULL).piece, 0);
    judge_play(&game, &start, &stroke, 1);
    const DeadEnd end = table_dead_end(&game, &start);
    game_free(&game);
    game_free(&start);
    return end;
}

static bool starts_lost(const char *text) {
    Game game = open_table(text);
    const bool lost = table_dead_end(&game, NULL).piece;
    game_free(&game);
    return lost;
}

TEST(each_cause_is_named) {
    static const struct {
        const char *text;
        Stroke stroke;
        const char *why;
    } cases[] = {
        {ARENA ROCK_BEYOND CUE KEYHOLE NEAR_POCKET "circle x=100 y=200 r=10 role=steel\n",
         {270, 0.15},
         "Nothing can reach the marked rock: the steel that it needed is in a pocket."},
        {ARENA ROCK_BEYOND CUE KEYHOLE NEAR_POCKET "circle x=100 y=200 r=10 role=ball\n",
         {270, 0.15},
         "the gold ball that it needed was pocketed too soon"},
        {ARENA ROCK_BEYOND CUE KEYHOLE "circle x=300 y=300 r=10 role=steel\n",
         {0, 0.27},
         "the steel that it needed has rolled away"},
        {ARENA "circle x=560 y=300 r=18 role=ball\n" CUE WALL POCKET_BEYOND
               "circle x=450 y=300 r=15 role=explosive\n",
         {0, 0.3},
         "marked gold ball: the explosive that it needed is spent"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const DeadEnd end = dead_end_after(cases[i].text, cases[i].stroke);
        assert_int_equal(end.piece, 1);
        assert_contains(end.why.text, cases[i].why);
    }
}

TEST(a_gold_ball_needs_a_way_to_a_pocket) {
    Game game = open_table(ARENA CUE KEYHOLE POCKET_BEYOND "circle x=300 y=300 r=18 role=ball\n"
                                                           "circle x=300 y=100 r=9 role=target\n");
    assert_contains(table_dead_end(&game, NULL).why.text, "sealed off from every pocket");
    game_free(&game);
}

TEST(a_gap_is_open_to_a_ball_that_just_fits) {
    assert_false(starts_lost(ARENA KEYHOLE ROCK_BEYOND "circle x=99 y=99 r=17 role=cue\n"));
    assert_true(starts_lost(ARENA KEYHOLE ROCK_BEYOND "circle x=99 y=99 r=17.5 role=cue\n"));
}

TEST(every_way_past_a_wall_is_allowed_for) {
    static const char *const ways[] = {
        "arena w=1000 h=600 edges=wrap\n" CUE ROCK_BEYOND
        "tiles size=200\nrow tiles=X\nrow tiles=X\nrow tiles=X\n",
        ARENA CUE ROCK_BEYOND "box x=500 y=300 w=20 h=600 mass=fixed groups=1 ignores=2\n"
                              "circle x=200 y=300 r=20 role=steel groups=2\n",
        ARENA CUE WALL ROCK_BEYOND "circle x=200 y=300 r=20 mass=kinematic\n",
        ARENA CUE WALL ROCK_BEYOND "circle x=500 y=300 r=40 role=steel\n",
        ARENA CUE KEYHOLE ROCK_BEYOND "box x=200 y=300 w=90 h=20 role=steel\n",
        ARENA CUE KEYHOLE ROCK_BEYOND "box x=500 y=300 w=300 h=6 role=bar\n"
                                      "circle x=620 y=330 r=20 role=steel\n",
        ARENA CUE KEYHOLE ROCK_BEYOND "circle x=515 y=300 r=12 role=steel\n",
        ARENA CUE WALL "circle x=450 y=300 r=9 role=explosive\ncircle x=570 y=300 r=9 "
                       "role=explosive\ncircle x=699 y=300 r=10 role=target\n",
        "arena w=1000 h=600 gy=100\n" CUE WALL ROCK_BEYOND,
        ARENA WALL ROCK_BEYOND NEAR_POCKET
        "circle x=470 y=300 r=20 role=cue\n" // it may come back on the far side
        "circle x=200 y=300 r=90 role=steel\n",
    };
    assert_true(starts_lost(ARENA CUE WALL ROCK_BEYOND));
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        if (starts_lost(ways[i])) {
            fail_msg("called lost: %s", ways[i]);
        }
    }
}

// Walls with gaps about a ball wide, and pieces of every kind among them.
static Phrase random_piece(Random *random, int index) {
    static const char *const roles[] = {"role=target",    "role=target", "role=ball",
                                        "role=explosive", "role=steel",  "role=steel"};
    const double x = round(random_between(random, 30, 570));
    const double y = round(random_between(random, 30, 270));
    const double size = round(random_between(random, 6, 20));
    switch (index) {
    case 0:
        return text_format("circle x=%g y=%g r=%g role=cue\n", x, y, size);
    case 1:
        return text_format("circle x=%g y=%g r=25 mass=fixed response=sensor\n", x, y);
    case 2:
        return text_format("box x=%g y=%g w=%g h=6 role=bar\n", x, y, 5 * size);
    case 3:
    case 4:
        return text_format("box x=%d y=%g w=%g h=400 mass=fixed\nbox x=%d y=%g w=8 h=400 "
                           "mass=fixed\n",
                           200 * index - 400, y - 200 - size, size, 200 * index - 400, y + 200);
    default:
        return text_format("circle x=%g y=%g r=%g %s\n", x, y, size,
                           roles[(size_t)index % COUNT_OF(roles)]);
    }
}

static bool try_random_table(Game *game, Random *random) {
    char text[2000];
    int length = snprintf(text, sizeof text, "arena w=600 h=300 edges=%s\n",
                          random_between(random, 0, 1) < 0.25 ? "wrap" : "walls");
    for (int i = 0; i < 12; i++) {
        length += snprintf(text + length, sizeof text - (size_t)length, "%s",
                           random_piece(random, i).text);
    }
    Error error;
    return try_table(game, text, &error);
}

// This is stronger than that no clear follows a dead end, and random play can test it.
TEST(random_play_never_takes_a_piece_that_was_called_lost) {
    enum { TABLES = 20, STROKES = 8 };
    Random random = {22};
    int dead_ends = 0;
    for (int tables = 0; tables < TABLES;) {
        Game game = {0};
        if (!try_random_table(&game, &random)) {
            continue;
        }
        tables++;
        carom_Id lost[STROKES] = {0};
        for (int i = 0; i < STROKES; i++) {
            const uint64_t hash = table_hash(&game);
            lost[i] = table_dead_end(&game, NULL).piece;
            dead_ends += lost[i] != 0;
            assert_true(table_hash(&game) == hash);
            play(&game, random_between(&random, 0, 360), random_between(&random, 0.5, 1));
        }
        for (int i = 0; i < STROKES; i++) {
            assert_true(!lost[i] || game_entity(&game, lost[i]));
        }
        game_free(&game);
    }
    assert_at_least(dead_ends, TABLES);
}

RUN_TESTS(CASE(each_cause_is_named), CASE(a_gold_ball_needs_a_way_to_a_pocket),
          CASE(a_gap_is_open_to_a_ball_that_just_fits), CASE(every_way_past_a_wall_is_allowed_for),
          CASE(random_play_never_takes_a_piece_that_was_called_lost))
