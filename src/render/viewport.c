#include "render/viewport.h"

// A page of the image's shape still differs from it by rounding. It is better to lose that much of
// the page's edge than to show a sliver of a bar.
#define SHAPE_TOLERANCE 0.004

Viewport viewport_fit(int width, int height, Vec2 page) {
    const double fitting = real_min(width / page.x, height / page.y);
    const double filling = real_max(width / page.x, height / page.y);
    const double scale = filling < fitting * (1 + SHAPE_TOLERANCE) ? filling : fitting;
    const Vec2 bars = {width - page.x * scale, height - page.y * scale};
    return (Viewport){width, height, {{0, 0}, page}, scale, {trunc(bars.x / 2), trunc(bars.y / 2)}};
}

static Vec2 nearest_corner(const Viewport *viewport, Vec2 point) {
    const Vec2 pixel = viewport_to_pixel(viewport, rect_clamp(viewport->page, point));
    return rect_clamp(rect_at(0, 0, viewport->width, viewport->height),
                      (Vec2){round(pixel.x), round(pixel.y)});
}

Rect viewport_clip(const Viewport *viewport, Rect rect) {
    return (Rect){nearest_corner(viewport, rect.min), nearest_corner(viewport, rect.max)};
}
