// The page that F1 opens. It lists the keys that the screen beneath declared with its widgets.

#include "app/menus/key_list.h"
#include "app/menus/menus.h"

enum { MOST_COLUMNS = 3, LEAST_COLUMN = 340, COLUMN_WIDTH = 378, GUTTER = 24, MOST_LETTERS = 24 };

typedef struct Entry {
    Phrase group, keys, meaning;
    bool disabled;
} Entry;

typedef ARRAY(Entry) Entries;

// Of two widgets with one key, the first has it, unless only the second is enabled.
static bool is_overruled(const Nodes *nodes, const Node *node) {
    const Widget *widget = &node->widget;
    ARRAY_EACH (const Node, other, nodes) {
        const bool same = widget->key ? other->widget.key == widget->key
                                      : widget->letter && other->widget.letter == widget->letter;
        const bool wins =
            other->widget.disabled == widget->disabled ? other < node : widget->disabled;
        if (same && wins) {
            return true;
        }
    }
    return false;
}

static Phrase keys_of(const Ui *ui, const Widget *widget) {
    if (widget->role == ROLE_SHORTCUT && !widget->act && widget->text[0]) {
        return text_format("%s", widget->text);
    }
    const Phrase key = widget->key ? ui->name_button(widget->key) : (Phrase){""};
    return widget->letter
               ? text_format("%.40s%sCtrl+%c", key.text, key.text[0] ? ", " : "", widget->letter)
               : key;
}

// Keeps each group together, and joins the keys of one meaning.
static void add(Entries *entries, Entry entry) {
    size_t place = entries->count;
    ARRAY_EACH (Entry, other, entries) {
        if (strcmp(other->group.text, entry.group.text) != 0) {
            continue;
        }
        if (strcmp(other->meaning.text, entry.meaning.text) == 0) {
            other->keys = text_format("%.70s, %.70s", other->keys.text, entry.keys.text);
            return;
        }
        place = (size_t)(other - entries->items) + 1;
    }
    array_push(entries, entry);
    memmove(&entries->items[place + 1], &entries->items[place],
            (entries->count - 1 - place) * sizeof entry);
    entries->items[place] = entry;
}

static void *keys_open(App *app, const Route *route, Error *error) {
    (void)route;
    (void)error;
    Entries *entries = memory_zeroed(1, sizeof *entries);
    const Nodes *nodes = &app->ui->list.nodes;
    ARRAY_EACH (const Node, node, nodes) {
        const Widget *widget = &node->widget;
        const Entry entry = {
            text_format("%s", node->group[0] ? node->group : "Here"), keys_of(app->ui, widget),
            text_format("%s", widget->role == ROLE_SHORTCUT && widget->help[0] ? widget->help
                                                                               : widget->label),
            widget->disabled};
        if (entry.keys.text[0] && !is_overruled(nodes, node)) {
            add(entries, entry);
        }
    }
    return entries;
}

static void keys_close(Layer *layer, App *app) {
    (void)app;
    Entries *entries = layer->state;
    array_free(entries);
    free(entries);
}

// Returns the entry after the group. Without `drawn` it only measures.
static const Entry *lay_out_group(Ui *ui, Rect *rest, const Entry *first, const Entry *last,
                                  bool drawn) {
    const Entry *end = first;
    double letters = 4;
    for (; end < last && strcmp(end->group.text, first->group.text) == 0; end++) {
        letters = real_clamp(label_length(end->keys.text) + 1, letters, MOST_LETTERS);
    }
    Rect heading = rect_cut_top(rest, KEY_LIST_HEADING);
    if (drawn) {
        key_list_heading(ui, &heading, first->group.text);
    }
    for (const Entry *entry = first; entry < end; entry++) {
        const TextStyle style = {FONT_MONO, real_max(round(13 * ui_text_scale(ui)), LABEL_SIZE),
                                 color_fade(COLOR_TEXT, entry->disabled ? 0.55 : 1), ALIGN_LEFT, 0};
        key_list_row(drawn ? &ui->picture : NULL, rest, letters, style, entry->keys.text,
                     entry->meaning.text);
    }
    return end;
}

// Each group goes in the column that is shortest so far. Returns the bottom of the longest.
static double lay_out(Ui *ui, const Entries *entries, Rect room, bool drawn) {
    const int count = (int)real_clamp(rect_size(room).x / LEAST_COLUMN, 1, MOST_COLUMNS);
    Rect columns[MOST_COLUMNS] = {0};
    room.max.x += GUTTER;
    room.max.y = room.min.y + 1e6;
    for (int i = 0; i < count; i++) {
        columns[i] = rect_cell(room, count, 1, i);
        rect_cut_right(&columns[i], GUTTER);
    }
    double bottom = room.min.y;
    for (size_t next = 0; next < entries->count;) {
        Rect *shortest = columns;
        for (int i = 1; i < count; i++) {
            shortest = columns[i].min.y < shortest->min.y ? &columns[i] : shortest;
        }
        const Entry *all = entries->items;
        next = (size_t)(lay_out_group(ui, shortest, all + next, all + entries->count, drawn) - all);
        bottom = real_max(bottom, shortest->min.y);
    }
    return bottom;
}

static void keys_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    const Entries *entries = layer->state;
    bool any_disabled = false;
    ARRAY_EACH (const Entry, entry, entries) {
        any_disabled |= entry->disabled;
    }
    const double columns = real_clamp(ceil((double)entries->count / 14), 1, MOST_COLUMNS);
    const double width = columns * (COLUMN_WIDTH + GUTTER) - GUTTER;
    const double likely = real_min(width, ui_page(ui).max.x - 3 * GUTTER);
    const Dialog dialog = {.title = "Keys",
                           .size = {width, lay_out(ui, entries, rect_at(0, 0, likely, 0), false)},
                           .footnote = any_disabled ? "Faint keys do nothing just now." : NULL,
                           .close = choose_back};
    const Rect room = ui_scroll_begin(ui, &layer->scroll, ui_dialog(ui, dialog), dialog.title);
    ui_scroll_end(ui, lay_out(ui, entries, room, true));
}

const Screen keys_screen = {.open = keys_open, .close = keys_close, .draw = keys_draw};
