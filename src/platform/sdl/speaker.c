#include "platform/sdl/parts.h"
#include "system/clock.h"

#include <stdio.h>

enum { BUFFER_FRAMES = 512 }; // about 11 ms
enum { LONGEST_WAIT = 60 };   // seconds; a device that works for as long starts afresh

static void fill(void *synth, Uint8 *stream, int bytes) {
    synth_render(synth, (float *)(void *)stream, (size_t)bytes / (2 * sizeof(float)));
}

static void retry_later(Speaker *speaker) {
    speaker->retry_at = clock_seconds() + speaker->wait;
    speaker->wait = real_clamp(2 * speaker->wait, 1, LONGEST_WAIT);
}

static bool try_to_open(Speaker *speaker) {
    const SDL_AudioSpec wanted = {.freq = SYNTH_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill,
                                  .userdata = &speaker->synth};
    // No changes are allowed, so SDL converts to whatever the device needs.
    if (SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    if (!speaker->device) {
        retry_later(speaker);
        return false;
    }
    SDL_PauseAudioDevice(speaker->device, 0);
    speaker->opened_at = clock_seconds();
    speaker->retry_at = 0;
    return true;
}

void speaker_open(Speaker *speaker) {
    if (!try_to_open(speaker)) {
        fprintf(stderr, "carom: playing without sound: %s\n", SDL_GetError());
        // A running driver announces a new device. Trying sooner would only make ALSA complain.
        speaker->retry_at = SDL_WasInit(SDL_INIT_AUDIO) ? 0 : speaker->retry_at;
    }
}

void speaker_handle(Speaker *speaker, const SDL_AudioDeviceEvent *event) {
    if (event->iscapture) {
        return;
    }
    if (event->type == SDL_AUDIODEVICEADDED && !speaker->device) {
        speaker->retry_at = clock_seconds();
    } else if (event->type == SDL_AUDIODEVICEREMOVED && speaker->device &&
               event->which == speaker->device) {
        speaker_close(speaker);
        speaker->wait = clock_seconds() - speaker->opened_at > LONGEST_WAIT ? 0 : speaker->wait;
        retry_later(speaker);
    }
}

void speaker_play(Speaker *speaker, const ToneList *tones, Mix mix) {
    if (speaker->retry_at > 0 && clock_seconds() >= speaker->retry_at) {
        try_to_open(speaker);
    }
    if (!speaker->device) {
        return;
    }
    SDL_LockAudioDevice(speaker->device);
    speaker->synth.mix = mix;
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
