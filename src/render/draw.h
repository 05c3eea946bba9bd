// A picture as a list of things to draw, in order, on a page. The page is scaled to the window only
// when it is shown, so it is sharp at any size.
#pragma once

#include "base/rect.h"
#include "base/text.h"
#include "render/color.h"
#include "system/memory.h"

// The usual size of a window.
enum { DRAW_WIDTH = 1280, DRAW_HEIGHT = 720 };

// Lines are light: they only ever brighten what is beneath them.
typedef struct Pen {
    Color color;
    double width;
    double glow; // how far its halo reaches; 0 for none
} Pen;

static inline bool pen_is_same(Pen a, Pen b) {
    return a.color == b.color && a.width == b.width && a.glow == b.glow;
}

typedef enum Font { FONT_TITLE, FONT_MONO, FONTS } Font;

// The width of a character of FONT_MONO, as a share of its size.
#define DRAW_MONO_ADVANCE 0.6

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

// How far across a width the aligned point lies.
static inline double align_offset(Align align, double width) {
    return width * (int)align / 2;
}

typedef struct TextStyle {
    Font font;
    double size;
    Color color;
    Align align;
    double widest; // wider text is shrunk to this; 0 for no limit
} TextStyle;

// A plain disc, cheap enough to draw by the hundred thousand.
typedef struct Dot {
    float x, y, radius;
    Color color;
} Dot;

typedef enum MarkKind {
    MARK_LINES,
    MARK_RING,
    MARK_POLYGON,
    MARK_DISC,
    MARK_RECT,
    MARK_DOTS,
    MARK_TEXT,
    MARK_CLIP
} MarkKind;

typedef struct Mark {
    MarkKind kind;
    size_t first, count; // of its points, dots or characters
    Vec2 at;
    union {
        Pen pen;
        TextStyle style;
    };
    union {
        double radius;
        Vec2 far_corner;
    };
} Mark;

typedef enum TextKind { TEXT_PLAIN, TEXT_HEADING, TEXT_CODE } TextKind;

// A text as it was before it was wrapped or cut short. It is not painted: a browser gives it to
// screen readers, and lets it be found and copied.
typedef struct TextBlock {
    TextKind kind;
    Rect rect, clip;
    TextStyle style;
    size_t first, count; // of its characters, in `prose`
} TextBlock;

typedef struct DrawList {
    Vec2 size; // of the page
    Color background;
    bool negative; // the picture is inverted once it is drawn, which makes lines darken a pale page
    ARRAY(Mark) marks;
    ARRAY(Vec2) points;
    ARRAY(Dot) dots;
    ARRAY(char) characters;
    Rect clip; // the latest
    ARRAY(TextBlock) blocks;
    ARRAY(char) prose;
} DrawList;

void draw_begin(DrawList *list, Vec2 size, Color background);
void draw_free(DrawList *list);

static inline Rect draw_page(const DrawList *list) {
    return (Rect){{0, 0}, list->size};
}

// Later marks are cut to this rectangle.
void draw_clip(DrawList *list, Rect rect);

void draw_line(DrawList *list, Vec2 from, Vec2 to, Pen pen);
void draw_path(DrawList *list, const Vec2 *points, size_t count, Pen pen);
void draw_loop(DrawList *list, const Vec2 *points, size_t count, Pen pen);
void draw_frame(DrawList *list, Rect rect, Pen pen);
void draw_ring(DrawList *list, Vec2 centre, double radius, Pen pen);
void draw_arrow(DrawList *list, Vec2 from, Vec2 to, Pen pen);

void draw_polygon(DrawList *list, const Vec2 *points, size_t count, Color color);
void draw_disc(DrawList *list, Vec2 centre, double radius, Color color);
void draw_rect(DrawList *list, Rect rect, Color color);
void draw_dots(DrawList *list, const Dot *dots, size_t count);

static inline Dot dot_at(Vec2 centre, double radius, Color color) {
    return (Dot){(float)centre.x, (float)centre.y, (float)radius, color};
}

static inline void draw_dot(DrawList *list, Vec2 centre, double radius, Color color) {
    const Dot dot = dot_at(centre, radius, color);
    draw_dots(list, &dot, 1);
}

// One line, with the middle of its capitals level with `at`.
void draw_text(DrawList *list, Vec2 at, TextStyle style, const char *format, ...) PRINTF_LIKE(4);

// The characters of a text mark.
Text draw_mark_text(const DrawList *list, const Mark *mark);

// Records a text that the caller has drawn in some way of its own. An empty one is left out.
void draw_text_block(DrawList *list, TextKind kind, Rect rect, TextStyle style, Text text);
Text draw_block_words(const DrawList *list, const TextBlock *block);
