#include "render/typeset.h"

enum {
    SMALLEST_SIZE = 3,
    LARGEST_SIZE = 2047,
    MOST_BYTES = 16 << 20, // dragging a window's corner passes through many sizes
    CHARACTER_BITS = 21,
    FAR_AWAY = 1 << 16,
};

void typeset_free(Typesetter *typesetter) {
    ARRAY_EACH (Glyph, glyph, &typesetter->glyphs) {
        free(glyph->mask.coverage);
    }
    array_free(&typesetter->line);
    array_free(&typesetter->glyphs);
    array_free(&typesetter->kernings);
    lookup_free(&typesetter->glyph_places);
    lookup_free(&typesetter->kerning_places);
    typesetter->bytes = 0;
}

static uint64_t key_of(Face face, uint32_t before, uint32_t character) {
    const uint64_t face_key = (uint64_t)face.size * FONTS + face.font;
    return (face_key << CHARACTER_BITS | before) << CHARACTER_BITS | character;
}

static const Glyph *glyph_for(Typesetter *typesetter, Face face, uint32_t character) {
    const uint64_t key = key_of(face, 0, character);
    size_t place = lookup_find(&typesetter->glyph_places, key);
    if (place == LOOKUP_ABSENT) {
        const Glyph glyph = typesetter->source.render(typesetter->source.context, face, character);
        place = typesetter->glyphs.count;
        array_push(&typesetter->glyphs, glyph);
        lookup_add(&typesetter->glyph_places, key, place);
        typesetter->bytes += sizeof glyph + (size_t)glyph.mask.width * (size_t)glyph.mask.height;
    }
    return &typesetter->glyphs.items[place];
}

static double kerning_for(Typesetter *typesetter, Face face, uint32_t before, uint32_t after) {
    const uint64_t key = key_of(face, before, after);
    size_t place = lookup_find(&typesetter->kerning_places, key);
    if (place == LOOKUP_ABSENT) {
        place = typesetter->kernings.count;
        array_push(&typesetter->kernings,
                   typesetter->source.kerning(typesetter->source.context, face, before, after));
        lookup_add(&typesetter->kerning_places, key, place);
        typesetter->bytes += sizeof(LookupSlot);
    }
    return typesetter->kernings.items[place];
}

// Leaves the line set with its pen starting at the origin.
double typeset_width(Typesetter *typesetter, Text text, TextStyle style) {
    if (typesetter->bytes > MOST_BYTES) {
        typeset_free(typesetter);
    }
    const Face face = {style.font, (int)real_clamp(style.size + 0.25, 0, LARGEST_SIZE)};
    double width = 0;
    typesetter->line.count = 0;
    for (uint32_t before = 0; face.size >= SMALLEST_SIZE && text.length;) {
        const uint32_t written = text_next_character(&text);
        const uint32_t character = written < ' ' ? ' ' : written;
        if (before && style.font != FONT_MONO) {
            width += kerning_for(typesetter, face, before, character);
        }
        const Glyph *glyph = glyph_for(typesetter, face, character);
        if (glyph->mask.width > 0 && glyph->mask.height > 0) {
            array_push(&typesetter->line,
                       (PlacedGlyph){key_of(face, 0, character), glyph->mask,
                                     (int)(width + 0.5) + glyph->left, glyph->top});
        }
        // Columns of digits are laid out by this exact advance, which hinting would round.
        width += style.font == FONT_MONO ? DRAW_MONO_ADVANCE * style.size : glyph->advance;
        before = character;
    }
    return width;
}

double typeset_fit(Typesetter *typesetter, Text text, TextStyle *style) {
    const double width = typeset_width(typesetter, text, *style);
    if (style->widest <= 0 || width <= style->widest) {
        return width;
    }
    style->size = floor(style->size * style->widest / width);
    return typeset_width(typesetter, text, *style);
}

void typeset_line(Typesetter *typesetter, Text text, Vec2 at, TextStyle style, Rect clip) {
    typesetter->line.count = 0;
    if (!rect_contains(rect_grow(clip, FAR_AWAY), at)) {
        return;
    }
    const double width = typeset_fit(typesetter, text, &style);
    const int left = (int)lround(at.x - align_offset(style.align, width));
    const int top = (int)lround(at.y);
    ARRAY_EACH (PlacedGlyph, glyph, &typesetter->line) {
        glyph->left += left;
        glyph->top += top;
    }
}
