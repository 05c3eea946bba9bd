#include "sound/compose.h"

#include "base/hash.h"

// A phrase is four chords. A section is a phrase played twice, with a tune of its own.
enum { PHRASE_CHORDS = 4, PROGRESSIONS = 4, MOTIF_STEPS = 2 * COMPOSE_BAR };
enum { LOWEST_TUNE_STEP = 3, HIGHEST_TUNE_STEP = 10 }; // of the scale

#define STEP_SECONDS ((float)COMPOSE_STEP_FRAMES / SYNTH_RATE)

typedef struct Chord {
    int root;     // for the bass
    int notes[3]; // close together, so that little moves from one chord to the next
} Chord;

// By the usual names: capitals are major, and H is B flat.
static Chord chord_named(char name) {
    static const char names[] = "aCdeFGHg";
    static const Chord chords[] = {{-12, {0, 3, 7}},  {-21, {-2, 3, 7}}, {-19, {0, 5, 8}},
                                   {-17, {-2, 5, 7}}, {-16, {0, 3, 8}},  {-14, {-2, 2, 5}},
                                   {-11, {1, 5, 8}},  {-14, {-2, 1, 5}}};
    return chords[strchr(names, name) - names];
}

// Rhythms have a character for each step, and repeat: 'x' is a note, 'o' a soft one, '.' a rest.
typedef struct Style {
    const char *progressions[PROGRESSIONS];
    unsigned chord_bars;
    float least_tension;
    bool sparse; // the tune leaves out half its notes
    const char *bass, *kick;
    const char *arpeggio;
    Timbre voice; // of the tune and the arpeggio
    int octave;   // of the tune
} Style;

// clang-format off
static const Style styles[THEMES] = {
    [THEME_TITLE]   = {{"aFCG", "FCGa", "adFG", "FGaa"}, 2, 0.3F,  false, "x.......o.....o.", ".",                "x.",       TIMBRE_BELL, 0},
    [THEME_TABLE]   = {{"CFaG", "FCdG", "CaFF", "dFCG"}, 2, 0.1F,  true,  "x.........o.....", ".",                "x.",       TIMBRE_BELL, 0},
    [THEME_RUN]     = {{"aFCG", "adFe", "FGaa", "dFaG"}, 2, 0,     false, "x..o..x...o.x...", "x.....o.x.......", "x.",       TIMBRE_BELL, 0},
    [THEME_DRIFT]   = {{"FCFG", "FaFC", "dFCC", "FGeF"}, 2, 0.1F,  true,  "x...........o...", "x...............", "x..",      TIMBRE_SINE, 1},
    [THEME_CHANT]   = {{"dCda", "dFCd", "daGd", "FCdd"}, 2, 0.1F,  true,  "x.......x.......", "x.......o.......", "x...",     TIMBRE_WARM, -1},
    [THEME_ARCADE]  = {{"CGaF", "CFGG", "FGCa", "CaFG"}, 1, 0.3F,  false, "x.o.x.o.x.o.x.oo", "x...",             "xo",       TIMBRE_BUZZ, 0},
    [THEME_REEL]    = {{"GCGF", "GFCG", "CGdG", "GGFC"}, 1, 0.2F,  false, "x..o..",           "x.....",           "x.o",      TIMBRE_WARM, 1},
    [THEME_CASCADE] = {{"aGFe", "FedC", "CGaF", "dCGa"}, 2, 0.3F,  true,  "x.....o.........", "x.........o.....", "xooo",     TIMBRE_BELL, 1},
    [THEME_MACHINE] = {{"aaGa", "eeFe", "aadd", "FeaG"}, 1, 0.3F,  true,  "x.xo.ox.",         "x...x..o",         "x..x..o.", TIMBRE_BUZZ, -1},
    [THEME_ABYSS]   = {{"eFeF", "edFe", "aFee", "FdeF"}, 2, 0.15F, true,  "x..o............", "x..o............", "x....",    TIMBRE_SINE, 0},
    [THEME_ANVIL]   = {{"adae", "aFde", "ddaa", "FGae"}, 1, 0.4F,  false, "xo..xo..x.o.xo..", "x...x...x..ox...", "..x.",     TIMBRE_BELL, -1},
    [THEME_BOSS]    = {{"aHag", "aadH", "aFgH", "dHaa"}, 1, 0.6F,  true,  "x.oox.o.x.oox.oo", "x..ox...x..ox...", "x.",       TIMBRE_BELL, 0},
    [THEME_STORM]   = {{"aGFG", "daFG", "FadG", "aCdF"}, 2, 0.45F, true,  "o.x.",             "x...",             "x.",       TIMBRE_BELL, 0},
    [THEME_VICTORY] = {{"FGCC", "CGaF", "FCdG", "CFGC"}, 1, 0.45F, false, "x.....o.x...o...", "x.......",         "x.",       TIMBRE_BELL, 0},
};
// clang-format on

