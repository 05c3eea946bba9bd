// The screen that shows the picture of a chain or a table, and saves it. Each of the two has an
// `open` of its own, which makes a Poster with memory_zeroed, begins its exposure and writes its
// words.
#pragma once

#include "app/shell/screen.h"
#include "view/game/poster.h"

typedef struct Poster {
    Exposure exposure;
    PosterWords words;
    DrawList picture; // of the exposure so far
} Poster;

void poster_screen_draw(Layer *layer, App *app);
void poster_screen_update(Layer *layer, App *app, double seconds);
void poster_screen_close(Layer *layer, App *app);

#define POSTER_SCREEN(opener)                                                                      \
    {                                                                                              \
        .open = (opener), .draw = poster_screen_draw, .update = poster_screen_update,              \
        .close = poster_screen_close, .hides_root = true                                           \
    }
