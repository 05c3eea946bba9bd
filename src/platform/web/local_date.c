#include "platform/web/page.h"
#include "system/clock.h"

uint64_t clock_local_date(int64_t when) {
    const time_t shifted = (time_t)(when + page_seconds_ahead_of_utc((double)when));
    struct tm day = {0};
    gmtime_r(&shifted, &day);
    return clock_date_of(&day);
}
