#include "system/file.h"
#include "base/record.h"
#include "base/stats.h"
#include "base/trig.h"
#include "support/check.h"

#include <sys/stat.h>
#include <unistd.h>

TEST(headings_match_the_c_library_and_right_angles_are_exact) {
    for (int step = -8000; step <= 8000; step++) {
        const double degrees = step * 0.137;
        const long double radians = (long double)degrees * 3.14159265358979323846264L / 180;
        assert_near(trig_heading(degrees).x, (double)cosl(radians), 4e-16);
        assert_near(trig_heading(degrees).y, (double)sinl(radians), 4e-16);
    }
    assert_true(trig_heading(90).x == 0 && trig_heading(90).y == 1);
    assert_true(trig_heading(-180 - 360e9).x == -1 && trig_heading(-180 - 360e9).y == 0);
}

TEST(numbers_read_back_exactly) {
    Random random = {1};
    for (int i = 0; i < 3000; i++) {
        const double value = ldexp(random_between(&random, -1, 1), i % 600 - 300);
        double back = 0;
        Error error;
        assert_true(number_parse(text_of(number_format(value).text), (Range){-INFINITY, INFINITY},
                                 &back, &error));
        assert_true(back == value);
    }
    assert_string_equal(number_format(0.1).text, "0.1");
    assert_string_equal(number_format(-0.0).text, "0");
    assert_string_equal(number_grouped(1002003).text, "1,002,003");
}

TEST(typed_text_stays_text_in_a_record) {
    static const char typed[] = "a\" b=1 # \\ voil\xC3\xA0 %s\\";
    char *line = NULL;
    size_t length = 0;
    FILE *file = must(open_memstream(&line, &length));
    fputs("score", file);
    record_write_string(file, "name", typed);
    fclose(file);
    RecordReader reader;
    Record record;
    Error error;
    char back[64];
    assert_true(record_reader_open(&reader, (Text){line, length}, &error) &&
                record_read(&reader, &record, &error));
    assert_true(record_string(&record, "name", back, sizeof back, &error));
    assert_string_equal(back, typed);
    assert_false(record_string(&record, "name", back, 5, &error));
    free(line);
}

TEST(text_is_handled_in_whole_characters) {
    char name[] = "Zo\xC3\xAB";
    Text text = text_after(text_of(name), 2);
    assert_int_equal(text_next_character(&text), 0xEB);
    text_delete_last(name);
    assert_string_equal(name, "Zo");
    for (int i = 0; i < 3; i++) {
        text_delete_last(name);
    }
    assert_string_equal(name, "");
    assert_string_equal(text_excerpt(text_of("\xC0\x80\xE2\x82")).text, "\\xC0\\x80\\xE2\\x82");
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

static void check_contents(const char *path, const char *wanted) {
    char *contents = read_file(path);
    assert_string_equal(contents, wanted);
    free(contents);
}

TEST(a_safe_file_changes_only_when_committed) {
    assert_int_equal(chdir(scratch_folder()), 0);
    write_file("real", "old", 3);
    assert_int_equal(symlink("real", "link"), 0);
    SafeFile file;
    Error error;
    for (int commit = 0; commit < 2; commit++) {
        assert_true(safe_file_open(&file, "link", &error));
        fputs("new", file.stream);
        fflush(file.stream);
        check_contents("real", "old");
        assert_true(!commit || safe_file_commit(&file, &error));
        safe_file_abandon(&file);
        assert_false(file_exists(file.temporary));
    }
    check_contents("real", "new");
    assert_false(safe_file_open(&file, "missing/file", &error));
    assert_contains(error.text, "missing/file: cannot write");
}

RUN_TESTS(CASE(headings_match_the_c_library_and_right_angles_are_exact),
          CASE(numbers_read_back_exactly), CASE(typed_text_stays_text_in_a_record),
          CASE(text_is_handled_in_whole_characters),
          CASE(a_tally_keeps_bounded_memory_and_exact_extremes),
          CASE(a_safe_file_changes_only_when_committed))
