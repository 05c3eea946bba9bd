// The numbers of figure.h.

#include "lessons/figure/figure.h"

enum { MOST_PLACES = 6 };

// Numbers this close differ only by the rounding of arithmetic.
#define SAME 1e-9

double figure_round(double value, int places) {
    const double scale = pow(10, places);
    return round(value * scale) / scale + 0.0;
}

const char *figure_equals(double worked, double shown) {
    return fabs(worked - shown) < SAME ? "=" : "≈";
}

int figure_places(double a, double b) {
    int places = 1;
    while (places < MOST_PLACES && fabs(a - b) >= SAME &&
           fabs(figure_round(a, places) - figure_round(b, places)) < SAME) {
        places++;
    }
    return places;
}
