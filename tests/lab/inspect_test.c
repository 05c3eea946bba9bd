// Questions about the bodies as they stand: picking them, pairs, and the survey.

#include "lab/pair_report.h"
#include "lab/pick.h"
#include "lab/stand.h"
#include "lab/survey.h"

#define ARENA "arena w=400 h=300 edges=wrap\n"

// Its shapes are gone.
static PairReport report_on(const char *text) {
    Rig rig = rig_open("%s", text);
    PairReport report;
    assert_false(pair_report_make(&report, rig.world, (carom_Id[]){1, 3}, 1.0 / 60));
    assert_true(pair_report_make(&report, rig.world, (carom_Id[]){1, 2}, 1.0 / 60));
    rig_close(&rig);
    return report;
}

TEST(a_pair_is_told_which_stage_turned_it_away) {
    static const char *const scenes[] = {
        [PAIR_BOXES] = ARENA "circle x=50 y=50 r=9\ncircle x=90 y=50 r=9\n",
        [PAIR_FILTERED] =
            ARENA "circle x=50 y=50 r=9 mass=fixed\ncircle x=70 y=50 r=9 mass=fixed\n",
        [PAIR_CIRCLES] = ARENA "box x=50 y=50 w=20 h=20 angle=45\ncircle x=72 y=72 r=10\n",
        [PAIR_SHAPES] = ARENA "box x=50 y=50 w=20 h=20 angle=45\ncircle x=66 y=66 r=10\n",
        [PAIR_HIT] = ARENA "circle x=10 y=50 r=9 vx=-240\ncircle x=390 y=50 r=9\n",
    };
    for (size_t stage = 0; stage < COUNT_OF(scenes); stage++) {
        assert_int_equal(report_on(scenes[stage]).stage, stage);
        assert_int_equal(isinf(report_on(scenes[stage]).toi) != 0, stage != PAIR_HIT);
    }
    assert_near(report_on(scenes[PAIR_SHAPES]).separation.gap, 16 * sqrt(2) - 20, 1e-9);
    assert_near(report_on(scenes[PAIR_HIT]).toi, 2 / 240.0, 1e-12);
    assert_near(report_on(HEAD_ON).toi, 1.005, 1e-12);
}

TEST(a_pair_that_passes_through_each_other_has_no_impact_ahead) {
    Rig rig = rig_open(ARENA "circle x=50 y=50 r=9 vx=240\ncircle x=70 y=50 r=9\n");
    carom_Body ghost = test_body(rig.world, 1);
    carom_Body other = test_body(rig.world, 2);
    ghost.filter.ignores = other.filter.groups = 4;
    test_set(rig.world, ghost);
    test_set(rig.world, other);
    PairReport report;
    assert_true(pair_report_make(&report, rig.world, (carom_Id[]){2, 1}, 1.0 / 60));
    assert_int_equal(report.stage, PAIR_FILTERED);
    assert_true(isinf(report.toi));
    rig_close(&rig);
}

TEST(a_pair_that_is_parting_is_seen_to_meet_after_a_wrap_or_off_a_wall) {
    const PairReport wrapped =
        report_on(ARENA "circle x=100 y=50 r=10 vx=-100\ncircle x=200 y=50 r=10\n");
    assert_int_equal(wrapped.stage, PAIR_BOXES);
    assert_near(wrapped.toi, 2.8, 1e-9);
    assert_near(wrapped.point.x, 210, 1e-9);
    assert_near(wrapped.at_impact[0].motion.position.x, 220, 1e-9);
    const PairReport banked =
        report_on("arena w=400 h=300\ncircle x=100 y=50 r=10 vx=-100\ncircle x=200 y=50 r=10\n");
    assert_near(banked.toi, 2.6, 1e-9);
}

TEST(a_pair_is_known_to_have_hit_at_the_instant_that_was_stepped_to) {
    Session session;
    PairReport report;
    stand_open(&session, HEAD_ON);
    stand_step_impact(&session);
    assert_true(pair_report_make(&report, session.sim.world, (carom_Id[]){2, 1}, 1.0 / 60));
    assert_true(report.just_hit);
    stand_step(&session);
    assert_true(pair_report_make(&report, session.sim.world, (carom_Id[]){2, 1}, 1.0 / 60));
    assert_false(report.just_hit);
    session_free(&session);
}

TEST(bodies_are_picked_by_their_outlines) {
    Session session;
    stand_open(&session, "arena w=400 h=300\nbox x=200 y=50 w=200 h=10 mass=fixed\n"
                         "circle x=110 y=80 r=10\ncircle x=110 y=130 r=10\n");
    assert_int_equal(pick_body_at(session.sim.world, (Vec2){290, 57}, 4), 1);
    assert_int_equal(pick_body_at(session.sim.world, (Vec2){200, 70}, 4), 0);
    assert_int_equal(pick_moving_body_near(session.sim.world, (Vec2){200, 50}), 2);
    assert_int_equal(pick_neighbour(session.sim.world, 2), 1);
    session_free(&session);
}

TEST(the_nearest_body_is_found_however_far_it_is_and_across_an_edge) {
    Rig rig = rig_open(ARENA "circle x=5 y=5 r=2\ncircle x=40 y=5 r=2\ncircle x=395 y=295 r=2\n");
    assert_int_equal(pick_neighbour(rig.world, 1), 3);
    assert_int_equal(pick_moving_body_near(rig.world, (Vec2){190, 140}), 2);
    rig_close(&rig);
    rig = rig_open(ARENA "circle x=5 y=5 r=2 mass=fixed\n");
    assert_int_equal(pick_moving_body_near(rig.world, (Vec2){9, 9}), 0);
    assert_int_equal(pick_neighbour(rig.world, 1), 0);
    rig_close(&rig);
}

TEST(the_survey_counts_the_false_positives_of_each_volume) {
    Session session;
    stand_open(&session,
               ARENA "box x=60 y=40 w=80 h=4\nbox x=60 y=60 w=80 h=4\n" // fools circles
                     "box x=250 y=60 w=80 h=4 angle=45\nbox x=270 y=60 w=80 h=4 angle=45\n"
                     "box x=60 y=220 w=80 h=4\nbox x=60 y=240 w=80 h=4\n"
                     "circle x=250 y=220 r=10\ncircle x=268 y=238 r=10\n"); // fools both boxes
    const Survey survey = survey_take(session.sim.world);
    assert_true(survey.taken);
    assert_int_equal(survey.false_positives[VOLUME_CIRCLE], 3);
    assert_int_equal(survey.false_positives[VOLUME_BOX], 2);
    assert_int_equal(survey.false_positives[VOLUME_ORIENTED], 1);
    session_free(&session);
}

TEST(the_survey_counts_a_pair_across_a_corner_once) {
    Rig rig = rig_open(ARENA "circle x=9 y=9 r=10\ncircle x=391 y=291 r=10\n");
    assert_int_equal(survey_take(rig.world).false_positives[VOLUME_BOX], 1);
    rig_close(&rig);
}

RUN_TESTS(CASE(a_pair_is_told_which_stage_turned_it_away),
          CASE(a_pair_that_passes_through_each_other_has_no_impact_ahead),
          CASE(a_pair_that_is_parting_is_seen_to_meet_after_a_wrap_or_off_a_wall),
          CASE(a_pair_is_known_to_have_hit_at_the_instant_that_was_stepped_to),
          CASE(bodies_are_picked_by_their_outlines),
          CASE(the_nearest_body_is_found_however_far_it_is_and_across_an_edge),
          CASE(the_survey_counts_the_false_positives_of_each_volume),
          CASE(the_survey_counts_a_pair_across_a_corner_once))
