// The painter: turns a draw list into pixels on the processor. It is used where there is no GPU,
// and is the reference that a mesh's picture is tested against.
#pragma once

#include "render/typeset.h"
#include "render/viewport.h"

// Begin with all bits zero.
typedef struct Canvas {
    ARRAY(Color) pixels;
    Viewport viewport; // of the last picture
    ARRAY(Vec2) scratch;
} Canvas;

void canvas_paint(Canvas *canvas, const DrawList *list, const Viewport *viewport,
                  Typesetter *typesetter);
void canvas_free(Canvas *canvas);
