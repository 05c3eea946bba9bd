#include "view/sounds.h"

#include "base/arena.h"

// Sounds that go on are short tones, started this many ticks apart so that they overlap.
enum { THRUST_GAP = 7, SIREN_GAP = 26, SHIELD_GAP = 12 };

#define WIDEST_PAN 0.8

typedef struct Recipe {
    Tone tones[3];
    double rumble;
} Recipe;

// clang-format off
static const Recipe recipes[HAPPENINGS] = {
    //                          timbre        from  to    seconds gain   delay  attack
    [HAPPENED_SHOT] =        {{{TIMBRE_BUZZ,  1250, 280,  0.13F,  0.17F, 0,     0, 0}}, 0},
    [HAPPENED_SAUCER_SHOT] = {{{TIMBRE_BUZZ,  520,  1100, 0.16F,  0.15F, 0,     0, 0}}, 0},
    [HAPPENED_BOUNCE] =      {{{TIMBRE_SINE,  420,  380,  0.12F,  0.5F,  0,     0, 0},
                               {TIMBRE_NOISE, 2600, 900,  0.03F,  0.4F,  0,     0, 0}}, 0},
    [HAPPENED_SPARK] =       {{{TIMBRE_SINE,  2300, 2000, 0.05F,  0.1F,  0,     0, 0}}, 0},
    [HAPPENED_BREAK] =       {{{TIMBRE_NOISE, 1300, 130,  0.45F,  0.9F,  0,     0, 0},
                               {TIMBRE_SINE,  120,  55,   0.22F,  0.35F, 0,     0, 0}}, 0.15},
    [HAPPENED_BLAST] =       {{{TIMBRE_NOISE, 1500, 50,   1.0F,   1.5F,  0,     0, 0},
                               {TIMBRE_SINE,  95,   32,   0.6F,   0.6F,  0,     0, 0}}, 0.7},
    [HAPPENED_SCORE] =       {{{TIMBRE_SINE,  440,  440,  0.4F,   0.3F,  0,     0, 0},
                               {TIMBRE_SINE,  660,  660,  0.4F,   0.2F,  0.06F, 0, 0}}, 0},
    [HAPPENED_LIVE] =        {{{TIMBRE_BUZZ,  220,  660,  0.22F,  0.16F, 0,     0, 0}}, 0.4},
    [HAPPENED_PICKUP] =      {{{TIMBRE_SINE,  660,  660,  0.15F,  0.3F,  0,     0, 0},
                               {TIMBRE_SINE,  990,  990,  0.3F,   0.3F,  0.08F, 0, 0}}, 0},
    [HAPPENED_SHOCKWAVE] =   {{{TIMBRE_NOISE, 200,  3000, 0.6F,   0.8F,  0,     0, 0},
                               {TIMBRE_SINE,  200,  40,   0.6F,   0.5F,  0,     0, 0}}, 0.6},
    [HAPPENED_WARP] =        {{{TIMBRE_SINE,  180,  1700, 0.35F,  0.22F, 0,     0.05F, 0}}, 0},
    [HAPPENED_DEATH] =       {{{TIMBRE_NOISE, 2600, 45,   1.5F,   1.5F,  0,     0, 0},
                               {TIMBRE_BUZZ,  330,  36,   1.1F,   0.3F,  0,     0, 0}}, 1},
    [HAPPENED_EXTRA_LIFE] =  {{{TIMBRE_BUZZ,  784,  784,  0.15F,  0.18F, 0,     0, 0},
                               {TIMBRE_BUZZ,  1047, 1047, 0.15F,  0.18F, 0.1F,  0, 0},
                               {TIMBRE_BUZZ,  1568, 1568, 0.45F,  0.18F, 0.2F,  0, 0}}, 0},
    [HAPPENED_WAVE_CLEAR] =  {{{TIMBRE_SINE,  392,  392,  0.5F,   0.3F,  0.2F,  0, 0},
                               {TIMBRE_SINE,  523,  523,  0.5F,   0.3F,  0.35F, 0, 0},
                               {TIMBRE_SINE,  784,  784,  1.0F,   0.3F,  0.5F,  0, 0}}, 0},
};
// clang-format on

