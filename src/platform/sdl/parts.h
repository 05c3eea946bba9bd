// The parts that a Platform is made of. Private to this folder and its tests.
#pragma once

#include "platform/input.h"
#include "platform/job.h"
#include "render/canvas.h"
#include "sound/synth.h"

#include <SDL.h>
#include <SDL_ttf.h>

// glyphs.c: text, from pictures of single characters that are made once and kept.
typedef struct Glyph {
    uint32_t character;
    Mask mask;
    int left, advance;
} Glyph;

typedef struct Face {
    Font font;
    int size; // px
    TTF_Font *handle;
    int middle; // from the top of a glyph's picture to the middle of a capital
    ARRAY(Glyph) glyphs;
} Face;

typedef struct Glyphs {
    ARRAY(Face) faces;
    uint64_t rendered; // pictures made so far
} Glyphs;

Typesetter glyphs_typesetter(Glyphs *glyphs);
double glyphs_width(Glyphs *glyphs, Text text, TextStyle style);
void glyphs_free(Glyphs *glyphs);

// pads.c: gamepads, of which any number may come and go.
typedef struct Pads {
    ARRAY(SDL_JoystickID) open;
    SDL_JoystickID last_used;
    bool pushed[BUTTONS - PAD_LEFT_TRIGGER];
} Pads;

typedef ARRAY(Input) InputList;

// Appends what the event means, if it is a gamepad's.
void pads_handle(Pads *pads, const SDL_Event *event, InputList *inputs);
void pads_rumble(const Pads *pads, double strength);
void pads_close(Pads *pads);

// speaker.c: the synthesiser, run on SDL's audio thread.
typedef struct Speaker {
    SDL_AudioDeviceID device; // 0 if there is no sound
    Synth synth;              // touched only with the device locked
} Speaker;

// Warns once if there is no device. The speaker must then stay where it is in memory.
void speaker_open(Speaker *speaker);
void speaker_play(Speaker *speaker, const ToneList *tones, double volume);
void speaker_close(Speaker *speaker);

// worker.c: a second thread, made when it is first needed. Without one, a job runs at its finish.
typedef struct Worker {
    SDL_Thread *thread;
    SDL_sem *begun, *done;
    Job job;
} Worker;

void worker_begin(Worker *worker, Job job);
void worker_finish(Worker *worker);
void worker_close(Worker *worker);

typedef struct Platform {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture; // NULL until the next frame makes one
    Canvas canvas;
    Glyphs glyphs;
    Pads pads;
    Speaker speaker;
    Worker worker;
    InputList inputs; // from the last SDL event
    size_t inputs_taken;
    SDL_Event event;
    bool full_screen;
    double frame_due;
} Platform;

// events.c: frees what the last event owned.
void platform_forget_event(Platform *platform);

static inline void platform_drop_texture(Platform *platform) {
    if (platform->texture) {
        SDL_DestroyTexture(platform->texture);
        platform->texture = NULL;
    }
}
