#include "system/windows/win32.h"

// A handle has only 32 bits that matter, so it fits in an int. Windows unlocks for a program that
// has been killed.
int file_lock(const char *path) {
    const DWORD how = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
    HANDLE lock = win32_open(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, 0);
    if (!lock) {
        return -1;
    }
    int tries = 0;
    while (!LockFileEx(lock, how, 0, 1, 0, &(OVERLAPPED){0}) && win32_wait_for_file(&tries)) {
    }
    return HandleToLong(lock);
}

void file_unlock(int lock) {
    if (lock >= 0) {
        UnlockFile(LongToHandle(lock), 0, 0, 1, 0); // closing alone may unlock it only later
        CloseHandle(LongToHandle(lock));
    }
}
