#include "view/lab/race_words.h"

#include "base/number.h"
#include "view/lab/method.h"

Phrase race_words_checks(const Session *session) {
    const Counts counts = instruments_counts(session);
    return text_format("%s: %s%s check%s", method_title(counts.method),
                       counts.gave_up ? "over " : "", number_grouped(counts.checks).text,
                       counts.checks == 1 ? "" : "s");
}

// Whether all that is known of its time is that it is more than was measured.
static bool is_cut_short(const RaceResult *result) {
    return result->gave_up && !result->estimated;
}

// How many times as long the slower takes. A ratio that is only a lower bound is rounded down.
static Phrase times(const RaceResult *slower, const RaceResult *faster) {
    const double ratio = slower->milliseconds / real_max(faster->milliseconds, 1e-9);
    const bool at_least = is_cut_short(slower);
    const double tenths = at_least ? floor(10 * ratio) : round(10 * ratio);
    const Phrase number = tenths < 100
                              ? text_format("%g", tenths / 10)
                              : number_grouped((uint64_t)(at_least ? ratio : round(ratio)));
    return text_format("%s%s times",
                       at_least            ? "over "
                       : slower->estimated ? "about "
                                           : "",
                       number.text);
}

Phrase race_words_verdict(const Race *race, const carom_BroadMethod *method) {
    const RaceEntry *entry = race_find(race, method);
    if (!entry) {
        return (Phrase){""};
    }
    if (entry->result.disagrees) {
        return text_format("but it finds the wrong pairs");
    }
    const RaceEntry *brute = &race->entries.items[COMPARE_BRUTE];
    const RaceEntry *rival = entry == brute ? race_fastest(race, brute) : brute;
    if (!rival || (entry->result.gave_up && rival->result.gave_up)) {
        return text_format("%s", entry->result.gave_up ? "too slow to time" : "alone in finishing");
    }
    const char *name = rival == brute ? "brute force" : method_title(rival->stats.method);
    const double ours = real_max(entry->result.milliseconds, 1e-9);
    const double theirs = real_max(rival->result.milliseconds, 1e-9);
    if (theirs >= RACE_TIE * ours && !entry->result.gave_up) {
        return text_format("%s faster than %s", times(&rival->result, &entry->result).text, name);
    }
    if (ours >= RACE_TIE * theirs && !rival->result.gave_up) {
        return text_format("%s slower than %s", times(&entry->result, &rival->result).text, name);
    }
    if (entry->result.gave_up || rival->result.gave_up) {
        return text_format("%s", entry->result.gave_up ? "too slow to time"
                                                       : "and brute force is too slow to time");
    }
    return text_format("about as fast as %s", name);
}

// Brute force's time goes as n squared and the grid's as n, so their ratio says how many more
// bodies the grid needs to win.
Phrase race_words_note(const Race *race) {
    if (!race->has_results) {
        return (Phrase){""};
    }
    const RaceResult *grid = &race->entries.items[COMPARE_GRID].result;
    const RaceResult *brute = &race->entries.items[COMPARE_BRUTE].result;
    if (brute->gave_up || brute->milliseconds <= 0 ||
        RACE_TIE * brute->milliseconds > grid->milliseconds || 4 * grid->checks >= brute->checks) {
        return (Phrase){""};
    }
    const double count = (double)race->bodies * grid->milliseconds / brute->milliseconds;
    return text_format("Brute force beats the grid here: it builds nothing, and makes eight checks "
                       "at once. But it slows faster, so the grid should overtake it at about %.0f "
                       "bodies.",
                       10 * ceil(count / 10 - 0.1));
}

static bool in_milliseconds(const Race *race) {
    return race->scale > 1;
}

double race_words_in_unit(const Race *race, double milliseconds) {
    return in_milliseconds(race) ? milliseconds : 1000 * milliseconds;
}

Phrase race_words_time(const Race *race, double milliseconds) {
    const double value = race_words_in_unit(race, milliseconds);
    return text_format("%.*f", (value < 9.95) + (value < 0.995) + (value < 0.0995), value);
}

const char *race_words_unit(const Race *race) {
    return in_milliseconds(race) ? "ms" : "\xC2\xB5s";
}

const char *race_words_place(const Race *race, const RaceEntry *entry) {
    const RaceEntry *fastest = race_fastest(race, NULL);
    if (entry->result.disagrees) {
        return "wrong";
    }
    if (entry->result.gave_up) {
        return "gave up";
    }
    return fastest && entry->result.milliseconds <= fastest->result.milliseconds ? "fastest" : "";
}
