#include "support/laws.h"

#include "support/oracle.h"

Totals totals_of(const carom_World *world) {
    const TestBodies bodies = test_bodies(world);
    const Vec2 gravity = carom_world_def(world).gravity;
    Totals sum = {.energy = carom_world_energy(world)};
    ARRAY_EACH (const carom_Body, body, &bodies) {
        if (body->type == CAROM_DYNAMIC) {
            sum.mass += body->mass;
            sum.momentum = vec2_step(sum.momentum, body->motion.velocity, body->mass);
            sum.energy -= body->mass * vec2_dot(gravity, body->motion.position) * !body->no_gravity;
            sum.fastest = fmax(sum.fastest, vec2_length(body->motion.velocity));
        }
    }
    free(bodies.items);
    return sum;
}

static const char *broken_law(const Rig *rig, Laws laws, Totals start, Totals before, Totals now) {
    const double energy = 1e-11 * fabs(start.energy);
    const double momentum = 1e-8 * sqrt(2 * start.mass * fabs(start.energy));
    if (laws.momentum && !(vec2_distance(now.momentum, start.momentum) <= momentum)) {
        return "the momentum changed";
    }
    if (laws.energy && !(now.energy <= before.energy + energy)) {
        return "the energy rose";
    }
    if (laws.elastic && !(now.energy >= before.energy - 1e3 * energy)) {
        return "the energy fell";
    }
    return laws.overlap > 0 && oracle_worst_overlap(rig->world) > laws.overlap ? "bodies overlap"
                                                                               : NULL;
}

void run_lawfully(Rig *rig, int ticks, Laws laws) {
    char *scene = rig_text(rig);
    const Totals start = totals_of(rig->world);
    Totals before = start;
    for (int tick = 1; tick <= ticks; tick++) {
        rig_run(rig, 60, 1);
        const Totals now = totals_of(rig->world);
        const char *fault = broken_law(rig, laws, start, before, now);
        if (fault) {
            fputs(scene, stderr);
            fail_msg(
                "tick %d: %s; the energy went from %.15g to %.15g, and the momentum moved by %g",
                tick, fault, before.energy, now.energy,
                vec2_distance(now.momentum, start.momentum));
        }
        before = now;
    }
    free(scene);
}
