#include "dust/allowance.h"

#include "base/vec2.h"

enum { MOST_CUTS = 12, SLOW_SPELLS = 2 }; // one slow spell may be another program's doing

#define SPELL_SECONDS 0.5
#define LONGEST_FRAME 0.25 // s: a longer one is a stall, which says little
#define CUT 0.75

// Shares of real time. They are far enough apart that undoing a cut does not call for another.
#define TOO_BUSY 0.45
#define IDLE 0.2

void allowance_count_frame(Allowance *allowance, double seconds, double busy) {
    allowance->seconds += real_min(seconds, LONGEST_FRAME);
    allowance->busy += real_min(busy, LONGEST_FRAME);
    if (allowance->seconds < SPELL_SECONDS) {
        return;
    }
    const double load = allowance->busy / allowance->seconds;
    allowance->slow_spells = load > TOO_BUSY ? allowance->slow_spells + 1 : 0;
    allowance->cuts += allowance->slow_spells >= SLOW_SPELLS && allowance->cuts < MOST_CUTS;
    allowance->cuts -= load < IDLE && allowance->cuts > 0;
    allowance->seconds = allowance->busy = 0;
}

double allowance_share(const Allowance *allowance) {
    return pow(CUT, allowance->cuts);
}
