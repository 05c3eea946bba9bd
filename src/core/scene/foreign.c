#include "core/scene/foreign.h"

#include "base/array.h"

#include <string.h>

enum { HEAD_BYTES = 64 * 1024 };

#define FOR_TILES " A grid of tiles goes in a 'tiles' record, with a 'row' for each line."

typedef struct Format {
    const char *start;
    const char *word; // somewhere in its head; may be empty
    const char *name, *advice;
} Format;

// The first to match wins.
static const Format formats[] = {
    {"<", "<map ", "a Tiled map (XML)", FOR_TILES},
    {"<", "<tileset ", "a Tiled tileset (XML)", FOR_TILES},
    {"<", "<svg", "an SVG image", ""},
    {"<", "<html", "a web page", ""},
    {"<", "", "XML", ""},
    {"{\\rtf", "", "rich text", " Save it as plain text."},
    {"{", "\"tilewidth\"", "a Tiled map (JSON)", FOR_TILES},
    {"{", "\"tileheight\"", "a Tiled map (JSON)", FOR_TILES},
    {"{", "\"tilelayer\"", "a Tiled map (JSON)", FOR_TILES},
    {"{", "\"compressionlevel\"", "a Tiled map (JSON)", FOR_TILES},
    {"{", "\"", "JSON", ""},
    {"[", ",", "JSON", ""},
    {"\x89PNG", "", "a PNG image", ""},
    {"\xFF\xD8\xFF", "", "a JPEG image", ""},
    {"GIF8", "", "a GIF image", ""},
    {"RIFF", "WEBP", "a WebP image", ""},
    {"%PDF", "", "a PDF document", ""},
    {"PK\x03\x04", "", "a zip archive or an office document", ""},
    {"\x1F\x8B", "", "a gzip archive", " Unpack it first."},
};

static const Format bmp = {.name = "a BMP image", .advice = ""};
static const Format csv = {.name = "a CSV file", .advice = FOR_TILES};

static bool contains(Text text, const char *word) {
    while (text.length && !text_starts_with(text, word)) {
        text = text_after(text, 1);
    }
    return text.length;
}

// Past a byte order mark and blanks, and no more than is quick to search.
static Text head_of(Text text) {
    text = text_after(text, text_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0);
    while (text.length && text.start[0] && strchr(" \t\r\n", text.start[0])) {
        text = text_after(text, 1);
    }
    return (Text){text.start, text.length < HEAD_BYTES ? text.length : HEAD_BYTES};
}

// A record has a '=' in its line, and no separator in its first word.
static bool is_csv(Text head) {
    const Text line = text_split(&head, '\n');
    Text rest = line;
    const Text word = text_split(&rest, ' ');
    return !text_starts_with(line, "#") && !contains(line, "=") &&
           !memchr(line.start, '\0', line.length) &&
           (contains(word, ",") || contains(word, ";") || contains(word, "\t"));
}

static const Format *format_of(Text head) {
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++) {
        if (text_starts_with(head, format->start) && contains(head, format->word)) {
            return format;
        }
    }
    if (text_starts_with(head, "BM") && memchr(head.start, '\0', head.length)) {
        return &bmp;
    }
    return head.length && is_csv(head) ? &csv : NULL;
}

void foreign_explain(Text text, Error *error) {
    const Format *format = format_of(head_of(text));
    if (format) {
        error_set(error,
                  "this looks like %s; expected a scene, which is text that starts with a line "
                  "such as 'arena w=800 h=600 edges=walls'.%s The format is described in "
                  "docs/scenes.md.",
                  format->name, format->advice);
    }
}
