// What can be shown over and beside a world. One table gives each its name, legend and drawing.
#pragma once

#include "lab/instruments.h"
#include "view/kit/field.h"

typedef enum Overlay {
    OVERLAY_STRUCTURE,
    OVERLAY_CIRCLES,
    OVERLAY_BOXES,
    OVERLAY_ORIENTED,
    OVERLAY_HIERARCHY,
    OVERLAY_SWEPT,
    OVERLAY_VELOCITIES,
    OVERLAY_TILES,
    OVERLAY_CHECKS,
    OVERLAY_PAIRS,
    OVERLAY_IMPACTS,
    // These are panels, and draw nothing on the world.
    OVERLAY_FUNNEL,
    OVERLAY_PLOTS,
    OVERLAY_COMPARE,
    OVERLAY_SPLIT,
    OVERLAYS,
} Overlay;

// A bit for each overlay.
typedef unsigned OverlaySet;

static inline bool overlays_has(OverlaySet set, Overlay overlay) {
    return set >> (unsigned)overlay & 1U;
}

// As --overlay and a scene's setup spell it.
const char *overlays_name(Overlay overlay);

// Reads names with commas between them.
bool overlays_parse(Text names, OverlaySet *set, Error *error);

// What a session must measure for these to be drawn.
Watch overlays_watch(OverlaySet set);

// Draws those that go under the bodies, or those that go over them.
void overlays_draw(const Field *field, OverlaySet set, bool under);

// Lays the legend out from the top of the rectangle, and returns its height. Without a list it only
// measures.
double overlays_legend(DrawList *list, Rect rect, const Session *session, OverlaySet set,
                       Paint paint);
