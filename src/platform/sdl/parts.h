// The parts that a Platform is made of. Private to this folder and its tests.
#pragma once

#include "platform/gamepads.h"
#include "platform/job.h"
#include "platform/sdl/keys.h"
#include "render/canvas.h"
#include "render/mesh.h"
#include "sound/synth.h"

#include <SDL.h>
#include <SDL_ttf.h>

static inline bool sdl_failed(const char *doing, Error *error) {
    return error_fail(error, "cannot %s: %s", doing, SDL_GetError());
}

// glyphs.c: pictures of characters, from SDL_ttf.
typedef struct OpenFont {
    TTF_Font *handle; // NULL until it is needed
    int size;
    int middle; // from the top of a glyph's picture to the middle of a capital
} OpenFont;

typedef struct Fonts {
    OpenFont open[FONTS];
} Fonts;

GlyphSource glyphs_source(Fonts *fonts);
void glyphs_close(Fonts *fonts);

// gpu.c: draws a mesh.
typedef struct Gpu {
    SDL_Renderer *renderer;
    void (*blend_equation)(unsigned equation); // OpenGL's own; NULL if SDL can blend light
} Gpu;

// Returns whether the renderer can blend as a mesh needs.
bool gpu_open(Gpu *gpu, SDL_Renderer *renderer);
// Brings the texture up to date with the mesh's atlas first.
bool gpu_draw(const Gpu *gpu, SDL_Texture *texture, Mesh *mesh);

// display.c: shows pictures, as triangles if there is a GPU and painted if not.
typedef struct Display {
    SDL_Renderer *renderer;
    bool triangles;
    Gpu gpu;
    SDL_Texture *texture; // the atlas or the painting; NULL until the next frame makes one
    Viewport viewport;    // of the last picture
    Mesh mesh;
    Canvas canvas;
    Fonts fonts;
    Typesetter typesetter;
} Display;

// Only a window that is `watched` gets the GPU. The display must stay where it is in memory.
bool display_open(Display *display, SDL_Window *window, bool watched, Error *error);
Viewport display_fit(const Display *display, Vec2 page);
// Leaves the picture ready to be presented. On failure, SDL has the reason.
bool display_draw(Display *display, const DrawList *list);
void display_drop_texture(Display *display);
void display_close(Display *display);

// pads.c: gamepads, which may come and go.
typedef struct Pads {
    SDL_GameController *open[MOST_PADS]; // NULL where a number is free
    Gamepads states;
    double awake_until;
} Pads;

// Appends what the event means, if it is a gamepad's.
void pads_handle(Pads *pads, const SDL_Event *event, InputList *inputs);
void pads_rumble(const Pads *pads, int pad, double strength);
void pads_keep_awake(const Pads *pads);
void pads_close(Pads *pads);

// speaker.c: the synthesiser, run on SDL's audio thread.
typedef struct Speaker {
    SDL_AudioDeviceID device; // 0 if there is no sound
    Synth synth;              // touched only with the device locked
    double opened_at;
    double retry_at, wait; // 0 for never; how long the next failure will put that off
} Speaker;

// Warns once if there is no device. The speaker must then stay where it is in memory.
void speaker_open(Speaker *speaker);
void speaker_handle(Speaker *speaker, const SDL_AudioDeviceEvent *event);
void speaker_play(Speaker *speaker, const ToneList *tones, Mix mix);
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
    Display display;
    Pads pads;
    Speaker speaker;
    Worker worker;
    InputList inputs; // from the last SDL event
    size_t inputs_taken;
    SDL_Event event;
    char *pasted; // the text that it brought from the clipboard, or NULL
    bool full_screen, covers_display;
    double frame_due;
} Platform;

// events.c: frees what the last event owned.
void platform_forget_event(Platform *platform);

// full_screen.c: notes the window's first size, and then adds an input if a new one shows that the
// window manager has changed full screen.
void full_screen_start(Platform *platform);
void full_screen_follow(Platform *platform);