static void play(Sounds *sounds, const Game *game, Vec2 point, Tone tone) {
    tone.pan =
        (float)(WIDEST_PAN * real_clamp(2 * point.x / arena_of(game->world).size.x - 1, -1, 1));
    array_push(&sounds->tones, tone);
}

static double pitch_of(const GameEvent *event) {
    static const double pentatonic[] = {1, 9.0 / 8, 5.0 / 4, 3.0 / 2, 5.0 / 3};
    switch (event->what) {
    case HAPPENED_BOUNCE:
    case HAPPENED_BREAK: // heavy things ring low
        return real_clamp(pow(3000 / real_max(event->mass, 1), 0.4), 0.45, 3);
    case HAPPENED_SCORE: // a carom climbs the scale
        return pentatonic[event->multiplier % 5] * real_min(1 + floor(event->multiplier / 5.0), 3);
    case HAPPENED_SHOT:
        return event->variant == POWER_RAIL ? 2.4 : 1;
    default:
        return 1;
    }
}

static double loudness_of(const GameEvent *event) {
    if (event->what == HAPPENED_BOUNCE) {
        return real_min(sqrt(event->size) / 1500, 1);
    }
    return event->what == HAPPENED_SCORE && event->multiplier == 1 ? 0 : 1;
}

static void sound_event(Sounds *sounds, const Game *game, const GameEvent *event) {
    const Recipe *recipe = &recipes[event->what];
    const float pitch = (float)pitch_of(event);
    const float loudness = (float)loudness_of(event);
    for (size_t i = 0; i < COUNT_OF(recipe->tones) && loudness > 0.05F; i++) {
        Tone tone = recipe->tones[i];
        tone.from_hz *= pitch;
        tone.to_hz *= pitch;
        tone.gain *= loudness;
        if (tone.seconds > 0) {
            play(sounds, game, event->point, tone);
        }
    }
    sounds->rumble = real_max(sounds->rumble, recipe->rumble);
}

static void hum(Sounds *sounds, const Game *game, const Entity *entity) {
    carom_Body body;
    if (!carom_body_get(game->world, entity->id, &body, NULL)) {
        return;
    }
    const bool ship = entity->id == game->ship.id;
    const Vec2 at = body.motion.position;
    if (ship && game->ship.thrusting && entity->age % THRUST_GAP == 0) {
        play(sounds, game, at, (Tone){TIMBRE_NOISE, 260, 200, 0.2F, 0.55F, 0, 0.05F, 0});
    }
    if (ship && game->ship.shielded && entity->age % SHIELD_GAP == 0) {
        play(sounds, game, at, (Tone){TIMBRE_SINE, 200, 220, 0.25F, 0.09F, 0, 0.08F, 0});
    }
    if (entity->kind == KIND_SAUCER && entity->age % SIREN_GAP == 0) {
        const float low = entity->variant == SIZE_LARGE ? 330 : 740;
        const bool rising = entity->age / SIREN_GAP % 2;
        play(sounds, game, at,
             (Tone){TIMBRE_BUZZ, rising ? low : 1.5F * low, rising ? 1.5F * low : low, 0.34F, 0.1F,
                    0, 0.06F, 0});
    }
}

void sounds_take(Sounds *sounds, const Game *game, const GameEvent *events, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sound_event(sounds, game, &events[i]);
    }
}

void sounds_tick(Sounds *sounds, const Game *game) {
    ARRAY_EACH (const Entity, entity, &game->entities) {
        hum(sounds, game, entity);
    }
}

void sounds_click(Sounds *sounds, bool chosen) {
    const float hz = chosen ? 880 : 587;
    array_push(&sounds->tones, (Tone){TIMBRE_SINE, hz, hz, chosen ? 0.12F : 0.05F, 0.2F, 0, 0, 0});
}
