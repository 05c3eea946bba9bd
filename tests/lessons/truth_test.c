// Moves every control of every page at random, and checks that each comparison and equation that
// the page prints is true of the numbers as they are printed.

#include "base/random.h"
#include "lessons/arithmetic.h"
#include "lessons/figure/live_page.h"
#include "lessons/lessons.h"
#include "support/check.h"

enum { MOVES = 300, MOVES_WITH_NO_SUMS = 12, HALVINGS = 9 };

typedef enum Relation { EQUAL, ABOUT, AT_MOST, BELOW_IT, ABOVE_IT, RELATIONS } Relation;

static const char *const signs[RELATIONS] = {"=", "≈", "≤", "<", ">"};

typedef struct Tally {
    int checked, wrong;
    unsigned comparisons; // a hash of their signs, which changes where a verdict does
} Tally;

// "≈" allows 2%, or two in the last digit, since what goes into a sum is rounded too.
static bool holds(double left, Relation relation, double right, double last_place) {
    const double excess = fabs(left - right) < 1e-9 ? 0 : left - right;
    switch (relation) {
    case EQUAL:
        return excess == 0;
    case ABOUT:
        return fabs(excess) <= real_max(2 * last_place, 0.02 * fabs(right));
    case AT_MOST:
        return excess <= 0;
    default:
        return relation == BELOW_IT ? excess < 0 : excess > 0;
    }
}

static Relation take_relation(Reader *reader) {
    Relation relation = 0;
    while (relation < RELATIONS && !take(reader, signs[relation])) {
        relation++;
    }
    return relation;
}

// A sum may start the line, or follow a relation or a stop.
static void check_line(Tally *tally, const char *markup) {
    const Words words = words_parse(markup, COLOR_TEXT);
    Reader reader = {.at = words.text};
    double left = read_sum(&reader);
    while (*reader.at) {
        const Relation relation = take_relation(&reader);
        if (relation == RELATIONS) {
            const bool stops = *reader.at && strchr(":?,", *reader.at++);
            left = stops ? read_sum(&reader) : NAN;
            continue;
        }
        const double right = read_sum(&reader);
        if (!isnan(left) && !isnan(right)) {
            tally->checked++;
            tally->wrong += !holds(left, relation, right, reader.last_place);
            tally->comparisons = 7 * tally->comparisons + (relation >= AT_MOST ? relation : 0);
        }
        left = right;
    }
}

static void expect_true(Tally *tally, const LivePage *live, const char *line) {
    check_line(tally, line);
    if (tally->wrong) {
        fail_msg("\"%s\" prints: %s", live->page->title, words_parse(line, COLOR_TEXT).text);
    }
}

static Tally move_and_check(LivePage *live, int control, Vec2 value) {
    Tally tally = {0};
    live_page_set(live, control, value);
    ARRAY_EACH (const Phrase, line, &live->formula) {
        expect_true(&tally, live, line->text);
    }
    ARRAY_EACH (const Callout, label, &live->labels) {
        expect_true(&tally, live, label->text.text);
    }
    return tally;
}

// Rounding does its harm where a verdict changes, so a move that changes one is halved towards it.
static int drag_at_random(LivePage *live, Random *random) {
    const int control = (int)random_below(random, (uint32_t)live->controls.count);
    const Rect range = live->controls.items[control].range;
    Vec2 from = live->controls.items[control].value;
    Vec2 to = vec2_add(range.min, random_point(random, rect_size(range)));
    const Tally before = move_and_check(live, control, from);
    const Tally after = move_and_check(live, control, to);
    for (int i = 0; i < HALVINGS && before.comparisons != after.comparisons; i++) {
        const Vec2 middle = vec2_lerp(from, to, 0.5);
        const bool same = move_and_check(live, control, middle).comparisons == before.comparisons;
        *(same ? &from : &to) = middle;
    }
    return before.checked + after.checked;
}

TEST(every_page_prints_only_what_is_true) {
    int pages_with_sums = 0;
    for (size_t i = 0; lessons[i]; i++) {
        for (int page = 0; page < lessons[i]->page_count; page++) {
            Random random = {1};
            LivePage live;
            live_page_open(&live, &lessons[i]->pages[page]);
            int checked = 0;
            for (int move = 0; move < (checked ? MOVES : MOVES_WITH_NO_SUMS); move++) {
                checked += drag_at_random(&live, &random);
            }
            pages_with_sums += checked > 0;
            live_page_close(&live);
        }
    }
    assert_in_range(pages_with_sums, 35, 1000);
}

TEST(the_check_tells_true_from_false) {
    static const char *const pairs[][2] = {
        {"A.left ≤ B.right?  no: 240 > 175", "A.left ≤ B.right? yes: 240 ≤ 175"},
        {"{y:150.02} > 90 + 60, so they are apart", "{y:150.0} > 90 + 60, so they are apart"},
        {"100² ≈ 99² + 17²", "100² = 99² + 17²"},
        {"sooner = √(140² - 90²) ≈ 107", "sooner = √(140² - 90²) ≈ 117"},
        {"51 / 6780 ≈ 7.5 ms into tick 3", "51 / 6780 ≈ 7.5 px"},
        {"n × (n - 1) ÷ 2 = 50 × 49 ÷ 2 = 1,225", "Grid: 2 cells × 3 = 7 checks"},
        {"distance 80.2 > radii 56.1 + 24", "distance 80.1 > radii 56.1 + 24"}};
    for (size_t i = 0; i < 2 * COUNT_OF(pairs); i++) {
        Tally tally = {0};
        check_line(&tally, pairs[i / 2][i % 2]);
        assert_int_equal(tally.checked, 1);
        assert_int_equal(tally.wrong, i % 2);
    }
}

RUN_TESTS(CASE(the_check_tells_true_from_false), CASE(every_page_prints_only_what_is_true))
