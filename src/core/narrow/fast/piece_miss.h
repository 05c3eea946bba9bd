// A shortcut for advance.c. Most searches of two pieces end at their first step, because one axis
// keeps them apart for all the time that there is. This guesses which, and tries that one alone.
#pragma once

#include "core/narrow/sat.h"

// Whether the search would end so. False proves nothing. The first piece is a polygon.
bool pieces_surely_miss(const PosedPiece *a, const PosedPiece *b, double seconds);
