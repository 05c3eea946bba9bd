#include "app/figure/figure_view.h"

#include "app/figure/control_input.h"

enum { MARGIN = 10, LABEL_GAP = 5, LABEL_TRIES = 40 };

typedef ARRAY(Rect) Rects;

static double handle_radius(const LivePage *live) {
    return 3 + 0.4 * live->figure.text_size;
}

static void draw_pointer(DrawList *list, Vec2 at, Vec2 way, double radius, Color color) {
    const Vec2 base = vec2_step(at, way, 1.35 * radius);
    const Vec2 side = vec2_scale(vec2_perp(way), 0.36 * radius);
    draw_polygon(
        list,
        (Vec2[]){vec2_step(at, way, 1.85 * radius), vec2_add(base, side), vec2_sub(base, side)}, 3,
        color);
}

// Small arrows show which ways it goes.
static void draw_handle(const LivePage *live, DrawList *list, const PageControl *control,
                        bool lit) {
    const Vec2 at = camera_point(&live->figure.camera, control->at);
    const double radius = handle_radius(live);
    const Vec2 room = rect_size(control->range);
    const Vec2 across = control->kind == PAGE_DIAL
                            ? vec2_perp(vec2_unit(vec2_sub(control->at, control->centre)))
                            : (Vec2){1, 0};
    draw_disc(list, at, (lit ? 2.3 : 1.25) * radius, color_fade(control->color, 0.25));
    draw_disc(list, at, radius, COLOR_TEXT);
    draw_disc(list, at, radius - 2, control->color);
    for (int sign = -1; sign <= 1; sign += 2) {
        if (room.x > 0) {
            draw_pointer(list, at, vec2_scale(across, sign), radius, control->color);
        }
        if (room.y > 0) {
            draw_pointer(list, at, (Vec2){0, sign}, radius, control->color);
        }
    }
}

static void draw_handles(LivePage *live, App *app, Rects *taken) {
    const int hovered = ui_on_touch(app->ui) ? NO_CONTROL : control_at(live, app->ui->pointer);
    for (int i = 0; i < (int)live->controls.count; i++) {
        const PageControl *control = &live->controls.items[i];
        const Vec2 at = camera_point(&live->figure.camera, control->at);
        if (!control_is_in_figure(control)) {
            continue;
        }
        draw_handle(live, &app->ui->picture, control,
                    i == (live->hold.dragging ? live->focus : hovered));
        if (live->focus_shown && i == live->focus) {
            draw_ring(&app->ui->picture, at, 2.3 * handle_radius(live), (Pen){COLOR_SHIP, 2, 4});
        }
        array_push(taken, rect_around(at, 1.5 * handle_radius(live)));
    }
}

static bool is_clear(const Rects *taken, Rect box) {
    ARRAY_EACH (const Rect, other, taken) {
        if (rect_overlaps(*other, rect_grow(box, -1))) {
            return false;
        }
    }
    return true;
}

// Tries further and further from where it belongs: its own way first, and then the other three.
static Rect place_label(const Callout *label, const Camera *camera, Vec2 half, const Rects *taken) {
    const bool centred = vec2_taxicab(label->side) == 0;
    Vec2 way = centred ? ABOVE : vec2_unit(label->side);
    const double clearance = LABEL_GAP + fabs(way.x) * half.x + fabs(way.y) * half.y;
    const Vec2 home = vec2_step(camera_point(camera, label->at), way, centred ? 0 : clearance);
    const Rect room = {vec2_add(camera->window.min, half), vec2_sub(camera->window.max, half)};
    for (int i = 0; i < LABEL_TRIES; i++, way = vec2_perp(way)) {
        const int lap = i / 4;
        const Vec2 at = rect_clamp(room, vec2_step(home, way, lap * half.y));
        const Rect box = {vec2_sub(at, half), vec2_add(at, half)};
        if (is_clear(taken, box)) {
            return box;
        }
    }
    return RECT_EMPTY;
}

static void draw_labels(const LivePage *live, DrawList *list, Rects *taken) {
    const Figure *figure = &live->figure;
    const double size = figure->text_size;
    ARRAY_EACH (const Callout, label, &live->labels) {
        const Words words = words_parse(label->text.text, label->color);
        const Vec2 half = {words_width(&words, size) / 2 + 3, words_line_height(size) / 2};
        const Rect box = place_label(label, &figure->camera, half, taken);
        if (words.length && box.min.x < box.max.x) {
            draw_rect(list, box, color_fade(COLOR_SPACE, 0.7));
            words_draw(list, box, size, ALIGN_CENTRE, &words);
            array_push(taken, box);
        }
    }
}

void figure_view_draw(LivePage *live, App *app, Rect window) {
    Figure *figure = &live->figure;
    const Vec2 room = rect_size(rect_grow(window, -MARGIN));
    const double scale = real_max(real_min(room.x / figure->size.x, room.y / figure->size.y), 0.01);
    figure->camera =
        (Camera){window, vec2_step(rect_centre(window), figure->size, -scale / 2), scale};
    const double width = scale * real_max(figure->size.x, 1.5 * figure->size.y);
    figure->text_size = round(real_clamp(width / 38, LABEL_SIZE + 1, 20));
    draw_clip(&app->ui->picture, window);
    live_page_run(live, &app->ui->picture);
    draw_clip(&app->ui->picture, window);
    Rects taken = {0};
    draw_handles(live, app, &taken);
    draw_labels(live, &app->ui->picture, &taken);
    array_free(&taken);
    draw_clip(&app->ui->picture, ui_page(app->ui));
}

double figure_view_formula(const LivePage *live, DrawList *list, Rect rect, double size) {
    const double top = rect.min.y;
    double fitting = size;
    ARRAY_EACH (const Phrase, line, &live->formula) {
        const Words words = words_parse(line->text, COLOR_TEXT);
        fitting = real_min(fitting, floor(rect_size(rect).x / real_max(words_width(&words, 1), 1)));
    }
    fitting = real_max(fitting, LABEL_SIZE);
    ARRAY_EACH (const Phrase, line, &live->formula) {
        const Words words = words_parse(line->text, COLOR_TEXT);
        rect.min.y += real_max(words_draw(list, rect, fitting, ALIGN_CENTRE, &words),
                               words_line_height(size));
    }
    return rect.min.y - top;
}
