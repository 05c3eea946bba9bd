#include "lab/stand.h"
#include "view/game/effects.h"
#include "view/kit/panel.h"
#include "view/lab/overlays.h"
#include "view/lab/panels.h"
#include "view/lab/structure.h"

#define PAGE rect_at(0, 0, 1280, 720)

static Field whole_field(DrawList *list, const Session *session) {
    return field_frame(list, session, PAGE, (Framing){.doublings = 0});
}

static DrawList grid_of(Session *session) {
    instruments_of(session)->watch.structure = true;
    session_refresh(session);
    DrawList list = {0};
    const Field field = whole_field(&list, session);
    structure_draw(&field, instruments_running(session));
    return list;
}

static size_t marks_of(const Session *session, OverlaySet set) {
    DrawList list = {0};
    const Field field = whole_field(&list, session);
    overlays_draw(&field, set, true);
    overlays_draw(&field, set, false);
    const size_t count = list.marks.count;
    draw_free(&list);
    return count;
}

TEST(every_overlay_draws_something_and_has_a_legend_under_every_method) {
    Session session;
    stand_open(&session, "arena w=400 h=300\ntiles size=20 y=280\nrow tiles=XX.XX\n"
                         "swarm count=40 shape=mixed r=17 speed=300 spin=90 y=125 h=250\n");
    for (size_t i = 0; i < stand_method_count() * OVERLAY_FUNNEL; i++) {
        const OverlaySet set = 1U << (unsigned)(i % OVERLAY_FUNNEL);
        session_select_broad(&session, carom_broad_method(i / OVERLAY_FUNNEL));
        instruments_of(&session)->watch = overlays_watch(set);
        session_refresh(&session);
        for (int tick = 0; tick < 4; tick++) {
            stand_step(&session);
        }
        assert_true(marks_of(&session, set) > 0);
        assert_near(overlays_legend(NULL, PAGE, &session, set, PAINT_PLAIN), LABEL_LINE, 0);
    }
    assert_int_equal(marks_of(&session, 0), 0);
    session_free(&session);
}

// Cells of 2^4.5 px have widths that round differently from place to place.
TEST(every_occupied_cell_is_lit_when_all_boxes_are_on_a_coarser_level) {
    Session session;
    stand_open(&session, "arena w=4000 h=400\nswarm count=10 r=15 jitter=0\n");
    session.options.cell_size = exp2(4.5);
    DrawList list = grid_of(&session);
    int lit = 0;
    ARRAY_EACH (const Mark, mark, &list.marks) {
        lit += mark->kind == MARK_RECT;
    }
    assert_int_equal(lit, 10);
    draw_free(&list);
    session_free(&session);
}

TEST(a_structure_too_large_to_draw_is_thinned_over_the_whole_view) {
    Session session;
    stand_open(&session, "arena w=12800 h=7200\nswarm count=50000 r=3\n");
    DrawList list = grid_of(&session);
    double in_top_half = 0;
    ARRAY_EACH (const Mark, mark, &list.marks) {
        in_top_half += mark->at.y < PAGE.max.y / 2.0;
    }
    assert_between((double)list.marks.count, 10000, 20000);
    assert_near(in_top_half / (double)list.marks.count, 0.5, 0.02);
    draw_free(&list);
    session_free(&session);
}

static void find_no_pairs(carom_Broad *broad) {
    (void)broad;
}

// How many lines of text start with this, which must all lie within the rectangle.
static int count_texts(const DrawList *list, const char *start, Rect within) {
    int count = 0;
    ARRAY_EACH (const Mark, mark, &list->marks) {
        if (mark->kind == MARK_TEXT && text_starts_with(draw_mark_text(list, mark), start)) {
            assert_true(rect_contains(rect_grow(within, -LABEL_SIZE / 2.0), mark->at));
            count++;
        }
    }
    return count;
}

TEST(the_panels_make_room_for_any_number_of_methods) {
    carom_BroadMethod extras[8];
    Session session;
    stand_open(&session, GAS);
    stand_run(&session, 120); // until some boxes overlap
    instruments_of(&session)->watch.compare = true;
    for (int count = 1; count <= (int)COUNT_OF(extras); count++) {
        extras[count - 1] = (carom_BroadMethod){.name = "extra", .find_pairs = find_no_pairs};
        comparison_add(&instruments_of(&session)->comparison, &extras[count - 1]);
        session_refresh(&session);
        session_select_broad(&session, &extras[count - 1]);
        Curves curves;
        curves_open(&curves, &session);
        DrawList list = {0};
        panel_split(&list, PAGE, &session, (Framing){.doublings = 0});
        panel_curves(&list, PAGE, &curves, (Vec2){80, 28});
        assert_int_equal(count_texts(&list, "extra", PAGE),
                         count + (count < COMPARE_PAGE ? count : COMPARE_PAGE));
        assert_int_equal(
            count_texts(&list,
                        text_format("%d to %d of %d. Other pairs are found by extra", count + 1,
                                    count + COMPARE_PAGE, count + COMPARE_PAGE)
                            .text,
                        PAGE),
            1);
        draw_free(&list);
        curves_close(&curves);
    }
    session_free(&session);
}

