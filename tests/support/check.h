// cmocka, and the few assertions that it lacks.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/array.h"
#include "base/text.h"
#include "base/vec2.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

#define CASE(name) cmocka_unit_test(name)

#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, wanted, within)                                                         \
    assert_between(value, (wanted) - (within), (wanted) + (within))
#define assert_at_most(value, high) assert_between(value, -INFINITY, high)
#define assert_at_least(value, low) assert_between(value, low, INFINITY)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line);
void check_contains(const char *text, const char *part, const char *file, int line);

// Fails the test on NULL, and tells the static analyser so.
void *must(void *pointer) __attribute__((returns_nonnull));

// A new empty folder inside the build folder.
const char *scratch_folder(void);

void write_file(const char *path, const char *contents, size_t length);

// The whole file as a string, which the caller frees.
char *read_file(const char *path);
