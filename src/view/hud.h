// The score bar, and the words that appear over a game.
#pragma once

#include "game/game.h"
#include "view/field.h"

enum { HUD_HEIGHT = 44, HUD_ONE_ROW_FROM = 600 };

// Of the score bar on a page of this width. A narrow one has a second row.
static inline double hud_height(double width) {
    return width < HUD_ONE_ROW_FROM ? HUD_HEIGHT + 22 : HUD_HEIGHT;
}

// `best` is the top score, and `note` a few words for the far right.
void hud_bar(DrawList *list, Rect bar, const Game *game, int64_t best, const char *note,
             double text_scale);

// The wave's name as it starts, its bonus as it ends, and a prompt unless that is empty.
void hud_banners(const Field *field, const char *prompt, double text_scale);

// Marks the contact of a death that is being replayed, and names its cause.
void hud_replay(const Field *field, const Death *death, bool arrived, double text_scale);
