// What each overlay draws. The table in overlays.c names them, and gives each its pen.
#pragma once

#include "view/kit/field.h"

// No overlay draws many more things than this, so that none can bring a large scene to a crawl.
enum { MARKS_MOST = 3000 };

// With more checks than this, those of one body are made to stand out.
enum { MARKS_FEW_CHECKS = 500 };

// Whether there are too many checks to draw a line for each.
static inline bool marks_checks_are_crowded(const carom_Search *logged) {
    return logged->log.count > MARKS_MOST;
}

// On one body, as a FieldVisit whose context is the pen.
void marks_circle(const Field *field, const carom_Sample *body, const Mover *mover,
                  const void *pen);
void marks_box(const Field *field, const carom_Sample *body, const Mover *mover, const void *pen);
void marks_oriented(const Field *field, const carom_Sample *body, const Mover *mover,
                    const void *pen);
void marks_hierarchy(const Field *field, const carom_Sample *body, const Mover *mover,
                     const void *pen);
void marks_velocity(const Field *field, const carom_Sample *body, const Mover *mover,
                    const void *pen);
void marks_tiles(const Field *field, const carom_Sample *body, const Mover *mover, const void *pen);

// From what the instruments have measured.
void marks_structure(const Field *field, Pen pen);
void marks_swept(const Field *field, Pen pen);
void marks_checks(const Field *field, Pen pen);
void marks_pairs(const Field *field, Pen pen);
void marks_impacts(const Field *field, Pen pen);
void marks_misses(const Field *field);
