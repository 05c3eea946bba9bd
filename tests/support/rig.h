// A scene with a tally of its run, for tests that run one.
#pragma once

#include "support/worlds.h"

typedef struct Rig {
    carom_World *world;
    carom_Caption caption;
    double time;
    double first_impact; // its time; NAN until there is one
    uint64_t impacts, jams;
} Rig;

// Takes the text of a scene, which must be valid.
Rig rig_open(const char *format, ...) PRINTF_LIKE(1);

// 400 by 300 px with some of everything: each shape, response and type, and filters. Odd seeds
// wrap.
Rig rig_busy(int seed);

void rig_run(Rig *rig, double hz, int steps);
void rig_close(Rig *rig);

// The world as the text of a scene, which the caller frees.
char *rig_text(const Rig *rig);

// Writes the world and reads it back, which must give the same bodies.
Rig rig_reloaded(const Rig *rig);

// The body must exist.
Motion rig_motion(const Rig *rig, carom_Id id);
void rig_set_motion(Rig *rig, carom_Id id, Motion motion);
