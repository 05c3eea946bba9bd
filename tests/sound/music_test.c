#include "game/game.h"
#include "game/modes/run/sector.h"
#include "game/modes/run/sector_plan.h"
#include "support/check.h"
#include "view/game/sounds.h"

enum { BAR_FRAMES = COMPOSE_BAR * COMPOSE_STEP_FRAMES, TEN_MINUTES = 4500 }; // steps

typedef struct Heard {
    double peak, rms;
    double click; // the largest fourth difference, which is small for all but the highest pitches
} Heard;

static Synth *synth_in(Mood mood) {
    Synth *synth = memory_zeroed(1, sizeof *synth);
    synth->mix = (Mix){1, 1, mood};
    return synth;
}

static Heard listen(Synth *synth, size_t bars) {
    const size_t count = 2 * bars * BAR_FRAMES;
    float *samples = memory_zeroed(count, sizeof *samples);
    synth_render(synth, samples, count / 2);
    Heard heard = {0};
    for (size_t i = 8; i < count; i++) {
        heard.peak = real_max(heard.peak, fabsf(samples[i]));
        heard.rms += (double)samples[i] * samples[i] / (double)count;
        const float *at = samples + i;
        heard.click =
            real_max(heard.click, fabsf(at[0] - 4 * at[-2] + 6 * at[-4] - 4 * at[-6] + at[-8]));
    }
    heard.rms = sqrt(heard.rms);
    free(samples);
    return heard;
}

static int note_of(float hz) {
    const double note = 12 * log2(hz / 220.0);
    assert_near(note, round(note), 1e-4);
    return (int)lround(note);
}

TEST(every_theme_is_heard_and_never_needs_the_limiter) {
    for (Theme theme = THEME_TITLE; theme < THEMES; theme++) {
        Synth *synth = synth_in((Mood){theme, 1, 1});
        const Heard heard = listen(synth, 3);
        assert_between(heard.rms, 0.03, 0.12);
        assert_at_most(heard.peak, 0.6);
        free(synth);
    }
}

// These moods have no drums. A jump of 0.004 between two samples would fail.
TEST(changing_the_theme_or_the_volume_does_not_click) {
    Synth *synth = synth_in((Mood){0});
    const Mix mixes[] = {{1, 1, {.theme = THEME_TABLE}},
                         {1, 0, {.theme = THEME_TABLE}},
                         {1, 1, {.theme = THEME_RUN}},
                         {1, 1, {.theme = THEME_TITLE}},
                         {1, 1, {.theme = THEME_SILENCE}}};
    for (size_t i = 0; i < COUNT_OF(mixes); i++) {
        synth->mix = mixes[i];
        assert_at_most(listen(synth, 1).click, 0.01);
    }
    listen(synth, 6);
    assert_at_most(listen(synth, 1).peak, 1e-7);
    free(synth);
}

TEST(its_own_volume_leaves_the_game_as_loud_as_it_was) {
    Synth *synth = synth_in((Mood){THEME_BOSS, 1, 1});
    synth->mix.music_volume = 0;
    assert_near(listen(synth, 1).peak, 0, 0);
    synth_play(synth, (Tone){TIMBRE_SINE, 440, 440, 1, 0.5F, 0, 0, -1});
    assert_near(listen(synth, 1).peak, 0.5, 0.005);
    free(synth);
}

// A sound card asks for even blocks, and a browser for whatever its last frame took.
TEST(the_samples_are_the_same_however_they_are_asked_for) {
    static float whole[2 * BAR_FRAMES];
    static float pieces[2 * BAR_FRAMES];
    Synth *one = synth_in((Mood){THEME_STORM, 1, 1});
    Synth *other = synth_in(one->mix.mood);
    synth_render(one, whole, BAR_FRAMES);
    Random random = {1};
    for (size_t done = 0, count = 0; done < BAR_FRAMES; done += count) {
        count = (size_t)real_min(random_below(&random, 2000), (double)(BAR_FRAMES - done));
        synth_render(other, pieces + 2 * done, count);
    }
    assert_memory_equal(whole, pieces, sizeof whole);
    free(one);
    free(other);
}

