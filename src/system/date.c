#include "system/clock.h"

uint64_t clock_date_of(const struct tm *day) {
    const int date = (day->tm_year + 1900) * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday;
    return (uint64_t)date;
}
