// Proves that a table can no longer be cleared, where that is plain.
//
// It grants the player far more than any stroke could do: a ball that can be moved at all may go
// wherever it fits, as often as is wanted, and nothing is ever used up. A goal that is out of reach
// even then is lost. So it misses some dead ends, but never names a false one.
//
// A call takes a few milliseconds. It proves nothing while the balls roll, or under a resolver that
// lets them through walls.
#pragma once

#include "game/modes/table/table_state.h"

typedef struct DeadEnd {
    carom_Id piece; // a rock or a gold ball that can never be taken; 0 if none is known
    Phrase why;     // a sentence, which calls that piece "marked"
} DeadEnd;

// Given an `earlier` position of the same game, the sentence says what has been lost since.
DeadEnd table_dead_end(const Game *game, const Game *earlier);
