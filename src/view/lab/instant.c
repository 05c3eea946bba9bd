#include "view/lab/instant.h"

#include "base/number.h"
#include "view/kit/panel.h"

enum { WORDS_WIDTH = 660, HEADING_TEXT = 14 };

void instant_draw_contacts(const Field *field) {
    const Instant *instant = &field->session->instant;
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
    const Instant *instant = &field->session->instant;
    Rect rest = field->camera.window;
    const double margin = real_max((rect_size(rest).x - WORDS_WIDTH) / 2, 0);
    rect_cut_left(&rest, margin);
    rect_cut_right(&rest, margin);
    const bool hides =
        instant->contacts.count &&
        camera_point(&field->camera, instant->contacts.items->point).y > rest.max.y - 2 * height;
    return (hides ? rect_cut_top : rect_cut_bottom)(&rest, height);
}

static double write_heading(DrawList *list, Rect rect, const Instant *instant) {
    const Phrase heading = instant_is_shared(instant) ? name_round(instant)
                           : instant->crossings.count ? name_crossings(instant)
                                                      : (Phrase){""};
    const TextStyle style = {FONT_MONO, HEADING_TEXT, COLOR_GREEN, ALIGN_CENTRE, 0};
    return draw_paragraph(list, rect, style, heading.text);
}

static void write_line(DrawList *list, Rect *rest, const char *text) {
    rect_cut_top(rest, draw_paragraph(list, *rest, style_mono(COLOR_TEXT, ALIGN_CENTRE), text));
}

double instant_words(DrawList *list, Rect rect, const Session *session, const char *step) {
    const Instant *instant = &session->instant;
    Rect rest = rect;
    rect_cut_top(&rest, write_heading(list, rest, instant));
    if (instant_is_shared(instant)) {
        const Phrase more = text_format(
            "No time passes. Some bodies are still closing: press %s for the next round.", step);
        write_line(list, &rest,
                   "Green bars: impulses that act at once, thicker if stronger. Arrows: velocities "
                   "after.");
        write_line(list, &rest,
                   instant->shown < instant->rounds
                       ? more.text
                       : "Nothing is closing any more, so time can go on.");
        write_line(list, &rest, instant->crossings.count ? name_crossings(instant).text : "");
    } else if (instant->crossings.count) {
        write_line(list, &rest, "A sensor pushes nothing. It reports the exact instant.");
    }
    return rest.min.y - rect.min.y;
}

void instant_draw_words(const Field *field, const char *step) {
    const Instant *instant = &field->session->instant;
    const Rect measure = rect_grow(place_words(field, 0), -PANEL_PAD / 2.0);
    const double whole = instant_words(NULL, measure, field->session, step);
    if (whole == 0) {
        return;
    }
    const bool fits = whole <= rect_size(field->camera.window).y / 4;
    const Rect box =
        place_words(field, (fits ? whole : write_heading(NULL, measure, instant)) + PANEL_PAD);
    const Rect inside = rect_grow(box, -PANEL_PAD / 2.0);
    draw_clip(field->list, field->camera.window);
    draw_rect(field->list, box, COLOR_PANEL);
    draw_frame(field->list, rect_grow(box, -1), (Pen){COLOR_RULE, 1, 0});
    if (fits) {
        instant_words(field->list, inside, field->session, step);
    } else {
        write_heading(field->list, inside, instant);
    }
}
