// A temporary file is renamed over the real one, which no crash can leave half done. Where that is
// forbidden, or would cost the file its owner or its other names, it is copied in instead.

#include "system/file.h"
#include "system/posix/paths.h"
#include "system/temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

enum { COPY_BYTES = 16 * 1024 };

static bool cannot_write(const char *path, Error *error) {
    return error_fail(error, "%.300s: cannot write: %s", path, strerror(errno));
}

static FILE *stream_of(int descriptor) {
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (descriptor >= 0 && !stream) {
        close(descriptor);
    }
    return stream;
}

// Opened afresh it would keep its own place in a file, and later output would overwrite it.
static FILE *share_descriptor(int descriptor) {
    // Those that close on exec were not handed to the program: they are its own temporary files.
    if (fcntl(descriptor, F_GETFD) != 0 || (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY) {
        errno = EBADF;
        return NULL;
    }
    return stream_of(fcntl(descriptor, F_DUPFD_CLOEXEC, 0));
}

bool temporary_owner_has_ended(long process) {
    return kill((pid_t)process, 0) != 0 && errno == ESRCH;
}

static FILE *open_named_temporary(SafeFile *file, mode_t mode) {
    const char *stem = temporary_stem(file->target);
    FilePath folder;
    if (path_beside(file->target, "./", folder.text)) {
        temporary_sweep(folder.text, stem);
    }
    int temporary = -1;
    errno = EEXIST;
    for (int i = 0; temporary < 0 && errno == EEXIST && i < TEMPORARY_MOST_TRIES; i++) {
        const Phrase own = temporary_name(stem, getpid(), i);
        if (path_beside(file->target, own.text, file->temporary)) {
            temporary = open(file->temporary, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        }
    }
    if (temporary < 0) {
        file->temporary[0] = '\0';
    }
    return stream_of(temporary);
}

static FILE *open_temporary(SafeFile *file, bool exists) {
    // It is private until it takes on the old file's permissions.
    FILE *temporary = open_named_temporary(file, exists ? 0600 : 0666);
    if (!temporary && exists && (errno == EACCES || errno == EPERM || errno == EROFS)) {
        temporary = tmpfile();
        if (temporary) {
            fcntl(fileno(temporary), F_SETFD, FD_CLOEXEC);
        }
    }
    file->staged = temporary;
    return temporary;
}

static FILE *open_stream(SafeFile *file, const char *path) {
    if (!path_follow(path, file->target)) {
        return NULL;
    }
    file->descriptor = strcmp(path, "-") == 0 ? STDOUT_FILENO : path_descriptor(file->target);
    if (file->descriptor >= 0) {
        return share_descriptor(file->descriptor);
    }
    struct stat old;
    if (stat(path, &old) != 0) {
        return errno == ENOENT ? open_temporary(file, false) : NULL;
    }
    if (!S_ISREG(old.st_mode)) {
        return stream_of(open(path, O_WRONLY | O_APPEND | O_CLOEXEC));
    }
    return faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) == 0 ? open_temporary(file, true) : NULL;
}

bool safe_file_open(SafeFile *file, const char *path, Error *error) {
    *file = (SafeFile){.descriptor = -1};
    snprintf(file->path, sizeof file->path, "%s", path);
    file->stream = open_stream(file, path);
    return file->stream || cannot_write(path, error);
}

bool safe_file_clashes(const SafeFile *file, const SafeFile *other) {
    return (file->staged || other->staged) &&
           (path_is_same(file->target, other->target) || file_is_same(file->target, other->target));
}

static bool copy_range(int from, int to, off_t start, off_t end) {
    char bytes[COPY_BYTES];
    for (ssize_t count = 0; start < end; start += count) {
        count = pread(from, bytes, end - start < COPY_BYTES ? (size_t)(end - start) : COPY_BYTES,
                      start);
        count = count > 0 ? pwrite(to, bytes, (size_t)count, start) : count;
        if (count <= 0) {
            return false;
        }
    }
    return true;
}

// The part past the old end goes first, so that a full disk is met before anything is overwritten.
static bool copy_into(int temporary, int real) {
    const off_t size = lseek(temporary, 0, SEEK_END);
    const off_t old_size = lseek(real, 0, SEEK_END);
    const bool copied = copy_range(temporary, real, old_size, size) &&
                        copy_range(temporary, real, 0, size < old_size ? size : old_size);
    return ftruncate(real, copied ? size : old_size) == 0 && copied && fsync(real) == 0;
}

static bool copy_temporary(const SafeFile *file) {
    const int real = open(file->target, O_WRONLY | O_CLOEXEC);
    if (real < 0) {
        return false;
    }
    const bool copied = copy_into(fileno(file->stream), real);
    return close(real) == 0 && copied;
}

// A rename outlasts a power cut only once its folder is written. Not every folder allows this.
static void sync_folder(const char *path) {
    char name[FILE_MAX_PATH];
    const int folder = path_beside(path, ".", name) ? open(name, O_RDONLY | O_CLOEXEC) : -1;
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool can_stand_in(int temporary, const struct stat *old) {
    if (old->st_nlink > 1 || fchown(temporary, old->st_uid, old->st_gid) != 0) {
        return false;
    }
    fchmod(temporary, old->st_mode); // fails on a disk that has no permissions
    return true;
}

static bool put_in_place(SafeFile *file) {
    const int temporary = fileno(file->stream);
    struct stat old;
    const bool exists = stat(file->target, &old) == 0;
    if (!file->temporary[0] || (exists && !can_stand_in(temporary, &old))) {
        return copy_temporary(file);
    }
    // Without this, a power cut after the rename could leave an empty file under the real name.
    if (fsync(temporary) != 0) {
        return false;
    }
    if (rename(file->temporary, file->target) != 0) {
        return errno == EBUSY && copy_temporary(file); // the file is a mount point
    }
    sync_folder(file->target);
    return true;
}

bool safe_file_commit(SafeFile *file, Error *error) {
    const bool whole =
        fflush(file->stream) == 0 && !ferror(file->stream) && (!file->staged || put_in_place(file));
    if (!whole) {
        cannot_write(file->path, error);
    }
    safe_file_abandon(file);
    return whole;
}

void safe_file_abandon(SafeFile *file) {
    if (file->stream) {
        fclose(file->stream);
        file->stream = NULL;
        if (file->temporary[0]) {
            remove(file->temporary);
        }
    }
}
