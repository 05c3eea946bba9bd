#include "platform/sdl/parts.h"
#include "system/asset.h"
#include "system/memory.h"

enum {
    MOST_FACES = 64, // dragging a window's corner passes through many sizes
    SMALLEST_SIZE = 3,
};

static void close_face(Face *face) {
    ARRAY_EACH (Glyph, glyph, &face->glyphs) {
        free(glyph->mask.coverage);
    }
    array_free(&face->glyphs);
    TTF_CloseFont(face->handle);
}

void glyphs_free(Glyphs *glyphs) {
    ARRAY_EACH (Face, face, &glyphs->faces) {
        close_face(face);
    }
    array_free(&glyphs->faces);
}

// NULL if the size is too small to read, or the font cannot be opened.
static Face *face_for(Glyphs *glyphs, Font font, double exact_size) {
    static const char *const assets[FONTS] = {"fonts/title_font", "fonts/mono_font"};
    const int size = (int)(exact_size + 0.25);
    ARRAY_EACH (Face, face, &glyphs->faces) {
        if (face->font == font && face->size == size) {
            return face;
        }
    }
    if (glyphs->faces.count == MOST_FACES) {
        glyphs_free(glyphs);
    }
    const Text file = asset_find(assets[font])->contents;
    TTF_Font *handle =
        size < SMALLEST_SIZE
            ? NULL
            : TTF_OpenFontRW(SDL_RWFromConstMem(file.start, (int)file.length), 1, size);
    if (!handle) {
        return NULL;
    }
    TTF_SetFontHinting(handle, TTF_HINTING_LIGHT);
    int capital = 0;
    TTF_GlyphMetrics32(handle, 'H', NULL, NULL, NULL, &capital, NULL);
    array_push(&glyphs->faces,
               (Face){font, size, handle, TTF_FontAscent(handle) - capital / 2, {0}});
    return &glyphs->faces.items[glyphs->faces.count - 1];
}

// A character that cannot be drawn still takes up its room.
static Glyph render(const Face *face, uint32_t character) {
    Glyph glyph = {.character = character};
    TTF_GlyphMetrics32(face->handle, character, &glyph.left, NULL, NULL, NULL, &glyph.advance);
    glyph.left = glyph.left < 0 ? glyph.left : 0; // only an overhang shifts the picture
    SDL_Surface *surface =
        TTF_RenderGlyph32_Blended(face->handle, character, (SDL_Color){255, 255, 255, 255});
    if (surface) {
        glyph.mask = (Mask){memory_zeroed((size_t)surface->w * (size_t)surface->h, 1), surface->w,
                            surface->h};
        uint8_t *coverage = glyph.mask.coverage;
        for (int y = 0; y < surface->h; y++) {
            const Color *row = (const Color *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
            for (int x = 0; x < surface->w; x++) {
                *coverage++ = (uint8_t)(row[x] >> 24U);
            }
        }
        SDL_FreeSurface(surface);
    }
    return glyph;
}

static const Glyph *glyph_for(Glyphs *glyphs, Face *face, uint32_t character) {
    ARRAY_EACH (const Glyph, glyph, &face->glyphs) {
        if (glyph->character == character) {
            return glyph;
        }
    }
    array_push(&face->glyphs, render(face, character));
    glyphs->rendered++;
    return &face->glyphs.items[face->glyphs.count - 1];
}

// Paints if given a raster, and returns the width either way.
static double set_line(Glyphs *glyphs, const Raster *raster, Text text, Vec2 at, TextStyle style) {
    Face *face = face_for(glyphs, style.font, style.size);
    double width = 0;
    for (uint32_t before = 0; face && text.length;) {
        const uint32_t character = text_next_character(&text);
        const Glyph *glyph = glyph_for(glyphs, face, character < ' ' ? ' ' : character);
        if (before && style.font != FONT_MONO) {
            width += TTF_GetFontKerningSizeGlyphs32(face->handle, before, glyph->character);
        }
        if (raster) {
            raster_mask(raster, &glyph->mask, (int)lround(at.x + width) + glyph->left,
                        (int)lround(at.y) - face->middle, style.color);
        }
        // Columns of figures are laid out by this exact advance, which hinting would round.
        width += style.font == FONT_MONO ? DRAW_MONO_ADVANCE * style.size : glyph->advance;
        before = glyph->character;
    }
    return width;
}

double glyphs_width(Glyphs *glyphs, Text text, TextStyle style) {
    return set_line(glyphs, NULL, text, (Vec2){0, 0}, style);
}

static void paint(void *glyphs, const Raster *raster, Text text, Vec2 at, TextStyle style) {
    if (!rect_contains(rect_grow(raster->clip, raster->width), at)) {
        return;
    }
    double width = glyphs_width(glyphs, text, style);
    if (style.widest > 0 && width > style.widest) {
        style.size = floor(style.size * style.widest / width);
        width = glyphs_width(glyphs, text, style);
    }
    at.x = round(at.x - align_offset(style.align, width));
    set_line(glyphs, raster, text, at, style);
}

Typesetter glyphs_typesetter(Glyphs *glyphs) {
    return (Typesetter){paint, glyphs};
}
