// Thins the dust on a machine that cannot keep up with it, and brings it back when it can.
#pragma once

// Zeroed, it allows all of the dust.
typedef struct Allowance {
    int cuts;             // each leaves three quarters
    int slow_spells;      // in a row
    double seconds, busy; // of real time in this spell, and how much of that the game's ticks took
} Allowance;

// Counts a frame of this length, in which the ticks took `busy` seconds.
void allowance_count_frame(Allowance *allowance, double seconds, double busy);

// From 1 down to about 0.03.
double allowance_share(const Allowance *allowance);
