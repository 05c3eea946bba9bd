#include "base/number.h"

#include "base/vec2.h"

#include <inttypes.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 400 }; // characters; the largest double written out has 309

static size_t skip_digits(Text *rest) {
    size_t count = 0;
    while (count < rest->length && rest->start[count] >= '0' && rest->start[count] <= '9') {
        count++;
    }
    *rest = text_after(*rest, count);
    return count;
}

static bool skip_either(Text *rest, char one, char other) {
    const bool found = rest->length && (rest->start[0] == one || rest->start[0] == other);
    *rest = text_after(*rest, found ? 1 : 0);
    return found;
}

// strtod alone would also take hexadecimal, "inf" and "nan".
static bool check_spelling(Text text, Error *error) {
    Text rest = text;
    skip_either(&rest, '+', '-');
    const char *digits = rest.start;
    const size_t whole = skip_digits(&rest);
    const size_t fraction = skip_either(&rest, '.', ',') ? skip_digits(&rest) : 0;
    if (whole >= 1 && whole <= 3 && digits[0] != '0' && fraction == 3 && digits[whole] == ',' &&
        !rest.length) {
        const int before = (int)text.length - 4;
        return error_fail(error,
                          "'%.*s' is ambiguous: the comma may mark thousands or decimals; "
                          "expected %.*s%.3s or %.*s.%.3s",
                          (int)text.length, text.start, before, text.start, digits + whole + 1,
                          before, text.start, digits + whole + 1);
    }
    bool complete = whole + fraction > 0;
    if (skip_either(&rest, 'e', 'E')) {
        skip_either(&rest, '+', '-');
        complete = skip_digits(&rest) > 0 && complete;
    }
    if (!complete || rest.length || text.length > LONGEST_NUMBER) {
        return error_fail(error,
                          "'%s' is not a finite number; expected one such as 12 or 0.5, with no "
                          "unit or thousands separator",
                          text_excerpt(text).text);
    }
    return true;
}

bool number_parse(Text text, Range range, double *value, Error *error) {
    if (!check_spelling(text, error)) {
        return false;
    }
    char spelt[LONGEST_NUMBER + 1];
    memcpy(spelt, text.start, text.length);
    spelt[text.length] = '\0';
    char *mark = strpbrk(spelt, ".,");
    if (mark) {
        *mark = localeconv()->decimal_point[0];
    }
    const double parsed = strtod(spelt, NULL);
    if (!real_is_finite(parsed)) {
        return error_fail(error, "'%s' is too large; expected a finite number",
                          text_excerpt(text).text);
    }
    if (parsed < range.low || parsed > range.high) {
        return error_fail(error, "%s is %s; expected a number from %s to %s",
                          text_excerpt(text).text,
                          parsed <= 0 && range.low > 0 ? "not positive" : "past the limit",
                          number_format(range.low).text, number_format(range.high).text);
    }
    *value = parsed;
    return true;
}

bool number_parse_whole(Text text, Range range, double *value, Error *error) {
    double parsed = 0;
    if (!number_parse(text, range, &parsed, error)) {
        return false;
    }
    if (parsed != floor(parsed)) {
        return error_fail(error, "%s has a fraction; expected a whole number",
                          text_excerpt(text).text);
    }
    *value = parsed;
    return true;
}

Phrase number_format(double value) {
    // Fifteen digits keep 0.1 looking like 0.1; seventeen are always enough.
    Phrase phrase = text_format("%.15g", value + 0.0);
    if (strtod(phrase.text, NULL) != value) {
        phrase = text_format("%.17g", value);
    }
    char *mark = strchr(phrase.text, localeconv()->decimal_point[0]);
    if (mark) {
        *mark = '.';
    }
    return phrase;
}

Phrase number_grouped(uint64_t value) {
    if (value < 1000) {
        return text_format("%" PRIu64, value);
    }
    return text_format("%s,%03" PRIu64, number_grouped(value / 1000).text, value % 1000);
}
