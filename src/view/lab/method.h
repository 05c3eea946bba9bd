// How a broad phase is shown. It need not have a title or a colour of its own.
#pragma once

#include "view/kit/palette.h"

#include <carom/debug.h>

static inline const char *method_title(const carom_BroadMethod *method) {
    return method->title ? method->title : method->name;
}

static inline Color method_color(const carom_BroadMethod *method) {
    return method->color ? COLOR_OPAQUE | method->color : COLOR_TEXT;
}
