// A page that is open: its state, and the controls, labels and formula that it last asked for.
#pragma once

#include "lessons/figure/lesson.h"
#include "lessons/figure/words.h"

enum { NO_CONTROL = -1 };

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

// A handle or a dial as it was when a drag began.
typedef struct Grab {
    Vec2 value, at;
} Grab;

typedef struct LivePage {
    const Page *page;
    void *state;
    Figure figure;
    DrawList unseen; // takes the drawing when the page runs between frames

    ARRAY(PageControl) controls;
    ARRAY(Grab) grabs; // by the control's index
    ARRAY(Callout) labels;
    ARRAY(Phrase) formula;
    bool met;            // the challenge, as the figure now stands
    bool hinted, solved; // since the page was opened or reset

    int edited; // this control takes `edit` when the page next runs
    Vec2 edit;
    bool playing;
    double played; // the part of a step that is over
} LivePage;

// It must stay where it is until it is closed.
void live_page_open(LivePage *live, const Page *page);
void live_page_close(LivePage *live);

typedef struct KeptPage {
    const Page *page;
    LivePage *live;
} KeptPage;

// Every page that has been opened, so that each is found again as it was left.
typedef ARRAY(KeptPage) LivePages;

// Opens the page if it is not among them yet.
LivePage *live_pages_get(LivePages *pages, const Page *page);
void live_pages_free(LivePages *pages);

// Without a list, nothing is shown.
void live_page_run(LivePage *live, DrawList *list);

// Gives a control the nearest value that it may have, and runs the page. Does nothing if the page
// no longer has that control.
void live_page_set(LivePage *live, int index, Vec2 value);

// The first of this kind, or NO_CONTROL.
int live_page_find(const LivePage *live, PageControlKind kind);

static inline bool control_is_in_figure(const PageControl *control) {
    return control->kind < PAGE_SLIDER;
}
