// The wall clock, for measuring and pacing. Nothing that is simulated may depend on it.
#pragma once

// Seconds since some fixed moment; never goes backwards.
double clock_seconds(void);

// The least that it advances by. A browser makes that large on purpose.
double clock_step(void);
