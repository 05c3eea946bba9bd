#include "base/trig.h"

#include "base/real2.h"

enum { TERMS = 8 };     // enough for full precision within 45 degrees of zero
#define SMALL_ANGLE 720 // degrees

static const double cosine[TERMS] = {1.0 / 2,  1.0 / 12,  1.0 / 30,  1.0 / 56,
                                     1.0 / 90, 1.0 / 132, 1.0 / 182, 1.0 / 240};
static const double sine[TERMS] = {1.0 / 6,   1.0 / 20,  1.0 / 42,  1.0 / 72,
                                   1.0 / 110, 1.0 / 156, 1.0 / 210, 1.0 / 272};

// Sums 1 - x²·r[0]·(1 - x²·r[1]·(...)), a Taylor series given by the ratios of its terms. It does
// two at once.
static inline Real2 series(Real2 x, const double first[TERMS], const double second[TERMS]) {
    Real2 sum = {1, 1};
    for (int i = TERMS - 1; i >= 0; i--) {
        sum = 1 + x * x * (Real2){-first[i], -second[i]} * sum;
    }
    return sum;
}

// Each quarter turn moves one place along a ring. No processor could guess a branch here.
static Vec2 turned(double cos_x, double sin_x, int quarters) {
    const double ring[4] = {cos_x, sin_x, -cos_x, -sin_x};
    return (Vec2){ring[(0U - (unsigned)quarters) % 4], ring[(1U - (unsigned)quarters) % 4]};
}

static int nearest_quarter(double angle) {
    return (int)(angle / 90 + copysign(0.5, angle));
}

Vec2 trig_heading(double degrees) {
    if (degrees == 0) {
        return (Vec2){1, 0};
    }
    // Whole turns and quarter turns come off without rounding.
    const double angle = fabs(degrees) < SMALL_ANGLE ? degrees : fmod(degrees, 360);
    const int quarters = nearest_quarter(angle);
    const double x = trig_radians(angle - 90.0 * quarters);
    const Real2 sums = series((Real2){x, x}, cosine, sine);
    return turned(sums[0], x * sums[1], quarters);
}

void trig_headings(double first, double second, Vec2 headings[2]) {
    if (!(fabs(first) < SMALL_ANGLE && fabs(second) < SMALL_ANGLE)) {
        headings[0] = trig_heading(first);
        headings[1] = trig_heading(second);
        return;
    }
    const Real2 angles = (Real2){first, second} + 0.0; // which turns -0 into 0
    const Int2 quarters = __builtin_convertvector(
        angles / 90 + real2_if_negative(angles, (Real2){-0.5, -0.5}, (Real2){0.5, 0.5}), Int2);
    const Real2 x = (angles - 90 * __builtin_convertvector(quarters, Real2)) * trig_radians(1);
    const Real2 cos_x = series(x, cosine, cosine);
    const Real2 sin_x = x * series(x, sine, sine);
    const Real2 ring[4] = {cos_x, sin_x, -cos_x, -sin_x};
    for (int i = 0; i < 2; i++) {
        const unsigned back = 0U - (unsigned)quarters[i];
        headings[i] = (Vec2){ring[back % 4][i], ring[(back + 1) % 4][i]};
    }
}
