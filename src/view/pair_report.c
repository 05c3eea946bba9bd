// Explains what becomes of two picked bodies.

#include "lab/pair_report.h"
#include "view/panels.h"
#include "view/widgets.h"

#define TOUCHING 1e-7 // px

static Phrase explain(const PairReport *report) {
    const bool circles = !report->movers[0].shape.compound && !report->movers[1].shape.compound;
    if (report->stage == PAIR_SENSED) {
        return text_format("They never hit: a sensor only reports what enters and leaves it.");
    }
    if (report->just_hit) {
        return text_format("They passed every stage, and have hit at this instant.");
    }
    if (report->stage == PAIR_HIT) {
        return text_format("They pass every stage, and hit within this tick.");
    }
    if (report->stage == PAIR_FILTERED) {
        return text_format("Never tested: these two cannot hit each other.");
    }
    if (report->stage == PAIR_BOXES) {
        return text_format("Rejected by the broad phase: their swept boxes do not meet.");
    }
    if (report->stage == PAIR_CIRCLES && !circles) { // which are their own bounding circles
        return text_format("The boxes meet, but the bounding circles stay apart all tick.");
    }
    return text_format("Rejected by the narrow phase: %s.",
                       report->separation.gap <= TOUCHING ? "they touch, but are not closing"
                       : circles                          ? "the distance has no root in this tick"
                                 : "axes keep their pieces apart all tick");
}

static const char *name_time(const PairReport *report) {
    if (report->stage == PAIR_SENSED) {
        return "Next crossing";
    }
    return report->just_hit ? "Next impact" : "Time of impact";
}

static bool report_on(PairReport *report, const Session *session, const carom_Id picked[2]) {
    return pair_report_make(report, session->sim.world, picked, 1 / session->hz);
}

void panel_pair(DrawList *list, Rect rect, const Session *session, const carom_Id picked[2]) {
    const TextStyle plain = widget_mono(COLOR_TEXT, ALIGN_LEFT);
    PairReport report;
    if (!report_on(&report, session, picked)) {
        const Rect rest = panel_begin(list, rect, text_format("Body %u", picked[0]).text);
        widget_paragraph(list, rest, plain,
                         "Pick a second body to see what each stage makes of the pair.");
        return;
    }
    Rect rest = panel_begin(list, rect, text_format("Bodies %u and %u", picked[0], picked[1]).text);
    widget_paragraph(list, widget_cut_top(&rest, 3 * WIDGET_LINE + 6), plain,
                     explain(&report).text);
    widget_row(list, &rest, COLOR_GREEN, report.separation.gap < 0 ? "Overlap" : "Gap on the axis",
               text_format("%.3f px", fabs(report.separation.gap)).text);
    widget_row(list, &rest, COLOR_QUIET, "Piece pairs tested",
               text_format("%d", report.separation.piece_tests).text);
    widget_row(list, &rest, COLOR_VERMILION, name_time(&report),
               isfinite(report.toi) ? text_format("%.6f s", report.toi).text : "none ahead");
    widget_row(list, &rest, COLOR_QUIET, "One tick", text_format("%.6f s", 1 / session->hz).text);
}

// The line that fits between the two, and the gap along its normal.
static void draw_axis(const Field *field, const carom_Separation *separation) {
    const Vec2 at = camera_point(&field->camera, separation->point);
    const Vec2 along = vec2_perp(separation->normal);
    const double gap = (separation->on_second ? -1 : 1) * separation->gap * field->camera.scale;
    const double reach = vec2_taxicab(rect_size(field->camera.window)) +
                         vec2_distance(at, rect_centre(field->camera.window));
    draw_line(field->list, vec2_step(at, along, -reach), vec2_step(at, along, reach),
              (Pen){COLOR_GREEN, 1.5, 3});
    draw_arrow(field->list, at, vec2_step(at, separation->normal, gap), (Pen){COLOR_GREEN, 1.5, 0});
}

// The axis may cut through the rest of a concave shape, so the piece that it belongs to is lit.
static void draw_piece(const Field *field, const Mover *mover, const carom_Convex *piece) {
    Vec2 points[OUTLINE_MAX_POINTS];
    if (piece->normals) {
        field_place(field, &mover->motion, piece->points, (size_t)piece->count, 1, points);
        draw_polygon(field->list, points, (size_t)piece->count, color_fade(COLOR_GREEN, 0.45));
    }
}

static void draw_reason(const Field *field, const PairReport *report) {
    const bool hits = isfinite(report->toi);
    for (int i = 0; i < 2; i++) {
        const Mover *mover = &report->movers[i];
        draw_piece(field, mover, &report->separation.pieces[i]);
        if (report->stage == PAIR_BOXES) {
            draw_frame(field->list, camera_rect(&field->camera, report->swept[i]),
                       (Pen){COLOR_YELLOW, 1.3, 0});
        } else if (report->stage == PAIR_CIRCLES) {
            field_shape(field, &(Mover){shape_circle(mover->shape.radius), mover->motion},
                        (Pen){COLOR_SKY, 1.3, 0}, 0);
        }
        if (hits) {
            field_shape(field, &report->at_impact[i], (Pen){COLOR_VERMILION, 1.3, 0}, 0);
        }
    }
    if (hits) {
        draw_disc(field->list, camera_point(&field->camera, report->point), 4, COLOR_VERMILION);
    }
    draw_axis(field, &report->separation);
}

void panel_pair_marks(const Field *field, const carom_Id picked[2]) {
    for (int i = 0; i < 2; i++) {
        carom_Body body;
        if (carom_body_get(field->session->sim.world, picked[i], &body, NULL)) {
            field_shape(field, &(Mover){body.shape, body.motion}, (Pen){COLOR_SHIP, 2.5, 9}, 0);
        }
    }
    PairReport report;
    if (report_on(&report, field->session, picked)) {
        draw_reason(field, &report);
    }
}
