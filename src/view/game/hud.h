// The score bar, and the words that appear over a game.
#pragma once

#include "game/game.h"
#include "view/kit/field.h"

enum { HUD_HEIGHT = 44, HUD_ONE_ROW_FROM = 640 };

// Of the score bar on a page of this width. A narrow one has a second row.
static inline double hud_height(double width) {
    return width < HUD_ONE_ROW_FROM ? HUD_HEIGHT + 36 : HUD_HEIGHT;
}

// What the bar shows besides the game itself.
typedef struct Hud {
    int64_t best;     // the top score
    const char *note; // a few words for the far right, if there is room
    double corner;    // the width to leave free at the end of the first row
    double text_scale;
} Hud;

void hud_bar(DrawList *list, Rect bar, const Game *game, const Hud *hud);

typedef struct HudPrompt {
    const char *text;   // may be empty
    Rect ship, buttons; // on the page; the prompt keeps clear of them
    Rect wide;          // a larger room, for when the usual place is too near the ship
} HudPrompt;

// The sector's name as it starts, a word as it ends, and the prompt.
void hud_banners(DrawList *list, Rect room, const Game *game, HudPrompt prompt, double text_scale);

// For a death that is being replayed: a mark on the contact, and its cause.
void hud_contact(const Field *field, const Death *death);
void hud_replay(DrawList *list, Rect room, const Death *death, double text_scale);
