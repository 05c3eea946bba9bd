// Writes a draw list as SVG: shapes stay shapes, and text stays text.
#pragma once

#include "render/typeset.h"
#include "render/viewport.h"

#include <stdio.h>

// The typesetter measures text, so that it takes the same room in a reader's own fonts.
void svg_write(FILE *file, const DrawList *list, const Viewport *viewport, Typesetter *typesetter);
