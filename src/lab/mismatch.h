// Finds the pairs that a broad phase gets wrong, for whoever is writing one.
#pragma once

#include "base/text.h"
#include "system/memory.h"

#include <carom/debug.h>

enum { MISMATCHES_KEPT = 1000 };

typedef enum MismatchKind {
    MISMATCH_MISSED,
    MISMATCH_EXTRA,
    MISMATCH_TWICE,
    MISMATCH_LATER // its first search was right, but it missed the pair later in the tick
} MismatchKind;

typedef struct Mismatch {
    MismatchKind kind;
    carom_Pair items;    // of the search
    carom_Aabb boxes[2]; // around their paths
} Mismatch;

// One method, at work on its own copy of a world.
typedef struct AuditSide {
    const carom_BroadMethod *method;
    carom_World *world;
    carom_Broad *broad;
    carom_Search search;
    ARRAY(uint64_t) pairs; // in order, each with its lesser item in the high half
} AuditSide;

// Checks a suspect against the default method. Ready to use when zeroed.
typedef struct Audit {
    AuditSide right, suspect;
    size_t count;         // of the mismatches in the tick that was last checked
    ARRAY(Mismatch) kept; // the first of them
    carom_Id ids[2];      // of the very first's bodies; 0 if they are not known
} Audit;

// Checks the tick that would start now, on copies of the world. The mismatch nearest the middle of
// the arena is put first, as the easiest to see.
void audit_tick(Audit *audit, const carom_World *world, const carom_BroadMethod *suspect,
                double seconds);
void audit_free(Audit *audit);

// Its first mismatch, such as "mine missed the pair of bodies 7 and 8".
Phrase audit_describe(const Audit *audit);

// Runs copies of the world until the suspect goes wrong. Says how, and in which tick, from 1.
Phrase mismatch_describe(const carom_World *world, carom_Options options,
                         const carom_BroadMethod *suspect, double tick_seconds, uint64_t ticks);
