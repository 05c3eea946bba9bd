#include "platform/sdl/parts.h"
#include "system/asset.h"

void glyphs_close(Fonts *fonts) {
    for (int font = 0; font < FONTS; font++) {
        if (fonts->open[font].handle) {
            TTF_CloseFont(fonts->open[font].handle);
        }
    }
    *fonts = (Fonts){0};
}

// NULL if the font cannot be had at that size.
static const OpenFont *font_for(Fonts *fonts, Face face) {
    static const char *const assets[FONTS] = {"fonts/title_font", "fonts/mono_font"};
    OpenFont *font = &fonts->open[face.font];
    if (!font->handle) {
        const Text file = asset_find(assets[face.font])->contents;
        font->handle =
            TTF_OpenFontRW(SDL_RWFromConstMem(file.start, (int)file.length), 1, face.size);
    }
    if (font->handle && font->size != face.size && TTF_SetFontSize(font->handle, face.size) == 0) {
        TTF_SetFontHinting(font->handle, TTF_HINTING_LIGHT);
        int capital = 0;
        TTF_GlyphMetrics32(font->handle, 'H', NULL, NULL, NULL, &capital, NULL);
        font->middle = TTF_FontAscent(font->handle) - capital / 2;
        font->size = face.size;
    }
    return font->size == face.size ? font : NULL;
}

static uint8_t coverage_at(const SDL_Surface *surface, int x, int y) {
    return (uint8_t)(((const Color *)surface->pixels)[y * (surface->pitch / 4) + x] >> 24U);
}

// SDL_ttf's picture is as tall as a line, and much of it is empty.
static SDL_Rect inked_part(const SDL_Surface *surface) {
    SDL_Rect part = {0};
    for (int y = 0; y < surface->h; y++) {
        int first = 0;
        int end = surface->w;
        while (first < end && !coverage_at(surface, first, y)) {
            first++;
        }
        while (first < end && !coverage_at(surface, end - 1, y)) {
            end--;
        }
        SDL_UnionRect(&part, &(SDL_Rect){first, y, end - first, 1}, &part);
    }
    return part;
}

// A character that cannot be drawn still takes up its room.
static Glyph render(void *fonts, Face face, uint32_t character) {
    const OpenFont *font = font_for(fonts, face);
    if (!font) {
        return (Glyph){0};
    }
    int bearing = 0;
    int advance = 0;
    TTF_GlyphMetrics32(font->handle, character, &bearing, NULL, NULL, NULL, &advance);
    SDL_Surface *surface =
        TTF_RenderGlyph32_Blended(font->handle, character, (SDL_Color){255, 255, 255, 255});
    if (!surface) {
        return (Glyph){.advance = advance};
    }
    const SDL_Rect ink = inked_part(surface);
    const Mask mask = {memory_zeroed((size_t)ink.w * (size_t)ink.h, 1), ink.w, ink.h};
    for (int y = 0; y < ink.h; y++) {
        for (int x = 0; x < ink.w; x++) {
            mask.coverage[y * ink.w + x] = coverage_at(surface, ink.x + x, ink.y + y);
        }
    }
    SDL_FreeSurface(surface);
    // Only an overhang shifts SDL_ttf's picture.
    return (Glyph){mask, ink.x + (bearing < 0 ? bearing : 0), ink.y - font->middle, advance};
}

static double kerning(void *fonts, Face face, uint32_t before, uint32_t after) {
    const OpenFont *font = font_for(fonts, face);
    return font ? TTF_GetFontKerningSizeGlyphs32(font->handle, before, after) : 0;
}

GlyphSource glyphs_source(Fonts *fonts) {
    return (GlyphSource){render, kerning, fonts};
}
