// Sets lines of text from pictures of single characters, which are made once and kept. Lengths here
// are in pixels, and every glyph lands on whole ones, so text is crisp at any density.
#pragma once

#include "render/lookup.h"
#include "render/raster.h"

// A font at one size: the height of its em.
typedef struct Face {
    Font font;
    int size;
} Face;

typedef struct Glyph {
    Mask mask; // may be empty; its coverage comes from memory_zeroed, and the typesetter frees it
    // Of the mask, from the pen. The pen is level with the middle of a capital H, and y runs down.
    int left, top;
    double advance;
} Glyph;

// What a platform must supply.
typedef struct GlyphSource {
    Glyph (*render)(void *context, Face face, uint32_t character);
    // What to add to the advance between two characters. Asked once for each pair.
    double (*kerning)(void *context, Face face, uint32_t before, uint32_t after);
    void *context;
} GlyphSource;

typedef struct PlacedGlyph {
    uint64_t key; // the same for the same face and character; below 2^62
    Mask mask;
    int left, top;
} PlacedGlyph;

// Begin with a source, and all else zero.
typedef struct Typesetter {
    GlyphSource source;
    ARRAY(PlacedGlyph) line;
    ARRAY(Glyph) glyphs;
    ARRAY(double) kernings;
    Lookup glyph_places, kerning_places;
    size_t bytes; // that are kept
} Typesetter;

// Fills `line`, which is good until the next call. Text far from the clip is left out.
void typeset_line(Typesetter *typesetter, Text text, Vec2 at, TextStyle style, Rect clip);

double typeset_width(Typesetter *typesetter, Text text, TextStyle style);
// The same, after making the style's size small enough for its `widest`.
double typeset_fit(Typesetter *typesetter, Text text, TextStyle *style);

// Forgets every glyph. The typesetter can still be used.
void typeset_free(Typesetter *typesetter);
