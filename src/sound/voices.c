#include "sound/voices.h"

#define TAU 6.2831853F
#define STEP (1.0F / SYNTH_RATE)
#define SHORTEST_ATTACK 0.002F

void voices_play(Voices *voices, Tone tone) {
    for (Voice *voice = voices->all; voice < voices->all + SYNTH_VOICES; voice++) {
        if (voice->tone.seconds == 0) {
            *voice = (Voice){.tone = tone,
                             .frame = (int)(-tone.delay * SYNTH_RATE),
                             .hz = tone.from_hz,
                             .noise = {random_bits(&voices->seeds)}};
            return;
        }
    }
}

// Of a phase above -1, in turns. It is within 0.0005 of sinf, and several times quicker.
static float sine_of(float phase) {
    const float x = 2 * (phase - (float)(int)(phase + 1)) + 1; // from -1 to 1
    const float square = x * x;
    return x * (square - 1) * (3.1395F + square * (-1.99853F + square * 0.43879F));
}

static float next_noise(Voice *voice) {
    const float white = (float)random_between(&voice->noise, -1, 1);
    const float reach = TAU * (float)voice->hz * STEP;
    const float share = reach < 1 ? reach : 1;
    voice->filter[0] += share * (white - voice->filter[0]);
    voice->filter[1] += share * (voice->filter[0] - voice->filter[1]);
    // The root makes up for what the filter took out.
    return voice->tone.timbre == TIMBRE_HISS ? white - voice->filter[1]
                                             : voice->filter[1] / sqrtf(share);
}

// `fade` falls from 1 to 0 as the tone dies away.
static float next_wave(Voice *voice, float fade) {
    voice->phase += (float)voice->hz * STEP;
    voice->phase -= (float)(int)voice->phase;
    const float sine = sine_of(voice->phase);
    switch (voice->tone.timbre) {
    case TIMBRE_SINE:
        return sine;
    case TIMBRE_BUZZ:
        return sine / (0.35F + fabsf(sine));
    case TIMBRE_BELL: // phase modulation, by the third harmonic
        return sine_of(voice->phase + 0.16F * fade * fade * fade * sine_of(3 * voice->phase));
    case TIMBRE_WARM:
        return 0.8F * sine + 0.3F * sine_of(2 * voice->phase) + 0.12F * sine_of(3 * voice->phase);
    default:
        return next_noise(voice);
    }
}

static void add_voice(Voice *voice, float *samples, size_t frames) {
    const Tone tone = voice->tone;
    const float left = tone.gain * sqrtf((1 - tone.pan) / 2);
    const float right = tone.gain * sqrtf((1 + tone.pan) / 2);
    const float decay = STEP / tone.seconds;
    const float climb = STEP / fmaxf(tone.attack, SHORTEST_ATTACK);
    const double glide = pow((double)tone.to_hz / tone.from_hz, (double)decay);
    for (float *frame = samples; frame < samples + 2 * frames; frame += 2) {
        if (++voice->frame <= 0) {
            continue;
        }
        const float rest = 1 - decay * (float)voice->frame;
        const float rise = climb * (float)voice->frame;
        if (rest <= 0) {
            voice->tone.seconds = 0;
            return;
        }
        voice->hz *= glide;
        const float sample = (rise < 1 ? rise : 1) * rest * rest * next_wave(voice, rest * rest);
        frame[0] += left * sample;
        frame[1] += right * sample;
    }
}

void voices_render(Voices *voices, float *samples, size_t frames) {
    memset(samples, 0, 2 * frames * sizeof *samples);
    for (Voice *voice = voices->all; voice < voices->all + SYNTH_VOICES; voice++) {
        if (voice->tone.seconds > 0) {
            add_voice(voice, samples, frames);
        }
    }
}
