// The wall clock, for measuring and pacing. Nothing that is simulated may depend on it.
#pragma once

#include <stdint.h>
#include <time.h>

// Seconds since some fixed moment; never goes backwards.
double clock_seconds(void);

// The least that it advances by. A browser makes that large on purpose.
double clock_step(void);

// Today in UTC, as a number such as 20270131.
uint64_t clock_date(void);

uint64_t clock_date_of(const struct tm *day);

// The date where the user is, at a time in seconds since 1970. A browser's C library knows no time
// zone, so that platform has a version of its own.
uint64_t clock_local_date(int64_t when);
