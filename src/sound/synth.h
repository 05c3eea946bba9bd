// A small synthesiser. Every sound is made of tones: a wave that glides in pitch as it dies away.
#pragma once

#include "base/random.h"
#include "system/memory.h"

enum { SYNTH_RATE = 48000, SYNTH_VOICES = 32 };

// The limiter keeps every sample within this.
#define SYNTH_CEILING 0.9F

typedef enum Timbre {
    TIMBRE_SINE,
    TIMBRE_BUZZ,  // a rounded square wave
    TIMBRE_NOISE, // its pitch is the cutoff of a low-pass filter
} Timbre;

typedef struct Tone {
    Timbre timbre;
    float from_hz, to_hz;
    float seconds;
    float gain;
    float delay;  // s
    float attack; // s; never less than a moment, so that no tone starts with a click
    float pan;    // from -1, left, to 1, right
} Tone;

typedef ARRAY(Tone) ToneList;

typedef struct Voice {
    Tone tone; // free when its length is 0
    float time, phase, filter[2];
} Voice;

// Ready to use when zeroed, though silent until it is given a volume.
typedef struct Synth {
    Voice voices[SYNTH_VOICES];
    float volume; // from 0 to 1
    float eased_volume, loudness;
    Random noise;
} Synth;

// Does nothing when every voice is busy, since cutting one off would click.
void synth_play(Synth *synth, Tone tone);

// Fills in left and right samples by turns.
void synth_render(Synth *synth, float *samples, size_t frames);
