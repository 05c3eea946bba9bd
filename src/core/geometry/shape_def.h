// From a definition to a shape, and back.
#pragma once

#include "core/geometry/shape.h"

// As carom_shape_make, but `centre` is required.
bool shape_def_make(const carom_ShapeDef *def, Shape *shape, Vec2 *centre, Error *error);

carom_ShapeDef shape_def_of(Shape shape);
