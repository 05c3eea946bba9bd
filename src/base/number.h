// Numbers to and from text, the same in every locale.
#pragma once

#include "base/text.h"

typedef struct Range {
    double low, high; // both allowed
} Range;

// Reads a finite decimal number in the range. A decimal comma is as good as a point, except where
// it could be a thousands separator.
bool number_parse(Text text, Range range, double *value, Error *error);

// The same, for a whole number.
bool number_parse_whole(Text text, Range range, double *value, Error *error);

// Text that reads back as exactly this value.
Phrase number_format(double value);

// "1,234,567", for people to read.
Phrase number_grouped(uint64_t value);
