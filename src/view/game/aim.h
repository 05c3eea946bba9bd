// How the aim line looks. What is yet to come is dashed or faint, so that it is never taken for a
// thing that is there.
#pragma once

#include "game/aim_line.h"
#include "view/kit/field.h"

void aim_draw(const Field *field, const AimLine *line, double opacity, double text_scale);
