// A temporary file is moved over the real one, which no crash can leave half done. Until then it is
// marked for deletion, so Windows removes it however the program ends.

#include "system/temporary.h"
#include "system/windows/win32.h"

#include <errno.h>

static bool mark_for_deletion(HANDLE file, bool marked) {
    FILE_DISPOSITION_INFO disposition = {marked};
    return SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof disposition);
}

// Opened afresh it would keep its own place in a file, and later output would overwrite it.
static FILE *share_stream(SafeFile *file, FILE *standard) {
    HANDLE self = GetCurrentProcess();
    HANDLE copy = NULL;
    file->descriptor = _fileno(standard);
    DuplicateHandle(self, win32_handle(standard), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
    return win32_stream(copy, "wb");
}

static FILE *open_temporary(SafeFile *file) {
    const char *name = path_name(file->target);
    // After a colon would come the name of a hidden part of another file.
    if (!name[0] || strpbrk(name, ":*?\"<>|")) {
        SetLastError(ERROR_INVALID_NAME);
        return NULL;
    }
    FilePath folder;
    snprintf(folder.text, sizeof folder.text, "%.*s", (int)(name - file->target), file->target);
    const char *stem = temporary_stem(name);
    temporary_sweep(folder.text, stem);
    HANDLE temporary = win32_create_temporary(folder.text, stem, 0, file->temporary);
    file->staged = temporary;
    if (temporary) {
        mark_for_deletion(temporary, true);
    }
    return win32_stream(temporary, "wb");
}

// Where the links of an open file lead. Some drivers cannot say, and then the path stays as it is.
static void follow_links(HANDLE old, char *target) {
    WidePath wide;
    FilePath real;
    const DWORD length = GetFinalPathNameByHandleW(old, wide.text, FILE_MAX_PATH, 0);
    if (length && length < FILE_MAX_PATH && win32_narrow(wide.text, real.text, sizeof real.text)) {
        memcpy(target, real.text, sizeof real.text);
    }
}

// Standard output or error, if this is its file.
static FILE *standard_stream_of(const char *path) {
    HANDLE file = win32_open(path, 0, OPEN_EXISTING, 0);
    FILE *standard = win32_is_same(file, win32_handle(stdout))   ? stdout
                     : win32_is_same(file, win32_handle(stderr)) ? stderr
                                                                 : NULL;
    if (file) {
        CloseHandle(file);
    }
    return standard;
}

static FILE *open_stream(SafeFile *file, const char *path) {
    WidePath full;
    if (!win32_widen(path, &full) || !win32_narrow(full.text, file->target, sizeof file->target)) {
        return NULL;
    }
    // Even to look at a pipe would use up its one connection.
    if (text_starts_with(text_of(file->target), "\\\\.\\")) {
        return win32_stream(win32_open(path, GENERIC_WRITE, OPEN_EXISTING, 0), "wb");
    }
    FILE *standard = strcmp(path, "-") == 0 ? stdout : standard_stream_of(path);
    if (standard) {
        return share_stream(file, standard);
    }
    const DWORD attributes = GetFileAttributesW(full.text);
    if (attributes != INVALID_FILE_ATTRIBUTES &&
        (attributes & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY))) {
        SetLastError(ERROR_ACCESS_DENIED);
        return NULL;
    }
    // This writes nothing, but finds out whether writing is allowed.
    HANDLE old = NULL;
    int tries = 0;
    do {
        old = win32_open(path, GENERIC_WRITE, OPEN_EXISTING, 0);
    } while (!old && win32_wait_for_file(&tries));
    if (old) {
        follow_links(old, file->target);
        CloseHandle(old);
    }
    return old || GetLastError() == ERROR_FILE_NOT_FOUND ? open_temporary(file) : NULL;
}

bool safe_file_open(SafeFile *file, const char *path, Error *error) {
    *file = (SafeFile){.descriptor = -1};
    snprintf(file->path, sizeof file->path, "%s", path);
    file->stream = open_stream(file, path);
    return file->stream || win32_fail(error, path, "write");
}

// The mark for deletion already does it.
void safe_file_watch(const SafeFile *file) {
    (void)file;
}

static bool is_same_path(const char *path, const char *other) {
    WidePath one;
    WidePath two;
    return win32_widen(path, &one) && win32_widen(other, &two) &&
           CompareStringOrdinal(one.text, -1, two.text, -1, TRUE) == CSTR_EQUAL;
}

bool safe_file_clashes(const SafeFile *file, const SafeFile *other) {
    return (file->staged || other->staged) &&
           (is_same_path(file->target, other->target) || file_is_same(file->target, other->target));
}

// A new file would have its folder's permissions. Not every disk has any.
static void copy_permissions(const char *path, const char *new_path) {
    WidePath from;
    WidePath to;
    DWORD size = 0;
    if (!win32_widen(path, &from) || !win32_widen(new_path, &to)) {
        return;
    }
    GetFileSecurityW(from.text, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    void *permissions = size ? memory_zeroed(size, 1) : NULL;
    if (size && GetFileSecurityW(from.text, DACL_SECURITY_INFORMATION, permissions, size, &size)) {
        SetFileSecurityW(to.text, DACL_SECURITY_INFORMATION, permissions);
    }
    free(permissions);
}

static bool put_in_place(SafeFile *file, Error *error) {
    HANDLE temporary = win32_handle(file->stream);
    mark_for_deletion(temporary, false);
    // Without this, a power cut after the move could leave an empty file under the real name.
    if (!FlushFileBuffers(temporary)) {
        return win32_fail(error, file->path, "write");
    }
    fclose(file->stream);
    file->stream = NULL;
    copy_permissions(file->target, file->temporary);
    if (!win32_move(file->temporary, file->target)) {
        win32_fail(error, file->path, "replace");
        file_remove(file->temporary, NULL);
        return false;
    }
    return true;
}

bool safe_file_commit(SafeFile *file, Error *error) {
    const bool written = (fflush(file->stream) == 0 && !ferror(file->stream)) ||
                         error_fail(error, "%.300s: cannot write: %s", file->path, strerror(errno));
    const bool whole = written && (!file->staged || put_in_place(file, error));
    safe_file_abandon(file);
    return whole;
}

void safe_file_abandon(SafeFile *file) {
    if (file->stream) {
        fclose(file->stream);
        file->stream = NULL;
        if (file->staged) {
            file_remove(file->temporary, NULL);
        }
    }
}
