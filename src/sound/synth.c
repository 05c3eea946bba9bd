#include "sound/synth.h"

#define LIMITER_RELEASE 0.9998F // each sample: about a tenth of a second
#define VOLUME_EASE 0.002F

enum { MUSIC_BLOCK = 256 }; // frames

// A volume that jumped would click.
static float ease(float *volume, float wanted) {
    const float gap = wanted - *volume;
    *volume = fabsf(gap) < 1e-9F ? wanted : *volume + VOLUME_EASE * gap;
    return *volume;
}

static void add_music(Synth *synth, float *samples, size_t frames) {
    const Mix *mix = &synth->mix;
    const Mood mood = mix->volume * mix->music_volume > 0 ? mix->mood : (Mood){0};
    float music[2 * MUSIC_BLOCK];
    music_render(&synth->music, mood, music, frames);
    for (size_t i = 0; i < 2 * frames; i += 2) {
        const float gain = ease(&synth->eased_music_volume, mix->music_volume);
        samples[i] += gain * music[i];
        samples[i + 1] += gain * music[i + 1];
    }
}

// The limiter turns down at once for a peak, and comes back up slowly.
static void limit(Synth *synth, float *samples, size_t frames) {
    for (float *frame = samples; frame < samples + 2 * frames; frame += 2) {
        const float peak = fmaxf(fabsf(frame[0]), fabsf(frame[1]));
        synth->loudness = fmaxf(fmaxf(peak, synth->loudness * LIMITER_RELEASE), SYNTH_CEILING);
        const float gain =
            ease(&synth->eased_volume, synth->mix.volume) * SYNTH_CEILING / synth->loudness;
        frame[0] *= gain;
        frame[1] *= gain;
    }
}

void synth_render(Synth *synth, float *samples, size_t frames) {
    voices_render(&synth->voices, samples, frames);
    for (size_t done = 0; done < frames; done += MUSIC_BLOCK) {
        add_music(synth, samples + 2 * done,
                  frames - done < MUSIC_BLOCK ? frames - done : MUSIC_BLOCK);
    }
    limit(synth, samples, frames);
}
