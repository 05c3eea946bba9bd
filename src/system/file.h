// Reading whole files, and writing them so that a failure never costs the old contents. Paths are
// in UTF-8 on Windows too.
#pragma once

#include "base/text.h"
#include "system/memory.h"

#include <stdio.h>

enum { FILE_MAX_PATH = 4096 };

typedef ARRAY(char) Bytes;

static inline Text bytes_text(const Bytes *bytes) {
    return (Text){bytes->items, bytes->count};
}

typedef struct FilePath {
    char text[FILE_MAX_PATH];
} FilePath;

// The folder ends in a separator, or is empty.
FilePath file_path(const char *folder, const char *name);

// What follows the last separator.
const char *path_name(const char *path);

// Whether the system keeps this name for a device in every folder, as Windows does CON.txt.
bool file_name_is_reserved(const char *name);

// Reads to the end of the stream, or fails once it has passed `limit` bytes.
bool file_read_stream(FILE *stream, const char *name, size_t limit, Bytes *bytes, Error *error);
bool file_read(const char *path, size_t limit, Bytes *bytes, Error *error);

// Through a SafeFile.
bool file_write(const char *path, Text contents, Error *error);

bool file_exists(const char *path);

// A path that cannot be looked at counts as FILE_OTHER, so that opening it says why.
typedef enum FileKind { FILE_MISSING, FILE_FOLDER, FILE_OTHER } FileKind;
FileKind file_kind(const char *path);

// Enough to tell that a file has changed. All zero if it is missing.
typedef struct FileStamp {
    uint64_t changed, identity, size;
} FileStamp;

FileStamp file_stamp(const char *path);

// A file that is already gone is no error.
bool file_remove(const char *path, Error *error);

// Replaces any file at the new path.
bool file_rename(const char *path, const char *new_path, Error *error);

// Appends the name of each file in a folder, and a NUL after it. The folder ends in a separator.
void file_list(const char *folder, Bytes *names);

// Whether both lead to one ordinary file, however they are spelt. Either may be NULL.
bool file_is_same(const char *path, const char *other);

// Writes go to a temporary file, which takes the real file's place only when it is whole. A device,
// a pipe or a descriptor cannot be replaced, and is written as it goes.
typedef struct SafeFile {
    FILE *stream;
    bool staged;                   // it has a temporary file
    int descriptor;                // the one that the path names, or -1
    char path[FILE_MAX_PATH];      // as it was given
    char target[FILE_MAX_PATH];    // where its links lead
    char temporary[FILE_MAX_PATH]; // that file's name, if it has one
    char *memory;                  // what has been written, in a browser
    size_t length;
} SafeFile;

// Accepts what a shell's `>` would. The path "-" is standard output.
bool safe_file_open(SafeFile *file, const char *path, Error *error);

// Has its temporary file deleted even if the program is interrupted. It serves up to three files.
void safe_file_watch(const SafeFile *file);

// Whether committing one would undo the other.
bool safe_file_clashes(const SafeFile *file, const SafeFile *other);

// Puts the temporary file in place and closes it. Reports any write that failed since the file was
// opened.
bool safe_file_commit(SafeFile *file, Error *error);

// Closes the file and keeps the old contents. Does nothing to a file that is not open.
void safe_file_abandon(SafeFile *file);

// Deletes the temporary files that killed programs have left in a folder.
void safe_file_sweep(const char *folder);

// Keeps other copies of the program waiting at this path until it is unlocked. A lock that cannot
// be had soon is done without: the folder may not support locks, and a stopped copy must not hang
// this. Never take a lock that is already held here.
int file_lock(const char *path);
void file_unlock(int lock);
