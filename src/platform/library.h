// Shared libraries, which only the desktop has.
#pragma once

#include "base/text.h"

// Loads the library whose file has these contents, and returns the address of one name in it; NULL
// on failure. Each call loads a new copy, which stays for as long as the program runs.
const void *library_load(Text contents, const char *name, Error *error);
