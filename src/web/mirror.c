#include "web/mirror.h"

#include "base/hash.h"
#include "ui/widgets.h"

static void put(Bytes *json, const char *text) {
    array_append(json, text, strlen(text));
}

// Each value is followed by a comma, and closing takes the last one away.
static void close_with(Bytes *json, const char *bracket) {
    json->count -= json->items[json->count - 1] == ',';
    put(json, bracket);
}

static void put_number(Bytes *json, const char *key, double value) {
    put(json, text_format("\"%s\":%.12g,", key, isfinite(value) ? value : 0).text);
}

static void put_flag(Bytes *json, const char *key, bool value) {
    put(json, value ? text_format("\"%s\":true,", key).text : "");
}

static void put_text(Bytes *json, const char *key, Text text) {
    put(json, text_format("\"%s\":\"", key).text);
    for (size_t i = 0; i < text.length; i++) {
        const unsigned char byte = (unsigned char)text.start[i];
        if (byte < ' ' || byte == '"' || byte == '\\') {
            put(json, text_format("\\u%04x", byte).text);
        } else {
            array_push(json, text.start[i]);
        }
    }
    put(json, "\",");
}

// In CSS pixels. Within a scroll area it is from the top of the contents, so scrolling leaves it
// be.
static void put_box(Bytes *json, const Ui *ui, Rect rect, const Node *area) {
    const double zoom = ui_zoom(ui);
    if (area) {
        const Vec2 origin = area->widget.rect.min;
        rect = rect_shift(rect, (Vec2){-origin.x, area->widget.range.value - origin.y});
    }
    const Vec2 size = rect_size(rect);
    if (isfinite(size.x + size.y) && size.x > 0 && size.y > 0) {
        put(json,
            text_format("\"box\":[%ld,%ld,%ld,%ld],", lround(zoom * rect.min.x),
                        lround(zoom * rect.min.y), lround(zoom * size.x), lround(zoom * size.y))
                .text);
    }
}

// The element's text is unseen, but lies on the painted text so that a selection shows in place.
static void put_type(Bytes *json, const Ui *ui, const TextBlock *block, Text words) {
    const double zoom = ui_zoom(ui);
    const Vec2 room = rect_size(block->rect);
    const double line = round(block->style.size * LABEL_LINE / LABEL_SIZE);
    const Phrase start = text_format("%.*s", (int)words.length, words.start);
    const double width = label_width(block->style, start.text);
    const bool broken = memchr(words.start, '\n', words.length);
    const bool wraps = room.y > 1.9 * line && (width > room.x || words.length >= sizeof start);
    const double fit = wraps || broken ? 1 : real_min(room.x / real_max(width, 1), 1);
    put_number(json, "font", block->style.font);
    put_number(json, "align", block->style.align);
    put_number(json, "size", zoom * real_max(floor(block->style.size * fit), LABEL_SIZE));
    put_number(json, "line", zoom * (wraps || broken ? line : room.y));
    put_flag(json, "wraps", wraps);
}

static void put_prose(Bytes *json, const Ui *ui, const OutlineItem *item) {
    static const char *const kinds[] = {"plain", "heading", "code"};
    put_text(json, "kind", text_of(kinds[item->kind]));
    put_text(json, "label", item->words);
    if (item->block) {
        put_box(json, ui, item->block->rect, item->area);
        put_type(json, ui, item->block, item->words);
        put_flag(json, "selectable", !item->over_canvas);
    }
}

static const char *kind_of(const Widget *widget) {
    static const char *const kinds[] = {"button", "toggle", "choice", "slider", "field",
                                        "handle", "canvas", "scroll", "axis",   "shortcut"};
    _Static_assert(COUNT_OF(kinds) == ROLE_SHORTCUT + 1, "a kind for each role");
    if (widget->role == ROLE_CANVAS && !widget->keys) {
        return "picture";
    }
    return widget->role == ROLE_SHORTCUT && !widget->act ? "keys" : kinds[widget->role];
}

static Phrase keys_of(const Ui *ui, const Widget *widget) {
    if (widget->letter) {
        return text_format("Control+%c", widget->letter);
    }
    return widget->key ? ui->name_button(widget->key) : (Phrase){""};
}

static void put_widget(Bytes *json, const Ui *ui, const OutlineItem *item) {
    const Widget *widget = &item->node->widget;
    put_text(json, "kind", text_of(kind_of(widget)));
    put_number(json, "id", item->node->id);
    put_text(json, "label", text_of(widget->label));
    put_text(json, "text", text_of(widget->text));
    put_text(json, "help", text_of(widget->help));
    put_text(json, "details", item->words);
    put_text(json, "keys", text_of(keys_of(ui, widget).text));
    put_box(json, ui, widget->rect, item->area);
    put_flag(json, "on", widget->on);
    put_flag(json, "disabled", widget->disabled);
    if (ui_has_range(widget)) {
        put_number(json, "value", widget->range.value);
        put_number(json, "low", widget->range.low);
        put_number(json, "high", widget->range.high);
        put_number(json, "step", widget->range.step);
    } else if (widget->scroll) {
        put_number(json, "value", round(ui_zoom(ui) * widget->range.value));
        put_number(json, "high", ceil(ui_zoom(ui) * widget->scroll->height));
    } else if (widget->field) {
        put_number(json, "anchor", (double)widget->field->anchor);
        put_number(json, "caret", (double)widget->field->caret);
        put_number(json, "most", (double)widget->field->most);
        put_flag(json, "numeric", widget->field->numeric);
    }
}

const char *mirror_write(Mirror *mirror, const Ui *ui) {
    Bytes *json = &mirror->json;
    outline_build(&mirror->outline, ui);
    json->count = 0;
    put(json, "{");
    put_number(json, "focus", ui->focus);
    put_number(json, "zoom", ui_zoom(ui));
    put_flag(json, "light", ui->picture.negative);
    put_number(json, "notices", ui->notice.count);
    put_text(json, "notice", text_of(ui->notice.seconds > 0 ? ui->notice.message.text : ""));
    put(json, "\"items\":[");
    ARRAY_EACH (const OutlineItem, item, &mirror->outline.items) {
        put(json, "{");
        put_number(json, "area", item->area ? item->area->id : 0);
        (item->node ? put_widget : put_prose)(json, ui, item);
        close_with(json, "},");
    }
    close_with(json, "]}");
    array_push(json, '\0');
    return json->items;
}

uint64_t mirror_signature(const Ui *ui) {
    const uint64_t parts[] = {ui->focus, ui->notice.count, (uint64_t)ui->window.x,
                              (uint64_t)ui->window.y};
    uint64_t hash = HASH_SEED;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        hash = hash_integer(hash, parts[i]);
    }
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        hash = hash_integer(hash, node->id);
    }
    return hash;
}
