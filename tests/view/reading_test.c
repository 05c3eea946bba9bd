// The lab's pictures must say what is so, and be hard to misread.

#include "lab/stand.h"
#include "view/kit/panel.h"
#include "view/lab/marks.h"
#include "view/lab/overlays.h"
#include "view/lab/panels.h"

#define PAGE rect_at(0, 0, 800, 600)
#define FIFTY "arena w=800 h=600\nswarm count=50 r=18 speed=30 jitter=0.6\n"

// The overlays and their legend, on a page the size of the arena.
static DrawList picture_of(Session *session, OverlaySet set) {
    instruments_of(session)->watch = overlays_watch(set);
    session_refresh(session);
    DrawList list = {0};
    const Field field = field_frame(&list, session, PAGE, (Framing){.doublings = 0});
    overlays_draw(&field, set, true);
    overlays_draw(&field, set, false);
    overlays_legend(&list, rect_at(0, 1000, 2000, 0), session, set, PAINT_PLAIN);
    return list;
}

static const Mark *find_text(const DrawList *list, const char *start) {
    ARRAY_EACH (const Mark, mark, &list->marks) {
        if (mark->kind == MARK_TEXT && text_starts_with(draw_mark_text(list, mark), start)) {
            return mark;
        }
    }
    return NULL;
}

static bool is_lit(const DrawList *list, Vec2 point) {
    bool lit = false;
    ARRAY_EACH (const Mark, mark, &list->marks) {
        lit |= mark->kind == MARK_RECT && rect_contains((Rect){mark->at, mark->far_corner}, point);
    }
    return lit;
}

static int upright_lines(const DrawList *list, double pitch) {
    int count = 0;
    ARRAY_EACH (const Mark, mark, &list->marks) {
        if (mark->kind == MARK_LINES && mark->count == 2) {
            const Vec2 *ends = &list->points.items[mark->first];
            count += ends[0].x == ends[1].x && fabs(remainder(ends[0].x, pitch)) < 1e-6;
        }
    }
    return count;
}

TEST(both_grids_light_the_cell_under_each_body_and_rule_the_size_that_they_name) {
    static const double cells[] = {0, 4, 11, 50, 400, 800};
    Session session;
    stand_open(&session, "arena w=800 h=600\nswarm count=30 r=2 r_max=30\n");
    for (size_t i = 0; i < stand_method_count() * COUNT_OF(cells); i++) {
        session.options.cell_size = cells[i % COUNT_OF(cells)];
        session_select_broad(&session, carom_broad_method(i / COUNT_OF(cells)));
        if (session.options.broad->structure != CAROM_STRUCTURE_CELLS) {
            continue;
        }
        DrawList list = picture_of(&session, 1U << OVERLAY_STRUCTURE);
        const carom_Search *search = &instruments_running(&session)->search;
        ARRAY_EACH (const carom_Aabb, box, &search->boxes) {
            assert_true(is_lit(&list, rect_centre(boxes_rect(*box))));
        }
        assert_non_null(find_text(&list, text_format("%.4g px cells", search->cell_size).text));
        assert_int_equal(upright_lines(&list, search->cell_size), ceil(800 / search->cell_size));
        draw_free(&list);
    }
    session_free(&session);
}

TEST(the_legend_names_the_larger_cells_that_large_bodies_get) {
    Session session;
    stand_open(&session, FIFTY);
    session.options.cell_size = 11;
    DrawList list = picture_of(&session, 1U << OVERLAY_STRUCTURE);
    assert_non_null(find_text(&list, "cells of 44 px"));
    draw_free(&list);
    session_free(&session);
}

// Lines only brighten, so a fill that is brighter than they are would hide them.
TEST(a_large_full_cell_is_only_tinted) {
    Session session;
    stand_open(&session, FIFTY);
    session.options.cell_size = 400;
    DrawList list = picture_of(&session, 1U << OVERLAY_STRUCTURE);
    int cells = 0;
    ARRAY_EACH (const Mark, mark, &list.marks) {
        if (mark->kind == MARK_RECT && rect_contains(PAGE, mark->at)) {
            assert_at_most(color_opacity(mark->pen.color), 0.21);
            cells++;
        }
    }
    assert_int_equal(cells, 4);
    draw_free(&list);
    session_free(&session);
}

TEST(among_many_checks_those_of_one_body_stand_out) {
    Session session;
    stand_open(&session, FIFTY);
    session_select_broad(&session, carom_broad_method(COMPARE_BRUTE));
    DrawList list = picture_of(&session, 1U << OVERLAY_CHECKS);
    int lines = 0;
    int thick = 0;
    ARRAY_EACH (const Mark, mark, &list.marks) {
        lines += mark->kind == MARK_LINES;
        thick += mark->kind == MARK_LINES && mark->pen.width > 1;
    }
    assert_int_equal(lines, 1225);
    assert_int_equal(thick, 49);
    draw_free(&list);
    session_free(&session);
}

