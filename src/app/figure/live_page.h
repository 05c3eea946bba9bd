// A page that is open: its state, and the controls, labels and formula that it last asked for.
#pragma once

#include "app/figure/lesson.h"
#include "app/figure/words.h"
#include "platform/input.h"

enum { NO_CONTROL = -1, TRACK_END = 12 };

typedef enum PageControlKind {
    PAGE_HANDLE,
    PAGE_DIAL,
    // These stand beside the figure.
    PAGE_SLIDER,
    PAGE_STEPPER,
    PAGE_TOGGLE,
    PAGE_CHOICE,
    PAGE_BUTTON,
} PageControlKind;

// Any control of a page. Each holds a point, of which all but a handle use only x.
typedef struct PageControl {
    PageControlKind kind;
    Phrase name;
    Color color;
    Vec2 value;
    Rect range;
    double step;
    bool logarithmic;
    const char *unit;
    const char *const *options;
    Vec2 at, centre, reach; // of one in the figure
} PageControl;

typedef struct Callout {
    Vec2 at, side;
    Color color;
    Phrase text;
} Callout;

// Where a control that is beside the figure was last drawn. Its thumb stops TRACK_END short of each
// end of the track.
typedef struct Slot {
    Rect rect, track;
} Slot;

// What is being done to the control that has the focus.
typedef struct Hold {
    bool dragging;
    int finger;
    Vec2 offset; // of a handle from the pointer
    Button key;  // that is held, pushing it this way
    Vec2 way;
    double held, owed; // seconds, and steps
} Hold;

typedef struct LivePage {
    const Page *page;
    void *state;
    Figure figure;
    DrawList unseen; // takes the drawing when the page runs between frames

    ARRAY(PageControl) controls;
    ARRAY(Slot) slots; // by the control's index
    ARRAY(Callout) labels;
    ARRAY(Phrase) formula;
    bool met;

    int focus;
    bool focus_shown; // keys or a gamepad are in use
    Hold hold;
    int edited; // this control takes `edit` when the page next runs
    Vec2 edit;
    bool playing;
    double played; // the part of a step that is over
} LivePage;

// It must stay where it is until it is closed.
void live_page_open(LivePage *live, const Page *page);
void live_page_close(LivePage *live);

// Without a list, nothing is shown.
void live_page_run(LivePage *live, DrawList *list);

// Gives a control the nearest value that it may have, and runs the page.
void live_page_set(LivePage *live, int index, Vec2 value);

// The first of this kind, or NO_CONTROL.
int live_page_find(const LivePage *live, PageControlKind kind);

static inline bool control_is_in_figure(const PageControl *control) {
    return control->kind < PAGE_SLIDER;
}

// How far along its track a value lies, from 0 to 1, and the other way about.
double control_share(const PageControl *control, double value);
double control_value_at(const PageControl *control, double share);
