// Explains what becomes of two picked bodies.

#include "view/panels.h"
#include "view/widgets.h"

static Phrase explain(const Verdict *verdict) {
    const bool circles = !verdict->a.shape.hull && !verdict->b.shape.hull;
    switch (verdict->ruling) {
    case RULING_IGNORED:
        return text_format("Never tested: these two cannot hit each other.");
    case RULING_BOXES:
        return text_format("Rejected by the broad phase: their swept boxes do not meet.");
    case RULING_CIRCLES:
        return text_format("The boxes meet, but the bounding circles stay apart all tick.");
    case RULING_EXACT:
        if (verdict->separation.gap <= TOUCH_GAP) {
            return text_format("Rejected by the exact test: they touch, but are not closing.");
        }
        return text_format("Rejected by the exact test: %s.",
                           circles ? "the distance has no root in this tick"
                                   : "axes keep their pieces apart all tick");
    case RULING_HIT:
        break;
    }
    return text_format("They pass every stage, and hit within this tick.");
}

static bool will_hit(const Verdict *verdict) {
    return verdict->forecast.outcome == OUTCOME_HIT && verdict->ruling != RULING_IGNORED;
}

void panel_verdict(DrawList *list, Rect rect, const Session *session, const uint32_t picked[2]) {
    const TextStyle plain = widget_mono(COLOR_TEXT, ALIGN_LEFT);
    Verdict verdict;
    if (!inspect_pair(session, picked[0], picked[1], &verdict)) {
        const Rect rest = widget_panel(list, rect, text_format("Body %u", picked[0]).text);
        widget_paragraph(list, rest, plain,
                         "Pick a second body to see what each stage makes of the pair.");
        return;
    }
    Rect rest =
        widget_panel(list, rect, text_format("Bodies %u and %u", picked[0], picked[1]).text);
    widget_paragraph(list, widget_cut_top(&rest, 3 * WIDGET_LINE + 6), plain,
                     explain(&verdict).text);
    widget_row(list, &rest, COLOR_GREEN, verdict.separation.gap < 0 ? "Overlap" : "Gap on the axis",
               text_format("%.3f px", fabs(verdict.separation.gap)).text);
    widget_row(list, &rest, COLOR_QUIET, "Piece pairs tested",
               text_format("%d", verdict.separation.piece_tests).text);
    widget_row(list, &rest, COLOR_VERMILION, "Time of impact",
               will_hit(&verdict) ? text_format("%.6f s", verdict.forecast.time).text
                                  : "none ahead");
    widget_row(list, &rest, COLOR_QUIET, "One tick", text_format("%.6f s", 1 / session->hz).text);
}

// The line that fits between the two, and the gap along its normal.
static void draw_axis(const Field *field, const Separation *separation) {
    const Vec2 at = camera_point(&field->camera, separation->point);
    const Vec2 along = vec2_perp(separation->normal);
    const double gap = (separation->on_second ? -1 : 1) * separation->gap * field->camera.scale;
    const double reach = DRAW_WIDTH + vec2_distance(at, rect_centre(field->camera.window));
    draw_line(field->list, vec2_step(at, along, -reach), vec2_step(at, along, reach),
              (Pen){COLOR_GREEN, 1.5, 3});
    draw_arrow(field->list, at, vec2_step(at, separation->normal, gap), (Pen){COLOR_GREEN, 1.5, 0});
}

// The axis may cut through the rest of a concave shape, so the piece that it belongs to is lit.
static void draw_piece(const Field *field, const Mover *mover, const Convex *piece) {
    Vec2 points[OUTLINE_MAX_POINTS];
    if (piece->normals) {
        field_place(field, &mover->motion, piece->points, (size_t)piece->count, 1, points);
        draw_polygon(field->list, points, (size_t)piece->count, color_fade(COLOR_GREEN, 0.45));
    }
}

static void draw_reason(const Field *field, const Verdict *verdict) {
    const bool hits = will_hit(verdict);
    for (int i = 0; i < 2; i++) {
        const Mover *mover = i ? &verdict->b : &verdict->a;
        draw_piece(field, mover, &verdict->separation.pieces[i]);
        if (verdict->ruling == RULING_BOXES) {
            draw_frame(field->list, camera_rect(&field->camera, verdict->swept[i]),
                       (Pen){COLOR_YELLOW, 1.3, 0});
        } else if (verdict->ruling == RULING_CIRCLES) {
            field_shape(field, &(Mover){shape_circle(mover->shape.radius), mover->motion},
                        (Pen){COLOR_SKY, 1.3, 0}, 0);
        }
        if (hits) {
            const Mover then = mover_after(mover, verdict->forecast.time);
            field_shape(field, &then, (Pen){COLOR_VERMILION, 1.3, 0}, 0);
        }
    }
    if (hits) {
        draw_disc(field->list, camera_point(&field->camera, verdict->forecast.contact.point), 4,
                  COLOR_VERMILION);
    }
    draw_axis(field, &verdict->separation);
}

void panel_verdict_marks(const Field *field, const uint32_t picked[2]) {
    for (int i = 0; i < 2; i++) {
        const Body *body = world_find(&field->session->game.world, picked[i]);
        if (body) {
            const Mover mover = session_mover(field->session, body);
            field_shape(field, &mover, (Pen){COLOR_SHIP, 2.5, 9}, 0);
        }
    }
    Verdict verdict;
    if (inspect_pair(field->session, picked[0], picked[1], &verdict)) {
        draw_reason(field, &verdict);
    }
}
