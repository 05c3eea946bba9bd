// A sector's scenery, marked with what it does, and the ring that ends the sector.
#pragma once

#include "view/kit/field.h"

void scenery_draw(const Field *field, const Mover *mover);
void scenery_draw_sweep(const Field *field);
