// Where a game goes on the page when it has no panels. The arena is wide, so on a page that is held
// upright it is turned a quarter clockwise, which makes everything nearly twice the size.
#pragma once

#include "app/lab/display.h"

// Around the room of stage_under.
enum { STAGE_MARGIN = 6 };

typedef struct Stage {
    Rect room;   // on the page
    Rect window; // to draw the world in: the room as it is before the turn
    bool turned;
} Stage;

Stage stage_in(const Ui *ui, Rect room);

// Under a bar of this height, and above any thumbs if there is height to spare for them.
Stage stage_under(const Ui *ui, double bar, bool thumbs);

// In what the lab's layout leaves for the world.
Stage stage_among_tools(const Workspace *workspace, const App *app);

// Draws a game there, with any panels around it. Returns whether the arena is to be seen.
bool stage_draw(const Stage *stage, Workspace *workspace, App *app);

// Brings what was drawn in the window, from the list's mark `first` on, into the room. Text stays
// level.
void stage_place(const Stage *stage, DrawList *list, size_t first);

// Where a point of the window ends up on the page.
Vec2 stage_point(const Stage *stage, Vec2 point);

// How a direction in the world looks on the page.
Vec2 stage_direction(const Stage *stage, Vec2 direction);
