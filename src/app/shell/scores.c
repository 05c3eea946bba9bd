#include "app/shell/scores.h"

#include <inttypes.h>

int scores_place(const Scores *scores, int64_t points) {
    int place = 0;
    while (place < scores->count && scores->entries[place].points >= points) {
        place++;
    }
    return points > 0 ? place : SCORES_KEPT;
}

const char *scores_last_name(const Scores *scores) {
    const Score *newest = scores->entries;
    for (int i = 1; i < scores->count; i++) {
        newest = scores->entries[i].when > newest->when ? &scores->entries[i] : newest;
    }
    return newest->name;
}

// A score that is there already is not added again, so reading the file into the table merges them.
static void insert(void *contents, const void *added) {
    Scores *scores = contents;
    const Score *score = added;
    const int place = scores_place(scores, score->points);
    for (int i = 0; i < place && i < scores->count; i++) {
        const Score *other = &scores->entries[i];
        if (other->points == score->points && other->when == score->when &&
            strcmp(other->name, score->name) == 0) {
            return;
        }
    }
    if (place < SCORES_KEPT) {
        scores->count += scores->count < SCORES_KEPT;
        memmove(&scores->entries[place + 1], &scores->entries[place],
                (size_t)(scores->count - 1 - place) * sizeof *score);
        scores->entries[place] = *score;
    }
}

static bool read_score(void *contents, const Record *record, Error *error) {
    static const char *const required[] = {"points", "wave", "when", "name", NULL};
    if (!text_is(record->name, "score")) {
        return error_fail(error, "unknown record '%s'; expected score",
                          text_excerpt(record->name).text);
    }
    Score score = {0};
    double points = 0;
    double wave = 0;
    double when = 0;
    if (!record_check_keys(record, required, record_no_keys, error) ||
        !record_whole(record, "points", (Range){1, 1e15}, &points, error) ||
        !record_whole(record, "wave", (Range){1, 1e9}, &wave, error) ||
        !record_whole(record, "when", (Range){0, 1e11}, &when, error) ||
        !record_string(record, "name", score.name, sizeof score.name, error)) {
        return false;
    }
    score.points = (int64_t)points;
    score.wave = (int)wave;
    score.when = (int64_t)when;
    insert(contents, &score);
    return true;
}

static void write_scores(const void *contents, FILE *file) {
    const Scores *scores = contents;
    for (const Score *score = scores->entries; score < scores->entries + scores->count; score++) {
        fprintf(file, "score points=%" PRId64 " wave=%d when=%" PRId64, score->points, score->wave,
                score->when);
        record_write_string(file, "name", score->name);
        fputc('\n', file);
    }
}

Store scores_store(const char *folder) {
    return (Store){folder, "scores", read_score, write_scores, 1};
}

bool scores_add(Scores *scores, const Score *score, const char *folder, Error *error) {
    const Store store = scores_store(folder);
    return store_update(&store, scores, insert, score, error);
}
