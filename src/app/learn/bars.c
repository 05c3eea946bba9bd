#include "app/learn/bars.h"

enum { HEIGHT = UI_TOUCH_TARGET, KEYS_HEIGHT = 26, KEYS_FROM = 500, PIP_PITCH = 14, GAP = 6 };

typedef struct Choice {
    const char *label; // NULL to leave it out
    Action act;
    int argument;
    Color color;
    bool lit;
} Choice;

// From the right of the strip. They may stretch to fill it.
static void draw_buttons(Reading *reading, App *app, Rect *strip, double size, bool fill) {
    const bool on_code = reading_is_on_code(reading);
    const bool asks = reading->live.page->hint && !reading->solved;
    const char *onward = lessons[reading->index + 1] ? "Next lesson" : "Finish";
    const Choice choices[] = {
        {on_code ? onward : "Next", reading_turn, reading->page + 1,
         reading->solved ? COLOR_GREEN : COLOR_SHIP, !asks},
        {reading->page ? "Back" : NULL, reading_turn, reading->page - 1, COLOR_TEXT, false},
        {on_code ? "Open the lab" : NULL, reading_go_to_lab, 0, COLOR_LIVE, true},
        {on_code ? NULL : "Reset", reading_turn, reading->page, COLOR_TEXT, false},
        {asks ? "Hint" : NULL, reading_hint, 0, COLOR_LIVE, reading->hinted},
    };
    double widths[COUNT_OF(choices)];
    double total = 0;
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        const char *label = choices[i].label;
        widths[i] = label ? label_width(style_title(size, 0, ALIGN_LEFT), label) + 2 * size : 0;
        total += widths[i];
    }
    const double stretch = fill ? rect_size(*strip).x / total : 1;
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        const Choice *choice = &choices[i];
        if (choice->label) {
            const Rect rect = rect_cut_right(strip, stretch * widths[i]);
            ui_button(app, (Hotspot){rect, choice->act, reading, choice->argument},
                      style_title(size, choice->color, ALIGN_CENTRE), choice->label, choice->lit);
        }
    }
}

static void draw_pips(const Reading *reading, App *app, Rect *strip) {
    const Lesson *lesson = lessons[reading->index];
    for (int page = lesson_pages(lesson) - 1; page >= 0; page--) {
        const Vec2 at = rect_centre(rect_cut_right(strip, PIP_PITCH));
        const bool won =
            page == lesson->page_count - 1 && solved_has(&app->profile.solved, lesson->name);
        const Color plain = page == reading->page ? COLOR_TEXT : COLOR_STAR;
        draw_disc(&app->ui->picture, at, page == reading->page ? 5 : 3, won ? COLOR_GREEN : plain);
    }
}

// Its sign is a camera, since a word would crowd out the title on a phone.
static void draw_figure_button(App *app, Rect button) {
    const Vec2 at = rect_centre(button);
    const Pen pen = {COLOR_TEXT, 1.5, 0};
    ui_button(app, (Hotspot){.rect = button, .act = ui_choose_figure},
              style_mono(COLOR_TEXT, ALIGN_CENTRE), "", false);
    draw_frame(&app->ui->picture, rect_at(at.x - 10, at.y - 6, 20, 14), pen);
    draw_rect(&app->ui->picture, rect_at(at.x - 4, at.y - 9, 8, 3), COLOR_TEXT);
    draw_ring(&app->ui->picture, (Vec2){at.x, at.y + 1}, 3.5, pen);
}

static void draw_name(Reading *reading, App *app, Rect strip, double size) {
    const Rect button = rect_cut_left(&strip, HEIGHT);
    const Vec2 at = rect_centre(button);
    ui_button(app, (Hotspot){button, reading_go_to_list, reading, 0},
              style_mono(COLOR_TEXT, ALIGN_CENTRE), "", false);
    for (int row = -1; row <= 1; row++) {
        draw_rect(&app->ui->picture, rect_at(at.x - 9, at.y + 6 * row - 1, 18, 2), COLOR_TEXT);
    }
    draw_figure_button(app, rect_cut_left(&strip, HEIGHT));
    rect_cut_left(&strip, GAP);
    rect_cut_right(&strip, GAP);
    draw_pips(reading, app, &strip);
    draw_label(&app->ui->picture, strip, style_title(size + 2, COLOR_SHIP, ALIGN_LEFT),
               text_format("%zu. %s", reading->index + 1, lessons[reading->index]->title).text);
}

static Phrase name_of(const App *app, Button key, Button pad) {
    return app->launch.name_button(ui_on_pad(app->ui) ? pad : key);
}

static Phrase keys_line(const Reading *reading, const App *app) {
    const LivePage *live = &reading->live;
    const Phrase focus = name_of(app, KEY_TAB, PAD_RIGHT_SHOULDER);
    if (live->focus_shown && live->focus != NO_CONTROL) {
        const PageControl *control = &live->controls.items[live->focus];
        const bool pressed = control->kind == PAGE_BUTTON || control->kind == PAGE_TOGGLE;
        return text_format("%s: %s     %s: next control     %s: let go",
                           pressed ? name_of(app, KEY_ENTER, PAD_A).text : "Arrows",
                           control->name.text, focus.text, name_of(app, KEY_ESCAPE, PAD_B).text);
    }
    if (reading_is_on_code(reading)) {
        return text_format("Left, right: turn the page     Up, down: scroll     %s: open the lab",
                           name_of(app, KEY_L, PAD_X).text);
    }
    const Phrase hint = text_format("     %s: hint", name_of(app, KEY_H, PAD_X).text);
    return text_format("Left, right: turn the page     %s: take a control     %s: reset%s",
                       focus.text, name_of(app, KEY_R, PAD_Y).text,
                       live->page->hint ? hint.text : "");
}

void bars_draw(Reading *reading, App *app, Rect *rest, bool wide, double text_size) {
    Rect top = rect_cut_top(rest, HEIGHT);
    rect_cut_top(rest, text_size - 10);
    if (wide && !ui_on_touch(app->ui) && rect_size(*rest).y >= KEYS_FROM) {
        Rect line = rect_cut_bottom(rest, KEYS_HEIGHT);
        line.min.y += GAP;
        draw_label(&app->ui->picture, line, style_title(14, COLOR_QUIET, ALIGN_RIGHT),
                   keys_line(reading, app).text);
    }
    if (wide) {
        draw_buttons(reading, app, &top, text_size, false);
    } else {
        Rect bottom = rect_cut_bottom(rest, HEIGHT);
        rect_cut_bottom(rest, GAP);
        draw_buttons(reading, app, &bottom, text_size, true);
    }
    draw_name(reading, app, top, text_size);
}