// Where a step falls, and what plays it.
typedef struct Moment {
    Voices *voices;
    const Style *style;
    Mood mood;
    unsigned step, phrase;
    Chord chord;
    uint64_t dice; // the same throughout a section
} Moment;

static float accent(const char *rhythm, unsigned step) {
    const char mark = rhythm[step % strlen(rhythm)];
    return mark == 'x' ? 1 : mark == 'o' ? 0.55F : 0;
}

// A part fades in as the tension rises past its entry.
static float presence(const Moment *at, double entry) {
    return (float)real_clamp((at->mood.tension - entry) / 0.2, 0, 1);
}

static void strike(const Moment *at, Tone tone) {
    if (tone.gain > 0.002F) {
        voices_play(at->voices, tone);
    }
}

static Tone note(Timbre timbre, int pitch, float steps, float gain, float pan) {
    return (Tone){timbre, tone_hz(pitch), tone_hz(pitch), steps * STEP_SECONDS, gain, 0, 0.004F,
                  pan};
}

static void play_pad(const Moment *at) {
    const unsigned steps = at->style->chord_bars * COMPOSE_BAR;
    for (int i = 0; i < 3 && at->step % steps == 0; i++) {
        Tone tone = note(TIMBRE_WARM, at->chord.notes[i], 1.6F * (float)steps, 0.075F,
                         0.6F * (float)(i - 1));
        tone.attack = tone.seconds / 5;
        strike(at, tone);
    }
}

static void play_bass(const Moment *at) {
    const float level = accent(at->style->bass, at->step) * (0.35F + 0.65F * presence(at, 0.1));
    Tone tone = note(TIMBRE_WARM, at->chord.root, 7 - 4.5F * at->mood.tension, 0.17F * level, 0);
    tone.attack = 0.012F;
    strike(at, tone);
}

static void play_arpeggio(const Moment *at) {
    static const char *const orders[] = {"0121", "012", "2101", "021202", "0212"};
    const char *order = orders[(at->dice >> 8U) % COUNT_OF(orders)];
    const int pitch = at->chord.notes[order[at->step / 2 % strlen(order)] - '0'];
    const float side = at->step / 2 % 2 ? 0.5F : -0.5F;
    const float level = accent(at->style->arpeggio, at->step);
    if (level > 0) {
        strike(at, note(at->style->voice, pitch, 3, 0.06F * level * presence(at, 0.25), side));
    } else {
        strike(at, note(TIMBRE_BELL, pitch + 12, 1.5F, 0.035F * presence(at, 0.7), side));
    }
    strike(at, note(TIMBRE_SINE, at->chord.notes[at->step % 3] + 24, 2, 0.04F * at->mood.sparkle,
                    -side));
}

