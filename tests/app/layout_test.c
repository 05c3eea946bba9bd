// Every screen, in every shape of window and at every extreme of the text size, must be legible. If
// CAROM_PICTURES names a folder, a picture of each is left there.

#include "app/walk.h"
#include "platform/sdl/parts.h"
#include "system/asset.h"
#include "system/font.h"

// Beyond the middle of a line, as a share of its size: its capitals, and a little for descenders.
#define HALF_HEIGHT 0.42
#define ROUNDING 0.01

// A line of text as it will be painted.
typedef struct Line {
    Text text;
    Rect box; // as much as is in sight
} Line;

typedef struct Review {
    Fonts fonts;
    Typesetter typesetter;
    const Ui *ui;
    const Mark *first_in_front; // those before it are the backdrop of a dialog
    Phrase where;
    ARRAY(Line) lines;
    int faults;
} Review;

static void require(Review *review, bool holds, Text text, const char *fault) {
    if (!holds) {
        print_error("%s: \"%.*s\" %s\n", review->where.text, (int)text.length, text.start, fault);
        review->faults++;
    }
}

static bool has_area(Rect rect) {
    return rect_size(rect).x > 1 && rect_size(rect).y > 1;
}

// Only what scrolls may be cut, and only above and below. A backdrop's lists are not known.
static bool scrolls(const Review *review, const Mark *mark, Rect clip) {
    ARRAY_EACH (const Node, node, &review->ui->list.nodes) {
        const Scroll *scroll = node->widget.scroll;
        if (scroll && scroll->height > rect_size(scroll->window).y &&
            rect_encloses(rect_grow(scroll->window, 1), clip)) {
            return true;
        }
    }
    return mark < review->first_in_front;
}

static void review_text(Review *review, const Mark *mark, Rect clip) {
    const double zoom = ui_zoom(review->ui);
    const Text text = draw_mark_text(&review->ui->picture, mark);
    TextStyle style = mark->style;
    style.size *= zoom;
    double width = typeset_width(&review->typesetter, text, style) / zoom;
    if (style.widest > 0 && width > style.widest) {
        style.size = floor(style.size * style.widest / width);
        width = style.widest;
    }
    require(review, style.size >= LABEL_SIZE - ROUNDING, text, "is too small");
    const double half = HALF_HEIGHT * style.size / zoom;
    const Rect box =
        rect_at(mark->at.x - align_offset(style.align, width), mark->at.y - half, width, 2 * half);
    Rect room = rect_grow(clip, 1);
    if (scrolls(review, mark, clip)) {
        room = (Rect){{room.min.x, -INFINITY}, {room.max.x, INFINITY}};
    }
    require(review, rect_encloses(room, box), text, "is cut off");
    array_push(&review->lines, (Line){text, rect_intersection(box, clip)});
}

// A solid rectangle, such as a dialog, puts out of sight the text that it touches.
static void cover(Review *review, Rect rect) {
    ARRAY_EACH (Line, line, &review->lines) {
        line->box = has_area(rect_intersection(line->box, rect)) ? RECT_EMPTY : line->box;
    }
}

static void review_picture(Review *review) {
    const Rect page = draw_page(&review->ui->picture);
    Rect clip = page;
    review->lines.count = 0;
    review->first_in_front = review->ui->picture.marks.items;
    ARRAY_EACH (const Mark, mark, &review->ui->picture.marks) {
        if (mark->kind == MARK_RECT && rect_encloses((Rect){mark->at, mark->far_corner}, page)) {
            review->first_in_front = mark;
        }
    }
    ARRAY_EACH (const Mark, mark, &review->ui->picture.marks) {
        if (mark->kind == MARK_CLIP) {
            clip = rect_intersection(page, (Rect){mark->at, mark->far_corner});
        } else if (mark->kind == MARK_RECT && color_opacity(mark->pen.color) == 1) {
            cover(review, rect_intersection(clip, (Rect){mark->at, mark->far_corner}));
        } else if (mark->kind == MARK_TEXT && mark->count) {
            review_text(review, mark, clip);
        }
    }
    ARRAY_EACH (const Line, line, &review->lines) {
        for (const Line *other = review->lines.items; other < line; other++) {
            require(review, !has_area(rect_intersection(line->box, other->box)), line->text,
                    "overlaps other text");
        }
    }
}

