// What lies behind a game: the stars, and each sector's ground and its picture.
#pragma once

#include "view/kit/field.h"

// Call it before field_arena.
void backdrop_draw(const Field *field);
