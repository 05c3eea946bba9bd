// The wall clock, for measuring and pacing. Nothing that is simulated may depend on it.
#pragma once

#include <stdint.h>

// Seconds since some fixed moment; never goes backwards.
double clock_seconds(void);

// The least that it advances by. A browser makes that large on purpose.
double clock_step(void);

// Today in UTC, as a number such as 20270131.
uint64_t clock_date(void);
