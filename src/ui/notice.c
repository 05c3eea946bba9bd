#include "ui/notice.h"

#include "ui/page.h"
#include "ui/parts.h"

#include <stdarg.h>
#include <stdio.h>

enum { MARGIN = 14, PAD = 10 };

#define LEAST_SECONDS 2.5
#define SECONDS_PER_BYTE 0.05

static const TextStyle style = {FONT_MONO, 14, COLOR_TEXT, ALIGN_CENTRE, 0};

void ui_notify(Ui *ui, const char *format, ...) {
    Error *message = &ui->notice.message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
    ui->notice.count++;
    ui->notice.spoken_only = false;
    ui->notice.seconds = LEAST_SECONDS + SECONDS_PER_BYTE * (double)strlen(message->text);
}

void ui_announce(Ui *ui, const char *text) {
    ui_notify(ui, "%s", text);
    ui->notice.spoken_only = true;
}

static bool is_shown(const Notice *notice) {
    return notice->seconds > 0 && !notice->spoken_only;
}

static Rect text_box(const Notice *notice) {
    const char *text = notice->message.text;
    const Rect room = rect_grow(notice->room, -MARGIN);
    const double width =
        real_min(DRAW_MONO_ADVANCE * style.size * (label_length(text) + 1), rect_size(room).x);
    Rect box = rect_at(rect_centre(room).x - width / 2, room.min.y, width, 0);
    box.max.y += draw_paragraph(NULL, box, style, text);
    return box;
}

// It is spoken when it is made, so it is not among the page's text blocks.
void notice_draw(Ui *ui) {
    DrawList *list = &ui->picture;
    if (is_shown(&ui->notice)) {
        const Rect box = text_box(&ui->notice);
        const size_t blocks = list->blocks.count;
        draw_clip(list, ui_page(ui));
        draw_rect(list, rect_grow(box, PAD), COLOR_BUTTON);
        draw_frame(list, rect_grow(box, PAD), (Pen){COLOR_LIVE, 1.2, 0});
        draw_paragraph(list, box, style, ui->notice.message.text);
        list->blocks.count = blocks;
    }
}

Rect ui_below_notice(const Ui *ui, Rect room) {
    if (is_shown(&ui->notice)) {
        const double bottom = text_box(&ui->notice).max.y + MARGIN;
        room.min.y = real_clamp(bottom, room.min.y, rect_centre(room).y);
    }
    return room;
}
