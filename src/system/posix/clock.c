#include "system/clock.h"

double clock_seconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double clock_step(void) {
    struct timespec step = {0};
    clock_getres(CLOCK_MONOTONIC, &step);
    return (double)step.tv_sec + (double)step.tv_nsec * 1e-9;
}

uint64_t clock_date(void) {
    const time_t now = time(NULL);
    struct tm today = {0};
    gmtime_r(&now, &today);
    return clock_date_of(&today);
}