// Whatever a menu has dimmed is not being read, and a score in the arena is no heading.
static void review_notice(Review *review, Shell *shell) {
    enum { LEAST_HEADING = 15 };
    const DrawList *picture = &shell->ui.picture;
    const Notice before = shell->ui.notice;
    notify(shell);
    shell_draw(shell);
    shell->ui.notice = before;
    const Mark *notice = &picture->marks.items[picture->marks.count - 1];
    while (notice->kind != MARK_RECT) {
        notice--;
    }
    const Rect box = {notice->at, notice->far_corner};
    Rect clip = draw_page(picture);
    const Mark *covered = NULL;
    for (const Mark *mark = picture->marks.items; mark < notice; mark++) {
        const Rect rect = {mark->at, mark->far_corner};
        if (mark->kind == MARK_CLIP) {
            clip = rect;
        } else if (mark->kind == MARK_RECT && rect_encloses(rect, draw_page(picture))) {
            covered = NULL;
        } else if (mark->kind == MARK_TEXT && mark->style.font == FONT_TITLE &&
                   mark->style.size >= LEAST_HEADING &&
                   !text_starts_with(draw_mark_text(picture, mark), "×") &&
                   !text_starts_with(draw_mark_text(picture, mark), "+") &&
                   rect_contains(clip, mark->at) &&
                   rect_contains(rect_grow(box, HALF_HEIGHT * mark->style.size), mark->at)) {
            covered = mark;
        }
    }
    require(review, !covered, covered ? draw_mark_text(picture, covered) : text_of(""),
            "is under the notice");
}

static void leave_picture(Review *review, const char *folder) {
    Canvas canvas = {0};
    const Ui *ui = review->ui;
    const Viewport viewport = viewport_fit((int)ui->window.x, (int)ui->window.y, ui->picture.size);
    canvas_paint(&canvas, &ui->picture, &viewport, &review->typesetter);
    SDL_Surface *surface = must(
        SDL_CreateRGBSurfaceWithFormatFrom(canvas.pixels.items, viewport.width, viewport.height, 32,
                                           4 * viewport.width, SDL_PIXELFORMAT_RGB888));
    assert_int_equal(
        SDL_SaveBMP(surface, text_format("%s/%s.bmp", folder, review->where.text).text), 0);
    SDL_FreeSurface(surface);
    canvas_free(&canvas);
}

static void review_window(Review *review, Shell *shell, const char *name) {
    const SettingInfo *info = &setting_table[SETTING_TEXT_SIZE];
    const int sizes[] = {info->low, info->usual, info->high};
    const char *folder = getenv("CAROM_PICTURES");
    Ui *ui = &shell->ui;
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        shell->app.profile.settings.values[SETTING_TEXT_SIZE] = sizes[i / 2];
        ui->device = i % 2 ? DEVICE_TOUCH : DEVICE_KEYS;
        review->where = text_format("%s-%.0fx%.0f-%d-%s", name, ui->window.x, ui->window.y,
                                    sizes[i / 2], ui_on_touch(ui) ? "touch" : "keys");
        shell_draw(shell);
        shell_draw(shell); // by when a list has found its place
        review_picture(review);
        // As it is most often seen: by touch on a phone, and by keys elsewhere.
        if (folder && ui_on_touch(ui) == (ui->window.x < DRAW_WIDTH) &&
            (ui_on_touch(ui) || sizes[i / 2] == info->usual)) {
            leave_picture(review, folder);
        }
        review_notice(review, shell);
    }
}

static void review_windows(void *context, Shell *shell, const char *name) {
    Review *review = context;
    review->ui = &shell->ui;
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        shell->ui.window = windows[i];
        review_window(review, shell, name);
    }
}

TEST(every_screen_is_legible_in_every_window) {
    Review review = {0};
    assert_int_equal(TTF_Init(), 0);
    review.typesetter.source = glyphs_source(&review.fonts);
    walk_screens((Walk){.visit = review_windows, .context = &review});
    array_free(&review.lines);
    typeset_free(&review.typesetter);
    glyphs_close(&review.fonts);
    TTF_Quit();
    assert_int_equal(review.faults, 0);
}

TEST(layout_and_painter_agree_on_the_widths_of_letters) {
    enum { SIZE = 200 };
    const Text file = asset_find("fonts/title_font")->contents;
    Fonts fonts = {0};
    assert_int_equal(TTF_Init(), 0);
    Typesetter typesetter = {.source = glyphs_source(&fonts)};
    for (Text rest = text_of("Wil 1,%\xC3\x97\xD0\x96\xE2\x80\xA6"); rest.length;) {
        Text letter = rest;
        const uint32_t character = text_next_character(&rest);
        letter.length -= rest.length;
        assert_near(SIZE * font_advance(file, character),
                    typeset_width(&typesetter, letter, style_title(SIZE, 0, ALIGN_LEFT)), 1);
    }
    assert_near(font_advance((Text){file.start, 20}, 'i'), 1, 0);
    typeset_free(&typesetter);
    glyphs_close(&fonts);
    TTF_Quit();
}

RUN_TESTS(CASE(every_screen_is_legible_in_every_window),
          CASE(layout_and_painter_agree_on_the_widths_of_letters))
