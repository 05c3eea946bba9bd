#include "ui/field.h"

#include "render/label.h"
#include "ui/parts.h"

enum { TEXT_SIZE = 18, PAD = 10 };

#define ADVANCE (TEXT_SIZE * DRAW_MONO_ADVANCE)

// What a gamepad can spell with.
static const char pad_letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. ";

static size_t length_of(const TextField *field) {
    return strlen(field->text);
}

// The place of the next character, or of the one before if `way` is -1.
static size_t step_from(const TextField *field, size_t place, int way) {
    const size_t end = way > 0 ? length_of(field) : 0;
    while (place != end) {
        place += (size_t)way;
        if (((unsigned char)field->text[place] & 0xC0U) != 0x80) {
            break;
        }
    }
    return place;
}

static Text selection_of(const TextField *field) {
    const size_t first = field->anchor < field->caret ? field->anchor : field->caret;
    return (Text){field->text + first, field->anchor + field->caret - 2 * first};
}

static void place_caret(TextField *field, size_t place, bool selecting) {
    field->caret = place;
    field->anchor = selecting ? field->anchor : place;
}

// Puts text in place of the selection, without its control characters or what does not fit.
static void insert(TextField *field, Text rest) {
    const Text selected = selection_of(field);
    const size_t first = (size_t)(selected.start - field->text);
    memmove(field->text + first, selected.start + selected.length,
            length_of(field) - first - selected.length + 1);
    place_caret(field, first, false);
    while (rest.length) {
        const char *start = rest.start;
        const uint32_t character = text_next_character(&rest);
        const size_t size = (size_t)(rest.start - start);
        const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        if (length_of(field) + size >= sizeof field->text ||
            (field->most && text_count_characters(text_of(field->text)) >= field->most)) {
            break;
        }
        if (!control && character != TEXT_REPLACEMENT) {
            char *at = field->text + field->caret;
            memmove(at + size, at, strlen(at) + 1);
            memcpy(at, start, size);
            place_caret(field, field->caret + size, false);
        }
    }
}

void field_offer(TextField *field, const char *text) {
    field_set(field, text, 0, SIZE_MAX);
    field->offered = true;
}

static size_t nearest_place(const TextField *field, size_t wanted) {
    size_t place = 0;
    while (place < wanted && place < length_of(field)) {
        place = step_from(field, place, 1);
    }
    return place;
}

void field_set(TextField *field, const char *text, size_t anchor, size_t caret) {
    const Phrase copy = text_format("%s", text); // it may be the field's own
    *field = (TextField){.most = field->most, .numeric = field->numeric};
    insert(field, text_of(copy.text));
    field->anchor = nearest_place(field, anchor);
    field->caret = nearest_place(field, caret);
}

Phrase field_trimmed(const TextField *field) {
    const char *text = field->text + strspn(field->text, " ");
    size_t length = strlen(text);
    while (length && text[length - 1] == ' ') {
        length--;
    }
    return text_format("%.*s", (int)length, text);
}

static void erase(TextField *field, int way) {
    if (field->anchor == field->caret) {
        field->anchor = step_from(field, field->caret, way);
    }
    insert(field, text_of(""));
}

static void move_caret(TextField *field, int way, bool selecting) {
    const bool collapses = !selecting && field->anchor != field->caret;
    const size_t edge = (field->anchor < field->caret) == (way > 0) ? field->caret : field->anchor;
    place_caret(field, collapses ? edge : step_from(field, field->caret, way), selecting);
}

// As on an arcade machine: right adds a letter, left takes one away, and up and down change the
// last. While the text is selected, up and down still move the focus.
static bool spell(TextField *field, Button arrow) {
    const int count = (int)strlen(pad_letters);
    if (arrow == KEY_LEFT) {
        erase(field, -1);
    } else if (arrow == KEY_RIGHT) {
        insert(field, text_of("A"));
    } else if ((arrow == KEY_UP || arrow == KEY_DOWN) && field->caret &&
               field->anchor == field->caret) {
        const char *last = strchr(pad_letters, field->text[field->caret - 1]);
        const int place = last ? (int)(last - pad_letters) + (arrow == KEY_UP ? 1 : count - 1) : 0;
        erase(field, -1);
        insert(field, (Text){&pad_letters[place % count], 1});
    } else {
        return false;
    }
    return true;
}

