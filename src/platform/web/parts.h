// The parts that a Platform is made of. Private to this folder.
#pragma once

#include "platform/platform.h"
#include "platform/web/page.h"
#include "render/canvas.h"

// Files whose paths start with this are kept in the browser's storage, with the path as their key.
#define STORAGE_FOLDER "carom/"

struct Platform {
    Viewport viewport; // of the last picture
    Typesetter typesetter;
    Mesh mesh;
    Canvas canvas;
    Synth synth;
    ARRAY(float) samples;
};

// glyphs.c: pictures of characters, from the browser's own text engine.
GlyphSource glyphs_source(void);
