#include "platform/web/parts.h"
#include "system/asset.h"

// NULL past the last font.
const Text *EXPORTED(font_file)(int font);

const Text *font_file(int font) {
    static const char *const assets[FONTS] = {"fonts/title_font", "fonts/mono_font"};
    return font < FONTS ? &asset_find(assets[font])->contents : NULL;
}

static Glyph render(void *context, Face face, uint32_t character) {
    (void)context;
    GlyphBox box;
    page_glyph(face.font, face.size, character, &box);
    const Text coverage = page_inbox();
    const Mask mask = {memory_zeroed(coverage.length, 1), (int)box.width, (int)box.height};
    memcpy(mask.coverage, coverage.start, coverage.length);
    return (Glyph){mask, (int)box.left, (int)box.top, box.advance};
}

static double kerning(void *context, Face face, uint32_t before, uint32_t after) {
    (void)context;
    return page_kerning(face.font, face.size, before, after);
}

GlyphSource glyphs_source(void) {
    return (GlyphSource){.render = render, .kerning = kerning};
}
