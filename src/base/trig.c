#include "base/trig.h"

#include "base/trig_series.h"

// Subtracting whole quarter turns is exact, since the angle is in degrees.
static inline Vec2 small_heading(double degrees) {
    const int quarters = (int)(degrees / 90 + copysign(0.5, degrees));
    const double x = trig_radians(degrees - 90.0 * quarters);
    const Real2 near = trig_series(x * x) * (Real2){1, x};
    // Each quarter turn moves one place along this table, which is faster than an unpredictable
    // branch.
    const union {
        Real2 halves[3];
        double places[6];
    } ring = {{near, -near, near}};
    const unsigned place = (0U - (unsigned)quarters) % 4;
    return (Vec2){ring.places[place], ring.places[place + 1]};
}

Vec2 trig_heading(double degrees) {
    if (degrees == 0) {
        return (Vec2){1, 0};
    }
    return small_heading(fabs(degrees) < 720 ? degrees : fmod(degrees, 360));
}
