// The lessons on separating axes, bounding volumes and hierarchies: their challenges, and the truth
// of what their pages claim.

#include "app/lesson_driver.h"
#include "app/lessons/shadows.h"
#include "app/lessons/volume.h"

typedef void Setter(Shell *app, const char *name, Vec2 value);

// A dial's value is its angle, in x.
static void set_by_mouse(Shell *app, const char *name, Vec2 value) {
    if (control_named(app, name).kind == PAGE_DIAL) {
        turn_dial(app, name, value.x);
    } else {
        drag_handle(app, name, value);
    }
}

static void set_by_keys(Shell *app, const char *name, Vec2 value) {
    const LivePage *live = &reading_of(app)->live;
    const Vec2 way = vec2_sub(value, control_named(app, name).value);
    while (live->focus != control_index(app, name)) {
        tap(app, KEY_TAB);
    }
    for (int i = 0; i < fabs(way.x); i++) {
        tap(app, way.x > 0 ? KEY_RIGHT : KEY_LEFT);
    }
    for (int i = 0; i < fabs(way.y); i++) {
        tap(app, way.y > 0 ? KEY_DOWN : KEY_UP);
    }
}

static Setter *const setters[] = {set_by_mouse, set_by_keys};

// The number that follows these words in the formula.
static double number_after(Shell *app, const char *words) {
    shell_draw(app);
    ARRAY_EACH (const Phrase, line, &reading_of(app)->live.formula) {
        const Words plain = words_parse(line->text, COLOR_TEXT);
        const char *found = strstr(plain.text, words);
        if (found) {
            return strtod(found + strlen(words), NULL);
        }
    }
    fail_msg("the formula does not say '%s'", words);
    return 0;
}

static Mover placed_at_random(Shape shape, Random *random) {
    return (Mover){shape,
                   {.position = random_point(random, (Vec2){200, 200}),
                    .angle = random_between(random, 0, 360)}};
}

// ---- Separating axes

