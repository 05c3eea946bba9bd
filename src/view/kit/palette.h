// Every colour. What can kill is warm or white, and always brighter than decoration.
#pragma once

#include "render/color.h"

#define COLOR_SPACE 0xFF05070FU
#define COLOR_PANEL 0xFF0C1120U
#define COLOR_BUTTON 0xFF19223AU
#define COLOR_RULE 0xFF2C3A5CU
#define COLOR_TEXT 0xFFE8EEFAU
#define COLOR_QUIET 0xFFA3B1CEU // for text that matters less
#define COLOR_STAR 0xFF7184B8U

#define COLOR_WALL 0xFF5B7CFAU
#define COLOR_SHIP 0xFF5FF2E0U
#define COLOR_SECOND_SHIP                                                                          \
    0xFFCC77FFU // the furthest from ship, steel, gold and danger, to every eye
#define COLOR_ROCK 0xFFCFD3FFU
#define COLOR_STEEL 0xFF7FD0FFU
#define COLOR_LIVE 0xFFFFD447U
#define COLOR_FIRE 0xFFFF8A3DU
#define COLOR_ENEMY 0xFFFF5C8AU
#define COLOR_WELL 0xFFC08CFFU
#define COLOR_PICKUP 0xFF7DF58CU

// For overlays and plots: Okabe and Ito's hues, which people with any common colour blindness can
// tell apart, with the darker ones lightened for a black field.
#define COLOR_ORANGE 0xFFE69F00U
#define COLOR_SKY 0xFF56B4E9U
#define COLOR_GREEN 0xFF1FC496U
#define COLOR_YELLOW 0xFFF0E442U
#define COLOR_BLUE 0xFF4A7DF0U
#define COLOR_VERMILION 0xFFF2662BU
#define COLOR_PURPLE 0xFFDB8DBAU
#define COLOR_WHITE 0xFFFFFFFFU

static inline Color player_color(int player) {
    return player ? COLOR_SECOND_SHIP : COLOR_SHIP;
}

// From 0 to 1: blue through pink to yellow. It brightens all the way, so it reads without hue.
static inline Color palette_heat(double share) {
    static const Color stops[] = {0xFF3660E6U, 0xFF9A5BD6U, 0xFFF0708AU, 0xFFFFB04DU, 0xFFFFF7B0U};
    const int place = (int)(1023 * real_clamp(share, 0, 1));
    return color_blend(stops[place / 256], stops[place / 256 + 1], (uint32_t)place % 256);
}
