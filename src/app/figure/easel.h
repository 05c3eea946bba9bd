// A page that is open: its state, and the controls, labels and formula that it last asked for.
#pragma once

#include "app/figure/lesson.h"
#include "app/figure/words.h"
#include "platform/input.h"

enum { NO_KNOB = -1, TRACK_END = 12 };

typedef enum KnobKind {
    KNOB_HANDLE,
    KNOB_DIAL,
    // These stand beside the figure.
    KNOB_SLIDER,
    KNOB_STEPPER,
    KNOB_TOGGLE,
    KNOB_CHOICE,
    KNOB_BUTTON,
} KnobKind;

// Any control of a page. Each holds a point, of which all but a handle use only x.
typedef struct Knob {
    KnobKind kind;
    Phrase name;
    Color color;
    Vec2 value;
    Rect range;
    double step;
    bool logarithmic;
    const char *unit;
    const char *const *options;
    Vec2 at, centre, reach; // of one in the figure
} Knob;

typedef struct Callout {
    Vec2 at, side;
    Color color;
    Phrase text;
} Callout;

// Where a knob that is beside the figure was last drawn. Its thumb stops TRACK_END short of each
// end of the track.
typedef struct Slot {
    Rect rect, track;
} Slot;

// What is being done to the knob that has the focus.
typedef struct Grasp {
    bool dragging;
    int finger;
    Vec2 offset; // of a handle from the pointer
    Button key;  // that is held, pushing it this way
    Vec2 way;
    double held, owed; // seconds, and steps
} Grasp;

typedef struct Easel {
    const Page *page;
    void *state;
    Figure figure;
    DrawList unseen; // takes the drawing when the page runs between frames

    ARRAY(Knob) knobs;
    ARRAY(Slot) slots; // by the knob's index
    ARRAY(Callout) labels;
    ARRAY(Phrase) formula;
    bool met;

    int focus;
    bool focus_shown; // keys or a gamepad are in use
    Grasp grasp;
    int edited; // this knob takes `edit` when the page next runs
    Vec2 edit;
    bool playing;
    double played; // the part of a step that is over
} Easel;

// The easel must stay where it is until it is closed.
void easel_open(Easel *easel, const Page *page);
void easel_close(Easel *easel);

// Without a list, nothing is shown.
void easel_run(Easel *easel, DrawList *list);

// Gives a knob the nearest value that it may have, and runs the page.
void easel_set(Easel *easel, int index, Vec2 value);

// The first of this kind, or NO_KNOB.
int easel_find(const Easel *easel, KnobKind kind);

static inline bool knob_is_in_figure(const Knob *knob) {
    return knob->kind < KNOB_SLIDER;
}

// How far along its track a value lies, from 0 to 1, and the other way about.
double knob_share(const Knob *knob, double value);
double knob_value_at(const Knob *knob, double share);
