#include "base/trig.h"

enum { TERMS = 8 }; // enough for full precision within 45 degrees of zero

// Sums 1 - x²·r[0]·(1 - x²·r[1]·(...)), a Taylor series given by the ratios of its terms.
static double series(double x_squared, const double ratios[TERMS]) {
    double sum = 1;
    for (int i = TERMS - 1; i >= 0; i--) {
        sum = 1 - x_squared * ratios[i] * sum;
    }
    return sum;
}

Vec2 trig_heading(double degrees) {
    static const double cosine[TERMS] = {1.0 / 2,  1.0 / 12,  1.0 / 30,  1.0 / 56,
                                         1.0 / 90, 1.0 / 132, 1.0 / 182, 1.0 / 240};
    static const double sine[TERMS] = {1.0 / 6,   1.0 / 20,  1.0 / 42,  1.0 / 72,
                                       1.0 / 110, 1.0 / 156, 1.0 / 210, 1.0 / 272};
    if (degrees == 0) {
        return (Vec2){1, 0};
    }
    // Whole turns and quarter turns come off without rounding.
    const double angle = fabs(degrees) < 720 ? degrees : fmod(degrees, 360);
    const int quarters = (int)(angle / 90 + (angle < 0 ? -0.5 : 0.5));
    const double x = trig_radians(angle - 90.0 * quarters);
    const Vec2 near = {series(x * x, cosine), x * series(x * x, sine)};
    const Vec2 turned = (unsigned)quarters & 1U ? vec2_perp(near) : near;
    return (unsigned)quarters & 2U ? vec2_negate(turned) : turned;
}
