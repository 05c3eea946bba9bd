// The screen that goes through a tick one comparison at a time. It opens over a workspace, and
// leaves that as it was.
#pragma once

#include "app/shell/screen.h"
#include "lab/walkthrough.h"

typedef struct Steps {
    Walkthrough walk;
    size_t at;
    bool playing;
    double played; // seconds since it began to play, or came to a new stage
    double owed;   // the part of a step that playing has earned
    Rect focus;    // the part of the world in sight, which eases towards the step's
    size_t before; // where it was when the track was pressed

    // As last drawn.
    Rect picture, track;
} Steps;

// The buttons under the track come first, and then those at the top.
enum { STEP_TRANSPORT = 5, STEP_BUTTONS = 8 };

// Each lacks only a rectangle.
Widget steps_button(Steps *steps, int index);
Widget steps_track(Steps *steps);
Widget steps_canvas(Steps *steps);

// The route's state is the workspace.
extern const Screen steps_screen;

// steps_draw.c
void steps_draw(Layer *layer, App *app);
// The step at this share of the way along the track.
size_t steps_on_track(const Walkthrough *walk, double share);
