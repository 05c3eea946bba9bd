#include "app/learn/listing.h"

#include "lessons/figure/words.h"

#include <ctype.h>
#include <string.h>

enum { PAD = 12, FEWEST_COLUMNS = 60, MOST_COLUMNS = 84, LARGEST = 22, DEEPEST_INDENT = 12 };

static Text take_token(Text *rest) {
    size_t length = 0;
    while (length < rest->length &&
           (isalnum((unsigned char)rest->start[length]) || rest->start[length] == '_')) {
        length++;
    }
    const Text token = {rest->start,
                        text_starts_with(*rest, "//") ? rest->length : length + !length};
    *rest = text_after(*rest, token.length);
    return token;
}

static Color tint_of(Text token, Text after) {
    static const char *const keywords[] = {
        "bool",   "break", "case",     "const",    "continue", "double", "else",   "false",
        "float",  "for",   "if",       "inline",   "int",      "return", "size_t", "static",
        "switch", "true",  "uint32_t", "unsigned", "void",     "while"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (text_is(token, keywords[i])) {
            return COLOR_PURPLE;
        }
    }
    const unsigned char first = (unsigned char)token.start[0];
    if (text_starts_with(token, "//")) {
        return COLOR_GREEN;
    }
    if (isdigit(first)) {
        return COLOR_ORANGE;
    }
    return isalpha(first) && text_starts_with(after, "(") ? COLOR_SKY : COLOR_TEXT;
}

// Whether the formatter broke a statement or a comment here, only to keep to its own width.
static bool runs_on(Text line, Text next) {
    const Text bare = text_after(line, strspn(line.start, " "));
    if (text_starts_with(bare, "//")) {
        // A bare "//" parts two paragraphs.
        return bare.length > 2 &&
               text_starts_with(text_after(next, strspn(next.start, " ")), "// ");
    }
    for (Text rest = bare; rest.length; rest = text_after(rest, 1)) {
        if (text_starts_with(rest, "//")) {
            return false;
        }
    }
    return bare.length && next.length && !strchr(";{}:", bare.start[bare.length - 1]);
}

// One statement or comment, on one line, with half its indent.
static Words take_statement(Text *rest) {
    Words words = {0};
    const size_t indent = strspn(rest->start, " ") / 2;
    const bool comment = text_starts_with(text_after(*rest, strspn(rest->start, " ")), "//");
    words.indent = (int)real_min((double)indent, DEEPEST_INDENT) + (comment ? 3 : 4);
    for (bool first = true, more = true; more; first = false) {
        Text line = text_split(rest, '\n');
        more = runs_on(line, *rest);
        const size_t margin = strspn(line.start, " ");
        words_add(&words, first ? (Text){line.start, indent} : text_of(" "), COLOR_TEXT);
        line = text_after(line, margin);
        if (comment) {
            words_add(&words, text_after(line, first || line.length < 3 ? 0 : 3), COLOR_GREEN);
        }
        while (!comment && line.length) {
            const Text token = take_token(&line);
            words_add(&words, token, tint_of(token, line));
        }
    }
    return words;
}

// Returns its height. Without a list it only measures.
static double lay_out(DrawList *list, Rect rest, double size, const Lesson *lesson) {
    const double top = rest.min.y;
    const double line = words_line_height(size);
    for (int i = 0; i < LESSON_EXCERPTS && lesson->code[i].file; i++) {
        const Words name =
            words_parse(text_format("src/%s", lesson->code[i].file).text, COLOR_QUIET);
        rest.min.y += i ? line / 2 : 0;
        rest.min.y += words_draw(list, rest, size, ALIGN_LEFT, &name);
        if (list) {
            draw_rect(list, rect_at(rest.min.x, rest.min.y, rect_size(rest).x, 1), COLOR_RULE);
        }
        rest.min.y += line / 3;
        const Text whole = lesson_quote(lesson->code[i]);
        const Vec2 corner = rest.min;
        for (Text code = whole; code.length;) {
            const Words words = take_statement(&code);
            rest.min.y += real_max(words_paint(list, rest, size, ALIGN_LEFT, &words), line / 2);
        }
        if (list) {
            draw_text_block(list, TEXT_CODE, (Rect){corner, {rest.max.x, rest.min.y}},
                            (TextStyle){FONT_MONO, size, COLOR_TEXT, ALIGN_LEFT, 0}, whole);
        }
    }
    return rest.min.y - top;
}

static double size_for(Rect room, int columns) {
    return real_clamp(floor(rect_size(room).x / columns / DRAW_MONO_ADVANCE), LABEL_SIZE, LARGEST);
}

void listing_draw(Ui *ui, Scroll *scroll, Rect rect, const Lesson *lesson) {
    draw_rect(&ui->picture, rect, COLOR_PANEL);
    draw_frame(&ui->picture, rect, (Pen){COLOR_RULE, 1.2, 0});
    const Rect room = ui_scroll_begin(ui, scroll, rect_grow(rect, -PAD), "Code");
    double size = size_for(room, FEWEST_COLUMNS);
    while (size > size_for(room, MOST_COLUMNS) &&
           lay_out(NULL, room, size, lesson) > rect_size(room).y) {
        size--;
    }
    ui_scroll_end(ui, room.min.y + lay_out(&ui->picture, room, size, lesson));
}
