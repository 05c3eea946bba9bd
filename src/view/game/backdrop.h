// What lies behind a game: the stars, and each sector's ground and its picture.
#pragma once

#include "view/kit/field.h"

// A colour of the backdrop: from 0, the ground, to 1, the strongest.
Color backdrop_tone(const SectorStyle *style, double strength);

// Call it before field_arena.
void backdrop_draw(const Field *field);
