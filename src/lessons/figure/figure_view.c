#include "lessons/figure/figure_view.h"

#include "lessons/figure/handles.h"

enum { MARGIN = 10, LABEL_GAP = 5, LABEL_TRIES = 40 };

// A shorter label, such as "A" or "12", means nothing when it is read out away from its place.
enum { SHORTEST_SPOKEN = 3 };

typedef ARRAY(Rect) Rects;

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
            (words.length < SHORTEST_SPOKEN ? words_paint : words_draw)(list, box, size,
                                                                        ALIGN_CENTRE, &words);
            array_push(taken, box);
        }
    }
}

void figure_view_draw(LivePage *live, Ui *ui, Rect window) {
    Figure *figure = &live->figure;
    const Vec2 room = rect_size(rect_grow(window, -MARGIN));
    const double scale = real_max(real_min(room.x / figure->size.x, room.y / figure->size.y), 0.01);
    figure->camera =
        (Camera){window, vec2_step(rect_centre(window), figure->size, -scale / 2), scale};
    const double width = scale * real_max(figure->size.x, 1.5 * figure->size.y);
    figure->text_size = round(real_clamp(width / 38, LABEL_SIZE + 1, 20));
    draw_clip(&ui->picture, window);
    live_page_run(live, &ui->picture);
    draw_clip(&ui->picture, window);
    Rects taken = {0};
    for (int i = 0; i < (int)live->controls.count; i++) {
        if (control_is_in_figure(&live->controls.items[i])) {
            array_push(&taken, handle_draw(live, ui, i));
        }
    }
    draw_labels(live, &ui->picture, &taken);
    array_free(&taken);
    draw_clip(&ui->picture, ui_page(ui));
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
