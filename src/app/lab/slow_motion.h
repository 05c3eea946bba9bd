// Time that slows for a dramatic moment, and eases back. It changes only how fast ticks come, so
// the game is the same to the bit, and it is not the lab's slow motion, which makes a run practice.
#pragma once

// Time runs as usual when it is zeroed.
typedef struct SlowMotion {
    double drop, wanted_drop; // 1 less the speed
    double seconds_left;
} SlowMotion;

// Slows to this share of full speed, for so many real seconds. A deeper one under way prevails.
void slow_motion_begin(SlowMotion *slow, double speed, double seconds);

// Lets real seconds pass, and returns how many of the world's they are worth.
double slow_motion_pass(SlowMotion *slow, double seconds);
