#include "app/shell/entry.h"

#include "app/shell/card.h"

enum { WIDTH = 440, ROW = 46, GAP = 8, FIELD_TEXT = 18 };

static void append(TextEntry *entry, Text rest) {
    while (rest.length) {
        const char *start = rest.start;
        const uint32_t character = text_next_character(&rest);
        const size_t size = (size_t)(rest.start - start);
        const size_t length = strlen(entry->text);
        const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        if (!control && character != TEXT_REPLACEMENT && length + size < sizeof entry->text) {
            memcpy(entry->text + length, start, size);
            entry->text[length + size] = '\0';
        }
    }
}

void entry_offer(TextEntry *entry, const char *text) {
    entry->text[0] = '\0';
    entry->selected = true;
    append(entry, text_of(text));
}

static void begin_typing(TextEntry *entry) {
    if (entry->selected) {
        entry->text[0] = '\0';
    }
    if (entry->insist) {
        entry->remark = (Error){0};
    }
    entry->selected = false;
    entry->insist = NULL;
}

bool entry_input(Layer *layer, Ui *ui, const Input *input) {
    TextEntry *entry = layer->state;
    const Button pressed = input->kind == INPUT_PRESS ? input->button : BUTTON_NONE;
    if (input->kind == INPUT_TEXT && input->text[0]) {
        begin_typing(entry);
        append(entry, text_of(input->text));
    } else if (input->button == KEY_BACKSPACE && input->kind != INPUT_RELEASE) {
        begin_typing(entry);
        text_delete_last(entry->text);
    } else if (pressed == KEY_RIGHT) {
        entry->selected = false;
    } else if (pressed == KEY_ENTER || pressed == KEY_PAD_ENTER || pressed == PAD_A) {
        entry->accept((Call){ui, entry, 0});
    } else if (pressed == KEY_ESCAPE || pressed == PAD_B) {
        ui_back(ui);
    }
    return true;
}

// A text that is too long for the field shows its end, where the typing is.
static void draw_field(DrawList *list, Rect field, const TextEntry *entry) {
    const TextStyle style = {FONT_MONO, FIELD_TEXT, COLOR_TEXT, ALIGN_LEFT, 0};
    const Rect room = rect_grow(field, -PANEL_PAD);
    Text shown = text_of(entry->text);
    while (shown.length && label_width(style, shown.start) > rect_size(room).x - FIELD_TEXT) {
        text_next_character(&shown);
    }
    const double end = room.min.x + label_width(style, shown.start);
    draw_rect(list, field, COLOR_SPACE);
    draw_frame(list, field, (Pen){COLOR_SHIP, 1.2, 0});
    draw_rect(list, (Rect){{entry->selected ? room.min.x : end, room.min.y}, {end + 2, room.max.y}},
              color_fade(COLOR_SHIP, entry->selected ? 0.25 : 1));
    draw_label(list, room, style, shown.start);
}

void entry_draw(Layer *layer, Ui *ui) {
    TextEntry *entry = layer->state;
    const TextStyle prose =
        style_title(14, entry->remark.code ? COLOR_LIVE : COLOR_QUIET, ALIGN_LEFT);
    const Rect narrowest = rect_at(0, 0, real_min(WIDTH, ui_page(ui).max.x - 60), 0);
    const double remark = draw_paragraph(NULL, narrowest, prose, entry->remark.text);
    Rect rest =
        card_draw(ui, (Card){.title = entry->title, .size = {WIDTH, 2 * (ROW + GAP) + remark}});
    draw_field(&ui->picture, rect_cut_top(&rest, ROW), entry);
    rect_cut_top(&rest, GAP);
    const Rect row = rect_cut_bottom(&rest, ROW);
    draw_paragraph(&ui->picture, rest, prose, entry->remark.text);
    const char *const labels[] = {entry->insist ? entry->insist : entry->verb, "Cancel",
                                  entry->other_verb};
    const Action actions[] = {entry->accept, ui_choose_back, entry->other};
    const int count = entry->other_verb ? 3 : 2;
    for (int i = 0; i < count; i++) {
        ui_button(ui, (Hotspot){rect_cell(row, count, 1, i), actions[i], entry, 0},
                  style_title(17, i ? COLOR_TEXT : COLOR_SHIP, ALIGN_CENTRE), labels[i], !i);
    }
}

void entry_close(Layer *layer, Ui *ui) {
    (void)ui;
    free(layer->state);
}
