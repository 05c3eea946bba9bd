// Draws what a broad phase has built, from the regions that it shows to a visitor.
#pragma once

#include "view/field.h"

// Its cells, intervals or nodes, as of its last search.
void structure_draw(const Field *field, const Entrant *entrant);