// Counts the notes of a step, checks that they are in A minor, and notes when each will end.
static int check_step(Mood mood, unsigned step, int *sounding) {
    static const bool in_key[12] = {1, 0, 1, 1, 0, 1, 0, 1, 1, 0, 1, 0};
    Voices voices = {0};
    compose_step(&voices, mood, step);
    int count = 0;
    for (; voices.all[count].tone.seconds > 0; count++) {
        const Tone *tone = &voices.all[count].tone;
        if (tone->from_hz == tone->to_hz && tone->timbre != TIMBRE_HISS) {
            const int note = (note_of(tone->from_hz) + 48) % 12;
            assert_true(in_key[note] || (mood.theme == THEME_BOSS && note == 1)); // B flat
        }
        for (unsigned i = 0; (float)i <= tone->seconds * SYNTH_RATE / COMPOSE_STEP_FRAMES; i++) {
            sounding[step + i]++;
        }
    }
    return count;
}

static int notes_in_ten_minutes(Mood mood) {
    int sounding[TEN_MINUTES + 4 * COMPOSE_BAR] = {0};
    int notes = 0;
    for (unsigned step = 0; step < TEN_MINUTES; step++) {
        notes += check_step(mood, step, sounding);
        assert_between(sounding[step], 3, SYNTH_VOICES);
    }
    return notes;
}

TEST(ten_minutes_stay_in_key_and_within_the_voices_and_tension_fills_them) {
    for (Theme theme = THEME_TITLE; theme < THEMES; theme++) {
        assert_true(notes_in_ten_minutes((Mood){theme, 0, 0}) <
                    notes_in_ten_minutes((Mood){theme, 1, 1}));
    }
}

TEST(a_chain_climbs_the_scale_even_when_its_links_come_at_once) {
    const int climb[] = {12, 15, 17, 19, 22};
    Game game;
    game_start(&game, &run_mode, 1);
    Sounds sounds = {0};
    game.ticks = GAME_HZ;
    for (int links = 1; links <= 100; links++) {
        sounds_take(&sounds, &game, &(GameEvent){.what = HAPPENED_SCORE, .chain.links = links}, 1);
    }
    assert_int_equal(sounds.tones.count, COUNT_OF(climb));
    for (size_t i = 0; i < COUNT_OF(climb); i++) {
        assert_int_equal(note_of(sounds.tones.items[i].from_hz), climb[i]);
        assert_near(sounds.tones.items[i].delay, 0.07 * (double)i, 1e-6);
    }
    array_free(&sounds.tones);
    game_free(&game);
}

TEST(the_mood_follows_the_game) {
    Game game;
    game_start(&game, &run_mode, 1);
    const Mood start = game_mood(&game);
    game.sector.ticks = SECONDS(60);
    game.stats.open[0].links = 5;
    assert_at_least(game_mood(&game).tension, start.tension + 0.4);
    assert_near(game_mood(&game).sparkle - start.sparkle, 1, 0);
    sector_begin(&game, sector_count());
    assert_int_equal(game_mood(&game).theme, THEME_BOSS);
    run_state(&game)->wait = WAIT_ENDING;
    assert_int_equal(game_mood(&game).theme, THEME_VICTORY);
    game_free(&game);
}

RUN_TESTS(CASE(every_theme_is_heard_and_never_needs_the_limiter),
          CASE(changing_the_theme_or_the_volume_does_not_click),
          CASE(its_own_volume_leaves_the_game_as_loud_as_it_was),
          CASE(the_samples_are_the_same_however_they_are_asked_for),
          CASE(ten_minutes_stay_in_key_and_within_the_voices_and_tension_fills_them),
          CASE(a_chain_climbs_the_scale_even_when_its_links_come_at_once),
          CASE(the_mood_follows_the_game))
