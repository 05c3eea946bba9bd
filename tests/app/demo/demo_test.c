// Each step's sentence must be true of the game on screen, however the run's rules are tuned.

#include "app/demo/demo.h"
#include "app/driver.h"
#include "app/places.h"
#include "game/rules/ship.h"

enum { SHAPES, EVERY_PAIR, GRID, RACE, GIVES_OUT, TUNNEL, BACKING_UP, EXACT };

// In frames: the longest wait for a step to show its thing, and the most on average.
enum { PATIENCE = 7 * 60, USUAL_WAIT = 45 };

static Demo *demo_of(Shell *shell) {
    assert_true(is_on(shell, SCREEN_DEMO));
    return shell->layers[0].state;
}

static Shell *follow(int step) {
    Shell *shell = start(NULL);
    Error error;
    assert_true(places_follow(shell, text_of(text_format("demo?step=%d", step + 1).text), &error));
    assert_int_equal(demo_of(shell)->tour.step, step);
    return shell;
}

static void turn_to(Shell *shell, int step) {
    while (demo_of(shell)->tour.step != step) {
        tap(shell, demo_of(shell)->tour.step < step ? KEY_RIGHT : KEY_LEFT);
    }
}

static Instruments *instruments(Shell *shell) {
    return instruments_of(&workspace_of(shell)->session);
}

static bool has_overlay(Shell *shell, Overlay overlay) {
    return overlays_has(workspace_of(shell)->overlays, overlay);
}

static size_t lines_drawn(Shell *shell) {
    return has_overlay(shell, OVERLAY_CHECKS)
               ? instruments(shell)->comparison.logger.search.log.count
               : 0;
}

static size_t all_pairs(Shell *shell) {
    const size_t count = game_of(shell)->entities.count + workspace_of(shell)->session.dust.grains;
    return count * (count - 1) / 2;
}

static const Leap *leap_under(Shell *shell, carom_Resolver resolver) {
    const Leap *leap = leaps_shown(&instruments(shell)->leaps, sim_of(shell));
    return leap && leap->resolver == resolver ? leap : NULL;
}

static bool is_within(const Leap *leap, Vec2 point) {
    const Mover shot = {shape_circle(SHOT_RADIUS), {.position = point}};
    return carom_mover_separation(&shot, &leap->target).gap <= 0;
}

static bool holds(Shell *shell, int step) {
    const Session *session = &workspace_of(shell)->session;
    const bool brute = strcmp(session->options.broad->name, "brute") == 0;
    const size_t grains = session->dust.grains;
    const Leap *leap = leap_under(shell, tour_steps[step].resolver);
    switch (step) {
    case SHAPES:
        return has_overlay(shell, OVERLAY_CIRCLES) && has_overlay(shell, OVERLAY_BOXES) &&
               game_of(shell)->entities.count >= 6 && grains == 0;
    case EVERY_PAIR:
        return all_pairs(shell) >= 500 && lines_drawn(shell) >= all_pairs(shell);
    case GRID:
        return has_overlay(shell, OVERLAY_STRUCTURE) && lines_drawn(shell) > 0 &&
               10 * lines_drawn(shell) < all_pairs(shell) && grains < 100;
    case RACE:
        return has_overlay(shell, OVERLAY_COMPARE) && grains >= 2000 && !brute;
    case GIVES_OUT:
        return brute && grains >= 8000 && instruments(shell)->plots.checks >= grains * grains / 2;
    case TUNNEL:
        return leap && !is_within(leap, leap->to) && session->sim.misses > 0 &&
               shows(shell, "Missed") && shows(shell, "discrete resolver has missed");
    case BACKING_UP:
        return leap && is_within(leap, leap->to) && shows(shell, "Backed up");
    default:
        return leap && !is_within(leap, leap->to) && shows(shell, "missed 0 hits");
    }
}

// Returns the frames that it took.
static int expect_soon(Shell *shell, int step) {
    int frames = 0;
    do {
        run_frames(shell, 1);
    } while (!holds(shell, step) && ++frames < PATIENCE);
    if (frames == PATIENCE) {
        fail_msg("\"%s\" showed nothing by %.1f s", tour_steps[step].title,
                 session_time(&workspace_of(shell)->session));
    }
    assert_true(speaks(shell, tour_steps[step].sentence));
    return frames;
}

TEST(a_link_to_any_step_soon_shows_its_thing) {
    for (int step = 0; step < TOUR_STEPS; step++) {
        if (step != GIVES_OUT) {
            Shell *shell = follow(step);
            expect_soon(shell, step);
            finish(shell);
        }
    }
}

