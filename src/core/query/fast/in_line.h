// A shortcut for cast.c. Most of what is in the box around a slanting path is nowhere near its
// line.
#pragma once

#include "core/query/nearby.h"

// Drops the candidates whose bounding circles the probe would miss. It drops none if a compound
// might be hit, since those beside it may bury its edges.
static inline void keep_only_in_line(Queries *queries, const Mover *probe, Rect area) {
    const World *world = queries->world;
    const Arena *arena = &world->arena;
    const Vec2 path = probe->motion.velocity;
    // A body with a longer reach than this may have two images in the area.
    const Vec2 room = vec2_sub(arena->size, rect_size(area));
    const double longest = arena->edges == CAROM_WRAP ? real_min(room.x, room.y) / 2 : INFINITY;
    CandidateList *candidates = &queries->candidates;
    ARRAY_EACH (const Candidate, candidate, candidates) {
        body_prefetch(&world->bodies.items[candidate->b]);
    }
    // Each verdict is left in place of the asker, with no branch, since none could be guessed.
    bool compounds = probe->shape.compound;
    ARRAY_EACH (Candidate, candidate, candidates) {
        const Body *body = &world->bodies.items[candidate->b];
        Vec2 centre = world_motion(world, body).position;
        if (arena->edges == CAROM_WRAP) {
            centre = arena_nearest_image(arena, centre, rect_centre(area));
        }
        const double reach = body->mover.shape.radius + probe->shape.radius + TOUCH_TANGLE;
        const double miss = vec2_cross(vec2_sub(centre, probe->motion.position), path);
        candidate->a = (unsigned)(miss * miss <= reach * reach * vec2_dot(path, path)) |
                       (unsigned)(reach >= longest);
        compounds |= candidate->a & (unsigned)(body->mover.shape.compound != NULL);
    }
    size_t kept = 0;
    for (size_t i = 0; i < candidates->count && !compounds; i++) {
        const Candidate candidate = candidates->items[i];
        candidates->items[kept] = candidate;
        kept += candidate.a;
    }
    candidates->count = compounds ? candidates->count : kept;
}