TEST(only_the_last_edge_may_have_a_gap) {
    for (size_t i = 0; i < COUNT_OF(setters); i++) {
        Shell *app = open_challenge("axes");
        setters[i](app, "blue", (Vec2){200, 210});
        setters[i](app, "Turn orange", (Vec2){60, 0});
        setters[i](app, "Turn blue", (Vec2){40, 0});
        setters[i](app, "blue", (Vec2){285, 210});
        assert_true(formula_says(app, "they touch"));
        assert_false(is_solved(app));
        setters[i](app, "blue", (Vec2){315, 210});
        assert_true(formula_says(app, "stops at edge 7"));
        assert_true(is_solved(app));
        finish(app);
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
    Shell *app = open_page("axes", 2);
    assert_true(formula_says(app, "proves nothing"));
    turn_dial(app, "Light", 240);
    assert_true(formula_says(app, "must be apart"));
    finish(app);
}

TEST(stepping_stops_at_the_first_gap_or_after_every_edge) {
    Shell *app = open_page("axes", 3);
    for (int edge = 1; edge < 5; edge++) {
        assert_true(formula_says(app, "Try the next"));
        tap(app, KEY_PERIOD);
    }
    assert_true(formula_says(app, "Stop here"));
    tap(app, KEY_COMMA);
    assert_true(formula_says(app, "Try the next"));
    drag_handle(app, "blue", (Vec2){220, 240});
    assert_true(formula_says(app, "they touch"));
    assert_near(control_named(app, "Step").value.x, 7, 0);
    finish(app);
}

TEST(the_way_out_is_just_long_enough) {
    Shell *app = open_page("axes", 4);
    const double depth = number_after(app, "Way out: ");
    assert_true(formula_says(app, "edge 2"));
    const Vec2 start = control_named(app, "blue").at;
    const Vec2 out_of_edge = vec2_unit((Vec2){132, -76});
    drag_handle(app, "blue", vec2_step(start, out_of_edge, depth - 2));
    assert_near(number_after(app, "Way out: "), 2, 1);
    drag_handle(app, "blue", vec2_step(start, out_of_edge, depth + 2));
    assert_true(formula_says(app, "They are apart"));
    finish(app);
}

TEST(no_light_gets_into_a_dent_but_each_piece_has_a_gap) {
    Shell *app = open_page("axes", 5);
    for (int degrees = 0; degrees < 360; degrees += 3) {
        turn_dial(app, "Light", degrees);
        assert_true(formula_says(app, "and yet they are apart"));
    }
    press_control(app, "Cut into pieces");
    assert_true(formula_says(app, "Every piece has a gap"));
    drag_handle(app, "blue", (Vec2){255, 190});
    assert_true(formula_says(app, "they touch"));
    finish(app);
}

// ---- Bounding volumes

TEST(boxes_meet_corner_to_corner_where_circles_do_not) {
    for (size_t i = 0; i < COUNT_OF(setters); i++) {
        Shell *app = open_challenge("volumes");
        setters[i](app, "orange", (Vec2){150, 130});
        setters[i](app, "blue", (Vec2){300, 245});
        assert_false(is_solved(app)); // the boxes are too small at this angle
        setters[i](app, "blue", (Vec2){250, 245});
        setters[i](app, "Turn orange", (Vec2){0, 0});
        setters[i](app, "Turn blue", (Vec2){0, 0});
        assert_true(formula_says(app, "Circles: overlap"));
        assert_false(is_solved(app));
        setters[i](app, "blue", (Vec2){300, 245});
        assert_true(is_solved(app));
        finish(app);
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
        Shell *app = open_page("volumes", page);
        assert_int_equal(formula_says(app, "False positive"), page < 3);
        const double leaning = number_after(app, "area = ");
        turn_dial(app, "Turn orange", 0);
        const double level = number_after(app, "area = ");
        assert_true(page == 2 ? level < leaning / 3 : level == leaning);
        drag_handle(app, "blue", control_named(app, "orange").at);
        assert_true(formula_says(app, "finds a hit"));
        finish(app);
    }
}

TEST(even_the_box_that_turns_has_false_positives) {
    Shell *app = open_page("volumes", 3);
    turn_dial(app, "Turn blue", 320);
    drag_handle(app, "blue", (Vec2){197, 175});
    assert_true(formula_says(app, "False positive"));
    finish(app);
}

TEST(tighter_volumes_waste_less_however_the_heap_is_turned) {
    Shell *app = open_page("volumes", 4);
    for (int turn = 0; turn <= 180; turn += 5) {
        set_slider(app, "Turn", turn);
        assert_true(number_after(app, "Circle ") > number_after(app, "AABB "));
        assert_true(number_after(app, "AABB ") >= number_after(app, "OBB "));
    }
    finish(app);
}

TEST(clamping_gives_the_distance_that_the_engine_finds) {
    static const Vec2 corners[] = {{180, 150}, {400, 150}, {400, 290}, {180, 290}};
    const Mover box = solid_make(corners, COUNT_OF(corners));
    Shell *app = open_page("volumes", 5);
    for (int i = 0; i < 11 * 7; i++) {
        const int row = i / 11;
        const Vec2 centre = {60 + 45 * (i % 11), 60 + 45 * row};
        const Mover ball = {shape_circle(60), {.position = centre}};
        const double gap = carom_mover_separation(&box, &ball).gap;
        drag_handle(app, "Circle", centre);
        assert_near(number_after(app, "distance "), real_max(gap + 60, 0), 0.051);
        assert_int_equal(formula_says(app, "apart"), gap > 1e-9);
    }
    finish(app);
    carom_shape_release(box.shape);
}

// ---- Hierarchies

TEST(two_pieces_must_be_tested_and_neither_hit) {
    for (size_t i = 0; i < COUNT_OF(setters); i++) {
        Shell *app = open_challenge("hierarchies");
        setters[i](app, "Ball", (Vec2){300, 205});
        setters[i](app, "Ball", (Vec2){205, 205});
        assert_true(formula_says(app, "Slow tests: 1 of 8"));
        assert_false(is_solved(app));
        setters[i](app, "Ball", (Vec2){185, 205});
        setters[i](app, "Ball", (Vec2){185, 230});
        assert_true(formula_says(app, "Slow tests: 2 of 8") && formula_says(app, "They touch"));
        assert_false(is_solved(app));
        setters[i](app, "Ball", (Vec2){200, 230});
        assert_true(is_solved(app));
        finish(app);
    }
}

TEST(every_level_holds_every_piece) {
    Shell *app = open_page("hierarchies", 2);
    for (int level = 0; level <= 4; level++) {
        set_slider(app, "Level", level);
        assert_near(number_after(app, ""), 1 << level, 0);
        assert_near(number_after(app, "= "), 16, 0);
    }
    finish(app);
}

TEST(each_step_of_the_descent_is_one_test) {
    Shell *app = open_page("hierarchies", 3);
    const int last = (int)control_named(app, "Step").range.max.x;
    for (int step = last; step >= 0; step--) {
        step_to(app, step);
        assert_near(number_after(app, "Circle tests: ") + number_after(app, "Slow tests: "), step,
                    0);
        assert_int_equal(formula_says(app, " > radii"), formula_says(app, "throw away"));
    }
    finish(app);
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
    Shell *app = open_page("hierarchies", 4);
    for (int level = 3; level <= 6; level++) {
        pick_option(app, "Pieces", text_format("%d", 1 << level).text);
        assert_near(number_after(app, " of "), 1 << level, 0);
        assert_true(number_after(app, "Circle tests: ") <= 4 * level);
    }
    finish(app);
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
