// A screen is a table of functions over a state of its own. To add one, fill in a Screen, name it
// in route.h, and list it in app/screens.c.
#pragma once

#include "app/shell/scroll.h"
#include "app/shell/work.h"

enum { MENU_MOST_ITEMS = 40 };

// Its functions are called with the state of the screen that it is on.
typedef struct MenuItem {
    Phrase label;
    Action choose;
    int argument;
    void (*adjust)(Call call, int direction); // on left and right; may be NULL
    Phrase value;
} MenuItem;

typedef struct Menu {
    MenuItem items[MENU_MOST_ITEMS];
    int count;
} Menu;

typedef struct Screen Screen;

// A screen that is open.
typedef struct Layer {
    const Screen *screen;
    void *state;
    int selected;  // in its menu
    Scroll scroll; // of its menu or page
    bool covered;  // by another screen
} Layer;

// Every function but `draw` may be NULL.
struct Screen {
    // Makes its state. On failure it returns NULL, and whatever was open stays open.
    void *(*open)(Ui *ui, const Route *route, Error *error);
    void (*close)(Layer *layer, Ui *ui);

    void (*draw)(Layer *layer, Ui *ui);
    // Returns whether it used the input. What it leaves goes to the menu.
    bool (*input)(Layer *layer, Ui *ui, const Input *input);
    // A letter with Ctrl or Command, as the user's keyboard has it. Shift makes Z into Y.
    void (*shortcut)(Layer *layer, Ui *ui, char letter);
    void (*update)(Layer *layer, Ui *ui, double seconds);
    void (*menu)(const Ui *ui, Menu *menu);
    // Whatever button it has seen go down will come up somewhere else.
    void (*let_go)(Layer *layer);
    Work (*work)(void *state); // of a root

    Theme theme; // of a root: its music, unless its update sets another mood

    bool root;     // it takes the place of all that is open, and is drawn under what follows
    bool restless; // a root that goes on running under any screen
    bool lively;   // any root goes on running under it
    bool opaque;   // it fills the page, so the root is not drawn under it
    bool hands_on; // the player's hands stay on the controls, so they outlast its coming and going
    bool typing;   // it wants keys as text too
};
