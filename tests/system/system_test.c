#include "support/check.h"
#include "support/os.h"
#include "system/clock.h"
#include "system/memory_stream.h"
#include "system/scenes.h"
#include "system/tally.h"

TEST(every_built_in_scene_loads_and_has_a_caption) {
    assert_true(scene_builtin(0).text[0]);
    for (size_t i = 0; scene_builtin(i).text[0]; i++) {
        carom_Scene scene = {0};
        Error error;
        if (!scene_load(&scene, scene_builtin(i).text, &error)) {
            fail_msg("%s", error.text);
        }
        assert_true(scene.caption.title[0] && scene.caption.text[0]);
        carom_world_destroy(scene.world);
    }
}

TEST(a_tally_keeps_bounded_memory_and_exact_extremes) {
    Tally tally = {0};
    for (int i = 1; i <= 200000; i++) {
        tally_add(&tally, i);
    }
    const Stats stats = tally_stats(&tally);
    assert_near(stats.mean, 100000.5, 0);
    assert_near(stats.max, 200000, 0);
    assert_near(stats.p50, 100000, 2000);
    assert_near(stats.p99, 198000, 500);
    assert_in_range(tally.kept.count, 1, 65536);
    tally_free(&tally);
}

TEST(the_clock_advances_in_fine_steps) {
    const double start = clock_seconds();
    pause_for(30);
    assert_between(clock_seconds() - start, 0.01, 100);
    assert_between(clock_step(), 1e-12, 0.02);
}

TEST(dates_go_on_past_2038) {
    assert_in_range(clock_date(), 20250101, 99991231);
    // Noon in UTC, which is within a day of every time zone.
    assert_in_range(clock_local_date(1800014400), 20270115, 20270116);
    assert_in_range(clock_local_date(4103697600), 21000115, 21000116);
}

TEST(a_memory_stream_keeps_every_byte) {
    const size_t lines = 30000;
    MemoryStream memory;
    assert_true(memory_stream_open(&memory));
    for (size_t i = 0; i < lines; i++) {
        fputs("a\x1A\n", memory.stream);
    }
    char *text = must(memory_stream_close(&memory));
    assert_int_equal(memory.length, 3 * lines);
    assert_string_equal(text + memory.length - 3, "a\x1A\n");
    free(text);
}

RUN_TESTS(CASE(every_built_in_scene_loads_and_has_a_caption),
          CASE(a_tally_keeps_bounded_memory_and_exact_extremes),
          CASE(the_clock_advances_in_fine_steps), CASE(dates_go_on_past_2038),
          CASE(a_memory_stream_keeps_every_byte))
