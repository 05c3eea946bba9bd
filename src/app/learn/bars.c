#include "app/learn/bars.h"

enum { HEIGHT = UI_TOUCH_TARGET, KEYS_HEIGHT = 26, KEYS_FROM = 500, PIP_PITCH = 14, GAP = 6 };

// Back and Next keep their places from page to page, so that a finger can stay on one. These are
// their shares of the strip.
#define BACK_SHARE 0.22
#define NEXT_SHARE 0.34

// The width of all the buttons in a wide window, in units of the text's size.
enum { BUTTONS_WIDTH = 20 };

Bars bars_cut(Reading *reading, Ui *ui, Rect *rest, bool wide, double text_size) {
    Bars bars = {reading, ui, text_size, rect_cut_top(rest, HEIGHT), .keys = RECT_EMPTY};
    rect_cut_top(rest, text_size - 10);
    if (wide && rect_size(*rest).y >= KEYS_FROM) {
        bars.keys = rect_cut_bottom(rest, KEYS_HEIGHT);
        bars.keys.min.y += GAP;
    }
    if (wide) {
        const double most = rect_size(bars.name).x - 2 * HEIGHT;
        bars.buttons = rect_cut_right(&bars.name, real_min(BUTTONS_WIDTH * text_size, most));
    } else {
        bars.buttons = rect_cut_bottom(rest, HEIGHT);
        rect_cut_bottom(rest, GAP);
    }
    return bars;
}

// ---- The name

static void draw_list_button(const Bars *bars, Rect rect) {
    const Vec2 at = rect_centre(rect);
    const Color ink = ui_button_face(bars->ui, (Widget){.label = "All lessons",
                                                        .rect = rect,
                                                        .act = reading_go_to_list,
                                                        .state = bars->reading});
    for (int row = -1; row <= 1; row++) {
        draw_rect(&bars->ui->picture, rect_at(at.x - 9, at.y + 6 * row - 1, 18, 2), ink);
    }
}

// It shows a camera, since a word would crowd out the title on a phone.
static void draw_picture_button(Ui *ui, Rect rect) {
    const Vec2 at = rect_centre(rect);
    const Color ink = ui_button_face(ui, (Widget){.label = "Save a picture",
                                                  .rect = rect,
                                                  .act = choose_screenshot,
                                                  .argument = SCREENSHOT_WINDOW});
    const Pen pen = {ink, 1.5, 0};
    draw_frame(&ui->picture, rect_at(at.x - 10, at.y - 6, 20, 14), pen);
    draw_rect(&ui->picture, rect_at(at.x - 4, at.y - 9, 8, 3), ink);
    draw_ring(&ui->picture, (Vec2){at.x, at.y + 1}, 3.5, pen);
}

// A dot for each page. The challenge's is green once it is solved.
static void draw_pips(const Bars *bars, Rect strip, const Solved *solved) {
    const Reading *reading = bars->reading;
    const Lesson *lesson = lessons[reading->index];
    DrawList *list = &bars->ui->picture;
    const int pages = lesson_pages(lesson);
    for (int page = 0; page < pages; page++) {
        const Vec2 at = rect_centre(rect_cell(strip, pages, 1, page));
        const bool won = page == lesson->page_count - 1 && solved_has(solved, lesson->name);
        const Color plain = page == reading->page ? COLOR_TEXT : COLOR_STAR;
        draw_disc(list, at, page == reading->page ? 5 : 3, won ? COLOR_GREEN : plain);
    }
    draw_text_block(list, TEXT_PLAIN, strip, style_mono(COLOR_TEXT, ALIGN_LEFT),
                    text_of(text_format("Page %d of %d", reading->page + 1, pages).text));
}

// In a narrow strip the dots go under the title.
void bars_draw_name(const Bars *bars, const Solved *solved) {
    const Lesson *lesson = lessons[bars->reading->index];
    const Phrase title = text_format("%zu. %s", bars->reading->index + 1, lesson->title);
    const TextStyle style = style_title(bars->text_size + 2, COLOR_SHIP, ALIGN_LEFT);
    const double width = PIP_PITCH * lesson_pages(lesson);
    Rect strip = bars->name;
    ui_group(bars->ui, "Lesson");
    draw_list_button(bars, rect_cut_left(&strip, HEIGHT));
    draw_picture_button(bars->ui, rect_cut_left(&strip, HEIGHT));
    rect_cut_left(&strip, GAP);
    rect_cut_right(&strip, GAP);
    const bool beside = label_width(style, title.text) + GAP + width <= rect_size(strip).x;
    Rect pips = beside ? rect_cut_right(&strip, width) : rect_cut_bottom(&strip, PIP_PITCH + 2);
    pips.max.x = real_min(pips.max.x, pips.min.x + width);
    draw_heading(&bars->ui->picture, strip, style, title.text);
    draw_pips(bars, pips, solved);
}

