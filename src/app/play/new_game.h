// What a new game is started with, and what it counts for.
#pragma once

#include "app/shell/app.h"

// A run may skip the first sector, which teaches. One that starts after this is practice.
enum { LAST_SCORING_START = 2 };

// From the route, its link, and the user's choices.
bool new_game_setup(App *app, const Route *route, GameSetup *setup, Error *error);

// Fails if a game that is the same for everyone has been given a difficulty or a first sector.
bool new_game_check(const GameSetup *setup, Error *error);

// The name and the keys of a link that starts the same game.
void new_game_write_link(const GameSetup *setup, Bytes *link);

// Turns such a link's name into a route.
bool new_game_route(Route *route, const Address *address, Error *error);
