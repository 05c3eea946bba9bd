#include "game/table_pilot.h"

#include "game/match.h"
#include "game/state/physics.h"

enum {
    TRIES = 24,
    SHORTLIST = 6, // of those, for which it looks at the reply
    REPLIES = 12,
    AIM_SPREAD = 4, // degrees either way, so that it finds cuts too
};

#define LEAST_POWER 0.2

typedef struct Try {
    Stroke stroke;
    int64_t gain; // in the striker's lead
} Try;

// Towards a piece that scores, or else anywhere, which is how it finds banks.
static Stroke any_stroke(const Game *game, Random *random) {
    const Entity *piece =
        &game->entities.items[random_below(random, (uint32_t)game->entities.count)];
    Stroke stroke = {.angle = random_between(random, 0, 360)};
    stroke.power = random_between(random, LEAST_POWER, 1);
    if (!piece->gone && (piece->kind == KIND_ROCK || piece->kind == KIND_BALL) &&
        random_chance(random, 0.7)) {
        const Vec2 way = physics_between(
            game->world, physics_motion(game->world, table_state(game)->cue).position,
            physics_motion(game->world, piece->id).position);
        stroke.angle =
            trig_degrees(atan2(way.y, way.x)) + random_between(random, -AIM_SPREAD, AIM_SPREAD);
    }
    return stroke_round(stroke);
}

// Leaves the position that follows in `after`.
static Try try_stroke(Game *after, const Game *game, Stroke stroke) {
    const int player = table_player(game);
    game_copy(after, game);
    table_play(after, stroke, NULL);
    return (Try){stroke, match_lead(after, player) - match_lead(game, player)};
}

// Fills `tries`, with the best first. The last third are the best aims so far at other powers,
// which often take as much and stop somewhere else.
static void try_strokes(const Game *game, Random random, Try *tries, int count) {
    Game after = {0};
    for (int i = 0; i < count; i++) {
        Stroke stroke = any_stroke(game, &random);
        stroke.angle = i < count - count / 3 ? stroke.angle : tries[i % 2].stroke.angle;
        const Try next = try_stroke(&after, game, stroke);
        int place = i;
        for (; place > 0 && tries[place - 1].gain < next.gain; place--) {
            tries[place] = tries[place - 1];
        }
        tries[place] = next;
    }
    game_free(&after);
}

static int64_t best_reply(const Game *game, Stroke stroke, Random random) {
    Game after = {0};
    Try replies[REPLIES] = {0};
    try_stroke(&after, game, stroke);
    if (!game_is_over(&after)) {
        try_strokes(&after, random, replies, REPLIES);
    }
    game_free(&after);
    return replies[0].gain;
}

Stroke table_pilot_stroke(const Game *game, TableStyle style, uint64_t seed) {
    Random seeds = {seed * MOST_STROKES + (uint64_t)table_state(game)->strokes};
    Try tries[TRIES];
    try_strokes(game, (Random){random_bits(&seeds)}, tries, TRIES);
    const Random for_replies = {random_bits(&seeds)};
    int best = 0;
    for (int i = 0; style == TABLE_CAREFUL && table_is_match(game) && i < SHORTLIST; i++) {
        tries[i].gain -= best_reply(game, tries[i].stroke, for_replies);
        best = tries[i].gain > tries[best].gain ? i : best;
    }
    return tries[best].stroke;
}
