#include "view/game/sounds.h"

#include "base/arena.h"
#include "view/game/praise.h"
#include "view/game/shield.h"

// Sounds that go on are short tones, started this many ticks apart so that they overlap.
enum { THRUST_GAP = 7, SIREN_GAP = 26, SHIELD_GAP = 12, WARNING_GAP = 20 };

// Steps of the scale. A chain that reaches the top goes round its last octave.
enum { FIRST_CHIME = 5, TOP_CHIME = 17, OCTAVE = 5 };

#define WIDEST_PAN 0.8
#define CHIME_GAP 0.07 // s
#define CHIME_LATEST 0.3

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
    [HAPPENED_LIVE] =        {{{TIMBRE_BUZZ,  220,  660,  0.22F,  0.16F, 0,     0, 0}}, 0.4},
    [HAPPENED_PICKUP] =      {{{TIMBRE_SINE,  660,  660,  0.15F,  0.3F,  0,     0, 0},
                               {TIMBRE_SINE,  880,  880,  0.3F,   0.3F,  0.08F, 0, 0}}, 0},
    [HAPPENED_SHOCKWAVE] =   {{{TIMBRE_NOISE, 200,  3000, 0.6F,   0.8F,  0,     0, 0},
                               {TIMBRE_SINE,  200,  40,   0.6F,   0.5F,  0,     0, 0}}, 0.6},
    [HAPPENED_WARP] =        {{{TIMBRE_SINE,  180,  1700, 0.35F,  0.22F, 0,     0.05F, 0}}, 0},
    [HAPPENED_HURT] =        {{{TIMBRE_NOISE, 2000, 200,  0.35F,  1.1F,  0,     0, 0},
                               {TIMBRE_BUZZ,  440,  110,  0.35F,  0.3F,  0,     0, 0}}, 0.8},
    [HAPPENED_DEATH] =       {{{TIMBRE_NOISE, 2600, 45,   1.5F,   1.5F,  0,     0, 0},
                               {TIMBRE_BUZZ,  330,  36,   1.1F,   0.3F,  0,     0, 0}}, 1},
    [HAPPENED_ARC] =         {{{TIMBRE_BUZZ,  2400, 700,  0.12F,  0.14F, 0,     0, 0}}, 0},
    [HAPPENED_WOUND] =       {{{TIMBRE_BUZZ,  140,  70,   0.4F,   0.3F,  0,     0, 0},
                               {TIMBRE_NOISE, 2200, 200,  0.3F,   0.8F,  0,     0, 0}}, 0.6},
    [HAPPENED_PHASE] =       {{{TIMBRE_BUZZ,  55,   110,  1.2F,   0.3F,  0,     0.2F, 0},
                               {TIMBRE_BUZZ,  58,   117,  1.2F,   0.3F,  0,     0.2F, 0}}, 0.8},
    [HAPPENED_EXTRA_LIFE] =  {{{TIMBRE_BUZZ,  784,  784,  0.15F,  0.18F, 0,     0, 0},
                               {TIMBRE_BUZZ,  1047, 1047, 0.15F,  0.18F, 0.1F,  0, 0},
                               {TIMBRE_BUZZ,  1568, 1568, 0.45F,  0.18F, 0.2F,  0, 0}}, 0},
    [HAPPENED_TEAM] =        {{{TIMBRE_BUZZ,  262,  523,  0.5F,   0.2F,  0,     0, 0},
                               {TIMBRE_BUZZ,  392,  784,  0.5F,   0.2F,  0,     0, 0},
                               {TIMBRE_BELL,  1568, 1568, 1.2F,   0.3F,  0.3F,  0, 0}}, 0.6},
    [HAPPENED_POCKET] =      {{{TIMBRE_SINE,  520,  110,  0.25F,  0.45F, 0,     0, 0},
                               {TIMBRE_NOISE, 500,  120,  0.1F,   0.5F,  0.18F, 0, 0}}, 0.3},
    [HAPPENED_SECTOR_CLEAR] =  {{{TIMBRE_SINE,  392,  392,  0.5F,   0.3F,  0.2F,  0, 0},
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
    switch (event->what) {
    case HAPPENED_BOUNCE:
    case HAPPENED_BREAK: // heavy things ring low
        return real_clamp(pow(3000 / real_max(event->mass, 1), 0.4), 0.45, 3);
    case HAPPENED_SHOT: // the second gun is a fourth lower
        return event->player ? 0.75 : 1;
    default:
        return 1;
    }
}

static double loudness_of(const GameEvent *event) {
    return event->what == HAPPENED_BOUNCE ? real_min(sqrt(event->size) / 1500, 1) : 1;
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

static Tone bell(int step, float seconds, float gain, double delay) {
    const float hz = tone_hz(tone_scale(step));
    return (Tone){TIMBRE_BELL, hz, hz, seconds, gain, (float)delay, 0, 0};
}

// Each link is a step up the scale. Links that come together, as in a blast, take turns.
static void chime(Sounds *sounds, const Game *game, const GameEvent *event) {
    const double now = (double)game->ticks * GAME_TICK;
    const double wait = sounds->latest_chime + CHIME_GAP - now;
    const double delay = wait > 2 * CHIME_LATEST
                             ? 0
                             : real_max(wait, 0); // a long wait is left over from another game
    const int climbed = FIRST_CHIME + event->chain.links - 1;
    const int step = climbed <= TOP_CHIME
                         ? climbed
                         : TOP_CHIME - OCTAVE + 1 + (climbed - TOP_CHIME - 1) % OCTAVE;
    if (delay <= CHIME_LATEST) {
        play(sounds, game, event->point, bell(step, 0.6F, 0.42F - 0.013F * (float)step, delay));
        sounds->latest_chime = now + delay;
    }
}

// A run up the scale that ends in a chord. A higher grade makes the run longer.
static void flourish(Sounds *sounds, int grade) {
    const int notes = 1 + 2 * grade;
    for (int i = 0; i < notes; i++) {
        array_push(&sounds->tones, bell(6 + i, 0.3F, 0.14F, 0.06 * i));
    }
    static const int chord[] = {6, 8, 9, 11}; // C major
    for (size_t i = 0; i < COUNT_OF(chord); i++) {
        array_push(&sounds->tones, bell(chord[i], 1.4F, 0.11F, 0.06 * notes));
    }
}

void sounds_fanfare(Sounds *sounds) {
    flourish(sounds, PRAISE_GRADES + 1);
}

static void hum(Sounds *sounds, const Game *game, const Entity *entity) {
    carom_Body body;
    if (!carom_body_get(game->world, entity->id, &body, NULL)) {
        return;
    }
    const Ship *ship = entity->kind == KIND_SHIP ? &game->ships[entity->player] : NULL;
    const Vec2 at = body.motion.position;
    if (ship && ship->thrusting && entity->age % THRUST_GAP == 0) {
        play(sounds, game, at, (Tone){TIMBRE_NOISE, 260, 200, 0.2F, 0.55F, 0, 0.05F, 0});
    }
    if (ship && ship->shielded && entity->age % SHIELD_GAP == 0) {
        play(sounds, game, at, (Tone){TIMBRE_SINE, 200, 220, 0.25F, 0.09F, 0, 0.08F, 0});
    }
    // A low shield beeps, and an empty one growls when its key is pressed.
    if (ship && game_last_input(game, ship).shield && game_shield_is_low(game, ship) &&
        entity->age % WARNING_GAP == 0) {
        const float hz = ship->shielded ? 1320 : 110;
        play(sounds, game, at, (Tone){TIMBRE_BUZZ, hz, 0.9F * hz, 0.08F, 0.16F, 0, 0, 0});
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
        const GameEvent *event = &events[i];
        sound_event(sounds, game, event);
        if (event->what == HAPPENED_SCORE && event->chain.links) {
            chime(sounds, game, event);
        } else if (event->what == HAPPENED_CHAIN_END && praise_grade(&event->chain)) {
            flourish(sounds, praise_grade(&event->chain));
        }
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