TEST(overlays_are_named_singly_or_in_groups) {
    OverlaySet set = 0;
    Error error;
    assert_true(overlays_parse(text_of("Grid,pairs"), &set, &error));
    assert_int_equal(set, 1U << OVERLAY_STRUCTURE | 1U << OVERLAY_PAIRS);
    assert_false(overlays_parse(text_of("pairs,nope"), &set, &error));
    assert_contains(error.text, "'nope' is unknown");
    assert_contains(error.text, "counters or all");
}

TEST(a_hull_is_drawn_on_the_outline_that_collides) {
    Session session;
    stand_open(&session, "arena w=1280 h=720\nbox x=100 y=200 w=40 h=20 angle=90\n");
    DrawList list = {0};
    const Field field = whole_field(&list, &session);
    field_bodies(&field, PAINT_PLAIN);
    Rect drawn = RECT_EMPTY;
    ARRAY_EACH (const Vec2, point, &list.points) {
        drawn = rect_include(drawn, *point);
    }
    assert_memory_equal(&drawn, &((Rect){{90, 180}, {110, 220}}), sizeof drawn);
    draw_free(&list);
    session_free(&session);
}

// The wall's face is at x=200, and the other body reaches x=150.
TEST(the_gap_is_drawn_between_the_picked_bodies_whichever_was_first) {
    static const char *const others[] = {"circle x=140 y=300 r=10",
                                         "polygon x=150 y=300 points=0:0/-20:9/-20:-9"};
    for (uint32_t i = 0; i < 4; i++) {
        Session session;
        stand_open(
            &session,
            text_format("arena w=1280 h=720\nbox x=205 y=300 w=10 h=200\n%s", others[i / 2]).text);
        DrawList list = {0};
        const Field field = whole_field(&list, &session);
        panel_pair_marks(&field, (carom_Id[]){1 + i % 2, 2 - i % 2});
        const Mark *gap = list.marks.items;
        while (gap->kind != MARK_LINES || gap->pen.color != COLOR_GREEN) {
            assert_true(++gap < list.marks.items + list.marks.count);
        }
        const Vec2 *ends = &list.points.items[gap->first];
        assert_near(real_min(ends[0].x, ends[1].x), 150, 1e-9);
        assert_near(real_max(ends[0].x, ends[1].x), 200, 1e-9);
        draw_free(&list);
        session_free(&session);
    }
}

TEST(paragraphs_wrap_at_spaces_and_never_inside_a_letter) {
    DrawList list = {0};
    const Rect five_columns = rect_at(0, 0, 5.5 * LABEL_ADVANCE, 0);
    const char *const lines[] = {"ab cd", "e", "\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9", "f"};
    const double height = draw_paragraph(&list, five_columns, style_mono(COLOR_TEXT, ALIGN_LEFT),
                                         text_format("ab cd e %sf", lines[2]).text);
    assert_near(height, 4 * LABEL_LINE, 0);
    for (size_t i = 0; i < list.marks.count; i++) {
        assert_true(text_is(draw_mark_text(&list, &list.marks.items[i]), lines[i]));
    }
    draw_free(&list);
}

TEST(labels_at_one_spot_stay_apart_and_inside_the_arena) {
    Game game = {.world = rig_open("arena w=1280 h=680").world};
    for (int i = 0; i < 5; i++) {
        array_push(&game.events,
                   (GameEvent){.what = HAPPENED_SCORE, .point = {1279, 679}, .points = 150});
    }
    Effects effects = {0};
    effects_take(&effects, &game, game.events.items, game.events.count);
    assert_int_equal(effects.labels.all.count, 5);
    double above = 680 + 12;
    ARRAY_EACH (const Label, label, &effects.labels.all) {
        assert_at_most(label->point.x, 1280 - label->size);
        assert_at_most(label->point.y, above - label->size);
        above = label->point.y;
    }
    effects_advance(&effects, 5);
    assert_int_equal(effects.labels.all.count, 0);
    effects_free(&effects);
    game_free(&game);
}

RUN_TESTS(CASE(every_overlay_draws_something_and_has_a_legend_under_every_method),
          CASE(every_occupied_cell_is_lit_when_all_boxes_are_on_a_coarser_level),
          CASE(a_structure_too_large_to_draw_is_thinned_over_the_whole_view),
          CASE(the_panels_make_room_for_any_number_of_methods),
          CASE(overlays_are_named_singly_or_in_groups),
          CASE(a_hull_is_drawn_on_the_outline_that_collides),
          CASE(the_gap_is_drawn_between_the_picked_bodies_whichever_was_first),
          CASE(paragraphs_wrap_at_spaces_and_never_inside_a_letter),
          CASE(labels_at_one_spot_stay_apart_and_inside_the_arena))
