#include "game/autopilot.h"
#include "support/check.h"
#include "system/memory.h"
#include "view/game/sounds.h"

typedef struct Levels {
    double peak, rms;
    double step; // the largest between neighbouring samples
    int crossings;
} Levels;

typedef struct Recording {
    Levels left, right;
} Recording;

static Levels measure(const float *samples, size_t frames) {
    Levels levels = {0};
    double before = samples[0];
    for (size_t frame = 0; frame < frames; frame++) {
        const double sample = samples[2 * frame];
        assert_true(isfinite(sample));
        levels.peak = real_max(levels.peak, fabs(sample));
        levels.rms += sample * sample / (double)frames;
        levels.step = real_max(levels.step, fabs(sample - before));
        levels.crossings += before < 0 && sample >= 0;
        before = sample;
    }
    levels.rms = sqrt(levels.rms);
    return levels;
}

// In small blocks, as a sound card asks for it, so that a seam between two would show as a step.
static Recording record(Synth *synth, double seconds) {
    enum { BLOCK = 80 };
    const size_t frames = (size_t)lround(seconds * SYNTH_RATE / BLOCK) * BLOCK;
    float *samples = memory_zeroed(2 * frames, sizeof *samples);
    for (size_t frame = 0; frame < frames; frame += BLOCK) {
        synth_render(synth, samples + 2 * frame, BLOCK);
    }
    const Recording recording = {measure(samples, frames), measure(samples + 1, frames)};
    free(samples);
    return recording;
}

static Synth synth_at(float volume) {
    return (Synth){.mix.volume = volume, .eased_volume = volume};
}

static Tone sine(float hz, float gain, float pan) {
    return (Tone){TIMBRE_SINE, hz, hz, 1, gain, 0, 0, pan};
}

TEST(a_tone_has_its_pitch_and_a_level_that_follows_the_volume) {
    for (int tenths = 0; tenths <= 10; tenths += 5) {
        Synth synth = synth_at((float)tenths / 10);
        synth_play(&synth, sine(440, 0.5F, -1));
        const Levels heard = record(&synth, 1).left;
        assert_near(heard.peak, 0.05 * tenths, 0.005);
        assert_near(heard.rms, 0.05 * tenths / sqrt(10), 0.002); // a sine under (1 - t)^2
        assert_near(heard.crossings, tenths ? 440 : 0, 1);
    }
}

TEST(a_tone_is_silent_before_its_delay_and_after_its_end) {
    Synth synth = synth_at(1);
    synth_play(&synth, (Tone){TIMBRE_BUZZ, 300, 600, 0.1F, 0.5F, 0.11F, 0, 0});
    assert_near(record(&synth, 0.1).left.peak, 0, 0);
    assert_between(record(&synth, 0.12).left.peak, 0.2, 0.3);
    assert_near(record(&synth, 0.1).left.peak, 0, 0);
}

TEST(panning_moves_a_tone_without_changing_its_power) {
    for (int quarter = 0; quarter <= 4; quarter++) {
        Synth synth = synth_at(1);
        synth_play(&synth, sine(440, 0.5F, (float)quarter / 2 - 1));
        const Recording heard = record(&synth, 1);
        const double power = pow(heard.left.rms, 2) + pow(heard.right.rms, 2);
        assert_near(power, 0.025, 0.0005);
        assert_near(pow(heard.right.rms, 2) / power, quarter / 4.0, 1e-5);
    }
}

TEST(the_limiter_holds_a_pile_of_tones_under_the_ceiling_and_then_lets_go) {
    Synth synth = synth_at(1);
    for (int i = 0; i < 2 * SYNTH_VOICES; i++) {
        synth_play(&synth, (Tone){(Timbre)(i % 3), 200, 100, 0.5F, 1.5F, 0, 0, 0});
    }
    assert_near(record(&synth, 1).left.peak, SYNTH_CEILING, 1e-6);
    synth_play(&synth, sine(440, 0.5F, -1));
    assert_near(record(&synth, 0.1).left.peak, 0.5, 0.005);
}

// A smooth sine of 100 Hz and height 1 moves by at most 0.0131 a sample.
TEST(nothing_clicks_when_tones_start_end_or_run_out_of_voices) {
    Synth synth = synth_at(1);
    for (int i = 0; i < 2 * SYNTH_VOICES; i++) {
        synth_play(&synth, (Tone){TIMBRE_SINE, 100, 100, 0.2025F, 1.0F / SYNTH_VOICES,
                                  0.01F * (float)i, 0, -1});
    }
    const Levels heard = record(&synth, 1).left;
    assert_between(heard.peak, 0.1, 0.3);
    assert_at_most(heard.step, 0.0131 * heard.peak + 0.0004);
}

TEST(muting_fades_instead_of_clicking) {
    Synth synth = synth_at(1);
    synth_play(&synth, sine(100, 0.8F, -1));
    record(&synth, 0.0125);
    synth.mix.volume = 0;
    const Levels fading = record(&synth, 0.2).left;
    assert_at_least(fading.peak, 0.6);
    assert_at_most(fading.step, 0.0131 * 0.8);
    assert_at_most(record(&synth, 0.1).left.peak, 1e-6);
}

TEST(a_game_is_heard_on_both_sides_and_stays_under_the_ceiling) {
    enum { TICKS = 20 * GAME_HZ };
    Synth synth = synth_at(1);
    Sounds sounds = {0};
    Game game;
    Error error;
    game_start(&game, &run_mode, 1);
    Vec2 power = {0, 0};
    for (int tick = 0; tick < TICKS; tick++) {
        assert_true(game_tick(&game, autopilot_input(&game, STYLE_CAROM), &error));
        sounds.tones.count = 0;
        sounds_take(&sounds, &game, game.events.items, game.events.count);
        sounds_tick(&sounds, &game);
        ARRAY_EACH (const Tone, tone, &sounds.tones) {
            synth_play(&synth, *tone);
        }
        const Recording heard = record(&synth, GAME_TICK);
        assert_at_most(real_max(heard.left.peak, heard.right.peak), SYNTH_CEILING + 1e-6);
        power =
            vec2_step(power, (Vec2){pow(heard.left.rms, 2), pow(heard.right.rms, 2)}, 1.0 / TICKS);
    }
    assert_between(sqrt(power.x), 0.03, 0.25);
    assert_between(sqrt(power.y), 0.03, 0.25);
    array_free(&sounds.tones);
    game_free(&game);
}

RUN_TESTS(CASE(a_tone_has_its_pitch_and_a_level_that_follows_the_volume),
          CASE(a_tone_is_silent_before_its_delay_and_after_its_end),
          CASE(panning_moves_a_tone_without_changing_its_power),
          CASE(the_limiter_holds_a_pile_of_tones_under_the_ceiling_and_then_lets_go),
          CASE(nothing_clicks_when_tones_start_end_or_run_out_of_voices),
          CASE(muting_fades_instead_of_clicking),
          CASE(a_game_is_heard_on_both_sides_and_stays_under_the_ceiling))
