// Explains what becomes of two picked bodies.

#include "lab/pair_report.h"
#include "view/kit/panel.h"
#include "view/lab/compared.h"
#include "view/lab/panels.h"

#define TOUCHING 1e-7 // px

enum { INSET_SIZE = 300 };

// A classic resolver looks only at the end of the tick.
static Phrase explain_classic(const PairReport *report) {
    const char *name = session_resolver_names[report->resolver];
    if (report->tunnels) {
        return text_format("They touch in this tick, but %s looks only at its end, and misses it.",
                           name);
    }
    if (report->stage == PAIR_HIT) {
        return text_format("They overlap when this tick ends, so %s finds the hit.", name);
    }
    return report->stage == PAIR_BOXES
               ? text_format("Rejected by the broad phase: their boxes end the tick apart.")
               : text_format("Rejected by the narrow phase: they end the tick apart, or parting.");
}

static Phrase explain(const PairReport *report) {
    const bool circles = !report->movers[0].shape.compound && !report->movers[1].shape.compound;
    if (report->stage == PAIR_SENSED) {
        return text_format("They never hit: a sensor only reports what enters and leaves it.");
    }
    if (report->just_hit) {
        return text_format("They passed every stage, and have hit at this instant.");
    }
    if (report->resolver != CAROM_EXACT && report->stage != PAIR_FILTERED) {
        return explain_classic(report);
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
    if (report->resolver != CAROM_EXACT) {
        return "True impact";
    }
    return report->just_hit ? "Next impact" : "Time of impact";
}

static bool report_on(PairReport *report, const Session *session, const carom_Id picked[2]) {
    return pair_report_make(report, session->sim.world, picked,
                            simulation_look_ahead(&session->sim, 1 / session->hz));
}

void panel_pair(DrawList *list, Rect rect, const Session *session, const carom_Id picked[2]) {
    const TextStyle plain = style_mono(COLOR_TEXT, ALIGN_LEFT);
    PairReport report;
    if (!report_on(&report, session, picked)) {
        const Rect rest = panel_begin(list, rect, text_format("Body %u", picked[0]).text);
        draw_paragraph(list, rest, plain,
                       "Pick a second body to see what each stage makes of the pair.");
        return;
    }
    Rect rest = panel_begin(list, rect, text_format("Bodies %u and %u", picked[0], picked[1]).text);
    draw_paragraph(list, rect_cut_top(&rest, 3 * LABEL_LINE + 6), plain, explain(&report).text);
    panel_row(list, &rest, COLOR_GREEN, report.separation.gap < 0 ? "Overlap" : "Gap on the axis",
              text_format("%.3f px", fabs(report.separation.gap)).text);
    panel_row(list, &rest, COLOR_QUIET, "Piece pairs tested",
              text_format("%d", report.piece_tests).text);
    panel_row(list, &rest, COLOR_VERMILION, name_time(&report),
              isfinite(report.toi) ? text_format("%.6f s", report.toi).text : "none ahead");
    panel_row(list, &rest, COLOR_QUIET, "One tick", text_format("%.6f s", 1 / session->hz).text);
}

// The axis may cut through the rest of a concave shape, so the pieces that it is of are lit.
static void draw_axis(const Field *field, const PairReport *report) {
    PlacedPiece pieces[2];
    for (int i = 0; i < 2; i++) {
        pieces[i] = compared_place(&report->movers[i], &report->separation.pieces[i]);
        compared_piece(field->list, &field->camera, &pieces[i], compared_color(i));
    }
    compared_axis(field->list, &field->camera, pieces, report->separation.normal, 0);
}

static void draw_reason(const Field *field, const PairReport *report) {
    const bool hits = isfinite(report->toi);
    for (int i = 0; i < 2; i++) {
        const Mover *mover = &report->movers[i];
        if (report->stage == PAIR_BOXES) {
            draw_frame(field->list, camera_rect(&field->camera, report->boxes[i]),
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
    draw_axis(field, report);
}

static void draw_picked(const Field *field, const Mover *mover) {
    field_shape(field, mover, (Pen){COLOR_SHIP, 2.5, 9}, 0);
}

// The two are at opposite edges of the arena, which leaves its middle free to show them together.
static void draw_inset(const Field *field, const PairReport *report) {
    const Vec2 room = rect_size(field->camera.window);
    const double half = real_min(INSET_SIZE, 0.7 * real_min(room.x, room.y)) / 2;
    const Rect window = rect_around(rect_centre(field->camera.window), half);
    const Rect both =
        rect_union(carom_mover_box(&report->movers[0], 0), carom_mover_box(&report->movers[1], 0));
    const double scale = 1.1 * half / real_max(rect_size(both).x, rect_size(both).y);
    Field inset = *field;
    inset.camera =
        (Camera){window, vec2_step(rect_centre(window), rect_centre(both), -scale), scale};
    draw_clip(inset.list, field->camera.window);
    draw_rect(inset.list, rect_grow(window, 1.5), COLOR_QUIET);
    draw_rect(inset.list, window, COLOR_SPACE);
    field_arena(&inset);
    draw_clip(inset.list, window);
    draw_picked(&inset, &report->movers[0]);
    draw_picked(&inset, &report->movers[1]);
    draw_reason(&inset, report);
    compared_name(inset.list, window, window.min, COLOR_QUIET, "Across the edge");
    draw_clip(inset.list, field->camera.window);
}

void panel_pair_marks(const Field *field, const carom_Id picked[2]) {
    for (int i = 0; i < 2; i++) {
        carom_Body body;
        if (carom_body_get(field->session->sim.world, picked[i], &body, NULL)) {
            draw_picked(field, &(Mover){body.shape, body.motion});
        }
    }
    PairReport report;
    if (!report_on(&report, field->session, picked)) {
        return;
    }
    if (report.across_edge) {
        draw_inset(field, &report);
    } else {
        draw_clip(field->list, field->camera.window); // the axis may run outside the arena
        draw_reason(field, &report);
    }
}
