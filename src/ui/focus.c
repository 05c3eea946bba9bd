// The one focus: where it starts, and how it moves.

#include "ui/parts.h"
#include "ui/scroll.h"

// A step to the side counts this many times as much as a step along the way.
enum { SIDEWAYS_COST = 4 };

// Widgets that share this little of an edge are in different rows or columns.
#define GRAZE 1.0

static bool holds_controls(const Ui *ui, const Node *area) {
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        if (node->parent == area->id && focus_can_rest_on(ui, node)) {
            return true;
        }
    }
    return false;
}

// Scrolling follows the focus, so only an area with nothing to focus on needs the focus itself.
bool focus_can_rest_on(const Ui *ui, const Node *node) {
    switch (node->widget.role) {
    case ROLE_AXIS:
    case ROLE_SHORTCUT:
        return false;
    case ROLE_CANVAS:
        return node->widget.keys;
    case ROLE_SCROLL:
        return scroll_overflows(node->widget.scroll) && !holds_controls(ui, node);
    default:
        return !node->widget.disabled;
    }
}

bool focus_is_on_control(const Ui *ui) {
    const Node *node = ui_find(ui, ui->focus);
    return node && node->widget.role != ROLE_CANVAS;
}

bool focus_is_shown(const Ui *ui) {
    return focus_is_on_control(ui) && !ui_on_touch(ui);
}

void ui_set_focus(Ui *ui, WidgetId id) {
    const Node *node = ui_find(ui, id);
    if (!node || !focus_can_rest_on(ui, node)) {
        return;
    }
    const Node *home = ui_home(ui);
    if (home && home->id == ui->focus && home != node) {
        home->widget.keys(ui_call(ui, &home->widget, 0), &(Input){.kind = INPUT_CANCEL});
    }
    ui->focus = id;
}

static bool go_to(Ui *ui, const Node *node) {
    if (node) {
        ui->feedback = node->id == ui->focus ? ui->feedback : FEEDBACK_MOVED;
        ui_set_focus(ui, node->id);
        scroll_reveal(ui, node);
    }
    return node;
}

void ui_show_focus(Ui *ui, WidgetId id) {
    go_to(ui, ui_find(ui, id));
}

// When the focused widget goes, the nearest one takes over, so that the user keeps their place.
static const Node *successor(const Ui *ui) {
    const Node *nearest = NULL;
    double least = INFINITY;
    ARRAY_EACH (const Node, gone, &ui->previous.nodes) {
        for (size_t i = 0; gone->id == ui->focus && i < ui->list.nodes.count; i++) {
            const Node *node = &ui->list.nodes.items[i];
            const double distance =
                vec2_distance(rect_centre(node->widget.rect), rect_centre(gone->widget.rect));
            if (focus_can_rest_on(ui, node) && distance < least) {
                nearest = node;
                least = distance;
            }
        }
    }
    return nearest;
}

// A dialog's cross is the last resort.
static const Node *first_choice(const Ui *ui) {
    const Node *first = ui_home(ui);
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        if (focus_can_rest_on(ui, node) && node->widget.preferred) {
            return node;
        }
        if (focus_can_rest_on(ui, node) && (!first || first->widget.key == KEY_ESCAPE)) {
            first = node;
        }
    }
    return first;
}

void focus_settle(Ui *ui) {
    const Node *node = ui_find(ui, ui->focus);
    if (node && focus_can_rest_on(ui, node)) {
        return;
    }
    node = successor(ui);
    node = node ? node : first_choice(ui);
    ui->focus = node ? node->id : 0;
    if (node && (!ui_on_touch(ui) || node->widget.preferred)) {
        scroll_reveal(ui, node);
    }
}

bool focus_step(Ui *ui, int way) {
    const Nodes *nodes = &ui->list.nodes;
    const Node *from = ui_find(ui, ui->focus);
    size_t index = from ? (size_t)(from - nodes->items) : 0;
    for (size_t tried = 0; tried < nodes->count; tried++) {
        index = (index + (way > 0 ? 1 : nodes->count - 1)) % nodes->count;
        if (focus_can_rest_on(ui, &nodes->items[index])) {
            return go_to(ui, &nodes->items[index]);
        }
    }
    return false;
}

bool focus_would_wrap(const Ui *ui, int way) {
    const Node *from = ui_find(ui, ui->focus);
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        if (from && (node - from) * way > 0 && focus_can_rest_on(ui, node)) {
            return false;
        }
    }
    return true;
}

// The rectangle, turned so that the way to go is towards +x.
static Rect along(Rect rect, Vec2 way) {
    const Vec2 a = {vec2_dot(rect.min, way), vec2_cross(way, rect.min)};
    const Vec2 b = {vec2_dot(rect.max, way), vec2_cross(way, rect.max)};
    return rect_include((Rect){a, a}, b);
}

// From outside its scroll area, a widget is taken to be at the nearest place that shows.
static Rect place_seen_from(const Node *node, const Node *other) {
    const Rect rect = node->widget.rect;
    return node->parent == other->parent
               ? rect
               : (Rect){rect_clamp(node->clip, rect.min), rect_clamp(node->clip, rect.max)};
}

// Infinite if it does not lie that way. `behind` is added to every distance, to wrap round.
static double cost_of(const Node *from, const Node *to, Vec2 way, double behind) {
    const Rect a = along(place_seen_from(from, to), way);
    const Rect b = along(place_seen_from(to, from), way);
    const double ahead = b.min.x - a.max.x + behind;
    const double aside = real_max(b.min.y - a.max.y, a.min.y - b.max.y) + GRAZE;
    const double hidden =
        vec2_distance(rect_centre(to->widget.rect), rect_centre(place_seen_from(to, from)));
    const double skew = fabs(rect_centre(b).y - rect_centre(a).y);
    const bool in_line = aside < 0 || way.y != 0;
    return ahead > -GRAZE && in_line
               ? ahead + SIDEWAYS_COST * real_max(aside, 0) + (skew + hidden) / 1000
               : (double)INFINITY;
}

// The arrows pass over a dialog's cross, so that going up from the top of its menu wraps round.
static bool arrows_stop_at(const Ui *ui, const Node *node) {
    return node->widget.role != ROLE_CANVAS && node->widget.pad != PAD_B &&
           focus_can_rest_on(ui, node);
}

static const Node *nearest(const Ui *ui, const Node *from, Vec2 way, bool siblings, double behind) {
    const Node *best = NULL;
    double least = INFINITY;
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        if (node != from && arrows_stop_at(ui, node) &&
            (!siblings || node->parent == from->parent)) {
            const double cost = cost_of(from, node, way, behind);
            best = cost < least ? node : best;
            least = real_min(cost, least);
        }
    }
    return best;
}

// Up and down go through a scroll area to its very end before they leave it, and then wrap round.
bool focus_move(Ui *ui, Button arrow) {
    const Node *from = ui_find(ui, ui->focus);
    if (!from || from->widget.role == ROLE_CANVAS) {
        return focus_step(ui, 1);
    }
    const Vec2 way = ui_direction(arrow);
    const Node *area = from->widget.scroll ? from : ui_find(ui, from->parent);
    if (from->parent && go_to(ui, nearest(ui, from, way, true, 0))) {
        return true;
    }
    if (area && way.y != 0 && scroll_by(area->widget.scroll, way.y * SCROLL_STEP)) {
        return true;
    }
    if (go_to(ui, nearest(ui, from, way, false, 0))) {
        return true;
    }
    const bool wraps = way.y != 0 && !from->widget.scroll;
    return wraps && go_to(ui, nearest(ui, from, way, from->parent, 1e6));
}