static void play_drums(const Moment *at) {
    const float kick = 0.24F * accent(at->style->kick, at->step) * presence(at, 0.4);
    const float hat = 0.04F * accent("o.x.o.xo", at->step) * presence(at, 0.5);
    const float snare =
        0.12F * accent("....x.......x.......x.......x..o", at->step) * presence(at, 0.7);
    strike(at, (Tone){TIMBRE_SINE, 120, 36, 0.2F, kick, 0, 0, 0});
    strike(at, (Tone){TIMBRE_HISS, 4000, 4000, 0.05F, hat, 0, 0, 0.3F});
    strike(at, (Tone){TIMBRE_NOISE, 3500, 1200, 0.15F, snare, 0, 0, -0.2F});
    if (at->mood.theme == THEME_STORM && at->step % (4 * COMPOSE_BAR) == 0) { // a gust
        strike(at, (Tone){TIMBRE_NOISE, 250, 1600, 7, 0.25F, 0, 3, at->phrase % 2 ? 0.5F : -0.5F});
    }
}

// A walk on the scale, by small moves, which turns back at the ends of its range.
static int walk(const char *rhythm, unsigned steps, uint64_t dice) {
    static const int moves[] = {-2, -1, -1, -1, 1, 1, 1, 2};
    Random random = {dice};
    int place = 5 + (int)random_below(&random, 4);
    for (unsigned step = 0; step < steps; step++) {
        const int move = rhythm[step] == '.' ? 0 : moves[random_below(&random, COUNT_OF(moves))];
        place += place + move < LOWEST_TUNE_STEP || place + move > HIGHEST_TUNE_STEP ? -move : move;
    }
    return place;
}

// A note that is a semitone from one of the chord's moves on up the scale.
static int consonant(const Chord *chord, int place) {
    for (int i = 0; i < 3; i++) {
        const int interval = (tone_scale(place) - chord->notes[i] + 12) % 12;
        if (interval == 1 || interval == 11) {
            return consonant(chord, place + 1);
        }
    }
    return tone_scale(place);
}

// A motif, an answer, the motif again and a new answer. One phrase in four has a rest from it.
static void play_tune(const Moment *at) {
    static const char rhythms[][MOTIF_STEPS + 1] = {
        "x.....o.x...o...x...............", "x..o..x.....o.o.x.......o.......",
        "....x.o.x.....o.x...x...........", "x...o.o.x.....x.........o.o.....",
        "..o.x...x..o..x.....x...........", "x.......o.o.x...x.....o.x......."};
    const unsigned motif = at->step / MOTIF_STEPS % 4;
    const unsigned step = at->step % MOTIF_STEPS;
    const uint64_t dice = hash_integer(at->dice, motif % 2 ? motif : 0);
    const char *rhythm = rhythms[(dice >> 16U) % COUNT_OF(rhythms)];
    const float level = accent(rhythm, step);
    if (at->phrase % 4 != 3 && level > (at->style->sparse ? 0.9F : 0)) {
        const int pitch = consonant(&at->chord, walk(rhythm, step, dice)) + 12 * at->style->octave;
        // The tune gets quieter during a chain, which plays notes of its own.
        strike(at, note(at->style->voice, pitch, 10, 0.1F * level * (1 - at->mood.sparkle), 0.15F));
    }
}

void compose_step(Voices *voices, Mood mood, unsigned step) {
    if (mood.theme == THEME_SILENCE) {
        return;
    }
    const Style *style = &styles[mood.theme];
    const unsigned chord = step / (style->chord_bars * COMPOSE_BAR);
    const unsigned section = chord / PHRASE_CHORDS / 2;
    mood.tension = style->least_tension + (1 - style->least_tension) * mood.tension;
    const Moment at = {
        voices,
        style,
        mood,
        step,
        chord / PHRASE_CHORDS,
        chord_named(style->progressions[section % PROGRESSIONS][chord % PHRASE_CHORDS]),
        hash_integer(hash_scramble(mood.theme), section)};
    play_pad(&at);
    play_bass(&at);
    play_arpeggio(&at);
    play_drums(&at);
    play_tune(&at);
}
