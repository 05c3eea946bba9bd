#include "view/game/labels.h"

#include "base/number.h"
#include "game/rules/score.h"
#include "view/kit/panel.h"

enum { MOST_LABELS = 12 }; // more could not be read, and would hide the game

#define SECONDS_PER_SIZE 0.045
#define TOTAL_SECONDS 1.6
#define LEAST_SCALE 0.6

static Rect room_of(const Label *label) {
    const Vec2 half = {label->size * (0.3 * label_length(label->text) + 0.36), 0.66 * label->size};
    return (Rect){vec2_sub(label->point, half), vec2_add(label->point, half)};
}

static bool is_crowded(const Labels *labels, const Label *label) {
    ARRAY_EACH (const Label, other, &labels->all) {
        if (rect_overlaps(room_of(label), room_of(other))) {
            return true;
        }
    }
    return false;
}

// A label stays inside the arena, and makes way for older ones by moving towards its middle.
static void place(Labels *labels, Label label, const char *text) {
    if (labels->all.count == MOST_LABELS) {
        memmove(labels->all.items, labels->all.items + 1, --labels->all.count * sizeof label);
    }
    snprintf(label.text, sizeof label.text, "%s", text);
    const Vec2 half = vec2_scale(rect_size(room_of(&label)), 0.5);
    label.point = rect_clamp((Rect){half, vec2_sub(labels->arena, half)}, label.point);
    const double step = label.point.y < labels->arena.y / 2 ? label.size / 2 : -label.size / 2;
    while (is_crowded(labels, &label)) {
        label.point.y += step;
    }
    array_push(&labels->all, label);
}

void labels_add(Labels *labels, Vec2 point, double size, Color color, const char *text) {
    const Label label = {
        .point = point, .size = size, .life = SECONDS_PER_SIZE * size, .color = color};
    place(labels, label, text);
}

// A chain shows one label at a time, at its latest link.
static void retire_total(Labels *labels, uint64_t chain) {
    ARRAY_EACH (Label, label, &labels->all) {
        if (label->total && label->chain == chain) {
            label->life = 0;
        }
    }
    labels_age(labels, 0);
}

Phrase labels_product(const Chain *chain) {
    const char *both = players_count(chain->players) > 1 ? " \xC3\x97 2" : "";
    return text_format("%.12s \xC3\x97 %d \xC3\x97 %d%s = %.20s",
                       number_grouped((uint64_t)chain->worth).text, score_links(chain->links),
                       chain->streak, both, number_grouped((uint64_t)chain->points).text);
}

void labels_add_score(Labels *labels, const GameEvent *event) {
    const Chain *chain = &event->chain;
    if (chain->links) {
        retire_total(labels, chain->began);
        const Label label = {.point = event->point,
                             .size = 20 + real_min(chain->links, 20) / 2,
                             .life = TOTAL_SECONDS,
                             .color = COLOR_WHITE,
                             .chain = chain->began,
                             .total = chain->points};
        const Phrase words = chain->streak
                                 ? labels_product(chain)
                                 : text_format("\xC3\x97%d  +%.20s", event->multiplier,
                                               number_grouped((uint64_t)chain->points).text);
        place(labels, label, words.text);
    } else if (event->points > 100) {
        labels_add(labels, event->point, 18, COLOR_TEXT, text_format("%d", event->points).text);
    }
}

void labels_age(Labels *labels, double seconds) {
    size_t kept = 0;
    ARRAY_EACH (Label, label, &labels->all) {
        label->age += seconds;
        if (label->age < label->life) {
            labels->all.items[kept++] = *label;
        }
    }
    labels->all.count = kept;
}

// Text shrinks less than the world does, so on the page it needs to be fitted again.
static Rect fit(const Label *label, const Field *field, bool turned, TextStyle *style) {
    const Camera *camera = &field->camera;
    const Rect arena = camera_rect(camera, arena_rect(&field->arena));
    const Rect window = rect_intersection(camera->window, arena);
    const double width = label_width(*style, label->text);
    const double shrink = real_min((turned ? rect_size(window).y : rect_size(window).x) / width, 1);
    *style = style_title(style->size * shrink, style->color, ALIGN_CENTRE);
    const Vec2 level = {shrink * width / 2, 0.55 * style->size};
    const Vec2 half = turned ? (Vec2){level.y, level.x} : level;
    const Vec2 at = rect_clamp((Rect){vec2_add(window.min, half), vec2_sub(window.max, half)},
                               camera_point(camera, label->point));
    return (Rect){vec2_sub(at, half), vec2_add(at, half)};
}

// A dark plate keeps it legible over a glowing rock, which still shows through.
static void draw_tag(const Label *label, DrawList *list, Rect room, TextStyle style) {
    const double opacity = real_min(6 * (1 - label->age / label->life), 1);
    style.color = color_fade(label->color, opacity);
    draw_rect(list, room, color_fade(COLOR_SPACE, 0.5 * opacity));
    draw_text(list, rect_centre(room), style, "%s", label->text);
}

// Where two would overlap, the newer is shown.
void labels_draw(const Labels *labels, const Field *field, double text_scale) {
    const Camera *camera = &field->camera;
    const double scale = text_scale * real_clamp(camera->scale, LEAST_SCALE, 1);
    Rect taken[MOST_LABELS];
    size_t shown = 0;
    for (size_t i = labels->all.count; i-- > 0;) {
        const Label *label = &labels->all.items[i];
        TextStyle style = style_title(label->size * scale, label->color, ALIGN_CENTRE);
        const Rect room = fit(label, field, labels->turned, &style);
        bool clear = rect_contains(camera_view(camera), label->point);
        for (size_t other = 0; other < shown; other++) {
            clear = clear && !rect_overlaps(room, taken[other]);
        }
        if (clear) {
            draw_tag(label, field->list, room, style);
            taken[shown++] = room;
        }
    }
}
