// The time of impact of convex pieces that may spin, by conservative advancement (Mirtich,
// "Impulse-based Dynamic Simulation of Rigid Body Systems", 1996,
// https://people.eecs.berkeley.edu/~jfc/mirtich/thesis/mirtichThesis.pdf).
//
// No formula gives this time. Instead, each separating axis proves that the pieces stay apart for a
// while. Skip the longest such while, look again, and repeat until no axis can promise anything.
#pragma once

#include "core/narrow/piece_toi.h"
#include "core/narrow/surface.h"
#include "core/narrow/tracer.h"

// The first is a polygon or a wall (see sat_find_axes). Without `joins`, no edge counts as buried.
PieceToi advance_convex(const PosedPiece *a, const PosedPiece *b, double seconds,
                        const Joins *joins, Tracer *tracer);
