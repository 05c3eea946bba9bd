#include "sound/synth.h"

#define TAU 6.2831853F
#define STEP (1.0F / SYNTH_RATE)
#define SHORTEST_ATTACK 0.002F
#define LIMITER_RELEASE 0.9998F // each sample: about a tenth of a second
#define VOLUME_EASE 0.002F

void synth_play(Synth *synth, Tone tone) {
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++) {
        if (voice->tone.seconds == 0) {
            *voice = (Voice){.tone = tone, .time = -tone.delay};
            return;
        }
    }
}

static float next_wave(Voice *voice, float hz, Random *noise) {
    voice->phase += hz * STEP;
    voice->phase -= floorf(voice->phase);
    if (voice->tone.timbre == TIMBRE_NOISE) {
        const float share = fminf(TAU * hz * STEP, 1);
        voice->filter[0] += share * ((float)random_between(noise, -1, 1) - voice->filter[0]);
        voice->filter[1] += share * (voice->filter[0] - voice->filter[1]);
        return voice->filter[1] / sqrtf(share); // makes up for what the filter took out
    }
    const float sine = sinf(TAU * voice->phase);
    return voice->tone.timbre == TIMBRE_BUZZ ? sine / (0.35F + fabsf(sine)) : sine;
}

static void add_voice(Voice *voice, float *samples, size_t frames, Random *noise) {
    const Tone tone = voice->tone;
    const float left = sqrtf((1 - tone.pan) / 2);
    const float right = sqrtf((1 + tone.pan) / 2);
    const float glide = logf(tone.to_hz / tone.from_hz);
    for (size_t frame = 0; frame < frames && voice->tone.seconds > 0; frame++) {
        voice->time += STEP;
        const float done = voice->time / tone.seconds;
        if (done >= 1) {
            voice->tone.seconds = 0;
        } else if (done > 0) {
            const float rise = fminf(voice->time / fmaxf(tone.attack, SHORTEST_ATTACK), 1);
            const float level = tone.gain * rise * (1 - done) * (1 - done);
            const float sample = level * next_wave(voice, tone.from_hz * expf(glide * done), noise);
            samples[2 * frame] += left * sample;
            samples[2 * frame + 1] += right * sample;
        }
    }
}

void synth_render(Synth *synth, float *samples, size_t frames) {
    memset(samples, 0, 2 * frames * sizeof *samples);
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++) {
        if (voice->tone.seconds > 0) {
            add_voice(voice, samples, frames, &synth->noise);
        }
    }
    // The limiter turns down at once for a peak, and comes back up slowly.
    for (float *frame = samples; frame < samples + 2 * frames; frame += 2) {
        const float peak = fmaxf(fabsf(frame[0]), fabsf(frame[1]));
        synth->loudness = fmaxf(fmaxf(peak, synth->loudness * LIMITER_RELEASE), SYNTH_CEILING);
        synth->eased_volume += VOLUME_EASE * (synth->volume - synth->eased_volume);
        const float gain = synth->eased_volume * SYNTH_CEILING / synth->loudness;
        frame[0] *= gain;
        frame[1] *= gain;
    }
}
