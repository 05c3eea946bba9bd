// Seeded random shapes.
#pragma once

#include "base/motion.h"
#include "base/outline.h"

// Prepared, with up to 64 corners between (0, 0) and (12, 12), and as awkward as chance makes it.
Outline test_random_outline(Random *random);

typedef enum TestShape { TEST_CIRCLE, TEST_BOX, TEST_STICK, TEST_ROCK, TEST_SHAPES } TestShape;

// With this bounding radius. The caller releases it.
Shape test_random_shape(TestShape kind, double radius, Random *random);

Shape test_polygon(const Outline *outline);
