// Oriented bounding boxes (OBBs): rectangles at any angle.
#pragma once

#include "base/outline.h"

typedef carom_Obb Obb;

// The enclosing rectangle of least area.
Obb obb_around(const Outline *outline);

void obb_corners(Obb box, Vec2 corners[4]);

// Whether two oriented boxes overlap, by the separating axis theorem.
bool obb_overlaps(Obb a, Obb b);
