#include "platform/sdl/parts.h"

#include <stdio.h>

enum { BUFFER_FRAMES = 512 }; // about 11 ms

static void fill(void *synth, Uint8 *stream, int bytes) {
    synth_render(synth, (float *)(void *)stream, (size_t)bytes / (2 * sizeof(float)));
}

void speaker_open(Speaker *speaker) {
    const SDL_AudioSpec wanted = {.freq = SYNTH_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill,
                                  .userdata = &speaker->synth};
    // No changes are allowed, so SDL converts to whatever the device needs.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    if (speaker->device) {
        SDL_PauseAudioDevice(speaker->device, 0);
    } else {
        fprintf(stderr, "carom: playing without sound: %s\n", SDL_GetError());
    }
}

void speaker_play(Speaker *speaker, const ToneList *tones, double volume) {
    if (!speaker->device) {
        return;
    }
    SDL_LockAudioDevice(speaker->device);
    speaker->synth.volume = (float)volume;
    ARRAY_EACH (const Tone, tone, tones) {
        synth_play(&speaker->synth, *tone);
    }
    SDL_UnlockAudioDevice(speaker->device);
}

void speaker_close(Speaker *speaker) {
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device); // waits for the audio thread
        speaker->device = 0;
    }
}
