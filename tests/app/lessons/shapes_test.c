// The lessons on separating axes, bounding volumes and hierarchies: their challenges, and the truth
// of what their pages claim.

#include "app/lesson_driver.h"
#include "lessons/shadows.h"
#include "lessons/volume.h"

typedef void Setter(Shell *shell, const char *name, Vec2 value);

// A dial's value is its angle, in x.
static void set_by_mouse(Shell *shell, const char *name, Vec2 value) {
    if (control_named(shell, name).kind == PAGE_DIAL) {
        turn_dial(shell, name, value.x);
    } else {
        drag_handle(shell, name, value);
    }
}

static void set_by_keys(Shell *shell, const char *name, Vec2 value) {
    const Vec2 way = vec2_sub(value, control_named(shell, name).value);
    focus_on(shell, name);
    for (int i = 0; i < fabs(way.x); i++) {
        tap(shell, way.x > 0 ? KEY_RIGHT : KEY_LEFT);
    }
    for (int i = 0; i < fabs(way.y); i++) {
        tap(shell, way.y > 0 ? KEY_DOWN : KEY_UP);
    }
}

static Setter *const setters[] = {set_by_mouse, set_by_keys};

static Mover placed_at_random(Shape shape, Random *random) {
    return (Mover){shape,
                   {.position = random_point(random, (Vec2){200, 200}),
                    .angle = random_between(random, 0, 360)}};
}

// ---- Separating axes

TEST(only_the_last_edge_may_have_a_gap) {
    for (size_t i = 0; i < COUNT_OF(setters); i++) {
        Shell *shell = open_challenge("axes");
        setters[i](shell, "blue", (Vec2){200, 210});
        setters[i](shell, "Turn orange", (Vec2){60, 0});
        setters[i](shell, "Turn blue", (Vec2){40, 0});
        setters[i](shell, "blue", (Vec2){285, 210});
        assert_true(formula_says(shell, "they touch"));
        assert_false(is_solved(shell));
        setters[i](shell, "blue", (Vec2){315, 210});
        assert_true(formula_says(shell, "stops at edge 7"));
        assert_true(is_solved(shell));
        finish(shell);
    }
}

TEST(the_drawn_shadows_are_those_that_the_engine_compared) {
    static const Vec2 corners[] = {{0, 0}, {90, 10}, {70, 60}, {5, 40}};
    const Shape shape = solid_make(corners, COUNT_OF(corners)).shape;
    Random random = {4};
    for (int trial = 0; trial < 300; trial++) {
        const Mover a = placed_at_random(shape, &random);
        const Mover b = placed_at_random(shape, &random);
        carom_Test tests[10];
        assert_int_equal(carom_trace_separation(&a, &b, INFINITY, tests, 10), 10);
        double widest = -INFINITY;
        for (const carom_Test *test = tests + 1; test < tests + 9; test++) {
            const Shadow shadow = shadow_of(&a, test->axis);
            const double middle = vec2_dot(SHADOWS_MIDDLE, test->axis);
            assert_near(shadow.from + middle, test->shadows[0][0], 1e-9);
            assert_near(shadow.to + middle, test->shadows[0][1], 1e-9);
            widest = real_max(widest, shadow_gap(shadow, shadow_of(&b, test->axis)));
        }
        const double gap = carom_mover_separation(&a, &b).gap;
        assert_int_equal(widest > 0, gap > 0);
        assert_near(real_min(widest, 0), real_min(gap, 0), 1e-9);
    }
    carom_shape_release(shape);
}

TEST(turning_the_light_finds_a_gap) {
    Shell *shell = open_page("axes", 2);
    assert_true(formula_says(shell, "proves nothing"));
    turn_dial(shell, "Light", 240);
    assert_true(formula_says(shell, "must be apart"));
    finish(shell);
}

TEST(stepping_stops_at_the_first_gap_or_after_every_edge) {
    Shell *shell = open_page("axes", 3);
    for (int edge = 1; edge < 5; edge++) {
        assert_true(formula_says(shell, "Try the next"));
        tap(shell, KEY_PERIOD);
    }
    assert_true(formula_says(shell, "Stop here"));
    tap(shell, KEY_COMMA);
    assert_true(formula_says(shell, "Try the next"));
    drag_handle(shell, "blue", (Vec2){220, 240});
    assert_true(formula_says(shell, "they touch"));
    assert_near(control_named(shell, "Step").value.x, 7, 0);
    finish(shell);
}

