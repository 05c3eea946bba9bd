// Every sound is made of tones: a wave that glides in pitch as it dies away.
#pragma once

#include "system/memory.h"

#include <math.h>

enum { SYNTH_RATE = 48000 };

typedef enum Timbre {
    TIMBRE_SINE,
    TIMBRE_BUZZ,  // a rounded square wave
    TIMBRE_NOISE, // its pitch is the cutoff of a low-pass filter
    TIMBRE_HISS,  // what that filter takes out
    TIMBRE_BELL,  // bright when it is struck, and then pure
    TIMBRE_WARM,  // the first three harmonics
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

// Notes are counted in semitones from the A of 220 Hz.
static inline float tone_hz(int note) {
    return 220 * exp2f((float)note / 12);
}

// The note that is so many steps up the A minor pentatonic scale. Tunes and chains both keep to it,
// and no two of its notes are a semitone apart, so they never clash.
static inline int tone_scale(int step) {
    static const int notes[] = {0, 3, 5, 7, 10};
    return 12 * (step / 5) + notes[step % 5];
}
