// Events come out in one order, whatever order a broad phase found them in.

#include "core/api/handle.h"
#include "support/rig.h"

TEST(ties_are_broken_by_ids_and_then_by_periodic_image) {
    static const struct {
        double time;
        Candidate pair;
    } ordered[] = {{0.25, {1, 2, {0, 0}}}, {0.5, {0, 1, {1, -1}}}, {0.5, {0, 1, {-1, 0}}},
                   {0.5, {0, 1, {0, 0}}},  {0.5, {0, 1, {-1, 1}}}, {0.5, {0, 2, {0, -1}}},
                   {0.5, {1, 2, {-1, -1}}}};
    const size_t count = COUNT_OF(ordered);
    Rig rig = rig_open("arena w=90 h=90 edges=wrap\nswarm count=3 r=1\n");
    const World *world = &rig.world->stepper.world;
    EventQueue queue = {0};
    // Each stride is another order of arrival. Those before `early` are sorted, the rest heaped.
    for (size_t trial = 0; trial < (count - 1) * count; trial++) {
        const size_t stride = 1 + trial / count;
        const size_t early = trial % count;
        event_queue_clear(&queue);
        for (size_t i = 0; i < count; i++) {
            if (i == early) {
                event_queue_start(&queue, world->allocator, 1);
            }
            const size_t pick = i * stride % count;
            const Event event = event_of_pair(world, ordered[pick].pair, ordered[pick].time);
            event_queue_add(&queue, world, &event);
        }
        for (size_t i = 0; i < count; i++) {
            Event event;
            assert_true(event_queue_next(&queue, world, 1, &event));
            assert_int_equal(event.slots[0], ordered[i].pair.a);
            assert_int_equal(event.slots[1], ordered[i].pair.b);
            assert_memory_equal(&event.image, &ordered[i].pair.image, sizeof event.image);
        }
    }
    event_queue_free(&queue, world->allocator);
    rig_close(&rig);
}

RUN_TESTS(CASE(ties_are_broken_by_ids_and_then_by_periodic_image))
