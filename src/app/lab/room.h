// What kind of room a workspace has, which both its layout and its blocks go by.
#pragma once

#include "app/lab/workspace.h"
#include "game/modes/table/table_state.h"

// A page of this size has room for panes on every side. Nothing else decides it, so that no button
// moves when it is pressed.
enum { ROOMY_WIDTH = 1150, ROOMY_HEIGHT = 640 };

static inline bool room_is_ample(const App *app) {
    const Vec2 page = rect_size(ui_page(app->ui));
    return page.x >= ROOMY_WIDTH && page.y >= ROOMY_HEIGHT;
}

// Whether a ship is being flown by touch, so that the bottom corners are taken.
static inline bool room_has_thumbs(const Workspace *workspace, const App *app) {
    const Game *game = workspace->session.sim.game;
    return game && game->mode != &table_mode && ui_on_touch(app->ui) && !workspace->panel &&
           !session_is_playback(&workspace->session);
}
