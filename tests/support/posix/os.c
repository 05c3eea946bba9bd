#include "support/os.h"

#include "support/check.h"
#include "system/file.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

const char *scratch_folder(void) {
    static char path[FILE_MAX_PATH];
    mkdir(SCRATCH_FOLDER, 0777);
    snprintf(path, sizeof path, "%s/XXXXXX", SCRATCH_FOLDER);
    return must(mkdtemp(path));
}

FILE *open_file(const char *path, const char *mode) {
    return fopen(path, mode);
}

void make_folder(const char *path) {
    assert_int_equal(mkdir(path, 0700), 0);
}

void enter_folder(const char *path) {
    assert_int_equal(chdir(path), 0);
}

void pause_for(int milliseconds) {
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}

Copy copy_start(void (*run)(void)) {
    const pid_t child = fork();
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", 1); // or after a failure it would run the other tests
        signal(SIGINT, SIG_DFL);             // a job in the background starts with it ignored
        run();
        _exit(0);
    }
    assert_true(child > 0);
    return child;
}

bool copy_succeeds(Copy copy) {
    int status = 0;
    assert_int_equal(waitpid(copy, &status, 0), copy);
    return status == 0;
}

void interrupt_self(void) {
    raise(SIGINT);
}

long crash_while_saving(const char *path) {
    const pid_t child = fork();
    if (child == 0) {
        SafeFile file;
        safe_file_open(&file, path, NULL);
        raise(SIGKILL);
    }
    assert_false(copy_succeeds(child));
    return child;
}
