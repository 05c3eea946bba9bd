// The table that flags, links and setups share.

#include "support/check.h"
#include "view/lab/view_options.h"

static ViewOptions of_setup(const char *words) {
    ViewOptions options = {0};
    for (Text rest = text_of(words); rest.length;) {
        assert_true(view_options_read_word(&options, text_split(&rest, ' '), NULL));
    }
    return options;
}

TEST(every_keyed_option_is_written_as_it_is_read) {
    static const char *const values[VIEW_OPTIONS] = {"boxes,pairs", "sap", "rewind", "12.5", "30"};
    ViewOptions options = {0};
    for (ViewOption option = 0; option < VIEW_OPTIONS; option++) {
        assert_int_equal(!values[option], !view_option_key(option));
        if (values[option]) {
            assert_false(view_options_read(&options, option, text_of("-1"), NULL));
            assert_false(options.given >> option & 1U);
            assert_true(view_options_read(&options, option, text_of(values[option]), NULL));
            assert_string_equal(view_options_write(&options, option).text, values[option]);
        }
    }
}

TEST(a_setup_needs_no_keys_and_its_grid_is_the_broad_phase) {
    ViewOptions options = of_setup("GRID slow side discrete boxes slow pairs");
    assert_string_equal(options.broad->name, "grid");
    assert_int_equal(options.overlays, 1U << OVERLAY_BOXES | 1U << OVERLAY_PAIRS);
    assert_int_equal(options.resolver, CAROM_DISCRETE);
    assert_int_equal(options.paint, PAINT_SIDE);
    assert_int_equal(options.slowness, 2);
    Error error;
    assert_false(view_options_read_word(&options, text_of("60"), &error));
    assert_contains(error.text, "a resolver (exact, rewind or discrete)");
}

TEST(a_later_choice_wins_even_if_it_is_the_default) {
    ViewOptions options = of_setup("sap discrete boxes");
    const ViewOptions later = of_setup("exact none");
    view_options_apply(&options, &later);
    assert_string_equal(options.broad->name, "sap");
    assert_int_equal(options.resolver, CAROM_EXACT);
    assert_int_equal(options.overlays, 0);
    assert_near(view_options_hz(&options), 60, 0);
}

RUN_TESTS(CASE(every_keyed_option_is_written_as_it_is_read),
          CASE(a_setup_needs_no_keys_and_its_grid_is_the_broad_phase),
          CASE(a_later_choice_wins_even_if_it_is_the_default))