// Tests never wait for a slow machine, so here the dust grows as it would on the fastest. Its time
// passes without the game's, which would take long.
TEST(dust_grows_until_brute_force_gives_out) {
    for (int slow = 0; slow < 2; slow++) {
        Shell *shell = follow(GIVES_OUT);
        Workspace *workspace = workspace_of(shell);
        run_frames(shell, 1);
        const size_t first = workspace->session.dust.most;
        for (int second = 0; second < 12; second++) {
            workspace->pace = slow && workspace->session.dust.most > first ? 0.3 : 1;
            tour_update(&demo_of(shell)->tour, workspace, 1);
        }
        if (slow) {
            assert_int_equal(workspace->session.dust.most, 2 * first);
        } else {
            expect_soon(shell, GIVES_OUT);
            turn_to(shell, TUNNEL);
            expect_soon(shell, TUNNEL);
            assert_int_equal(workspace->session.dust.grains, 0);
        }
        finish(shell);
    }
}

TEST(steps_show_their_things_in_any_order_for_as_long_as_a_talk_lasts) {
    Shell *shell = follow(SHAPES);
    Random random = {20};
    const int sector = game_of(shell)->sector.number;
    int spare = 0;
    while (session_time(&workspace_of(shell)->session) < 600) {
        const int step = (int)(random_bits(&random) % TOUR_STEPS);
        turn_to(shell, step);
        if (step != GIVES_OUT) {
            spare += USUAL_WAIT - expect_soon(shell, step);
            run_frames(shell, step == RACE ? 0 : (int)(random_bits(&random) % 600));
        }
    }
    assert_true(spare > 0);
    assert_int_equal(game_of(shell)->sector.number, sector);
    finish(shell);
}

TEST(the_viewer_can_fly_crash_and_hand_back_with_no_dialog) {
    Shell *shell = follow(GRID);
    press(shell, "Take the controls");
    for (int crash = 0; crash < 2 * MOST_LIVES; crash++) {
        game_of(shell)->ships[0].shielded = false;
        ship_kill(game_of(shell), game_of(shell)->ships,
                  (Death){.cause = CAUSE_BLAST, .killer = KIND_MINE});
        run_frames(shell, 200);
    }
    send(shell, INPUT_PRESS, KEY_RIGHT);
    run_frames(shell, 2);
    assert_true(game_of(shell)->last_input.ships[0].turn > 0);
    send(shell, INPUT_RELEASE, KEY_RIGHT);
    tap(shell, KEY_PAGE_UP);
    assert_int_equal(demo_of(shell)->tour.step, EVERY_PAIR);
    assert_false(workspace_of(shell)->autopilot);
    tap(shell, PAD_X);
    assert_true(workspace_of(shell)->autopilot);
    tap(shell, PAD_RIGHT_SHOULDER);
    assert_int_equal(demo_of(shell)->tour.step, GRID);
    tap(shell, KEY_Y);
    send(shell, INPUT_CANCEL, BUTTON_NONE);
    assert_true(demo_of(shell)->play.workspace.autopilot);
    assert_int_equal(game_over_score(&demo_of(shell)->play.game_over, &shell->app).points, 0);
    finish(shell);
}

TEST(a_step_undoes_what_the_speaker_chose_in_the_last) {
    Shell *shell = follow(SHAPES);
    const Button keys[] = {KEY_K, KEY_V, KEY_B, KEY_R, KEY_M, KEY_L, KEY_EQUALS, KEY_X};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        tap(shell, keys[i]);
    }
    turn_to(shell, EXACT);
    expect_soon(shell, EXACT);
    tap(shell, KEY_PAGE_DOWN);
    tap(shell, KEY_SPACE);
    assert_int_equal(demo_of(shell)->tour.step, EXACT);
    finish(shell);
}

TEST(the_title_leads_to_it_and_its_link_names_the_step) {
    Shell *shell = start(NULL);
    press(shell, "Demo");
    press(shell, "Next");
    Bytes link = {0};
    places_locate(shell, &link);
    assert_true(text_is((Text){link.items, link.count}, "demo?step=2"));
    Error error;
    assert_false(places_follow(shell, text_of("demo?step=9"), &error));
    assert_non_null(strstr(error.text, "step"));
    array_free(&link);
    finish(shell);
}

RUN_TESTS(CASE(a_link_to_any_step_soon_shows_its_thing),
          CASE(dust_grows_until_brute_force_gives_out),
          CASE(steps_show_their_things_in_any_order_for_as_long_as_a_talk_lasts),
          CASE(the_viewer_can_fly_crash_and_hand_back_with_no_dialog),
          CASE(a_step_undoes_what_the_speaker_chose_in_the_last),
          CASE(the_title_leads_to_it_and_its_link_names_the_step))
