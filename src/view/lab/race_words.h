// What a race shows, in words that stay true however it comes out.
#pragma once

#include "lab/instruments.h"

// The method in use and its checks: "Grid: 4,700 checks".
Phrase race_words_checks(const Session *session);

// How it did: "23 times faster than brute force". Brute force itself is set against the fastest of
// the others. Empty until there are results.
Phrase race_words_verdict(const Race *race, const carom_BroadMethod *method);

// Why brute force is ahead of the grid, if it is; otherwise empty.
Phrase race_words_note(const Race *race);

// A time in the one unit that suits the race's scale; the same as text; and the unit's name.
double race_words_in_unit(const Race *race, double milliseconds);
Phrase race_words_time(const Race *race, double milliseconds);
const char *race_words_unit(const Race *race);

// "fastest", or why the entry has no place; otherwise empty.
const char *race_words_place(const Race *race, const RaceEntry *entry);
