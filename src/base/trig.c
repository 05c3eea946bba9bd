#include "base/trig.h"

#include "base/real2.h"

enum { TERMS = 8 }; // enough for full precision within 45 degrees of zero

// Sums 1 + x²·r[0]·(1 + x²·r[1]·(...)), a Taylor series given by the ratios of its terms, for both
// cos x and sin x / x.
static inline Real2 series(double x_squared) {
    static const Real2 ratios[TERMS] = {{-1.0 / 2, -1.0 / 6},     {-1.0 / 12, -1.0 / 20},
                                        {-1.0 / 30, -1.0 / 42},   {-1.0 / 56, -1.0 / 72},
                                        {-1.0 / 90, -1.0 / 110},  {-1.0 / 132, -1.0 / 156},
                                        {-1.0 / 182, -1.0 / 210}, {-1.0 / 240, -1.0 / 272}};
    Real2 sum = {1, 1};
    for (int i = TERMS - 1; i >= 0; i--) {
        sum = 1 + x_squared * ratios[i] * sum;
    }
    return sum;
}

// Subtracting whole quarter turns is exact, since the angle is in degrees.
static inline Vec2 small_heading(double degrees) {
    const int quarters = (int)(degrees / 90 + copysign(0.5, degrees));
    const double x = trig_radians(degrees - 90.0 * quarters);
    const Real2 near = series(x * x) * (Real2){1, x};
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
