// Files, as system/file.h has them. Those in the user's folder are in the browser's storage, and
// any other that is written becomes a download.

#include "system/file.h"
#include "platform/web/parts.h"

static bool is_stored(const char *path) {
    return text_starts_with(text_of(path), STORAGE_FOLDER);
}

bool file_exists(const char *path) {
    return is_stored(path) && page_storage_read(path) == STORED;
}

FileKind file_kind(const char *path) {
    return file_exists(path) ? FILE_OTHER : FILE_MISSING;
}

bool file_remove(const char *path, Error *error) {
    return page_storage_remove(path) == STORED ||
           error_fail(error, "%s: cannot delete: the browser's storage is blocked", path);
}

bool file_rename(const char *path, const char *new_path, Error *error) {
    const Stored stored = page_storage_rename(path, new_path);
    return stored == STORED ||
           error_fail(error, "%s: cannot rename: %s", path,
                      stored == STORED_NOTHING ? "it is gone"
                      : stored == STORAGE_FULL ? "the browser's storage is full"
                                               : "the browser's storage is blocked");
}

bool file_is_same(const char *path, const char *other) {
    return path && other && strcmp(path, other) == 0 && file_exists(path);
}

void file_list(const char *folder, Bytes *names) {
    page_storage_list(folder);
    array_append(names, page_inbox().start, page_inbox().length);
}

bool file_read(const char *path, size_t limit, Bytes *bytes, Error *error) {
    if (!file_exists(path)) {
        return error_fail(error, "%s: cannot open: it is not in the browser's storage", path);
    }
    const Text text = page_inbox();
    if (text.length > limit) {
        return error_fail(error, "%s: the file is too large; expected at most %zu MiB", path,
                          limit >> 20U);
    }
    bytes->count = 0;
    array_append(bytes, text.start, text.length);
    return true;
}

bool safe_file_open(SafeFile *file, const char *path, Error *error) {
    *file = (SafeFile){0};
    snprintf(file->path, sizeof file->path, "%s", path);
    file->stream = open_memstream(&file->memory, &file->length);
    return file->stream || error_fail(error, "%s: cannot write: out of memory", path);
}

static bool deliver(const SafeFile *file, Error *error) {
    if (!is_stored(file->path)) {
        page_download(file->path, file->memory, file->length);
        return true;
    }
    const Stored stored = page_storage_write(file->path, file->memory, file->length);
    return stored == STORED ||
           error_fail(error, "The browser's storage is %s, so %s was not saved.",
                      stored == STORAGE_FULL ? "full" : "blocked",
                      file->path + strlen(STORAGE_FOLDER));
}

bool safe_file_commit(SafeFile *file, Error *error) {
    const bool whole = fflush(file->stream) == 0 && !ferror(file->stream);
    const bool delivered = whole ? deliver(file, error)
                                 : error_fail(error, "%s: cannot write: out of memory", file->path);
    safe_file_abandon(file);
    return delivered;
}

void safe_file_abandon(SafeFile *file) {
    if (file->stream) {
        fclose(file->stream);
        free(file->memory);
        file->stream = NULL;
    }
}

// Nothing is stored until it is whole, so nothing is ever left over.
void safe_file_sweep(const char *folder) {
    (void)folder;
}

// Storage has no lock that can be waited for. But a change is read, made and written in one call
// from the browser, in microseconds, and a person is in only one tab at a time.
int file_lock(const char *path) {
    (void)path;
    return -1;
}

void file_unlock(int lock) {
    (void)lock;
}
