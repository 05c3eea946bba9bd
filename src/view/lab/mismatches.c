#include "view/lab/mismatches.h"

#include "lab/instruments.h"
#include "render/label.h"
#include "view/kit/palette.h"

enum { SMALLEST_RING = 16, RING_GAP = 6, WORDS_SIZE = 15, WORDS_PAD = 6, LEADER = 18 };

static const char *const verbs[] = {[MISMATCH_MISSED] = "missed this pair",
                                    [MISMATCH_EXTRA] = "made up this pair",
                                    [MISMATCH_TWICE] = "reported this pair twice",
                                    [MISMATCH_LATER] = "missed this pair in a query"};

// A ring goes around the two, or around the first if they are far apart, as across a wrapped edge.
static Rect ring_of(const Field *field, const Mismatch *mismatch) {
    const Rect a = camera_rect(&field->camera, boxes_rect(mismatch->boxes[0]));
    const Rect b = camera_rect(&field->camera, boxes_rect(mismatch->boxes[1]));
    const Rect both = rect_union(a, b);
    const double apart = vec2_length(vec2_sub(rect_centre(a), rect_centre(b)));
    const Rect held = apart < vec2_length(rect_size(a)) + vec2_length(rect_size(b)) ? both : a;
    const double radius = real_max(vec2_length(rect_size(held)) / 2 + RING_GAP, SMALLEST_RING);
    return rect_grow((Rect){rect_centre(held), rect_centre(held)}, radius);
}

// Above the ring or below it, on the side of the middle of the arena, and wholly in sight.
static void draw_words(const Field *field, Rect ring, Rect sight, const char *words) {
    const double width = real_min(
        label_length(words) * WORDS_SIZE * DRAW_MONO_ADVANCE + 2 * WORDS_PAD, rect_size(sight).x);
    const double height = WORDS_SIZE + 2 * WORDS_PAD;
    const bool below = rect_centre(ring).y < rect_centre(sight).y;
    const Vec2 from = {rect_centre(ring).x, below ? ring.max.y : ring.min.y};
    const double top = below ? from.y + LEADER : from.y - LEADER - height;
    const Rect plate = rect_at(real_clamp(from.x - width / 2, sight.min.x, sight.max.x - width),
                               real_clamp(top, sight.min.y, sight.max.y - height), width, height);
    draw_line(field->list, from, (Vec2){from.x, below ? plate.min.y : plate.max.y},
              (Pen){COLOR_WHITE, 2, 0});
    draw_rect(field->list, plate, field->list->background);
    draw_frame(field->list, plate, (Pen){COLOR_VERMILION, 2, 0});
    draw_text(field->list, rect_centre(plate),
              (TextStyle){FONT_MONO, WORDS_SIZE, COLOR_WHITE, ALIGN_CENTRE, width - 2 * WORDS_PAD},
              "%s", words);
}

void mismatches_draw(const Field *field) {
    const Audit *audit = &instruments_of(field->session)->referee.audit;
    const Rect sight = field->list->clip;
    const Mismatch *named = NULL;
    for (size_t i = 0; i < audit->kept.count && audit->ids[0]; i++) {
        const Mismatch *mismatch = &audit->kept.items[i];
        const Rect ring = ring_of(field, mismatch);
        const Pen pen = {COLOR_VERMILION, 2, 4};
        draw_frame(field->list, camera_rect(&field->camera, boxes_rect(mismatch->boxes[0])), pen);
        draw_frame(field->list, camera_rect(&field->camera, boxes_rect(mismatch->boxes[1])), pen);
        if (!named && rect_contains(sight, rect_centre(ring))) {
            named = mismatch;
            draw_ring(field->list, rect_centre(ring), rect_size(ring).x / 2,
                      (Pen){COLOR_WHITE, 2, 4});
        }
    }
    // A field that is wider than the page will be turned upright, where a label would not fit.
    if (named && rect_size(field->camera.window).x <= field->list->size.x) {
        const Phrase more = text_format(", and %zu more", audit->count - 1);
        draw_words(field, ring_of(field, named), sight,
                   text_format("%s %s%s", audit->suspect.method->name, verbs[named->kind],
                               audit->count > 1 ? more.text : "")
                       .text);
    }
}
