// Plays the music by the count of samples, so that it keeps time whatever the frame rate does.
#pragma once

#include "sound/compose.h"

enum { MUSIC_ECHO_FRAMES = 3 * COMPOSE_STEP_FRAMES };

// Ready to use when zeroed.
typedef struct Music {
    Mood mood; // as it is played, which follows what is asked for gradually
    unsigned step;
    size_t frames_to_step;
    Voices voices;
    float echo[MUSIC_ECHO_FRAMES][2], echo_filter[2];
    size_t echo_at;
} Music;

// Fills in left and right samples by turns. How they are divided between calls changes none.
void music_render(Music *music, Mood wanted, float *samples, size_t frames);
