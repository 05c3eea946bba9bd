// A small synthesiser: the game's tones and the music, mixed and limited.
#pragma once

#include "sound/music.h"

// The limiter keeps every sample within this.
#define SYNTH_CEILING 0.9F

// What is asked of it, which may change at any time.
typedef struct Mix {
    float volume;       // from 0 to 1
    float music_volume; // likewise, as a share of that
    Mood mood;
} Mix;

// Ready to use when zeroed, though silent until it is given a volume.
typedef struct Synth {
    Mix mix;
    Voices voices;
    Music music;
    float eased_volume, eased_music_volume, loudness;
} Synth;

static inline void synth_play(Synth *synth, Tone tone) {
    voices_play(&synth->voices, tone);
}

// Fills in left and right samples by turns.
void synth_render(Synth *synth, float *samples, size_t frames);
