// The file of a shared library, before the system's loader is given it.
#pragma once

#include "system/file.h"

// A loader may crash on a file that is cut short. Anything else that is wrong with one, it reports.
bool library_file_check(Text contents, Error *error);

// Writes a new file in the system's folder for temporary files.
bool library_file_copy(Text contents, FilePath *copy, Error *error);

// For when the loader has had the copy. One that cannot be deleted yet goes in a later run.
void library_file_discard(const FilePath *copy);
