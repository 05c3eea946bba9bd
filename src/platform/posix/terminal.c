#include "platform/terminal.h"

#include <signal.h>
#include <stdio.h>

void terminal_open(void) {
    // A closed pipe or a file size limit should fail the write, which is reported, not end us.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void terminal_report(const char *message) {
    fprintf(stderr, "%s\n", message);
}