TEST(the_way_out_is_just_long_enough) {
    Shell *shell = open_page("axes", 4);
    const double depth = number_after(shell, "Way out: ");
    assert_true(formula_says(shell, "edge 2"));
    const Vec2 start = control_named(shell, "blue").at;
    const Vec2 out_of_edge = vec2_unit((Vec2){132, -76});
    drag_handle(shell, "blue", vec2_step(start, out_of_edge, depth - 2));
    assert_near(number_after(shell, "Way out: "), 2, 1);
    drag_handle(shell, "blue", vec2_step(start, out_of_edge, depth + 2));
    assert_true(formula_says(shell, "They are apart"));
    finish(shell);
}

TEST(no_light_gets_into_a_dent_but_each_piece_has_a_gap) {
    Shell *shell = open_page("axes", 5);
    for (int degrees = 0; degrees < 360; degrees += 3) {
        turn_dial(shell, "Light", degrees);
        assert_true(formula_says(shell, "and yet they are apart"));
    }
    press(shell, "Cut into pieces");
    assert_true(formula_says(shell, "Every piece has a gap"));
    drag_handle(shell, "blue", (Vec2){255, 190});
    assert_true(formula_says(shell, "they touch"));
    finish(shell);
}

// ---- Bounding volumes

TEST(boxes_meet_corner_to_corner_where_circles_do_not) {
    for (size_t i = 0; i < COUNT_OF(setters); i++) {
        Shell *shell = open_challenge("volumes");
        setters[i](shell, "orange", (Vec2){150, 130});
        setters[i](shell, "blue", (Vec2){300, 245});
        assert_false(is_solved(shell)); // the boxes are too small at this angle
        setters[i](shell, "blue", (Vec2){250, 245});
        setters[i](shell, "Turn orange", (Vec2){0, 0});
        setters[i](shell, "Turn blue", (Vec2){0, 0});
        assert_true(formula_says(shell, "Circles: overlap"));
        assert_false(is_solved(shell));
        setters[i](shell, "blue", (Vec2){300, 245});
        assert_true(is_solved(shell));
        finish(shell);
    }
}

TEST(no_volume_misses_a_real_hit) {
    static const Vec2 corners[] = {{0, 0}, {60, 20}, {150, 0}, {150, 15}, {60, 35}, {0, 15}};
    const Shape shape = solid_make(corners, COUNT_OF(corners)).shape;
    Random random = {5};
    int overlaps[VOLUMES] = {0};
    for (int trial = 0; trial < 2000; trial++) {
        const Mover a = placed_at_random(shape, &random);
        const Mover b = placed_at_random(shape, &random);
        for (int volume = 0; volume < VOLUMES; volume++) {
            const bool overlap = volume_overlaps((Volume)volume, &a, &b);
            assert_true(overlap || !solid_touches(&a, &b));
            overlaps[volume] += overlap;
        }
    }
    assert_true(overlaps[VOLUME_CIRCLE] > overlaps[VOLUME_AABB]);
    assert_true(overlaps[VOLUME_AABB] > overlaps[VOLUME_OBB]);
    carom_shape_release(shape);
}

TEST(only_the_upright_box_swells_as_its_stick_turns) {
    for (int page = 1; page <= 3; page++) {
        Shell *shell = open_page("volumes", page);
        assert_int_equal(formula_says(shell, "False positive"), page < 3);
        const double leaning = number_after(shell, "area ≈ ");
        turn_dial(shell, "Turn orange", 0);
        const double level = number_after(shell, "area ≈ ");
        assert_true(page == 2 ? level < leaning / 3 : level == leaning);
        drag_handle(shell, "blue", control_named(shell, "orange").at);
        assert_true(formula_says(shell, "finds a hit"));
        finish(shell);
    }
}

TEST(even_the_box_that_turns_has_false_positives) {
    Shell *shell = open_page("volumes", 3);
    turn_dial(shell, "Turn blue", 320);
    drag_handle(shell, "blue", (Vec2){197, 175});
    assert_true(formula_says(shell, "False positive"));
    finish(shell);
}

TEST(tighter_volumes_waste_less_however_the_heap_is_turned) {
    Shell *shell = open_page("volumes", 4);
    for (int turn = 0; turn <= 180; turn += 5) {
        set_slider(shell, "Turn", turn);
        assert_true(number_after(shell, "Circle ") > number_after(shell, "AABB "));
        assert_true(number_after(shell, "AABB ") >= number_after(shell, "OBB "));
    }
    finish(shell);
}

