#include "sound/music.h"

// How far the mood moves towards the wanted one in each step. It rises faster than it falls.
#define RISE 0.15F
#define FALL 0.05F

#define ECHO_LEVEL 0.33F
#define ECHO_DULLING 0.25F
#define INAUDIBLE 1e-9F

static float follow(float now, float wanted) {
    return now + (wanted > now ? RISE : FALL) * (wanted - now);
}

// A new theme waits for the beat.
static void take_step(Music *music, Mood wanted) {
    Mood *mood = &music->mood;
    if (wanted.theme != mood->theme && music->step % 4 == 0) {
        mood->theme = wanted.theme;
        music->step = 0;
    }
    mood->tension = follow(mood->tension, wanted.tension);
    mood->sparkle = follow(mood->sparkle, wanted.sparkle);
    compose_step(&music->voices, *mood, music->step++);
    music->frames_to_step = COMPOSE_STEP_FRAMES;
}

// Each repeat is duller, and on the other side. It ends at zero, since subnormal numbers are slow.
static void add_echo(Music *music, float *samples, size_t frames) {
    for (float *frame = samples; frame < samples + 2 * frames; frame += 2) {
        float *past = music->echo[music->echo_at];
        for (int side = 0; side < 2; side++) {
            float *dulled = &music->echo_filter[side];
            *dulled += ECHO_DULLING * (past[1 - side] - *dulled);
            *dulled = fabsf(*dulled) < INAUDIBLE ? 0 : *dulled;
            frame[side] += ECHO_LEVEL * *dulled;
        }
        memcpy(past, frame, sizeof *music->echo);
        music->echo_at = (music->echo_at + 1) % MUSIC_ECHO_FRAMES;
    }
}

void music_render(Music *music, Mood wanted, float *samples, size_t frames) {
    while (frames) {
        if (!music->frames_to_step) {
            take_step(music, wanted);
        }
        const size_t count = frames < music->frames_to_step ? frames : music->frames_to_step;
        voices_render(&music->voices, samples, count);
        add_echo(music, samples, count);
        music->frames_to_step -= count;
        samples += 2 * count;
        frames -= count;
    }
}