// ---- The buttons

static Phrase name_of(const Ui *ui, Button key, Button pad) {
    return ui->name_button(ui_on_pad(ui) ? pad : key);
}

static Phrase keys_line(const Reading *reading, const Ui *ui) {
    const Node *focused = ui_find(ui, ui->focus);
    const Phrase next = name_of(ui, KEY_TAB, PAD_RIGHT_SHOULDER);
    if (focused && focused != ui_home(ui)) {
        const Widget *widget = &focused->widget;
        return text_format("%s: %s     %s: next control     %s: let go",
                           widget->role < ROLE_SLIDER ? name_of(ui, KEY_ENTER, PAD_A).text
                                                      : "Arrows",
                           widget->label, next.text, name_of(ui, KEY_ESCAPE, PAD_B).text);
    }
    if (reading_is_on_code(reading)) {
        return text_format("Left, right: turn the page     Up, down: scroll     %s: open the lab",
                           name_of(ui, KEY_L, PAD_X).text);
    }
    const Phrase hint = text_format("     %s: hint", name_of(ui, KEY_H, PAD_X).text);
    return text_format("Left, right: turn the page     %s: take a control     %s: reset%s",
                       next.text, name_of(ui, KEY_R, PAD_Y).text,
                       reading->live->page->hint && !reading->live->solved ? hint.text : "");
}

static void draw_button(const Bars *bars, Rect rect, Color color, Widget widget) {
    widget.rect = rect;
    widget.state = bars->reading;
    ui_button(bars->ui, widget, style_title(bars->text_size, color, ALIGN_CENTRE));
}

void bars_draw_buttons(const Bars *bars) {
    Reading *reading = bars->reading;
    Ui *ui = bars->ui;
    const bool on_code = reading_is_on_code(reading);
    const bool asks = reading->live->page->hint && !reading->live->solved;
    const char *onward = lessons[reading->index + 1] ? "Next lesson" : "Finish";
    const Widget lab = {.label = "Open the lab",
                        .act = reading_go_to_lab,
                        .state = reading,
                        .key = KEY_L,
                        .pad = on_code ? PAD_X : BUTTON_NONE};
    Rect rest = bars->buttons;
    const Rect next = rect_cut_right(&rest, NEXT_SHARE * rect_size(bars->buttons).x);
    const Rect back = rect_cut_right(&rest, BACK_SHARE * rect_size(bars->buttons).x);
    const Rect hint = rect_cell(rest, 2, 1, 0);
    ui_group(ui, "Pages");
    if (asks) {
        draw_button(bars, hint, COLOR_LIVE,
                    (Widget){.label = "Hint",
                             .act = reading_hint,
                             .key = KEY_H,
                             .pad = PAD_X,
                             .on = reading->live->hinted});
    }
    if (on_code) {
        draw_button(bars, rest, COLOR_LIVE, lab);
    } else {
        draw_button(bars, rect_cell(rest, 2, 1, 1), COLOR_TEXT,
                    (Widget){.label = "Reset",
                             .help = "Puts this page's figure back as it began.",
                             .act = reading_reset,
                             .key = KEY_R,
                             .pad = PAD_Y});
        ui_shortcut(ui, lab);
    }
    draw_button(bars, back, COLOR_TEXT,
                (Widget){.label = "Back",
                         .act = reading_turn,
                         .argument = -1,
                         .key = KEY_B,
                         .pad = PAD_LEFT_TRIGGER,
                         .disabled = !reading->page});
    draw_button(bars, next,
                asks                    ? COLOR_TEXT
                : reading->live->solved ? COLOR_GREEN
                                        : UI_ACCENT,
                (Widget){.label = on_code ? onward : "Next",
                         .act = reading_turn,
                         .argument = 1,
                         .key = KEY_N,
                         .pad = PAD_RIGHT_TRIGGER});
    ui_shortcut(ui, (Widget){.label = "Turn the page", .text = "Left, Right"});
    ui_shortcut(ui, (Widget){.label = "Scroll", .text = "Up, Down"});
    ui_shortcut(ui, (Widget){.label = "Take the next control", .text = "Tab"});
    // On touch the line is hidden but keeps its room, or a first touch would move the figure.
    if (bars->keys.min.x < bars->keys.max.x && !ui_on_touch(ui)) {
        draw_label(&ui->picture, bars->keys, style_title(14, COLOR_QUIET, ALIGN_RIGHT),
                   keys_line(reading, ui).text);
    }
}
