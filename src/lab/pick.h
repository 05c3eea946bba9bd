// Finds bodies by where their outlines are. Each gives 0 if there is none.
#pragma once

#include "base/vec2.h"

// The body nearest to the point and within `reach` of it.
// A sensor is picked only where nothing solid is.
carom_Id pick_body_at(carom_World *world, Vec2 point, double reach);

carom_Id pick_moving_body_near(carom_World *world, Vec2 point);

// The nearest of the bodies that this one could hit.
carom_Id pick_neighbour(carom_World *world, carom_Id id);
