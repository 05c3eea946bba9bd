// A scene with its physics, for tests that run one.
#pragma once

#include "physics/physics.h"
#include "scene/scene.h"
#include "support/check.h"

typedef struct Rig {
    Scene scene;
    Physics physics;
    double time;
    double first_impact; // its time; NAN until there is one
    uint64_t impacts, jams;
} Rig;

// Takes the text of a scene, which must be valid.
Rig rig_open(const char *format, ...) PRINTF_LIKE(1);
void rig_run(Rig *rig, double hz, int steps);
void rig_close(Rig *rig);

// The body must exist.
Motion *rig_motion(const Rig *rig, uint32_t id);

Vec2 rig_momentum(const Rig *rig);