TEST(clamping_gives_the_distance_that_the_engine_finds) {
    static const Vec2 corners[] = {{180, 150}, {400, 150}, {400, 290}, {180, 290}};
    const Mover box = solid_make(corners, COUNT_OF(corners));
    Shell *shell = open_page("volumes", 5);
    for (int i = 0; i < 11 * 7; i++) {
        const int row = i / 11;
        const Vec2 centre = {60 + 45 * (i % 11), 60 + 45 * row};
        const Mover ball = {shape_circle(60), {.position = centre}};
        const double gap = carom_mover_separation(&box, &ball).gap;
        drag_handle(shell, "Circle", centre);
        assert_near(number_after(shell, "distance "), real_max(gap + 60, 0), 0.051);
        assert_int_equal(formula_says(shell, "apart"), gap > 1e-9);
    }
    finish(shell);
    carom_shape_release(box.shape);
}

// ---- Hierarchies

TEST(two_pieces_must_be_tested_and_neither_hit) {
    for (size_t i = 0; i < COUNT_OF(setters); i++) {
        Shell *shell = open_challenge("hierarchies");
        setters[i](shell, "Ball", (Vec2){300, 205});
        setters[i](shell, "Ball", (Vec2){205, 205});
        assert_true(formula_says(shell, "Slow tests: 1 of 8"));
        assert_false(is_solved(shell));
        setters[i](shell, "Ball", (Vec2){185, 205});
        setters[i](shell, "Ball", (Vec2){185, 230});
        assert_true(formula_says(shell, "Slow tests: 2 of 8") && formula_says(shell, "They touch"));
        assert_false(is_solved(shell));
        setters[i](shell, "Ball", (Vec2){200, 230});
        assert_true(is_solved(shell));
        finish(shell);
    }
}

TEST(every_level_holds_every_piece) {
    Shell *shell = open_page("hierarchies", 2);
    for (int level = 0; level <= 4; level++) {
        set_slider(shell, "Level", level);
        assert_near(number_after(shell, ""), 1 << level, 0);
        assert_near(number_after(shell, "= "), 16, 0);
    }
    finish(shell);
}

TEST(each_step_of_the_descent_is_one_test) {
    Shell *shell = open_page("hierarchies", 3);
    const int last = (int)control_named(shell, "Step").range.max.x;
    for (int step = last; step >= 0; step--) {
        step_to(shell, step);
        assert_near(number_after(shell, "Circle tests: ") + number_after(shell, "Slow tests: "),
                    step, 0);
        assert_int_equal(formula_says(shell, " > radii"), formula_says(shell, "throw away"));
    }
    finish(shell);
}

TEST(the_tree_throws_away_all_that_it_does_not_test_and_never_a_hit) {
    Shell *flat = open_page("hierarchies", 1);
    Shell *tree = open_page("hierarchies", 4);
    Random random = {6};
    for (int trial = 0; trial < 150; trial++) {
        const Vec2 at = {100 + random_below(&random, 180), 30 + random_below(&random, 380)};
        drag_handle(flat, "Ball", at);
        drag_handle(tree, "Ball", at);
        assert_near(number_after(tree, "Thrown away: ") + number_after(tree, "Slow tests: "), 16,
                    0);
        assert_int_equal(formula_says(tree, "They touch"), number_after(flat, "Hits: ") > 0);
    }
    finish(flat);
    finish(tree);
}

TEST(twice_the_pieces_is_one_more_level) {
    Shell *shell = open_page("hierarchies", 4);
    for (int level = 3; level <= 6; level++) {
        pick_option(shell, "Pieces", text_format("%d", 1 << level).text);
        assert_near(number_after(shell, " of "), 1 << level, 0);
        assert_true(number_after(shell, "Circle tests: ") <= 4 * level);
    }
    finish(shell);
}

RUN_TESTS(CASE(only_the_last_edge_may_have_a_gap),
          CASE(the_drawn_shadows_are_those_that_the_engine_compared),
          CASE(turning_the_light_finds_a_gap),
          CASE(stepping_stops_at_the_first_gap_or_after_every_edge),
          CASE(the_way_out_is_just_long_enough),
          CASE(no_light_gets_into_a_dent_but_each_piece_has_a_gap),
          CASE(boxes_meet_corner_to_corner_where_circles_do_not), CASE(no_volume_misses_a_real_hit),
          CASE(only_the_upright_box_swells_as_its_stick_turns),
          CASE(even_the_box_that_turns_has_false_positives),
          CASE(tighter_volumes_waste_less_however_the_heap_is_turned),
          CASE(clamping_gives_the_distance_that_the_engine_finds),
          CASE(two_pieces_must_be_tested_and_neither_hit), CASE(every_level_holds_every_piece),
          CASE(each_step_of_the_descent_is_one_test),
          CASE(the_tree_throws_away_all_that_it_does_not_test_and_never_a_hit),
          CASE(twice_the_pieces_is_one_more_level))
