// debug.h: the narrow phase and bounding volumes, on their own.

#include "core/narrow/separation.h"
#include "core/narrow/toi.h"

carom_Separation carom_mover_separation(const carom_Mover *a, const carom_Mover *b) {
    return separation_of(a, b);
}

double carom_mover_toi(const carom_Mover *a, const carom_Mover *b, double seconds) {
    const Toi toi = toi_decide(a, b, real_clamp(seconds, 0, 1e100), (Joins){0});
    return toi.outcome == TOI_HIT ? toi.time : INFINITY;
}

size_t carom_trace_separation(const carom_Mover *a, const carom_Mover *b, double margin,
                              carom_Test *tests, size_t capacity) {
    Tracer tracer = {.movers = {a, b}, .tests = tests, .capacity = capacity};
    separation_traced(a, b, real_max(margin, 0), &tracer);
    return tracer.count;
}

size_t carom_trace_toi(const carom_Mover *a, const carom_Mover *b, double seconds,
                       carom_Test *tests, size_t capacity) {
    Tracer tracer = {.movers = {a, b}, .tests = tests, .capacity = capacity};
    toi_traced(a, b, real_clamp(seconds, 0, 1e100), (Joins){0}, &tracer);
    return tracer.count;
}

carom_Rect carom_mover_box(const carom_Mover *mover, double seconds) {
    return mover_swept_box(mover, seconds);
}

carom_Obb carom_mover_obb(const carom_Mover *mover) {
    return mover_obb(mover);
}

carom_Bvh carom_shape_bvh(carom_Shape shape) {
    return shape.compound ? (carom_Bvh){shape.compound->nodes.items, shape.compound->nodes.count}
                          : (carom_Bvh){0};
}
