// The Taylor series of cos x and of sin x / x, side by side. Each is
// 1 + x²·r[0]·(1 + x²·r[1]·(...)), where r holds the ratios of its terms.
#pragma once

#include "base/real2.h"

enum { TRIG_TERMS = 8 }; // enough for full precision within 45 degrees of zero

static inline Real2 trig_series(double x_squared) {
    static const Real2 ratios[TRIG_TERMS] = {{-1.0 / 2, -1.0 / 6},     {-1.0 / 12, -1.0 / 20},
                                             {-1.0 / 30, -1.0 / 42},   {-1.0 / 56, -1.0 / 72},
                                             {-1.0 / 90, -1.0 / 110},  {-1.0 / 132, -1.0 / 156},
                                             {-1.0 / 182, -1.0 / 210}, {-1.0 / 240, -1.0 / 272}};
    Real2 sum = {1, 1};
    for (int i = TRIG_TERMS - 1; i >= 0; i--) {
        sum = 1 + x_squared * ratios[i] * sum;
    }
    return sum;
}
