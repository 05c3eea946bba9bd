// What the lab draws and says of checks, hierarchies and a picked pair.

#include "app/driver.h"
#include "lab/pair_report.h"
#include "view/lab/marks.h"

#define ELL "polygon x=200 y=150 points=0:0/60:0/60:40/50:40/50:9/9:9/9:40/0:40\n"

static Field field_of(Shell *shell, DrawList *list) {
    draw_begin(list, (Vec2){800, 600}, 0);
    return field_frame(list, &workspace_of(shell)->session, draw_page(list), (Framing){0});
}

static Shell *start_pair(const Path *folder, const char *scene, double hz) {
    Shell *shell = start_lab(folder->text, scene, hz);
    workspace_pick(workspace_of(shell), 1);
    workspace_pick(workspace_of(shell), 2);
    return shell;
}

static PairReport report_of(Shell *shell) {
    PairReport report;
    assert_true(pair_report_make(&report, sim_of(shell)->world, (carom_Id[]){1, 2},
                                 1 / workspace_of(shell)->session.hz));
    return report;
}

TEST(every_method_draws_a_line_for_each_check) {
    Shell *shell = start(NULL);
    DrawList list = {0};
    Error error;
    assert_true(shell_open(shell, (Route){.to = SCREEN_LAB, .source = "fifty"}, &error));
    Session *session = &workspace_of(shell)->session;
    workspace_show(workspace_of(shell), 1U << OVERLAY_CHECKS | 1U << OVERLAY_STRUCTURE);
    for (size_t i = 0; carom_broad_method(i); i++) {
        session_select_broad(session, carom_broad_method(i));
        const Field field = field_of(shell, &list);
        marks_checks(&field, (Pen){COLOR_PURPLE, 1, 0});
        assert_true(list.points.count > 0);
        assert_int_equal(list.points.count, 2 * instruments_running(session)->search.checks);
        ARRAY_EACH (const Vec2, point, &list.points) {
            assert_true(rect_contains(rect_grow(draw_page(&list), 20), *point));
        }
    }
    draw_free(&list);
    finish(shell);
}

TEST(a_level_of_a_hierarchy_differs_from_the_one_above) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text, "arena w=400 h=300\n" ELL, 60);
    DrawList list = {0};
    const Field field = field_of(shell, &list);
    field_each(&field, 1, marks_hierarchy, &(Pen){0});
    const Mark *root = list.marks.items;
    while (root->kind == MARK_POLYGON) { // the fills come first
        root++;
    }
    int below = 0;
    ARRAY_EACH (const Mark, mark, &list.marks) {
        if (mark->kind == MARK_RING && mark != root) {
            assert_true(mark->pen.color != root->pen.color && mark->pen.width < root->pen.width);
            below++;
        }
    }
    assert_true(below >= 4);
    draw_free(&list);
    finish(shell);
}

TEST(the_axis_is_named_and_only_a_gap_has_a_separating_line) {
    const Path folder = new_folder();
    for (int x = 110; x <= 160; x += 50) {
        const Phrase scene = text_format(
            "arena w=400 h=300\nbox x=100 y=99 w=20 h=20\nbox x=%d y=99 w=20 h=20\n", x);
        Shell *shell = start_pair(&folder, scene.text, 60);
        assert_true(shows(shell, "axis") && !shows(shell, "Across the edge"));
        assert_int_equal(shows(shell, "separating line"), x == 160);
        finish(shell);
    }
}

TEST(a_pair_is_answered_for_the_resolver_in_use) {
    const Path folder = new_folder();
    Shell *shell = start_pair(&folder,
                              "arena w=900 h=300\ncircle x=100 y=99 r=2 vx=3000\n"
                              "box x=150 y=99 w=2 h=80 mass=fixed\n",
                              10);
    Session *session = &workspace_of(shell)->session;
    assert_true(report_of(shell).stage == PAIR_HIT && !report_of(shell).tunnels);
    for (carom_Resolver resolver = CAROM_REWIND; resolver <= CAROM_DISCRETE; resolver++) {
        session->options.resolver = resolver;
        session_refresh(session);
        session->hz = 10;
        assert_true(report_of(shell).stage == PAIR_BOXES && report_of(shell).tunnels);
        assert_true(shows(shell, "misses"));
        session->hz = 62; // which ends the tick with the bullet in the wall
        assert_true(report_of(shell).stage == PAIR_HIT && !report_of(shell).tunnels);
    }
    finish(shell);
}

TEST(a_wrapped_pair_is_shown_together_and_its_counts_agree_with_its_stage) {
    const Path folder = new_folder();
    for (int near = 0; near < 2; near++) {
        const Phrase scene =
            text_format("arena w=400 h=300 edges=wrap\n"
                        "box x=390 y=50 w=20 h=20 angle=45\ncircle x=%d y=%d r=10\n",
                        12 - 6 * near, 72 - 6 * near);
        Shell *shell = start_pair(&folder, scene.text, 60);
        assert_true(shows(shell, "Across the edge"));
        assert_int_equal(report_of(shell).stage, near ? PAIR_SHAPES : PAIR_CIRCLES);
        assert_int_equal(report_of(shell).piece_tests, near);
        finish(shell);
    }
}

RUN_TESTS(CASE(every_method_draws_a_line_for_each_check),
          CASE(a_level_of_a_hierarchy_differs_from_the_one_above),
          CASE(the_axis_is_named_and_only_a_gap_has_a_separating_line),
          CASE(a_pair_is_answered_for_the_resolver_in_use),
          CASE(a_wrapped_pair_is_shown_together_and_its_counts_agree_with_its_stage))
