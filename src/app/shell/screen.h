// A screen is a table of functions over a state of its own. To add one, fill in a Screen, name it
// in route.h, and list it in app/screens.c.
#pragma once

#include "app/shell/choices.h"

typedef struct Screen Screen;

// A screen that is open.
typedef struct Layer {
    const Screen *screen;
    void *state;
    Document *document; // if its screen has one
    Scroll scroll;      // for its menu or page
    WidgetId focus;     // to come back to
    bool covered;       // by another screen
} Layer;

// Every function but `draw` may be NULL.
struct Screen {
    // Makes its state. On failure it returns NULL, and whatever was open stays open.
    void *(*open)(App *app, const Route *route, Error *error);
    void (*close)(Layer *layer, App *app);

    // Declares its widgets as it draws them. It may be called any number of times between updates.
    void (*draw)(Layer *layer, App *app);
    void (*update)(Layer *layer, App *app, double seconds);

    // Esc, the pad's B and Start, and a dialog's cross. It must destroy nothing. Without it, the
    // screen closes.
    void (*back)(Layer *layer, App *app);
    // The user cannot play just now: the window has lost the focus, turned, or left full screen.
    void (*interrupt)(Layer *layer, App *app);
    // The page has been hidden, and may never run again. Store whatever would be lost.
    void (*store)(Layer *layer, App *app);
    // Of a root. If closing it would lose something besides a document, gives the screen that asks
    // the user about that. The shell goes on its way once this returns false, and stays if the
    // question is closed.
    bool (*would_lose)(void *state, Route *question);

    Theme theme; // of a root: its music, unless its update sets another mood

    bool root; // it takes the place of all that is open, and is drawn under what follows
    // It shows a scene, which it finds in its route's `document`. The shell opens and closes that,
    // keeps its draft, and asks before leaving it unsaved.
    bool has_document;
    bool runs_when_covered;
    bool lets_root_run;
    bool hides_root;
    bool guarded;        // it opens by itself in mid game, so see input_guard.h
    bool keeps_controls; // keys and thumbs that are held as it closes go on flying the ship
};
