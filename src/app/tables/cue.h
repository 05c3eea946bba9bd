// Makes a stroke of what keys, a gamepad, the mouse and fingers do on the table. docs/tables.md has
// the gestures.
#pragma once

#include "base/stroke.h"
#include "ui/ui.h"

#define CUE_FINE_ANGLE 0.1
#define CUE_FINE_POWER 0.01
#define CUE_COARSE_POWER 0.05

// On the page. A press this near takes hold of the ball, and a sling this short is called off.
enum { CUE_BALL_REACH = 26 };

// What a pointer that is down is doing.
typedef enum Grip {
    GRIP_NONE,
    GRIP_PULL,  // the mouse: the aim stays, and drawing back sets the power
    GRIP_SLING, // from the ball itself: drawing back sets both
    GRIP_TURN,  // a finger: the aim turns as far round the ball as it does, wherever it is
} Grip;

typedef struct Cue {
    Stroke exact; // before rounding, so that small movements add up

    Grip grip;
    Stroke before; // the grip began

    Vec2 mouse;         // where it last set the aim
    double mouse_still; // seconds
    double swept;       // degrees that the mouse has turned the aim since it last stood still

    bool fine;   // Shift or a shoulder button is held
    double lean; // of the stick
} Cue;

// Where things are on the page.
typedef struct CuePlaces {
    Vec2 ball;
    double turn; // of the arena, in degrees
    Rect table;
    Rect page; // no pull can go beyond it
} CuePlaces;

// Askew, so that it is not the answer to a table that is laid out along an axis.
#define CUE_FIRST_STROKE ((Stroke){290, 0.7})

// Only a pull that is being called off goes lower.
#define CUE_LEAST_POWER 0.01

// What is shown, and what will be played. Its power is 0 while letting go would call it off.
static inline Stroke cue_stroke(const Cue *cue) {
    return stroke_round(cue->exact);
}

void cue_nudge(Cue *cue, double angle, double power);

// Returns whether it used the input.
bool cue_keys(Cue *cue, const Input *input);

// Returns whether the stroke is to be played now.
bool cue_gesture(Cue *cue, const CuePlaces *places, const Gesture *gesture);

// Lets real time pass, for the stick and the mouse.
void cue_update(Cue *cue, double seconds);

// Ends any grip, and puts back what it changed.
void cue_cancel(Cue *cue);
