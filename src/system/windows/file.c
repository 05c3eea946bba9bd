#include "system/windows/win32.h"

// To ask about a file or a folder, which hinders nobody else.
static HANDLE look_at(const char *path) {
    return win32_open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

static void stop_looking(HANDLE file) {
    if (file) {
        CloseHandle(file);
    }
}

static bool was_missing(void) {
    const DWORD code = GetLastError();
    return code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND ||
           code == ERROR_INVALID_NAME;
}

static DWORD attributes_of(const char *path) {
    WidePath wide;
    return win32_widen(path, &wide) ? GetFileAttributesW(wide.text) : INVALID_FILE_ATTRIBUTES;
}

bool file_exists(const char *path) {
    // A file that is being replaced may refuse to be looked at, and must not seem to be missing.
    int tries = 0;
    while (attributes_of(path) == INVALID_FILE_ATTRIBUTES) {
        if (!win32_wait_for_file(&tries)) {
            return GetLastError() == ERROR_SHARING_VIOLATION;
        }
    }
    return true;
}

FileKind file_kind(const char *path) {
    const DWORD attributes = attributes_of(path);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return was_missing() ? FILE_MISSING : FILE_OTHER;
    }
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_OTHER;
}

bool file_read(const char *path, size_t limit, Bytes *bytes, Error *error) {
    if (file_kind(path) == FILE_FOLDER) {
        return error_fail(error, "%s: cannot read: it is a folder", path);
    }
    HANDLE file = NULL;
    int tries = 0;
    do {
        file = win32_open(path, GENERIC_READ, OPEN_EXISTING, 0);
    } while (!file && win32_wait_for_file(&tries));
    FILE *stream = win32_stream(file, "rb");
    if (!stream) {
        return win32_fail(error, path, "open");
    }
    const bool whole = file_read_stream(stream, path, limit, bytes, error);
    fclose(stream);
    return whole;
}

static uint64_t join(DWORD high, DWORD low) {
    return (uint64_t)high << 32U | low;
}

FileStamp file_stamp(const char *path) {
    HANDLE file = look_at(path);
    BY_HANDLE_FILE_INFORMATION facts;
    const bool known = file && GetFileInformationByHandle(file, &facts);
    stop_looking(file);
    if (!known) {
        return (FileStamp){0};
    }
    return (FileStamp){
        join(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime),
        join(facts.nFileIndexHigh, facts.nFileIndexLow),
        join(facts.nFileSizeHigh, facts.nFileSizeLow)};
}

bool file_remove(const char *path, Error *error) {
    WidePath wide;
    int tries = 0;
    while (!win32_widen(path, &wide) || !DeleteFileW(wide.text)) {
        if (GetLastError() != ERROR_SHARING_VIOLATION || !win32_wait_for_file(&tries)) {
            return was_missing() || win32_fail(error, path, "delete");
        }
    }
    return true;
}

bool file_rename(const char *path, const char *new_path, Error *error) {
    return win32_move(path, new_path) || win32_fail(error, path, "rename");
}

void file_list(const char *folder, Bytes *names) {
    WidePath pattern;
    WIN32_FIND_DATAW entry;
    HANDLE listing = win32_widen(file_path(folder, "*").text, &pattern)
                         ? FindFirstFileW(pattern.text, &entry)
                         : INVALID_HANDLE_VALUE;
    if (listing == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        FilePath name;
        if (win32_narrow(entry.cFileName, name.text, sizeof name.text)) {
            array_append(names, name.text, strlen(name.text) + 1);
        }
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
}

bool file_is_same(const char *path, const char *other) {
    HANDLE one = path ? look_at(path) : NULL;
    HANDLE two = other ? look_at(other) : NULL;
    const bool same = win32_is_same(one, two);
    stop_looking(one);
    stop_looking(two);
    return same;
}
