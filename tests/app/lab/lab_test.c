#include "app/driver.h"
#include "support/worlds.h"
#include "view/kit/light_theme.h"
#include "view/lab/panels.h"

static Camera camera_of(Shell *shell) {
    return layout_of(workspace_of(shell), &shell->app).camera;
}

// Draws a frame, and finds where in the world its rings of this radius are.
static int find_rings(Shell *shell, double radius, Vec2 centres[4]) {
    shell_draw(shell);
    const Camera camera = camera_of(shell);
    int count = 0;
    ARRAY_EACH (const Mark, mark, &shell->ui.picture.marks) {
        if (mark->kind == MARK_RING && fabs(mark->radius - radius * camera.scale) < 1e-9) {
            assert_true(count < 4);
            centres[count++] = camera_to_world(&camera, mark->at);
        }
    }
    return count;
}

TEST(a_body_crosses_a_wrapped_edge_smoothly_and_shows_on_both_sides) {
    const Path folder = new_folder();
    Shell *shell =
        start_lab(folder.text, "arena w=800 h=600 edges=wrap\ncircle x=785 y=300 r=20 vx=60\n", 5);
    for (int frame = 1; frame <= 30; frame++) {
        Vec2 centres[4] = {0};
        run_frames(shell, 1);
        assert_int_equal(find_rings(shell, 20, centres), 2);
        assert_near(real_max(centres[0].x, centres[1].x), 785 + frame, 1e-6);
        assert_near(real_min(centres[0].x, centres[1].x), -15 + frame, 1e-6);
    }
    finish(shell);
}

TEST(a_body_that_bounces_between_ticks_is_drawn_on_its_true_path) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text,
                             "arena w=800 h=600 edges=walls\ncircle x=345 y=300 r=20 vx=60\n"
                             "box x=400 y=300 w=20 h=200 mass=fixed\n",
                             1);
    for (int frame = 1; frame <= 60; frame++) {
        Vec2 centres[4] = {0};
        run_frames(shell, 1);
        assert_int_equal(find_rings(shell, 20, centres), 1);
        assert_near(centres[0].x, 370 - abs(frame - 25), 1e-5);
    }
    finish(shell);
}

// No machine runs a hundred of these ticks within a frame's budget.
TEST(ticks_that_cost_more_than_they_cover_give_slow_motion_and_quit_answers) {
    const Path folder = new_folder();
    Shell *shell = start_lab(
        folder.text, "arena w=4000 h=4000 edges=walls\nswarm count=30000 r=2 speed=50\n", 1000);
    shell->app.tick_budget = APP_TICK_BUDGET;
    for (int frame = 0; frame < 5; frame++) {
        const uint64_t before = sim_of(shell)->ticks;
        shell_update(shell, 0.1);
        assert_between((double)(sim_of(shell)->ticks - before), 1, 99);
    }
    assert_true(shows(shell, "overloaded"));
    const double reached = simulation_time(sim_of(shell));
    shell_update(shell, 0); // what it could not do is not owed
    assert_near(simulation_time(sim_of(shell)), reached, 0);
    send(shell, INPUT_QUIT, BUTTON_NONE);
    assert_true(shell->app.quit);
    finish(shell);
}

TEST(a_dropped_bad_file_shows_its_error_and_leaves_the_scene_running) {
    const Path folder = new_folder();
    Shell *shell =
        start_lab(folder.text, "arena w=800 h=600 edges=walls\ncircle x=99 y=99 r=9 vx=60\n", 60);
    run_frames(shell, 10);
    put(folder.text, "bad.scene", "arena w=800 h=600 edges=walls\ncircle x=1 y=1 r=big\n");
    drop(shell, path_in(folder.text, "bad.scene").text);
    assert_contains(notice_of(shell), "bad.scene:2: ");
    assert_true(shows(shell, "'big'"));
    run_frames(shell, 10);
    assert_near(test_body(sim_of(shell)->world, 1).motion.position.x, 119, 1e-9);
    finish(shell);
}

TEST(the_world_stays_put_between_two_picks) {
    const Path folder = new_folder();
    Shell *shell = start_lab(
        folder.text, "arena w=800 h=600\ncircle x=99 y=300 r=9\ncircle x=140 y=300 r=9\n", 60);
    const Camera camera = camera_of(shell);
    for (int i = 0; i < 2; i++) {
        const Vec2 point = camera_point(&camera, (Vec2){i ? 140 : 99, 300});
        shell_input(shell, &(Input){.kind = INPUT_CLICK, .point = point});
        shell_input(shell, &(Input){.kind = INPUT_UNCLICK, .point = point});
        assert_true(shows(shell, i ? "Bodies 1 and 2" : "Pick a second body"));
    }
    assert_false(shows(shell, "Pick a second body"));
    finish(shell);
}

