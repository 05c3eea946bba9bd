// A bank of voices, each of which sounds one tone at a time.
#pragma once

#include "base/random.h"
#include "sound/tone.h"

enum { SYNTH_VOICES = 32 };

typedef struct Voice {
    Tone tone; // free when its length is 0
    int frame; // since it began; negative during its delay
    double hz;
    float phase, filter[2];
    Random noise;
} Voice;

// Ready to use when zeroed.
typedef struct Voices {
    Voice all[SYNTH_VOICES];
    Random seeds;
} Voices;

// Does nothing when every voice is busy, since cutting one off would click.
void voices_play(Voices *voices, Tone tone);

// Fills in left and right samples by turns.
void voices_render(Voices *voices, float *samples, size_t frames);
