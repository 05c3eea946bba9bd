#include "render/layout.h"

#define SLACK 0.5 // so that rounding never wraps what was measured to fit

Rect rect_cut_top(Rect *rest, double height) {
    const Rect strip = {rest->min, {rest->max.x, rest->min.y + height}};
    rest->min.y += height;
    return strip;
}

Rect rect_cut_bottom(Rect *rest, double height) {
    const Rect strip = {{rest->min.x, rest->max.y - height}, rest->max};
    rest->max.y -= height;
    return strip;
}

Rect rect_cut_left(Rect *rest, double width) {
    const Rect strip = {rest->min, {rest->min.x + width, rest->max.y}};
    rest->min.x += width;
    return strip;
}

Rect rect_cut_right(Rect *rest, double width) {
    const Rect strip = {{rest->max.x - width, rest->min.y}, rest->max};
    rest->max.x -= width;
    return strip;
}

Rect rect_cell(Rect rect, int columns, int rows, int index) {
    const Vec2 size = {rect_size(rect).x / columns, rect_size(rect).y / rows};
    const int row = index / columns;
    return rect_at(rect.min.x + index % columns * size.x, rect.min.y + row * size.y, size.x,
                   size.y);
}

Rect flow_next(Flow *flow, double width) {
    const double room = rect_size(flow->room).x;
    if (flow->used.x > 0 && flow->used.x + width > room + SLACK) {
        flow->used = (Vec2){0, flow->used.y + flow->height + flow->gap};
    }
    const Vec2 at = vec2_add(flow->room.min, flow->used);
    flow->used.x += width + flow->gap;
    return rect_at(at.x, at.y, real_min(width, room), flow->height);
}

double flow_height(const Flow *flow) {
    return flow->used.x > 0 ? flow->used.y + flow->height : 0;
}
