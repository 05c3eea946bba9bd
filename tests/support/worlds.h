// Reading, changing and comparing worlds, where a failed call should fail the test.
#pragma once

#include "base/motion.h"
#include "support/check.h"

// Compares the arenas and every field of every body but its tag, outlines and tiles included.
void assert_same_bodies(const carom_World *a, const carom_World *b);

typedef struct TestBodies {
    carom_Body *items; // which the caller frees
    size_t count;
} TestBodies;

// In order of id.
TestBodies test_bodies(const carom_World *world);

carom_Body test_body(const carom_World *world, carom_Id id);
carom_Id test_add(carom_World *world, carom_Body body);
void test_set(carom_World *world, carom_Body body);
void test_set_options(carom_World *world, carom_Options options);

// Begins a tick, and runs it as far as `time`.
void test_step_to(carom_World *world, double seconds, double time);

// The caller releases the shape, and destroys the copy.
Shape test_shape(carom_ShapeDef def);
carom_World *test_copy(const carom_World *world);
