// The tables and their offsets are those of the OpenType specification.

#include "system/font.h"

enum { HEAD_UNITS_PER_EM = 18, HHEA_METRICS_COUNT = 34, CMAP_BY_SEGMENTS = 4 };

// Big-endian, and zero beyond the end.
static size_t number_at(Text file, size_t at, size_t bytes) {
    size_t number = 0;
    for (size_t i = at; i < at + bytes && i < file.length; i++) {
        number = number << 8U | (unsigned char)file.start[i];
    }
    return number;
}

// Where it starts, or 0.
static size_t find_table(Text file, const char *tag) {
    const size_t font = text_starts_with(file, "ttcf") ? number_at(file, 12, 4) : 0;
    for (size_t i = 0; i < number_at(file, font + 4, 2); i++) {
        const size_t record = font + 12 + 16 * i;
        if (number_at(file, record, 4) == number_at(text_of(tag), 0, 4)) {
            return number_at(file, record + 8, 4);
        }
    }
    return 0;
}

// The map is four arrays, with an entry in each for every run of characters.
static size_t glyph_in_segments(Text file, size_t map, uint32_t character) {
    const size_t length = number_at(file, map + 6, 2);
    for (size_t end = map + 14; end < map + 14 + length; end += 2) {
        const size_t start = end + length + 2;
        const size_t delta = start + length;
        const size_t range = delta + length;
        if (character <= number_at(file, end, 2) && character >= number_at(file, start, 2)) {
            const size_t index = character - number_at(file, start, 2);
            const size_t offset = number_at(file, range, 2);
            const size_t glyph =
                offset ? number_at(file, range + offset + 2 * index, 2) : character;
            return glyph ? (uint16_t)(glyph + number_at(file, delta, 2)) : 0;
        }
    }
    return 0;
}

static size_t glyph_of(Text file, uint32_t character) {
    const size_t cmap = find_table(file, "cmap");
    for (size_t i = 0; cmap && i < number_at(file, cmap + 2, 2); i++) {
        const size_t map = cmap + number_at(file, cmap + 8 + 8 * i, 4);
        if (number_at(file, map, 2) == CMAP_BY_SEGMENTS) {
            return glyph_in_segments(file, map, character);
        }
    }
    return 0;
}

double font_advance(Text file, uint32_t character) {
    const size_t glyph = glyph_of(file, character);
    const size_t em = number_at(file, find_table(file, "head") + HEAD_UNITS_PER_EM, 2);
    const size_t count = number_at(file, find_table(file, "hhea") + HHEA_METRICS_COUNT, 2);
    if (!glyph || !em || !count) {
        return 1;
    }
    // Glyphs beyond the last entry share its width.
    const size_t entry = glyph < count ? glyph : count - 1;
    return (double)number_at(file, find_table(file, "hmtx") + 4 * entry, 2) / (double)em;
}