TEST(cells_that_are_too_small_for_the_boxes_say_so) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text, "arena w=800 h=600\nswarm count=50 r=18\n", 60);
    run_frames(shell, 1);
    tap(shell, KEY_LEFT_BRACKET);
    tap(shell, KEY_LEFT_BRACKET);
    assert_contains(notice_of(shell), "25 px are too small for 50 of the bodies");
    tap(shell, KEY_RIGHT_BRACKET);
    assert_string_equal(notice_of(shell), "Cells of 37.5 px.");
    finish(shell);
}

// Where the line that starts with these words is on the page.
static Vec2 place_of(Shell *shell, const char *words) {
    shell_draw(shell);
    ARRAY_EACH (const Mark, mark, &shell->ui.picture.marks) {
        if (mark->kind == MARK_TEXT &&
            text_starts_with(draw_mark_text(&shell->ui.picture, mark), words)) {
            return mark->at;
        }
    }
    return (Vec2){NAN, NAN};
}

TEST(a_notice_leaves_the_split_views_counts_in_sight) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text, "arena w=800 h=600\nswarm count=50 r=18\n", 60);
    tap(shell, KEY_V);
    tap(shell, KEY_LEFT_BRACKET);
    assert_true(place_of(shell, "Cells of").y - place_of(shell, "Grid: ").y >=
                LABEL_LINE + PANEL_PAD);
    finish(shell);
}

TEST(losing_focus_ends_a_drag) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text, "arena w=800 h=600 edges=walls\n", 60);
    shell_input(shell, &(Input){.kind = INPUT_CLICK, .point = {400, 300}});
    assert_true(ui_is_dragging(&shell->ui));
    send(shell, INPUT_CANCEL, BUTTON_NONE);
    shell_input(shell, &(Input){.kind = INPUT_POINT, .point = {500, 300}});
    assert_near(workspace_of(shell)->framing.offset.x, 0, 0);
    finish(shell);
}

// One of these ticks has over 300,000 impacts.
TEST(a_slow_tick_spans_frames_that_take_input_and_still_counts_pi) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text,
                             "arena w=1100 h=400\ncircle x=70 y=200 r=20 mass=1\n"
                             "circle x=220 y=200 r=70 vx=-45 mass=10000000000\n",
                             60);
    const Simulation *sim = sim_of(shell);
    shell->app.tick_budget = -1; // every frame is late, however fast the machine
    int slow_frames = 0;
    for (int frame = 0; frame < 100000 && (sim->ticks < 400 || sim->under_way); frame++) {
        shell_update(shell, FRAME);
        if (sim->under_way && sim->tick_impacts > 1000) {
            const bool panel = workspace_of(shell)->panel;
            tap(shell, KEY_TAB);
            assert_int_equal(shows(shell, "Broad phase"), !panel);
            slow_frames++;
        }
    }
    assert_at_least(slow_frames, 2);
    assert_int_equal(sim->impacts, 314159);
    assert_true(shows(shell, "Impacts 314,159"));
    finish(shell);
}

TEST(every_broad_phase_has_a_button_that_selects_it) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text, "arena w=800 h=600\nswarm count=50 r=18\n", 60);
    const carom_Options *options = &workspace_of(shell)->session.options;
    press(shell, "Broad phase");
    for (size_t i = 0; carom_broad_method(i); i++) {
        const carom_BroadMethod *next = carom_broad_method(i + 1);
        tap(shell, KEY_B);
        press(shell, carom_broad_method(i)->title);
        assert_ptr_equal(options->broad, carom_broad_method(i));
        tap(shell, KEY_B);
        assert_ptr_equal(options->broad, next ? next : carom_broad_method(0));
    }
    finish(shell);
}

TEST(one_hit_shows_the_break_round_by_round) {
    static const int contacts[] = {1, 2};
    const Path folder = new_folder();
    char *scene = read_file("assets/scenes/break.scene");
    Shell *shell = start_lab(folder.text, scene, 60);
    for (int round = 1; round <= 6; round++) {
        tap(shell, KEY_SLASH);
        run_frames(shell, 60);
        assert_true(shows(shell, text_format("Round %d of 6 at this instant", round).text));
        assert_true(round > 2 ||
                    shows(shell, text_format(": %d contact", contacts[round - 1]).text));
        assert_near(simulation_time(sim_of(shell)), 352.0 / 600, 1e-8);
    }
    tap(shell, KEY_PERIOD);
    assert_false(shows(shell, "at this instant"));
    free(scene);
    finish(shell);
}

