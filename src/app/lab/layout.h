// Where the parts of a workspace go. Panels take their room from the world, so nothing is covered.
#pragma once

#include "app/lab/workspace.h"

// A part that is not showing has no area.
typedef struct Layout {
    Rect bar, foot, readout, tabs, timeline, world;
    Rect panes[PANES];
    BlockSet blocks[PANES];
    Rect notice; // the part of the world that a notice may cover
    Camera camera;
} Layout;

// The height of the bar above a game.
double layout_game_bar(const Workspace *workspace, const Ui *ui);

Layout layout_of(const Workspace *workspace, const App *app);

// Turns to the readings, and scrolls them to this one if it is among them.
void layout_reveal(Workspace *workspace, const App *app, Block reading);

// The part of a pane that scrolls. The scroll bar lies in the blocks' right margin.
Rect layout_window(Rect pane);

static inline bool layout_shows(Rect part) {
    return rect_size(part).x > 0 && rect_size(part).y > 0;
}
