// Lines of text. The fonts are named and not embedded, so each line is also told its width.

#include "render/svg_writer.h"

static const struct {
    const char *attributes;
    double capital_height; // as a share of the size
} fonts[FONTS] = {
    [FONT_TITLE] = {"font-family=\"Play,Arial,Helvetica,sans-serif\" font-weight=\"bold\"", 0.65},
    [FONT_MONO] = {"font-family=\"'JetBrains Mono',Menlo,'Courier New',monospace\"", 0.73},
};

// XML has no way to write most control characters, nor the last two of the basic plane.
static void write_escaped(FILE *file, Text text) {
    while (text.length) {
        const char *start = text.start;
        const uint32_t character = text_next_character(&text);
        if (character < ' ') {
            fputc(' ', file);
        } else if (character >= TEXT_REPLACEMENT && character <= 0xFFFF) {
            fputs("&#xFFFD;", file);
        } else if (character == '<' || character == '>' || character == '&') {
            fprintf(file, "&#%u;", character);
        } else {
            fwrite(start, 1, (size_t)(text.start - start), file);
        }
    }
}

void svg_text(const SvgWriter *svg, const Mark *mark, Typesetter *typesetter) {
    static const char *const anchors[] = {"start", "middle", "end"};
    const Text text = draw_mark_text(svg->list, mark);
    const Vec2 at = viewport_to_pixel(svg->viewport, mark->at);
    TextStyle style = viewport_style(svg->viewport, mark->style);
    const double width = typeset_fit(typesetter, text, &style);
    const Rect box =
        rect_at(at.x - align_offset(style.align, width), at.y - style.size, width, 2 * style.size);
    if (width <= 0 || !rect_overlaps(box, svg->clip)) {
        return;
    }
    fputs("<text", svg->file);
    svg_number(svg, "x", at.x);
    svg_number(svg, "y", at.y + fonts[style.font].capital_height * style.size / 2);
    svg_number(svg, "font-size", style.size);
    svg_number(svg, "textLength", width);
    svg_color(svg, "fill", style.color);
    fprintf(svg->file,
            " text-anchor=\"%s\" %s lengthAdjust=\"spacingAndGlyphs\" xml:space=\"preserve\">",
            anchors[style.align], fonts[style.font].attributes);
    write_escaped(svg->file, text);
    fputs("</text>\n", svg->file);
}
