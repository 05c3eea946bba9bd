// Recognises files of other formats that people try to open as scenes.
#pragma once

#include "base/text.h"

// For a text that could not be read as a scene. If it looks like something else, the error is
// replaced by one that says what.
void foreign_explain(Text text, Error *error);
