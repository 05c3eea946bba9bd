#include "support/rig.h"

Rig rig_open(const char *format, ...) {
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    assert_in_range(vsnprintf(text, sizeof text, format, arguments), 0, sizeof text - 1);
    va_end(arguments);
    Rig rig = {.first_impact = NAN};
    Error error;
    if (!scene_parse(&rig.scene, "test", text_of(text), &error)) {
        fail_msg("%s", error.text);
    }
    return rig;
}

void rig_run(Rig *rig, double hz, int steps) {
    for (int i = 0; i < steps; i++) {
        Error error;
        if (!physics_tick(&rig->physics, &rig->scene.world, 1 / hz, &error)) {
            fail_msg("%s", error.text);
        }
        if (!rig->impacts && rig->physics.impacts.count) {
            rig->first_impact = rig->time + rig->physics.impacts.items[0].time;
        }
        rig->time += 1 / hz;
        rig->impacts += rig->physics.impacts.count;
        rig->jams += rig->physics.report.jams;
    }
}

void rig_close(Rig *rig) {
    physics_free(&rig->physics);
    world_free(&rig->scene.world);
}

Motion *rig_motion(const Rig *rig, uint32_t id) {
    Body *body = must(world_find(&rig->scene.world, id));
    return &body->mover.motion;
}

Vec2 rig_momentum(const Rig *rig) {
    Vec2 sum = {0, 0};
    ARRAY_EACH (const Body, body, &rig->scene.world.bodies) {
        sum = vec2_step(sum, body->mover.motion.velocity, body->mass);
    }
    return sum;
}
