// Deletes temporary files if the program is interrupted, or exits for want of memory.

#include "system/file.h"

#include <assert.h>
#include <signal.h>
#include <unistd.h>

// Globals, because a signal handler can be given nothing else.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
static char paths[3][sizeof((SafeFile){0}.temporary)];
static volatile sig_atomic_t count;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

static void remove_all(void) {
    for (int i = 0; i < count; i++) {
        unlink(paths[i]);
    }
}

static void remove_all_and_die(int number) {
    remove_all();
    raise(number);
}

void safe_file_watch(const SafeFile *file) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    if (!file->temporary[0]) {
        return;
    }
    assert((size_t)count < COUNT_OF(paths));
    snprintf(paths[count], sizeof paths[0], "%s", file->temporary);
    if (count++ > 0) {
        return;
    }
    atexit(remove_all);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        const struct sigaction action = {.sa_handler = remove_all_and_die,
                                         .sa_flags = (int)SA_RESETHAND};
        struct sigaction old;
        // A signal that the parent ignores, as nohup does, stays ignored.
        if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN) {
            sigaction(signals[i], &action, NULL);
        }
    }
}
