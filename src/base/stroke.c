#include "base/stroke.h"

#include "base/number.h"
#include "base/vec2.h"

#include <string.h>

static Text trimmed(Text text) {
    while (text.length && text.start[0] == ' ') {
        text = text_after(text, 1);
    }
    while (text.length && text.start[text.length - 1] == ' ') {
        text.length--;
    }
    return text;
}

static bool read_part(const char *name, Text text, Range range, double *value, Error *error) {
    const bool read = number_parse(trimmed(text), range, value, error);
    if (!read) {
        error_prefix(error, "%s: ", name);
    }
    return read;
}

static bool read_stroke(Text text, Stroke *stroke, Error *error) {
    Text power = text;
    const Text angle = text_split(&power, ':');
    if (!angle.length || !power.length) {
        return error_fail(error, "'%s' is not a stroke; expected ANGLE:POWER, such as 30:0.8",
                          text_excerpt(text).text);
    }
    return read_part("angle", angle, (Range){-1e6, 1e6}, &stroke->angle, error) &&
           read_part("power", power, (Range){0, 1}, &stroke->power, error);
}

bool strokes_parse(Text text, Strokes *strokes, Error *error) {
    for (strokes->count = 0; text.length; strokes->count++) {
        if (strokes->count == MOST_STROKES) {
            return error_fail(error, "too many strokes; expected at most %d", MOST_STROKES);
        }
        if (!read_stroke(text_split(&text, ','), &strokes->items[strokes->count], error)) {
            error_prefix(error, "stroke %zu: ", strokes->count + 1);
            return false;
        }
    }
    return true;
}

StrokesText strokes_format(const Strokes *strokes) {
    StrokesText list = {""};
    for (size_t i = 0; i < strokes->count; i++) {
        const size_t used = strlen(list.text);
        snprintf(list.text + used, sizeof list.text - used, "%s%.25s:%.25s", i ? "," : "",
                 number_format(strokes->items[i].angle).text,
                 number_format(strokes->items[i].power).text);
    }
    return list;
}

Stroke stroke_round(Stroke stroke) {
    const double tenths = fmod(fmod(round(stroke.angle * 10), 3600) + 3600, 3600);
    return (Stroke){tenths / 10, round(real_clamp(stroke.power, 0, 1) * 100) / 100};
}
