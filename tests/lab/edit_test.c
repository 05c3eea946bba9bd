// Changing and saving a session's world, at whatever instant the picture shows.

#include "base/text.h"
#include "lab/edit.h"
#include "lab/stand.h"
#include "support/oracle.h"

TEST(adding_doubling_and_halving_leave_no_overlap) {
    for (int edges = CAROM_WALLS; edges <= CAROM_WRAP; edges++) {
        Session session;
        Random random = {1};
        stand_open(&session,
                   text_format("arena w=500 h=400 edges=%s\nbox x=250 y=200 w=90 h=60 mass=fixed\n"
                               "swarm count=20 shape=mixed r=8 r_max=16 speed=200 spin=200\n",
                               edges == CAROM_WRAP ? "wrap" : "walls")
                       .text);
        carom_World *world = session.sim.world;
        stand_frame(&session, 0.095);
        assert_int_equal(edit_double(world, &random), 20);
        edit_halve(world);
        assert_int_equal(carom_body_count(world), 21);
        assert_int_equal(edit_add(world, (Vec2){250, 200}, &random), 0);
        assert_int_equal(edit_add(world, (Vec2){-50, 200}, &random), 0);
        for (int i = 0; i < 60; i++) {
            edit_add(world, random_point(&random, (Vec2){500, 400}), &random);
        }
        assert_between((double)carom_body_count(world), 40, 81);
        for (int i = 0; i < 4; i++) { // until there is no room for every copy
            edit_double(world, &random);
            assert_at_most(oracle_worst_overlap(world), 0.01);
        }
        session_free(&session);
    }
}

TEST(a_body_can_be_added_to_an_empty_arena) {
    Rig rig = rig_open("arena w=300 h=300");
    Random random = {1};
    assert_int_equal(edit_double(rig.world, &random), 0);
    assert_int_equal(edit_add(rig.world, (Vec2){150, 150}, &random), 1);
    rig_close(&rig);
}

TEST(marking_the_sides_changes_nothing_that_a_scene_stores) {
    Rig rig = rig_open(HEAD_ON);
    carom_World *before = test_copy(rig.world);
    edit_tag_sides(rig.world);
    assert_int_equal(test_body(rig.world, 1).tag, EDIT_LEFT_TAG);
    assert_int_equal(test_body(rig.world, 2).tag, 0);
    assert_same_bodies(rig.world, before);
    carom_world_destroy(before);
    rig_close(&rig);
}

// An edit that no other body notices.
static void add_a_bystander(Session *session, Vec2 position) {
    test_add(session->sim.world, (carom_Body){.shape.radius = 1, .motion.position = position});
    session_edited(session);
}

static Motion saved_motion(const Session *session, carom_Id id) {
    Rig saved = rig_reloaded(&(Rig){.world = session->sim.world});
    const Motion motion = rig_motion(&saved, id);
    rig_close(&saved);
    return motion;
}

TEST(an_edit_at_an_impact_counts_it_once) {
    Session session;
    stand_open(&session, HEAD_ON);
    stand_step_impact(&session);
    add_a_bystander(&session, (Vec2){10, 10});
    stand_step(&session);
    assert_near(stand_shown(&session, 2).velocity.x, 100, 1e-9);
    assert_int_equal(session.sim.impacts, 1);
    session_free(&session);
}

TEST(an_edit_or_a_save_keeps_a_bullet_that_is_still_in_the_picture) {
    Session session;
    stand_open(&session, TUNNEL);
    stand_frame(&session, 0.005);
    add_a_bystander(&session, (Vec2){10, 10});
    assert_near(saved_motion(&session, 1).position.x, 130, 1e-9);
    stand_frame(&session, 0.005);
    assert_false(carom_body_get(session.sim.world, 1, &(carom_Body){0}, NULL));
    assert_int_equal(session.sim.impacts, 1);
    session_free(&session);
}

// The ball exactly fills its channel, so it is held from its first impact to the end of each tick.
TEST(a_body_that_is_held_keeps_its_velocity_through_a_save_or_an_edit) {
    Session session;
    stand_open(&session, "arena w=20 h=600\ncircle x=10 y=100 r=10 vx=5 vy=3 mass=1\n");
    stand_frame(&session, 0.005);
    assert_int_equal(carom_world_stats(session.sim.world).jams, 1);
    assert_near(fabs(saved_motion(&session, 1).velocity.x), 5, 1e-9);
    assert_near(saved_motion(&session, 1).velocity.y, 3, 1e-9);
    add_a_bystander(&session, (Vec2){10, 500});
    stand_step(&session);
    assert_near(fabs(stand_shown(&session, 1).velocity.x), 5, 1e-9);
    assert_near(stand_shown(&session, 1).velocity.y, 3, 1e-9);
    assert_near(test_body(session.sim.world, 1).mass, 1, 0);
    session_free(&session);
}

TEST(a_save_after_a_step_keeps_the_bounce_under_every_resolver) {
    for (int resolver = 0; session_resolver_names[resolver]; resolver++) {
        Session session;
        stand_open(&session, HEAD_ON);
        session.options.resolver = (carom_Resolver)resolver;
        stand_run(&session, 60);
        stand_step(&session);
        assert_int_equal(session.sim.impacts, 1);
        assert_near(saved_motion(&session, 1).velocity.x, 0, 1e-9);
        assert_near(saved_motion(&session, 2).velocity.x, 100, 1e-9);
        session_free(&session);
    }
}

RUN_TESTS(CASE(adding_doubling_and_halving_leave_no_overlap),
          CASE(a_body_can_be_added_to_an_empty_arena),
          CASE(marking_the_sides_changes_nothing_that_a_scene_stores),
          CASE(an_edit_at_an_impact_counts_it_once),
          CASE(an_edit_or_a_save_keeps_a_bullet_that_is_still_in_the_picture),
          CASE(a_body_that_is_held_keeps_its_velocity_through_a_save_or_an_edit),
          CASE(a_save_after_a_step_keeps_the_bounce_under_every_resolver))
