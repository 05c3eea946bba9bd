#include "view/kit/signs.h"

#include "view/kit/palette.h"

#define GOLD COLOR_LIVE
#define ROUND(shape, color, ...)                                                                   \
    { shape, color, {__VA_ARGS__}, 0 }
#define ROUTE(shape, color, ...)                                                                   \
    { shape, color, {__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / (2 * sizeof(double)) }

#define BALL(...) ROUND(SIGN_BALL, __VA_ARGS__)
#define ROCK(...) ROUND(SIGN_ROCK, __VA_ARGS__)
#define RING(...) ROUND(SIGN_RING, __VA_ARGS__)
#define BURST(...) ROUND(SIGN_BURST, __VA_ARGS__)
#define SHIP(...) ROUND(SIGN_SHIP, COLOR_SHIP, __VA_ARGS__)
#define LINE(...) ROUTE(SIGN_LINE, __VA_ARGS__)
#define ARROW(...) ROUTE(SIGN_ARROW, __VA_ARGS__)

// clang-format off
const Sign signs_run = {SHIP(-6, 6, 4, -45), BALL(GOLD, -0.5, 0.5, 2), ROCK(COLOR_ROCK, 5.5, -5.5, 4),
                        LINE(GOLD, 1.4, -1.4, 2.4, -2.4), ROCK(GOLD, 7, 3, 1.8), ROCK(GOLD, -3, -7, 1.8)};
const Sign signs_tables = {LINE(COLOR_WALL, -9, -8, 9, -8, 9, 8, -9, 8, -9, -8), BALL(GOLD, -5, 4, 2),
                           ARROW(GOLD, -4.1, 1.5, -0.5, -7.5, 2.8, 0), ROCK(COLOR_ROCK, 4.5, 3.8, 2.8)};
const Sign signs_storm = {ROUND(SIGN_SEA, COLOR_STEEL, 0, 0, 5.6), SHIP(0, 0, 4, -45)};

const Sign signs_of_upgrades[UPGRADES] = {
    [UPGRADE_AFTERGLOW] = {ROCK(GOLD, 4.5, 0, 5), LINE(GOLD, -10, 0, -2, 0), LINE(GOLD, -7, -3.5, -1.5, -3.5),
                           LINE(GOLD, -7, 3.5, -1.5, 3.5)},
    [UPGRADE_MAGNET] = {BALL(GOLD, -7, 6, 2.6), ARROW(GOLD, -3.5, 6, 0, 5.6, 3, 4, 4.8, 1.8, 5.6, -1),
                        ROCK(COLOR_ROCK, 6, -6, 3.6)},
    [UPGRADE_CUSHIONS] = {LINE(COLOR_WALL, -9, 8, 9, 8), LINE(COLOR_QUIET, -8, -4, 0, 7.5),
                          LINE(GOLD, 0, 7.5, 4.6, 0), BALL(GOLD, 6.5, -3.5, 3)},
    [UPGRADE_WRECKER] = {LINE(GOLD, -10, 0, 1, 0), BALL(GOLD, 6, 0, 3.8), ROCK(COLOR_ROCK, -2, -4.5, 2.6),
                         ROCK(COLOR_ROCK, -4, 4.5, 2.6)},
    [UPGRADE_ARC] = {ROCK(GOLD, -6.5, 0, 3.4), LINE(GOLD, -3, -1.5, 0, -5.5, 1, -2.5, 4, -5.5),
                     LINE(GOLD, -3, 1.5, 0, 5.5, 1, 2.5, 4, 5.5), ROCK(COLOR_ROCK, 7, -6.5, 2.8),
                     ROCK(COLOR_ROCK, 7, 6.5, 2.8)},
    [UPGRADE_SHRAPNEL] = {ROCK(GOLD, 0, 1.5, 3), ARROW(GOLD, 0, -3, 0, -9), ARROW(GOLD, 4, 4, 9, 7),
                          ARROW(GOLD, -4, 4, -9, 7)},
    [UPGRADE_CHARGE] = {BALL(COLOR_STEEL, 0, 0, 4), BURST(COLOR_FIRE, 0, 0, 10)},
    [UPGRADE_RACK] = {BALL(COLOR_STEEL, 0, -4, 4), BALL(COLOR_STEEL, -4.6, 4, 4), BALL(COLOR_STEEL, 4.6, 4, 4)},
    [UPGRADE_CANNONBALL] = {BALL(COLOR_STEEL, 3, -1, 7), BALL(COLOR_QUIET, -7.4, 3.6, 2.4)},
    [UPGRADE_CUE] = {LINE(COLOR_SHIP, -10, 0, -5, 0), BALL(GOLD, -1, 0, 3.4), LINE(GOLD, 4, -3, 7, 0, 4, 3),
                     LINE(GOLD, 7, -3, 10, 0, 7, 3)},
    [UPGRADE_RAM] = {SHIP(-4.4, 0, 3.8, 0), RING(COLOR_SHIP, -4, 0, 5.6), ROCK(GOLD, 6, 0, 4.2)},
    [UPGRADE_DYNAMO] = {RING(COLOR_SHIP, 0, 0, 9), LINE(GOLD, 2, -6, -3, 1, 3, -1, -2, 6)},
    [UPGRADE_STAKES] = {ROCK(GOLD, -7.5, 7, 2), ROCK(GOLD, -2, 5.5, 3), ROCK(GOLD, 5.8, 4, 4.2),
                        ARROW(COLOR_TEXT, -9, 1.5, -1, -2, 7, -8.5)},
    [UPGRADE_NERVE] = {RING(COLOR_SHIP, 0, 0, 7), BALL(GOLD, 0, 0, 2.4), LINE(COLOR_SHIP, -10, 0, -5, 0),
                       LINE(COLOR_SHIP, 5, 0, 10, 0), LINE(COLOR_SHIP, 0, -10, 0, -5), LINE(COLOR_SHIP, 0, 5, 0, 10)},
    [UPGRADE_WAKE] = {SHIP(0, 0.5, 4, -90), RING(GOLD, 0, 0, 6.5), RING(GOLD, 0, 0, 9.5)},
};
// clang-format on