TEST(an_overlay_on_a_crowd_marks_an_even_sample_and_says_so) {
    Session session;
    stand_open(&session, "arena w=8000 h=6000\nswarm count=12000 r=3 speed=50\n");
    static const Overlay overlays[] = {OVERLAY_CIRCLES, OVERLAY_BOXES, OVERLAY_ORIENTED,
                                       OVERLAY_SWEPT};
    for (size_t i = 0; i < COUNT_OF(overlays); i++) {
        DrawList list = picture_of(&session, 1U << (unsigned)overlays[i]);
        double quarters[4] = {0};
        ARRAY_EACH (const Mark, mark, &list.marks) {
            const Vec2 at = mark->kind == MARK_LINES ? list.points.items[mark->first] : mark->at;
            quarters[(at.x > 400) + 2 * (at.y > 300)]++;
        }
        for (int quarter = 0; quarter < 4; quarter++) {
            assert_near(quarters[quarter], MARKS_MOST / 4.0, 75);
        }
        assert_non_null(find_text(&list, "in a crowd only a sample"));
        draw_free(&list);
    }
    session_free(&session);
}

TEST(the_funnel_names_the_marks_of_its_logarithmic_scale) {
    Session session;
    stand_open(&session, FIFTY);
    DrawList list = picture_of(&session, 1U << OVERLAY_FUNNEL);
    panel_funnel(&list, rect_at(0, 0, 252, PANEL_FUNNEL_HEIGHT), &session);
    const Mark *hundred = find_text(&list, "100");
    assert_near(hundred ? hundred->at.x : 0, PANEL_PAD + 232 * log(101) / log(1226), 1e-9);
    assert_non_null(find_text(&list, "1k"));
    assert_non_null(find_text(&list, "Log scale"));
    draw_free(&list);
    session_free(&session);
}

TEST(a_large_body_in_a_crowd_is_always_marked) {
    Session session;
    stand_open(&session, "arena w=8000 h=6000\nswarm count=12000 r=3 y=1500 h=3000\n"
                         "swarm count=12 r=200 y=4500 h=3000\n");
    DrawList list = picture_of(&session, 1U << OVERLAY_CIRCLES);
    int large = 0;
    ARRAY_EACH (const Mark, mark, &list.marks) {
        large += mark->kind == MARK_RING && mark->radius > 10;
    }
    assert_int_equal(large, 12);
    draw_free(&list);
    session_free(&session);
}

// The total length of the lines of `checks`, which is how much they cloud the picture.
static double ink_of_checks(const char *method) {
    Session session;
    stand_open(&session, "arena w=1280 h=680\nswarm count=4000 r=2 speed=30 seed=1\n");
    session_select_broad(&session, stand_method(method));
    instruments_of(&session)->watch = overlays_watch(1U << OVERLAY_CHECKS);
    session_refresh(&session);
    DrawList list = {0};
    const Field field = field_frame(&list, &session, rect_at(0, 0, 1280, 680), (Framing){0});
    overlays_draw(&field, 1U << OVERLAY_CHECKS, false);
    assert_between((double)list.points.count / 2, 500, 9000);
    double ink = 0;
    for (size_t i = 0; i + 1 < list.points.count; i += 2) {
        ink += vec2_distance(list.points.items[i], list.points.items[i + 1]);
    }
    draw_free(&list);
    session_free(&session);
    return ink;
}

TEST(in_a_crowd_the_checks_of_brute_force_still_look_far_more_than_the_grids) {
    assert_at_least(ink_of_checks("brute"), 5 * ink_of_checks("grid"));
}

TEST(the_curves_mark_where_the_grid_overtakes_brute_force) {
    Session session;
    stand_open(&session, FIFTY);
    Curves curves;
    curves_open(&curves, &session);
    assert_near(curves_overtaking(&curves), 0, 0);
    for (int point = 0; point < CURVE_POINTS; point++) {
        const double count = curves.by_count.items[0].x[point];
        curves.by_count.items[COMPARE_GRID].milliseconds[point] = 90e-6 * count;
        curves.by_count.items[COMPARE_BRUTE].milliseconds[point] = 1e-6 * count * count;
    }
    assert_near(curves_overtaking(&curves), 90, 1e-9);
    DrawList list = {0};
    panel_curves(&list, PAGE, &curves, (Vec2){80, 28});
    assert_non_null(find_text(&list, "Grid overtakes"));
    draw_free(&list);
    curves_close(&curves);
    session_free(&session);
}

RUN_TESTS(CASE(both_grids_light_the_cell_under_each_body_and_rule_the_size_that_they_name),
          CASE(the_legend_names_the_larger_cells_that_large_bodies_get),
          CASE(a_large_full_cell_is_only_tinted),
          CASE(among_many_checks_those_of_one_body_stand_out),
          CASE(an_overlay_on_a_crowd_marks_an_even_sample_and_says_so),
          CASE(a_large_body_in_a_crowd_is_always_marked),
          CASE(the_funnel_names_the_marks_of_its_logarithmic_scale),

          CASE(in_a_crowd_the_checks_of_brute_force_still_look_far_more_than_the_grids),
          CASE(the_curves_mark_where_the_grid_overtakes_brute_force))
