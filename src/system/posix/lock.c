#include "system/file.h"

#include <errno.h>
#include <fcntl.h>
#include <time.h>
#include <unistd.h>

enum { LOCK_TRIES = 200, LOCK_WAIT_NS = 5000000 };

int file_lock(const char *path) {
    const int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    for (int i = 0; lock >= 0 && i < LOCK_TRIES && fcntl(lock, F_SETLK, &whole) != 0 &&
                    (errno == EACCES || errno == EAGAIN);
         i++) {
        nanosleep(&(struct timespec){.tv_nsec = LOCK_WAIT_NS}, NULL);
    }
    return lock;
}

void file_unlock(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}