// A paste arrives from the platform as text.
static bool run_shortcut(Ui *ui, TextField *field, char letter) {
    const Text selected = selection_of(field);
    if (letter == 'A') {
        field_set(field, field->text, 0, SIZE_MAX);
    } else if ((letter == 'C' || letter == 'X') && selected.length) {
        ui->copied = text_format("%.*s", (int)selected.length, selected.start);
    }
    if (letter == 'X') {
        insert(field, text_of(""));
    }
    return letter && strchr("ACXV", letter);
}

bool field_input(Ui *ui, const Widget *widget, const Input *input) {
    TextField *field = widget->field;
    const Button key = input->button;
    if (input->kind == INPUT_TEXT) {
        if (input->text[0]) {
            insert(field, text_of(input->text));
        }
    } else if (key >= PAD_A) {
        return spell(field, ui_meaning(input));
    } else if (key == KEY_BACKSPACE || key == KEY_DELETE) {
        erase(field, key == KEY_DELETE ? 1 : -1);
    } else if (key == KEY_LEFT || key == KEY_RIGHT) {
        move_caret(field, key == KEY_LEFT ? -1 : 1, ui->shift);
    } else if (key == KEY_HOME || key == KEY_END) {
        place_caret(field, key == KEY_END ? length_of(field) : 0, ui->shift);
    } else if (input->modifier) {
        return run_shortcut(ui, field, keys_letter(ui, input));
    } else {
        // A key that types something is neither a shortcut nor an arrow.
        return key < KEY_ENTER || (key >= KEY_SPACE && key <= KEY_SLASH);
    }
    return true;
}

// The first click leaves an offer selected. So does any tap, which brings up the keyboard.
void field_gesture(const Widget *widget, const Gesture *gesture) {
    TextField *field = widget->field;
    const bool keeps_offer =
        (gesture->touch || field->offered) && selection_of(field).length == length_of(field);
    field->offered &= gesture->kind != GESTURE_PRESS;
    size_t place = field->first_shown;
    for (long i = lround((gesture->point.x - widget->rect.min.x - PAD) / ADVANCE); i > 0; i--) {
        place = step_from(field, place, 1);
    }
    if (gesture->kind == GESTURE_DRAG || (gesture->kind == GESTURE_PRESS && !keeps_offer)) {
        place_caret(field, place, gesture->kind == GESTURE_DRAG);
    }
}

// From the first character that shows.
static double offset_of(const TextField *field, size_t place) {
    const size_t bytes = place > field->first_shown ? place - field->first_shown : 0;
    return ADVANCE * (double)text_count_characters((Text){field->text + field->first_shown, bytes});
}

void ui_field(Ui *ui, Widget widget) {
    TextField *field = widget.field;
    DrawList *list = &ui->picture;
    widget.role = ROLE_FIELD;
    widget.text = field->text;
    ui_add(ui, widget);
    const bool focused = ui->list.nodes.items[ui->list.nodes.count - 1].id == ui->focus;
    const Rect face = rect_grow(widget.rect, -2);
    const Rect room = rect_grow(widget.rect, -PAD);
    field->first_shown = field->first_shown > field->caret ? field->caret : field->first_shown;
    while (offset_of(field, field->caret) > real_max(rect_size(room).x, 0)) {
        field->first_shown = step_from(field, field->first_shown, 1);
    }
    draw_rect(list, face, COLOR_SPACE);
    draw_frame(list, face, (Pen){focused ? UI_ACCENT : COLOR_RULE, 1.2, 0});
    if (focused) {
        const double anchor = real_min(room.min.x + offset_of(field, field->anchor), room.max.x);
        const double caret = room.min.x + offset_of(field, field->caret);
        draw_rect(list,
                  rect_include((Rect){{anchor, room.min.y}, {anchor, room.max.y}},
                               (Vec2){caret, room.min.y}),
                  color_fade(UI_ACCENT, 0.3));
        draw_rect(list, (Rect){{caret - 1, room.min.y}, {caret + 1, room.max.y}}, UI_ACCENT);
    }
    size_t end = length_of(field);
    while (offset_of(field, end) > real_max(rect_size(room).x, 0)) {
        end = step_from(field, end, -1);
    }
    draw_text(list, (Vec2){room.min.x, rect_centre(room).y},
              (TextStyle){FONT_MONO, TEXT_SIZE, COLOR_TEXT, ALIGN_LEFT, 0}, "%.*s",
              (int)(end - field->first_shown), field->text + field->first_shown);
}
