// Works out a printed sum as a reader would, such as "2 × 100 / (1/1 + 1/3)" or "12 px / 3 px/ms".
#pragma once

#include "base/text.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

// Each function returns NAN for what is not arithmetic on numbers alone.
typedef struct Reader {
    const char *at;
    double last_place; // the worth of the last digit of the latest number
} Reader;

static inline bool take(Reader *reader, const char *token) {
    reader->at += strspn(reader->at, " ");
    const bool found = strncmp(reader->at, token, strlen(token)) == 0;
    reader->at += found ? strlen(token) : 0;
    return found;
}

// In pixels and seconds. Any other word after a number only says what it counts.
static inline double read_unit(Reader *reader) {
    const double unit = take(reader, "px/ms") ? 1000
                        : take(reader, "ms")  ? 0.001
                        : take(reader, "%")   ? 0.01
                                              : 1;
    take(reader, "px/s");
    reader->at += strspn(reader->at, " abcdefghijklmnopqrstuvwxyz");
    return unit;
}

static inline double read_number(Reader *reader) {
    if (!isdigit((unsigned char)*reader->at)) {
        return NAN;
    }
    double digits = 0;
    double place = 1;
    for (bool decimals = false;; reader->at++) {
        const char *at = reader->at;
        if (isdigit((unsigned char)*at)) {
            digits = 10 * digits + (*at - '0');
            place /= decimals ? 10 : 1;
        } else if ((*at == '.' || *at == ',') && isdigit((unsigned char)at[1])) {
            decimals |= *at == '.';
        } else {
            break;
        }
    }
    reader->last_place = place * read_unit(reader);
    return digits * reader->last_place;
}

static inline double read_sum(Reader *reader);

static inline double read_factor(Reader *reader) {
    if (take(reader, "distance") || take(reader, "radii") || take(reader, "radius")) {
        return read_factor(reader);
    }
    if (take(reader, "-")) {
        return -read_factor(reader);
    }
    if (take(reader, "sqrt") || take(reader, "√")) {
        return sqrt(read_factor(reader));
    }
    if (take(reader, "floor")) {
        return floor(read_factor(reader));
    }
    const bool bracketed = take(reader, "(");
    const double value = bracketed ? read_sum(reader) : read_number(reader);
    if (bracketed && !take(reader, ")")) {
        return NAN;
    }
    return take(reader, "²") ? value * value : value;
}

static inline double read_product(Reader *reader) {
    for (double value = read_factor(reader);;) {
        if (take(reader, "×")) {
            value *= read_factor(reader);
        } else if (take(reader, "/") || take(reader, "÷")) {
            value /= read_factor(reader);
        } else {
            return value;
        }
    }
}

static inline double read_sum(Reader *reader) {
    for (double value = read_product(reader);;) {
        if (take(reader, "+")) {
            value += read_product(reader);
        } else if (take(reader, "-")) {
            value -= read_product(reader);
        } else {
            return value;
        }
    }
}
