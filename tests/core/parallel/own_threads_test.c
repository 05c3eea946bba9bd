#include "core/parallel/own_threads.h"
#include "support/check.h"
#include "support/os.h"

#include <stdatomic.h>

enum { PATIENCE_MS = 20000 };

typedef struct Meeting {
    int expected;
    atomic_int arrived, met;
} Meeting;

// No task can end until all have begun, which takes a thread for each.
static void meet(void *argument, int index) {
    Meeting *meeting = argument;
    meeting->arrived++;
    for (int waited = 0; meeting->arrived < meeting->expected && waited < PATIENCE_MS; waited++) {
        pause_for(1);
    }
    meeting->met += meeting->arrived == meeting->expected ? 1 << index : 0;
}

TEST(tasks_run_side_by_side_and_each_runs_once) {
    OwnThreads *own = must(own_threads_create((Allocator){0}));
    for (int round = 0; round < 12; round++) {
        Meeting meeting = {.expected = 1 + round % 4};
        own_threads_run(own, meet, &meeting, meeting.expected);
        assert_int_equal(meeting.met, (1 << meeting.expected) - 1);
    }
    own_threads_destroy(own);
}

RUN_TESTS(CASE(tasks_run_side_by_side_and_each_runs_once))
