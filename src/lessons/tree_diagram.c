#include "lessons/tree_diagram.h"

typedef struct Diagram {
    Figure *figure;
    const Crowd *crowd;
    const carom_Check *next;
    const carom_Region *node; // the one to draw next
    Vec2 leaf;                // where the next leaf goes, but for its depth
    Vec2 spacing;
    double deepest;
} Diagram;

static Color color_at_depth(int depth) {
    static const Color colors[] = {COLOR_QUIET, COLOR_BLUE, COLOR_PURPLE, COLOR_SKY};
    return colors[(size_t)depth % COUNT_OF(colors)];
}

// A leaf's box is a little larger than its body's, and has the same centre.
static bool stands_for(const carom_Region *node, Rect box) {
    const bool centred = vec2_distance(rect_centre(node->rect), rect_centre(box)) < 0.01;
    return centred && (node->count || vec2_distance(node->rect.min, box.min) < 0.01);
}

static void draw_node(const Diagram *diagram, const carom_Region *node, Vec2 at) {
    const Crowd *crowd = diagram->crowd;
    const bool yours = node->count && stands_for(node, rect_around(crowd->at[0], crowd->radius));
    figure_circle(diagram->figure, at, 8, ink_fill(COLOR_SPACE, 1));
    figure_circle(diagram->figure, at, 8,
                  node->count ? ink_body(yours ? COLOR_ORANGE : COLOR_TEXT)
                              : ink_fill(color_at_depth(node->depth), 1));
    for (int i = 0; diagram->next && i < 2; i++) {
        if (stands_for(node, boxes_rect(diagram->next->boxes[i]))) {
            figure_circle(diagram->figure, at, 12, ink_bold(COLOR_YELLOW));
        }
    }
}

// Draws all that is under the next node, and returns where its own dot goes.
static Vec2 draw_branches(Diagram *diagram) {
    const carom_Region *node = diagram->node++;
    Vec2 at = {diagram->leaf.x, diagram->leaf.y + node->depth * diagram->spacing.y};
    if (node->count) {
        diagram->leaf.x += diagram->spacing.x;
        return at;
    }
    // Nested boxes share edges, so each is drawn a little outside those within it.
    figure_rect(diagram->figure, rect_grow(node->rect, 3 * (diagram->deepest - 1 - node->depth)),
                (Ink){color_at_depth(node->depth), 0.8, 0.07, false});
    const carom_Region *children[2];
    Vec2 places[2];
    for (int i = 0; i < 2; i++) {
        children[i] = diagram->node;
        places[i] = draw_branches(diagram);
    }
    at.x = (places[0].x + places[1].x) / 2;
    for (int i = 0; i < 2; i++) {
        figure_line(diagram->figure, at, places[i], ink_thin(COLOR_QUIET));
        draw_node(diagram, children[i], places[i]);
    }
    return at;
}

void tree_diagram_draw(Figure *figure, const Crowd *crowd, const CrowdSearch *search,
                       const carom_Check *next, Rect room) {
    double deepest = 0;
    for (size_t i = 0; i < search->regions.count; i++) {
        deepest = real_max(deepest, search->regions.items[i].depth);
    }
    if (search->regions.count > 1) {
        const Vec2 spacing = {rect_size(room).x / (crowd->count - 1), rect_size(room).y / deepest};
        Diagram diagram = {figure, crowd, next, search->regions.items, room.min, spacing, deepest};
        draw_node(&diagram, search->regions.items, draw_branches(&diagram));
    }
}
