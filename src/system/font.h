// The widths of a font's characters, so that text can be laid out before any platform paints it.
#pragma once

#include "base/text.h"

// How far a character moves the pen, as a share of the size. `file` is TrueType or OpenType. A
// character that it lacks is taken to be as wide as it is tall.
double font_advance(Text file, uint32_t character);
