// Stepping through the rounds of one instant, and what the lab makes of sensors.

#include "lab/edit.h"
#include "lab/pair_report.h"
#include "lab/pick.h"
#include "lab/stand.h"
#include "lab/survey.h"

// The blow comes after 0.805 s.
#define CRADLE                                                                                     \
    "arena w=400 h=300\ncircle x=49.5 y=150 r=10 vx=100 mass=2\ncircle x=150 y=150 r=10 mass=2\n"  \
    "circle x=170 y=150 r=10 mass=2\ncircle x=190 y=150 r=10 mass=2\n"

static double speed_shown(const Session *session, carom_Id id) {
    carom_Sample body = {.id = id, .motion = stand_shown(session, id)};
    instant_rewind(&session->instant, &body, 1);
    return body.motion.velocity.x;
}

TEST(a_cradle_passes_the_blow_on_one_round_at_a_time) {
    Session session;
    const Instant *instant = &session.instant;
    stand_open(&session, CRADLE);
    for (carom_Id round = 1; round <= 3; round++) {
        assert_true(stand_step_impact(&session));
        assert_int_equal(instant->rounds, 3);
        assert_int_equal(instant->shown, round);
        assert_int_equal(session_impacts(&session), round);
        assert_near(instant->contacts.items[round - 1].impulse, 200, 1e-6);
        assert_near(session_time(&session), 0.805, 1e-9);
        for (carom_Id id = 1; id <= 4; id++) {
            assert_near(speed_shown(&session, id), id == round + 1 ? 100 : 0, 1e-6);
        }
    }
    assert_true(stand_step_impact(&session));
    assert_near(session_time(&session), 2.805, 1e-8);
    assert_false(instant_is_shared(instant));
    session_free(&session);
}

TEST(impacts_that_share_no_body_are_one_round) {
    Session session;
    stand_open(&session, "arena w=400 h=300\ncircle x=90.5 y=50 r=10 vx=-100\n"
                         "circle x=90.5 y=150 r=10 vx=-100\n");
    stand_step_impact(&session);
    assert_int_equal(session.instant.rounds, 1);
    assert_int_equal(session_impacts(&session), 2);
    session_free(&session);
}

TEST(running_on_or_an_edit_leaves_the_rounds_and_changes_no_bit) {
    Session session;
    Rig rig = rig_open(CRADLE);
    rig_run(&rig, 60, 49);
    for (int edited = 0; edited < 2; edited++) {
        stand_open(&session, CRADLE);
        stand_step_impact(&session);
        (edited ? session_edited : stand_step)(&session);
        assert_int_equal(session_impacts(&session), 3);
        assert_near(speed_shown(&session, 4), 100, 1e-6);
        assert_true(edited || carom_world_hash(session.sim.world) == carom_world_hash(rig.world));
        session_free(&session);
    }
    rig_close(&rig);
}

// Ball 1 enters sensor 2 after 0.805 s, and leaves it a second later.
static void open_sensor(Session *session) {
    stand_open(session, "arena w=400 h=300\ncircle x=69.5 y=150 r=10 vx=100\n");
    test_add(session->sim.world, (carom_Body){.type = CAROM_STATIC,
                                              .response = CAROM_SENSOR,
                                              .shape.radius = 40,
                                              .motion.position = {200, 150}});
}

TEST(a_step_stops_at_each_crossing_as_the_pair_report_foretold) {
    Session session;
    open_sensor(&session);
    for (int left = 0; left < 2; left++) {
        PairReport report;
        assert_true(pair_report_make(&report, session.sim.world, (carom_Id[]){1, 2}, 1.0 / 60));
        assert_int_equal(report.stage, PAIR_SENSED);
        assert_near(session_time(&session) + report.toi, 0.805 + left, 1e-6);
        assert_true(stand_step_impact(&session));
        assert_near(session_time(&session), 0.805 + left, 1e-6);
        assert_int_equal(session.instant.crossings.count, 1);
        assert_int_equal(session.instant.crossings.items->entered, !left);
    }
    session_free(&session);
}

TEST(a_crossing_is_marked_where_it_was_though_the_body_has_bounced_since) {
    Session session;
    open_sensor(&session);
    instruments_of(&session)->watch.impacts = true;
    session.hz = 0.25;
    stand_step(&session);
    const RecentImpacts *recent = &instruments_of(&session)->recent;
    assert_int_equal(recent->list.count, 3);
    assert_int_equal(recent->list.items[0].kind, RECENT_ENTRY);
    assert_near(recent->list.items[0].point.x, 160, 1e-4);
    assert_int_equal(recent->list.items[1].kind, RECENT_EXIT);
    assert_near(recent->list.items[1].movers[1].motion.position.x, 250, 1e-4);
    session_free(&session);
}

TEST(a_sensor_is_in_nobodys_way) {
    Session session;
    Random random = {1};
    open_sensor(&session);
    carom_World *world = session.sim.world;
    assert_int_equal(edit_add(world, (Vec2){210, 150}, &random), 3);
    assert_int_equal(pick_body_at(world, (Vec2){205, 150}, 4), 3);
    assert_int_equal(pick_body_at(world, (Vec2){175, 150}, 4), 2);
    assert_int_equal(edit_add(world, (Vec2){245, 195}, &random), 4); // in the corner of its box
    assert_int_equal(survey_take(world).false_positives[VOLUME_BOX], 0);
    session_free(&session);
}

RUN_TESTS(CASE(a_cradle_passes_the_blow_on_one_round_at_a_time),
          CASE(impacts_that_share_no_body_are_one_round),
          CASE(running_on_or_an_edit_leaves_the_rounds_and_changes_no_bit),
          CASE(a_step_stops_at_each_crossing_as_the_pair_report_foretold),
          CASE(a_crossing_is_marked_where_it_was_though_the_body_has_bounced_since),
          CASE(a_sensor_is_in_nobodys_way))
