// The list of widgets that a screen declares each frame.

#include "base/hash.h"
#include "ui/page.h"
#include "ui/parts.h"

#include <assert.h>

void ui_init(Ui *ui, App *app, ButtonNamer name_button) {
    *ui = (Ui){.app = app,
               .name_button = name_button,
               .window = {DRAW_WIDTH, DRAW_HEIGHT},
               .text_size = 1,
               .pointer = {-1, -1}};
}

static void clear_list(WidgetList *list) {
    for (size_t i = 0; i < list->texts.count; i++) {
        free(list->texts.items[i]);
    }
    list->texts.count = list->nodes.count = 0;
}

static void free_list(WidgetList *list) {
    clear_list(list);
    array_free(&list->texts);
    array_free(&list->nodes);
}

void ui_free(Ui *ui) {
    free_list(&ui->list);
    free_list(&ui->previous);
    draw_free(&ui->picture);
}

void ui_begin(Ui *ui, Color background) {
    const WidgetList spare = ui->previous;
    ui->previous = ui->list;
    ui->list = spare;
    clear_list(&ui->list);
    draw_begin(&ui->picture, ui_page(ui).max, background);
    ui_cover(ui);
}

void ui_cover(Ui *ui) {
    ui->list.nodes.count = 0;
    ui->first_block = ui->picture.blocks.count;
    ui->group = "";
    ui->notice.room = ui_page(ui);
    draw_clip(&ui->picture, ui_page(ui));
}

void ui_end(Ui *ui) {
    assert(!ui->scrolling);
    focus_settle(ui);
    const Node *node = ui_find(ui, ui->focus);
    if (node && focus_is_shown(ui)) {
        const Rect rect = node->widget.rect;
        const Pen pen = {COLOR_WHITE, 1.6, 4};
        draw_clip(&ui->picture, node->clip);
        if (node->widget.role == ROLE_HANDLE) {
            draw_ring(&ui->picture, rect_centre(rect), UI_TOUCH_TARGET / 2.0 - 2, pen);
        } else {
            draw_frame(&ui->picture, rect_grow(rect, node->widget.scroll ? 2 : -2), pen);
        }
    }
    notice_draw(ui);
}

const char *ui_keep(Ui *ui, const char *text) {
    if (!text || !text[0]) {
        return "";
    }
    const size_t size = strlen(text) + 1;
    char *copy = memcpy(memory_zeroed(size, 1), text, size);
    array_push(&ui->list.texts, copy);
    return copy;
}

void ui_group(Ui *ui, const char *heading) {
    ui->group = ui_keep(ui, heading);
}

static const Node *find_in(const Nodes *nodes, WidgetId id) {
    ARRAY_EACH (const Node, node, nodes) {
        if (node->id == id) {
            return node;
        }
    }
    return NULL;
}

const Node *ui_find(const Ui *ui, WidgetId id) {
    return find_in(&ui->list.nodes, id);
}

const Node *ui_home(const Ui *ui) {
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        if (node->widget.role == ROLE_CANVAS && node->widget.keys) {
            return node;
        }
    }
    return NULL;
}

// Widgets that are alike in all of this are told apart by their order.
static WidgetId identify(const Ui *ui, const Widget *widget) {
    const uint64_t parts[] = {widget->role,
                              (uintptr_t)widget->act,
                              (uintptr_t)widget->gesture,
                              (uintptr_t)widget->state,
                              (uintptr_t)widget->scroll,
                              (uint64_t)widget->argument};
    uint64_t hash = HASH_SEED;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        hash = hash_integer(hash, parts[i]);
    }
    while (!(WidgetId)hash || ui_find(ui, (WidgetId)hash)) {
        hash = hash_integer(hash, 1);
    }
    return (WidgetId)hash;
}

uint32_t ui_meaning_of(const Node *node) {
    uint64_t hash = node->id;
    for (const char *letter = node->widget.label; *letter; letter++) {
        hash = hash_integer(hash, (unsigned char)*letter);
    }
    return (uint32_t)hash;
}

static bool is_pressed(const Ui *ui, const Node *node) {
    for (const Capture *capture = ui->captures; capture < ui->captures + UI_POINTERS; capture++) {
        if (capture->kind == CAPTURE_WIDGET && capture->id == node->id) {
            return !ui_is_pressable(&node->widget) ||
                   rect_contains(node->widget.rect, capture->gesture.point);
        }
    }
    return false;
}

// As of the last frame, since this one's list is not whole yet.
static const Node *hovered(const Ui *ui) {
    return ui->device == DEVICE_MOUSE ? pointer_target(&ui->previous.nodes, ui->pointer) : NULL;
}

WidgetState ui_add(Ui *ui, Widget widget) {
    widget.label = ui_keep(ui, widget.label);
    widget.text = ui_keep(ui, widget.text);
    widget.help = ui_keep(ui, widget.help);
    Node node = {.widget = widget,
                 .id = identify(ui, &widget),
                 .group = ui->group,
                 .clip = ui->picture.clip,
                 .next_block = ui->picture.blocks.count};
    const Node *before = find_in(&ui->previous.nodes, node.id);
    node.age = before && strcmp(before->widget.label, widget.label) == 0 ? before->age : 0;
    ARRAY_EACH (const Node, area, &ui->list.nodes) {
        node.parent =
            ui->scrolling && area->widget.scroll == ui->scrolling ? area->id : node.parent;
    }
    array_push(&ui->list.nodes, node);
    const bool over = before && rect_contains(widget.rect, ui->pointer) && hovered(ui) == before;
    return (WidgetState){.focused = node.id == ui->focus && !ui_on_touch(ui),
                         .hovered = over && !widget.disabled,
                         .pressed = is_pressed(ui, &node)};
}

void ui_shortcut(Ui *ui, Widget widget) {
    widget.role = ROLE_SHORTCUT;
    widget.rect = RECT_EMPTY;
    ui_add(ui, widget);
}

const Widget *ui_indicated(const Ui *ui) {
    const bool by_keys = ui->device == DEVICE_KEYS || ui_on_pad(ui);
    const Node *node = by_keys ? find_in(&ui->previous.nodes, ui->focus) : hovered(ui);
    return node && node->widget.role < ROLE_CANVAS ? &node->widget : NULL;
}

bool ui_is_dragging(const Ui *ui) {
    for (const Capture *capture = ui->captures; capture < ui->captures + UI_POINTERS; capture++) {
        if (capture->kind == CAPTURE_WIDGET && !ui_is_pressable(&capture->widget)) {
            return true;
        }
    }
    return false;
}

bool ui_is_typing(const Ui *ui) {
    const Node *node = ui_find(ui, ui->focus);
    return node && node->widget.role == ROLE_FIELD;
}
