#include "system/clock.h"

uint64_t clock_local_date(int64_t when) {
    const time_t moment = (time_t)when;
    struct tm day = {0};
    localtime_r(&moment, &day);
    return clock_date_of(&day);
}
