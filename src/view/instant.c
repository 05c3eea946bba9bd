#include "view/instant.h"

#include "base/number.h"
#include "view/widgets.h"

enum { WORDS_WIDTH = 660, HEADING_HEIGHT = 28, HEADING_TEXT = 18 };

void instant_draw_contacts(const Field *field) {
    const Instant *instant = &field->session->instruments.instant;
    double strongest = 0;
    ARRAY_EACH (const RoundContact, contact, &instant->contacts) {
        strongest = real_max(strongest, contact->impulse);
    }
    ARRAY_EACH (const RoundContact, contact, &instant->contacts) {
        const Vec2 at = camera_point(&field->camera, contact->point);
        const double reach = real_clamp(0.45 * contact->radius * field->camera.scale, 3, 16);
        const double share = strongest > 0 ? contact->impulse / strongest : 0;
        if (contact->round == instant->shown) {
            draw_line(field->list, vec2_step(at, contact->normal, -reach),
                      vec2_step(at, contact->normal, reach),
                      (Pen){COLOR_GREEN, 1.5 + 0.7 * reach * share, 5});
        } else if (contact->round < instant->shown) {
            draw_disc(field->list, at, real_min(reach / 3, 2.5), COLOR_QUIET);
        }
    }
}

static Phrase name_round(const Instant *instant) {
    const size_t count = instant_count(instant, instant->shown, instant->shown);
    const Phrase contacts =
        text_format("%s contact%s", number_grouped(count).text, count == 1 ? "" : "s");
    return instant->rounds == 1 ? text_format("%s at this instant", contacts.text)
                                : text_format("Round %d of %d at this instant: %s", instant->shown,
                                              instant->rounds, contacts.text);
}

static Phrase name_crossings(const Instant *instant) {
    const carom_Crossing *first = instant->crossings.items;
    const size_t others = instant->crossings.count - 1;
    return text_format("Body %u %s sensor %u%s", first->body, first->entered ? "enters" : "leaves",
                       first->sensor,
                       others ? text_format(", and %zu more at once", others).text : "");
}

// At the foot, unless that would hide the first contact.
static Rect place_words(const Field *field, double height) {
    const Instant *instant = &field->session->instruments.instant;
    Rect rest = field->camera.window;
    const double margin = real_max((rect_size(rest).x - WORDS_WIDTH) / 2, 0);
    widget_cut_left(&rest, margin);
    widget_cut_right(&rest, margin);
    const bool hides =
        instant->contacts.count &&
        camera_point(&field->camera, instant->contacts.items->point).y > rest.max.y - 2 * height;
    return (hides ? widget_cut_top : widget_cut_bottom)(&rest, height);
}

static void draw_words(const Field *field, const char *heading, const char *const *lines,
                       int count) {
    Rect rest = place_words(field, HEADING_HEIGHT + count * WIDGET_LINE + WIDGET_PAD);
    draw_clip(field->list, field->camera.window);
    draw_rect(field->list, rest, COLOR_PANEL);
    draw_frame(field->list, rect_grow(rest, -1), (Pen){COLOR_RULE, 1, 0});
    rest = rect_grow(rest, -WIDGET_PAD / 2.0);
    widget_label(field->list, widget_cut_top(&rest, HEADING_HEIGHT),
                 widget_title(HEADING_TEXT, COLOR_GREEN, ALIGN_CENTRE), heading);
    for (int i = 0; i < count; i++) {
        widget_label(field->list, widget_cut_top(&rest, WIDGET_LINE),
                     widget_mono(COLOR_TEXT, ALIGN_CENTRE), lines[i]);
    }
}

void instant_draw_words(const Field *field) {
    const Instant *instant = &field->session->instruments.instant;
    const Phrase crossings = instant->crossings.count ? name_crossings(instant) : (Phrase){""};
    if (instant_is_shared(instant)) {
        const char *const lines[] = {
            "Green bars: impulses that act at once, thicker if stronger. Arrows: velocities after.",
            instant->shown < instant->rounds
                ? "No time passes. Some bodies are still closing: press / for the next round."
                : "Nothing is closing any more, so time can go on.",
            crossings.text};
        draw_words(field, name_round(instant).text, lines, crossings.text[0] ? 3 : 2);
    } else if (crossings.text[0]) {
        const char *const line = "A sensor pushes nothing. It reports the exact instant.";
        draw_words(field, crossings.text, &line, 1);
    }
}
