#include "game/aim_line.h"

// A leg keeps references to its shapes, since its body may break, or exist only in the copy.
static void retain_shapes(const AimLeg *leg) {
    carom_shape_retain(leg->first.shape);
    carom_shape_retain(leg->last.shape);
}

void aim_line_begin_leg(AimLine *line, const Entity *entity, Mover mover, uint64_t tick) {
    AimLeg *leg = &line->legs[line->leg_count++];
    *leg = (AimLeg){entity->id, entity->kind, mover, mover, line->points.count, 1};
    retain_shapes(leg);
    array_push(&line->points, (AimPoint){mover.motion.position, mover.motion.angle, tick, false});
}

void aim_line_extend(AimLine *line, const Arena *arena, Mover mover, uint64_t tick) {
    AimLeg *leg = &line->legs[line->leg_count - 1];
    const Vec2 before = line->points.items[line->points.count - 1].position;
    const Vec2 position = arena_nearest_image(arena, mover.motion.position, before);
    array_push(&line->points, (AimPoint){position, mover.motion.angle, tick, false});
    leg->count++;
    carom_shape_retain(mover.shape);
    carom_shape_release(leg->last.shape);
    leg->last = mover;
}

void aim_line_trim(AimLine *line, uint64_t tick) {
    for (AimLeg *leg = line->legs; leg < line->legs + line->leg_count; leg++) {
        while (leg->count && line->points.items[leg->start].tick < tick) {
            leg->start++;
            leg->count--;
        }
    }
}

void aim_line_clear(AimLine *line) {
    for (int i = 0; i < line->leg_count; i++) {
        carom_shape_release(line->legs[i].first.shape);
        carom_shape_release(line->legs[i].last.shape);
    }
    line->points.count = 0;
    *line = (AimLine){.points = line->points};
}

void aim_line_copy(AimLine *copy, const AimLine *line) {
    aim_line_clear(copy);
    const AimLine old = *copy;
    *copy = *line;
    copy->points = old.points;
    array_copy(&copy->points, &line->points);
    for (int i = 0; i < line->leg_count; i++) {
        retain_shapes(&line->legs[i]);
    }
}

void aim_line_free(AimLine *line) {
    aim_line_clear(line);
    array_free(&line->points);
}
