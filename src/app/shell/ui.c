#include "app/shell/ui.h"

#include <stdarg.h>

enum { NOTICE_MARGIN = 14, BUTTON_GAP = 2 };

#define NOTICE_SECONDS 2.5
#define NOTICE_SECONDS_PER_BYTE 0.05

void ui_init(Ui *ui, const Launch *launch) {
    *ui = (Ui){.launch = *launch,
               .tick_budget = launch->scripted ? INFINITY : UI_TICK_BUDGET,
               .random = {launch->seed},
               .window = {DRAW_WIDTH, DRAW_HEIGHT},
               .pointer = {-1, -1}};
    Warnings warnings = {0};
    profile_load(&ui->profile, launch->folder, &warnings);
    ARRAY_EACH (const Error, warning, &warnings) {
        ui_warn(ui, warning);
    }
    array_free(&warnings);
}

void ui_free(Ui *ui) {
    redraw_free(&ui->redraw);
    array_free(&ui->hotspots);
    array_free(&ui->requests);
    array_free(&ui->saved);
    array_free(&ui->sounds.tones);
    draw_free(&ui->picture);
}

void ui_go(Ui *ui, Route route) {
    array_push(&ui->requests, (Request){.route = route});
}

void ui_back(Ui *ui) {
    array_push(&ui->requests, (Request){.kind = REQUEST_BACK});
}

void ui_end_trial(Ui *ui) {
    array_push(&ui->requests, (Request){.kind = REQUEST_END_TRIAL});
}

void ui_start_over(Ui *ui, Action action) {
    array_push(&ui->requests, (Request){.kind = REQUEST_START_OVER, .start_over = action});
}

void ui_choose_screen(Call call) {
    ui_go(call.ui, (Route){.to = (ScreenId)call.argument});
}

void ui_choose_back(Call call) {
    ui_back(call.ui);
}

void ui_choose_quit(Call call) {
    call.ui->quit = true;
}

void ui_choose_errand(Call call) {
    call.ui->errand = (Errand)call.argument;
}

void ui_choose_figure(Call call) {
    call.ui->screenshot = SCREENSHOT_WINDOW;
}

void ui_choose_figure_beneath(Call call) {
    call.ui->screenshot = SCREENSHOT_BENEATH;
}

void ui_choose_theme(Call call) {
    int *light = &call.ui->profile.settings.values[SETTING_LIGHT_THEME];
    *light = !*light;
    ui_save_settings(call.ui);
}

void ui_notify(Ui *ui, const char *format, ...) {
    Error *message = &ui->notice.message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
    ui->notice.seconds = NOTICE_SECONDS + NOTICE_SECONDS_PER_BYTE * (double)strlen(message->text);
}

void ui_warn(Ui *ui, const Error *error) {
    fprintf(stderr, "carom: %s\n", error->text);
    ui_notify(ui, "%s", error->text);
}

static const TextStyle notice_style = {FONT_MONO, 14, COLOR_TEXT, ALIGN_CENTRE, 0};

// Of its text.
static Rect notice_box(const Notice *notice) {
    const char *text = notice->message.text;
    const Rect room = rect_grow(notice->room, -NOTICE_MARGIN);
    const double width = real_min(DRAW_MONO_ADVANCE * notice_style.size * (label_length(text) + 1),
                                  rect_size(room).x);
    Rect box = rect_at(rect_centre(room).x - width / 2, room.min.y, width, 0);
    box.max.y += draw_paragraph(NULL, box, notice_style, text);
    return box;
}

void ui_draw_notice(Ui *ui) {
    const Rect box = notice_box(&ui->notice);
    draw_clip(&ui->picture, ui_page(ui));
    draw_rect(&ui->picture, rect_grow(box, PANEL_PAD), COLOR_BUTTON);
    draw_frame(&ui->picture, rect_grow(box, PANEL_PAD), (Pen){COLOR_LIVE, 1.2, 0});
    draw_paragraph(&ui->picture, box, notice_style, ui->notice.message.text);
}

Rect ui_below_notice(const Ui *ui, Rect room) {
    if (ui->notice.seconds > 0) {
        const double bottom = notice_box(&ui->notice).max.y + NOTICE_MARGIN;
        room.min.y = real_clamp(bottom, room.min.y, rect_centre(room).y);
    }
    return room;
}

void ui_add_hotspot(Ui *ui, Hotspot hotspot) {
    array_push(&ui->hotspots, hotspot);
}

void ui_button(Ui *ui, Hotspot hotspot, TextStyle style, const char *label, bool on) {
    const Rect face = rect_grow(hotspot.rect, -BUTTON_GAP);
    draw_rect(&ui->picture, face, on ? color_mix(COLOR_BUTTON, style.color, 0.25) : COLOR_BUTTON);
    if (on) {
        draw_frame(&ui->picture, face, (Pen){style.color, 1.2, 0});
    }
    style.align = ALIGN_CENTRE;
    draw_label(&ui->picture, rect_grow(face, -BUTTON_GAP), style, label);
    ui_add_hotspot(ui, hotspot);
}

void ui_save_settings(Ui *ui) {
    Error error;
    if (!profile_save_settings(&ui->profile, &error)) {
        ui_warn(ui, &error);
    }
}

static double wanted_zoom(const Ui *ui) {
    const double growth = real_min(ui->window.x / DRAW_WIDTH, ui->window.y / DRAW_HEIGHT);
    return real_max(growth, 1) * settings_share(&ui->profile.settings, SETTING_TEXT_SIZE);
}

double ui_zoom(const Ui *ui) {
    const double shorter = real_max(real_min(ui->window.x, ui->window.y), 1);
    return real_min(real_max(wanted_zoom(ui), 1), shorter / UI_LEAST_PAGE);
}

Rect ui_page(const Ui *ui) {
    const double zoom = ui_zoom(ui);
    return rect_at(0, 0, real_max(ui->window.x, 1) / zoom, real_max(ui->window.y, 1) / zoom);
}

double ui_text_scale(const Ui *ui) {
    return real_min(wanted_zoom(ui), 1);
}

double ui_target(const Ui *ui, double usual) {
    return ui->on_touch ? real_max(usual, ceil(UI_TOUCH_TARGET / real_max(ui_zoom(ui), 1))) : usual;
}

Phrase ui_control_name(const Ui *ui, Control control) {
    const Button button = ui->profile.settings.buttons[control][settings_first_binding(ui->on_pad)];
    return button ? ui->launch.name_button(button) : text_format("(no key)");
}

Phrase ui_bindings(const Ui *ui, Control control, bool pad) {
    const Button *buttons = &ui->profile.settings.buttons[control][settings_first_binding(pad)];
    const Phrase one = buttons[0] ? ui->launch.name_button(buttons[0]) : text_format("none");
    return buttons[1] ? text_format("%s, %s", one.text, ui->launch.name_button(buttons[1]).text)
                      : one;
}
