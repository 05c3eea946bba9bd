#include "lessons/figure/words.h"

#include <string.h>

void words_add(Words *words, Text text, Color color) {
    for (size_t i = 0; i < text.length && words->length < WORDS_LONGEST; i++) {
        words->colors[words->length] = color;
        words->text[words->length++] = text.start[i];
    }
}

Words words_parse(const char *markup, Color color) {
    static const char letters[] = "osgybvpwq";
    const Color colors[] = {COLOR_ORANGE,    COLOR_SKY,    COLOR_GREEN, COLOR_YELLOW, COLOR_BLUE,
                            COLOR_VERMILION, COLOR_PURPLE, COLOR_TEXT,  COLOR_QUIET};
    Words words = {0};
    for (Text rest = text_of(markup); rest.length;) {
        const bool opens = rest.length > 3 && rest.start[0] == '{' && rest.start[2] == ':';
        const char *letter = opens ? strchr(letters, rest.start[1]) : NULL;
        if (letter) {
            rest = text_after(rest, 3);
            words_add(&words, text_split(&rest, '}'), colors[letter - letters]);
        } else {
            words_add(&words, (Text){rest.start, 1}, color);
            rest = text_after(rest, 1);
        }
    }
    return words;
}

static double width_of(Text text, double size) {
    return DRAW_MONO_ADVANCE * size * (double)text_count_characters(text);
}

double words_width(const Words *words, double size) {
    return width_of((Text){words->text, words->length}, size);
}

double words_line_height(double size) {
    return round(size * LABEL_LINE / LABEL_SIZE);
}

// Code reads best if it is folded after a comma or a logical operator.
static size_t best_fold(const char *line, size_t space) {
    for (size_t at = space; at > space / 2; at--) {
        if (line[at] == ' ' && strchr(",&|;", line[at - 1])) {
            return at;
        }
    }
    return space;
}

// As many whole words as fit, or failing that as many characters.
static Text take_line(Text *rest, int columns, bool code) {
    Text ahead = *rest;
    for (int i = 0; ahead.length && (i < columns || !i); i++) {
        text_next_character(&ahead);
    }
    const size_t fitting = rest->length - ahead.length;
    const size_t margin = strspn(rest->start, " ");
    size_t space = ahead.length ? fitting : 0;
    while (space > margin && rest->start[space] != ' ') {
        space--;
    }
    space = code ? best_fold(rest->start, space) : space;
    const Text line = {rest->start, space > margin ? space : fitting};
    *rest = text_after(*rest, line.length);
    *rest = text_after(*rest, strspn(rest->start, " "));
    return line;
}

static void draw_runs(DrawList *list, Vec2 at, double size, Text line, const Color *colors) {
    for (size_t start = 0, end = 0; start < line.length; start = end) {
        while (end < line.length && colors[end] == colors[start]) {
            end++;
        }
        const Text run = {line.start + start, end - start};
        const double width = width_of(run, size);
        draw_text(list, at, (TextStyle){FONT_MONO, size, colors[start], ALIGN_LEFT, 0}, "%.*s",
                  (int)run.length, run.start);
        at.x += width;
    }
}

double words_paint(DrawList *list, Rect rect, double size, Align align, const Words *words) {
    const double advance = DRAW_MONO_ADVANCE * size;
    const double top = rect.min.y;
    const bool code = words->indent > 0 && !strstr(words->text, "//"); // a comment is prose
    for (Text rest = {words->text, words->length}; rest.length;) {
        Rect strip = rect_cut_top(&rect, words_line_height(size));
        rect_cut_left(&strip, rest.start > words->text ? words->indent * advance : 0);
        const Text line = take_line(&rest, (int)((rect_size(strip).x + 0.5) / advance), code);
        const double spare = rect_size(strip).x - width_of(line, size);
        if (list) {
            draw_runs(list, (Vec2){strip.min.x + align_offset(align, spare), rect_centre(strip).y},
                      size, line, words->colors + (line.start - words->text));
        }
    }
    return rect.min.y - top;
}

double words_draw(DrawList *list, Rect rect, double size, Align align, const Words *words) {
    const double height = words_paint(list, rect, size, align, words);
    if (list) {
        rect.max.y = rect.min.y + height;
        draw_text_block(list, TEXT_PLAIN, rect, (TextStyle){FONT_MONO, size, COLOR_TEXT, align, 0},
                        (Text){words->text, words->length});
    }
    return height;
}
