// Makes a stroke of what keys, a gamepad, the mouse and fingers do. docs/tables.md has the
// gestures.
#pragma once

#include "base/rect.h"
#include "base/stroke.h"
#include "platform/input.h"

#define CUE_FINE_ANGLE 0.1

// On the page. A press this near takes hold of the ball, and a sling this short is called off.
enum { CUE_BALL_REACH = 26 };

// What a pointer that is down is doing.
typedef enum Grip {
    GRIP_NONE,
    GRIP_PULL,  // the mouse: the aim stays, and drawing back sets the power
    GRIP_SLING, // from the ball itself: drawing back sets both
    GRIP_TURN,  // a finger: the aim turns as far round the ball as it does, wherever it is
    GRIP_SLIDE, // along the power's bar
} Grip;

typedef struct Cue {
    Stroke exact; // before rounding, so that small movements add up

    Grip grip;
    int finger;
    Stroke before; // the grip
    Vec2 start;    // of the grip, on the page
    Vec2 last;     // where a pointer last had a say
    bool dragged;
    double mouse_still; // seconds
    double swept;       // degrees that the mouse has turned the aim since it last stood still

    Button held; // the arrow that a key or a pad's button stands for
    double until_repeat, held_seconds;
    bool fine;
    double lean;
} Cue;

// Where things are on the page.
typedef struct CuePlaces {
    Vec2 ball;
    double turn; // of the arena, in degrees
    Rect table;
    Rect slider, track; // the power's bar is the track, and answers anywhere in the slider
} CuePlaces;

// Askew, so that it is not the answer to a table that is laid out along an axis.
#define CUE_FIRST_STROKE ((Stroke){290, 0.7})

// Only a pull that is being called off goes lower.
#define CUE_LEAST_POWER 0.01

// What is shown, and what will be played. Its power is 0 while letting go would call it off.
static inline Stroke cue_stroke(const Cue *cue) {
    return stroke_round(cue->exact);
}

// Each returns whether the stroke is to be played now.
bool cue_buttons(Cue *cue, const Input *input);
bool cue_pointer(Cue *cue, const CuePlaces *places, const Input *input);

// Lets real time pass, for what is held.
void cue_update(Cue *cue, double seconds);

void cue_nudge(Cue *cue, double angle, double power);

// Ends a grip, and puts the stroke back as it was. False if there was none.
bool cue_cancel(Cue *cue);

// The same, and forgets every button.
void cue_let_go(Cue *cue);
