// Reading whole files, and writing them so that a failure never costs the old contents.
#pragma once

#include "base/error.h"
#include "system/memory.h"

#include <stdio.h>

enum { FILE_MAX_PATH = 4096 };

typedef ARRAY(char) Bytes;

// Reads to the end of the stream, or fails once it has passed `limit` bytes.
bool file_read_stream(FILE *stream, const char *name, size_t limit, Bytes *bytes, Error *error);
bool file_read(const char *path, size_t limit, Bytes *bytes, Error *error);

bool file_exists(const char *path);

// Whether both lead to one ordinary file, however they are spelt. Either may be NULL.
bool file_is_same(const char *path, const char *other);

// Writes go to a temporary file, which takes the real one's place only when it is whole.
typedef struct SafeFile {
    FILE *stream;
    char path[FILE_MAX_PATH];
    char temporary[FILE_MAX_PATH + 32]; // empty for a device or a pipe, which cannot be replaced
} SafeFile;

// The path "-" is standard output.
bool safe_file_open(SafeFile *file, const char *path, Error *error);

// Flushes, closes and renames. Reports any write that failed since the file was opened.
bool safe_file_commit(SafeFile *file, Error *error);

// Closes the file and keeps the old contents. Does nothing to a file that is not open.
void safe_file_abandon(SafeFile *file);
