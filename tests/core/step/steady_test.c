// This file supplies base/memory.h's functions, so the linker leaves out the real ones.

#include "system/memory.h"
#include "support/rig.h"

static size_t *allocations(void) {
    static size_t count;
    return &count;
}

static void *counted(void *block) {
    if (!block) {
        abort();
    }
    ++*allocations();
    return block;
}

void *memory_zeroed(size_t count, size_t item_size) {
    return counted(calloc(count + 1, item_size));
}

void *memory_resize(void *block, size_t count, size_t item_size) {
    return counted(realloc(block, (count + 1) * item_size));
}

TEST(a_steady_tick_allocates_nothing) {
    Rig rig =
        rig_open("arena w=1280 h=1280\nswarm count=5000 r=3 r_max=6 speed=45 speed_max=135\n");
    rig_run(&rig, 60, 200);
    const size_t before = *allocations();
    assert_true(before > 0);
    rig_run(&rig, 60, 300);
    assert_int_equal(*allocations(), before);
    rig_close(&rig);
}

RUN_TESTS(CASE(a_steady_tick_allocates_nothing))
