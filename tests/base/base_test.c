#include "base/random.h"
#include "base/record.h"
#include "base/trig.h"
#include "support/check.h"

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

RUN_TESTS(CASE(headings_match_the_c_library_and_right_angles_are_exact),
          CASE(numbers_read_back_exactly), CASE(typed_text_stays_text_in_a_record),
          CASE(text_is_handled_in_whole_characters))
