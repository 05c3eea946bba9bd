#include "render/label.h"

#include "render/layout.h"
#include "system/asset.h"
#include "system/font.h"

#define ELLIPSIS "\xE2\x80\xA6"
#define HINTING 0.04 // of the size: the painter may round each advance up to a whole pixel
#define SLACK 0.5    // so that rounding never cuts what was measured to fit

static Vec2 anchor_in(Rect strip, Align align) {
    return (Vec2){strip.min.x + align_offset(align, rect_size(strip).x), rect_centre(strip).y};
}

static double title_advance(uint32_t character) {
    return font_advance(asset_find("fonts/title_font")->contents, character) + HINTING;
}

// As a share of the size.
static double advance_of(Font font, uint32_t character) {
    static double known[128];
    if (font == FONT_MONO) {
        return DRAW_MONO_ADVANCE;
    }
    if (character >= COUNT_OF(known)) {
        return title_advance(character);
    }
    if (known[character] == 0) {
        known[character] = title_advance(character);
    }
    return known[character];
}

// Takes as many characters as fit in `room` off the front of `rest`, and returns their width.
static double take_fitting(Text *rest, TextStyle style, double room) {
    double width = 0;
    for (Text ahead = *rest; ahead.length; *rest = ahead) {
        const double advance = style.size * advance_of(style.font, text_next_character(&ahead));
        if (width + advance > room + SLACK) {
            break;
        }
        width += advance;
    }
    return width;
}

double label_width(TextStyle style, const char *text) {
    Text rest = text_of(text);
    return take_fitting(&rest, style, INFINITY);
}

static void fit_line(DrawList *list, Rect strip, TextStyle style, const char *text) {
    const double room = rect_size(strip).x;
    const double width = label_width(style, text);
    if (width > room + SLACK) {
        style.size = floor(style.size * room / width);
    }
    style.size = real_max(style.size, LABEL_SIZE);
    style.widest = room + SLACK; // in case the painter finds it wider
    const Vec2 at = anchor_in(strip, style.align);
    if (label_width(style, text) <= room + SLACK) {
        draw_text(list, at, style, "%s", text);
    } else if (room >= label_width(style, ELLIPSIS)) {
        Text rest = text_of(text);
        take_fitting(&rest, style, room - label_width(style, ELLIPSIS));
        draw_text(list, at, style, "%.*s" ELLIPSIS, (int)(rest.start - text), text);
    }
}

void draw_label(DrawList *list, Rect strip, TextStyle style, const char *text) {
    fit_line(list, strip, style, text);
    draw_text_block(list, TEXT_PLAIN, strip, style, text_of(text));
}

void draw_heading(DrawList *list, Rect strip, TextStyle style, const char *text) {
    fit_line(list, strip, style, text);
    draw_text_block(list, TEXT_HEADING, strip, style, text_of(text));
}

// As many whole words as fit, or failing that as many characters.
static Text take_line(Text *rest, TextStyle style, double room) {
    Text ahead = *rest;
    take_fitting(&ahead, style, real_max(room, style.size));
    const size_t fitting = rest->length - ahead.length;
    size_t space = ahead.length ? fitting : 0;
    while (space && rest->start[space] != ' ') {
        space--;
    }
    const Text line = {rest->start, space ? space : fitting};
    *rest = text_after(*rest, line.length + (space > 0));
    return line;
}

double draw_paragraph(DrawList *list, Rect rect, TextStyle style, const char *text) {
    style.size = real_max(style.size, LABEL_SIZE);
    style.widest = real_max(rect_size(rect).x, style.size) + SLACK;
    const double top = rect.min.y;
    for (Text rest = text_of(text); rest.length;) {
        const Text line = take_line(&rest, style, rect_size(rect).x);
        const Rect strip = rect_cut_top(&rect, round(style.size * LABEL_LINE / LABEL_SIZE));
        if (list) {
            draw_text(list, anchor_in(strip, style.align), style, "%.*s", (int)line.length,
                      line.start);
        }
    }
    if (list) {
        const Rect filled = {{rect.min.x, top}, {rect.max.x, rect.min.y}};
        draw_text_block(list, TEXT_PLAIN, filled, style, text_of(text));
    }
    return rect.min.y - top;
}
