// Marks the pairs that a wrong broad phase has missed, on their bodies.
#pragma once

#include "view/kit/field.h"

void mismatches_draw(const Field *field);
