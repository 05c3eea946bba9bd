#include "app/lab/slow_motion.h"

#include <math.h>

// Seconds to go most of the way. Time brakes sharply, but gives the player a while to catch up.
#define EASE_IN 0.05
#define EASE_OUT 0.16

#define UNNOTICED 0.005

void slow_motion_begin(SlowMotion *slow, double speed, double seconds) {
    if (slow->seconds_left <= 0 || 1 - speed >= slow->wanted_drop) {
        slow->wanted_drop = 1 - speed;
        slow->seconds_left = seconds;
    }
}

double slow_motion_pass(SlowMotion *slow, double seconds) {
    if (slow->seconds_left > 0) {
        slow->seconds_left -= seconds;
        slow->drop += (slow->wanted_drop - slow->drop) * (1 - exp(-seconds / EASE_IN));
    } else {
        slow->drop = slow->drop > UNNOTICED ? slow->drop * exp(-seconds / EASE_OUT) : 0;
    }
    return seconds * (1 - slow->drop);
}
