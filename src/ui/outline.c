#include "ui/outline.h"

// Text may stick out of its control by this much.
#define OVERHANG 1.0

static bool same_rect(Rect a, Rect b) {
    return rect_encloses(a, b) && rect_encloses(b, a);
}

static bool same_words(Text text, const char *words) {
    return text.length == strlen(words) && text_starts_with(text, words);
}

// The clips must match, or text that has scrolled out of sight could land on a fixed button.
static WidgetId owner_of(const Ui *ui, const TextBlock *block) {
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        if (node->widget.role <= ROLE_FIELD && same_rect(node->clip, block->clip) &&
            rect_encloses(rect_grow(node->widget.rect, OVERHANG), block->rect)) {
            return node->id;
        }
    }
    return 0;
}

static bool is_over_canvas(const Ui *ui, const OutlineItem *item) {
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        if (node->widget.gesture && node->parent == (item->area ? item->area->id : 0) &&
            rect_contains(node->widget.rect, rect_centre(item->block->rect))) {
            return true;
        }
    }
    return false;
}

// Adds the blocks from `first` up to `end`. `area` is the latest scroll area, which may have ended.
static void add_texts(PageOutline *outline, const Ui *ui, size_t first, size_t end,
                      const Node *area) {
    for (size_t i = first; i < end; i++) {
        const TextBlock *block = &ui->picture.blocks.items[i];
        if (!outline->owners.items[i]) {
            OutlineItem item = {.kind = block->kind,
                                .words = draw_block_words(&ui->picture, block),
                                .block = block};
            item.area = area && rect_encloses(area->widget.rect, block->clip) ? area : NULL;
            item.over_canvas = is_over_canvas(ui, &item);
            array_push(&outline->items, item);
        }
    }
}

// If the screen has just written the heading itself, that text serves.
static void add_heading(PageOutline *outline, const char *group, const Node *area) {
    OutlineItem *last =
        outline->items.count ? &outline->items.items[outline->items.count - 1] : NULL;
    if (last && !last->node && same_words(last->words, group)) {
        last->kind = TEXT_HEADING;
    } else {
        array_push(&outline->items,
                   (OutlineItem){.kind = TEXT_HEADING, .words = text_of(group), .area = area});
    }
}

static Text gather_details(PageOutline *outline, const Ui *ui, const Node *node) {
    const size_t first = outline->details.count;
    for (size_t i = ui->first_block; i < ui->picture.blocks.count; i++) {
        const Text words = draw_block_words(&ui->picture, &ui->picture.blocks.items[i]);
        if (outline->owners.items[i] == node->id && !same_words(words, node->widget.label) &&
            !same_words(words, node->widget.text) && !same_words(words, node->widget.help)) {
            array_append(&outline->details, " ", (size_t)(outline->details.count > first));
            array_append(&outline->details, words.start, words.length);
        }
    }
    return (Text){outline->details.items + first, outline->details.count - first};
}

static void add_node(PageOutline *outline, const Ui *ui, const Node *node, const Node *area) {
    if (node->group[0] && strcmp(node->group, outline->group) != 0) {
        add_heading(outline, node->group, area);
    }
    outline->group = node->group;
    const Text details = gather_details(outline, ui, node);
    array_push(&outline->items, (OutlineItem){.node = node, .words = details, .area = area});
}

// One with no action is there to name keys. One with an action may repeat an earlier item.
static bool is_worth_listing(const PageOutline *outline, const Widget *shortcut) {
    if (!shortcut->act) {
        return !shortcut->disabled && (shortcut->key || shortcut->text[0]);
    }
    ARRAY_EACH (const OutlineItem, item, &outline->items) {
        const Widget *other = item->node ? &item->node->widget : NULL;
        if (other && other->act == shortcut->act && other->state == shortcut->state &&
            other->argument == shortcut->argument) {
            return false;
        }
    }
    return !shortcut->disabled;
}

void outline_build(PageOutline *outline, const Ui *ui) {
    const DrawList *picture = &ui->picture;
    outline->items.count = outline->details.count = 0;
    outline->group = "";
    // Room for every block and a space, so that the details never move.
    array_reserve(&outline->details, picture->prose.count + picture->blocks.count + 1);
    array_resize(&outline->owners, picture->blocks.count);
    for (size_t i = ui->first_block; i < picture->blocks.count; i++) {
        outline->owners.items[i] = owner_of(ui, &picture->blocks.items[i]);
    }
    size_t next_block = ui->first_block;
    const Node *area = NULL;
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        if (node->widget.role != ROLE_SHORTCUT) {
            add_texts(outline, ui, next_block, node->next_block, area);
            add_node(outline, ui, node, node->parent ? area : NULL);
            next_block = node->next_block;
            area = node->widget.role == ROLE_SCROLL ? node : area;
        }
    }
    add_texts(outline, ui, next_block, picture->blocks.count, area);
    outline->group = "";
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        if (node->widget.role == ROLE_SHORTCUT && is_worth_listing(outline, &node->widget)) {
            add_node(outline, ui, node, NULL);
        }
    }
}

void outline_free(PageOutline *outline) {
    array_free(&outline->items);
    array_free(&outline->owners);
    array_free(&outline->details);
}
