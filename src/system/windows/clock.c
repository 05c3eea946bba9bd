#include "system/clock.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

double clock_seconds(void) {
    LARGE_INTEGER count;
    QueryPerformanceCounter(&count);
    return (double)count.QuadPart * clock_step();
}

double clock_step(void) {
    LARGE_INTEGER frequency;
    QueryPerformanceFrequency(&frequency);
    return 1 / (double)frequency.QuadPart;
}

uint64_t clock_date(void) {
    const __time64_t now = _time64(NULL);
    struct tm today = {0};
    _gmtime64_s(&today, &now);
    return clock_date_of(&today);
}

uint64_t clock_local_date(int64_t when) {
    struct tm day = {0};
    // It refuses times before 1970 and after 3000.
    return _localtime64_s(&day, &when) == 0 ? clock_date_of(&day) : 19700101;
}
