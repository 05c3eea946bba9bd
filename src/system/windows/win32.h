// What the files of this folder share. Those that fail leave the cause for GetLastError.
#pragma once

#include "system/file.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// Windows' narrow functions use a code page that lacks most letters, so every path is made UTF-16.
typedef struct WidePath {
    wchar_t text[FILE_MAX_PATH];
} WidePath;

// The full path, in the \\?\ form that lifts the limit of 260 characters.
bool win32_widen(const char *path, WidePath *wide);

// To UTF-8. Fails if it does not fit.
bool win32_narrow(const wchar_t *wide, char *text, size_t size);

// It leaves others free to read, write, rename and delete the file. NULL on failure.
HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags);

// The stream is binary, and takes over the handle. NULL if that is NULL.
FILE *win32_stream(HANDLE file, const char *mode);
HANDLE win32_handle(FILE *stream);

// Whether both are open on one ordinary file. Either may be NULL.
bool win32_is_same(HANDLE file, HANDLE other);

// A file that is open cannot be replaced, and other copies and virus scanners open files for a
// moment. This pauses and returns true if the last failure may be of that kind, for about a second.
bool win32_wait_for_file(int *tries);

// Replaces any file at the new path in one step, and waits until the disk has the change.
bool win32_move(const char *path, const char *new_path);

// With a backslash at its end.
bool win32_temporary_folder(FilePath *folder);

// Makes a new file there, with a name from temporary.h, and puts its path in `path`.
HANDLE win32_create_temporary(const char *folder, const char *stem, DWORD flags, char *path);

// Says "PATH: cannot VERB: " and the cause of the last failure. Returns false.
bool win32_fail(Error *error, const char *path, const char *verb);