TEST(a_sensor_is_named_and_a_step_stops_at_its_crossings) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text,
                             "arena w=800 h=600\ncircle x=99 y=300 r=9 vx=900\n"
                             "box x=400 y=300 w=200 h=200 mass=fixed response=sensor\n",
                             60);
    assert_true(shows(shell, "sensor"));
    for (int i = 0; i < 2; i++) {
        tap(shell, KEY_SLASH);
        run_frames(shell, 60);
        assert_true(shows(shell, i ? "Body 1 leaves sensor 2" : "Body 1 enters sensor 2"));
    }
    finish(shell);
}

TEST(a_scene_that_loads_with_a_warning_shows_it) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text, "arena w=800 h=600\nbox x=99 y=99 w=50 h=0.0002\n", 60);
    assert_contains(notice_of(shell), ":2: warning: ");
    assert_true(shows(shell, "thick"));
    finish(shell);
}

TEST(readings_are_read_row_by_row) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text, "arena w=800 h=600\nswarm count=50 r=18\n", 60);
    tap(shell, KEY_C);
    tap(shell, KEY_F);
    wait_for_race(shell);
    workspace_of(shell)->race_table = true;
    assert_true(speaks(shell, "Pairs, n(n-1)/2: 1,225"));
    assert_true(speaks(shell, "Grid (in use)") && speaks(shell, "Brute force"));
    assert_false(speaks(shell, "1,225"));
    array_push(&shell->ui.picture.prose, '\0');
    assert_contains(shell->ui.picture.prose.items, ", Checks 1,225, Pairs ");
    finish(shell);
}

TEST(the_timeline_is_a_slider_for_the_mouse_and_for_keys) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text, "arena w=800 h=600\ncircle x=99 y=99 r=9 vx=60\n", 60);
    const Session *session = &workspace_of(shell)->session;
    run_frames(shell, 121);
    look(shell);
    press_at(shell, rect_centre(widget_called(shell, "Timeline").widget.track));
    assert_true(session->paused);
    const double time = session_time(session);
    assert_near(time, 1, 2 * FRAME);
    focus_on(shell, "Timeline");
    tap(shell, KEY_LEFT);
    assert_near(session_time(session), time - FRAME, 1e-9);
    tap(shell, KEY_END);
    assert_near(session_time(session), 2, 2 * FRAME);
    finish(shell);
}

// Of the last line that has these words, as it lies on the light theme's white.
static double brightness_on_white(const DrawList *list, const char *words) {
    Color color = 0;
    ARRAY_EACH (const Mark, mark, &list->marks) {
        if (mark->kind == MARK_TEXT && text_is(draw_mark_text(list, mark), words)) {
            color = light_theme_color(mark->style.color);
        }
    }
    return color_brightness(color_mix(COLOR_WHITE, color | COLOR_OPAQUE, (color >> 24U) / 255.0));
}

TEST(in_the_light_theme_disabled_buttons_recede) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text, "arena w=800 h=600\nswarm count=50 r=18\n", 60);
    Ui *ui = &shell->ui;
    double buttons[2];
    for (int dim = 0; dim < 2; dim++) {
        ui_begin(ui, COLOR_SPACE);
        ui_button(ui, (Widget){.label = "Undo", .rect = rect_at(0, 0, 99, 44), .disabled = dim},
                  style_mono(COLOR_TEXT, ALIGN_LEFT));
        buttons[dim] = brightness_on_white(&ui->picture, "Undo");
    }
    assert_at_least(buttons[1], 2 * buttons[0]);
    finish(shell);
}

RUN_TESTS(CASE(in_the_light_theme_disabled_buttons_recede), CASE(readings_are_read_row_by_row),
          CASE(the_timeline_is_a_slider_for_the_mouse_and_for_keys),
          CASE(a_scene_that_loads_with_a_warning_shows_it),
          CASE(one_hit_shows_the_break_round_by_round),
          CASE(a_sensor_is_named_and_a_step_stops_at_its_crossings),
          CASE(a_body_crosses_a_wrapped_edge_smoothly_and_shows_on_both_sides),
          CASE(a_body_that_bounces_between_ticks_is_drawn_on_its_true_path),
          CASE(ticks_that_cost_more_than_they_cover_give_slow_motion_and_quit_answers),
          CASE(a_dropped_bad_file_shows_its_error_and_leaves_the_scene_running),
          CASE(a_slow_tick_spans_frames_that_take_input_and_still_counts_pi),
          CASE(every_broad_phase_has_a_button_that_selects_it),
          CASE(the_world_stays_put_between_two_picks),
          CASE(cells_that_are_too_small_for_the_boxes_say_so),
          CASE(a_notice_leaves_the_split_views_counts_in_sight), CASE(losing_focus_ends_a_drag))
