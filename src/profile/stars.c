#include "profile/stars.h"

#include "system/scenes.h"

#include <inttypes.h>

// `stars->count` if it has no result.
static int index_of(const Stars *stars, const char *table) {
    int index = 0;
    while (index < stars->count && strcmp(stars->results[index].table, table) != 0) {
        index++;
    }
    return index;
}

TableResult stars_of(const Stars *stars, const char *table) {
    const int index = index_of(stars, table);
    return index < stars->count ? stars->results[index] : (TableResult){0};
}

StarTotal stars_total(const Stars *stars) {
    StarTotal total = {0};
    for (Phrase name; (name = scene_builtin_table((size_t)total.tables)).text[0]; total.tables++) {
        const int won = stars_of(stars, name.text).stars;
        total.won += won;
        total.most += STARS_MOST;
        total.cleared += won > 0;
    }
    return total;
}

// Nothing ever gets worse, so reading the file into what is known merges them.
static void merge(void *contents, const void *added) {
    Stars *stars = contents;
    const TableResult *result = added;
    const int index = index_of(stars, result->table);
    if (index < stars->count) {
        TableResult *best = &stars->results[index];
        best->stars = result->stars > best->stars ? result->stars : best->stars;
        best->strokes = result->strokes < best->strokes ? result->strokes : best->strokes;
        best->score = result->score > best->score ? result->score : best->score;
    } else if (index < STARS_TABLES) {
        stars->results[stars->count++] = *result;
    }
}

static bool read_result(void *contents, const Record *record, Error *error) {
    static const char *const required[] = {"name", "stars", "strokes", "score", NULL};
    if (!text_is(record->name, "table")) {
        return error_fail(error, "unknown record '%s'; expected table",
                          text_excerpt(record->name).text);
    }
    TableResult result = {0};
    double stars = 0;
    double strokes = 0;
    double score = 0;
    if (!record_check_keys(record, required, record_no_keys, error) ||
        !record_string(record, "name", result.table, sizeof result.table, error) ||
        !record_whole(record, "stars", (Range){1, STARS_MOST}, &stars, error) ||
        !record_whole(record, "strokes", (Range){1, 1e9}, &strokes, error) ||
        !record_whole(record, "score", (Range){0, 1e15}, &score, error)) {
        return false;
    }
    if (index_of(contents, result.table) == STARS_TABLES) {
        return error_fail(error, "too many tables; expected at most %d", STARS_TABLES);
    }
    result.stars = (int)stars;
    result.strokes = (int)strokes;
    result.score = (int64_t)score;
    merge(contents, &result);
    return true;
}

static void write_results(const void *contents, FILE *file) {
    const Stars *stars = contents;
    for (int i = 0; i < stars->count; i++) {
        const TableResult *result = &stars->results[i];
        fputs("table", file);
        record_write_string(file, "name", result->table);
        fprintf(file, " stars=%d strokes=%d score=%" PRId64 "\n", result->stars, result->strokes,
                result->score);
    }
}

Store stars_store(const char *folder) {
    return (Store){folder, "stars", read_result, write_results, 1};
}

bool stars_add(Stars *stars, const TableResult *result, const char *folder, Error *error) {
    const Store store = stars_store(folder);
    return store_update(&store, stars, merge, result, error);
}

int stars_merge(Stars *stars, const Stars *other) {
    int bettered = 0;
    for (const TableResult *result = other->results; result < other->results + other->count;
         result++) {
        const TableResult before = stars_of(stars, result->table);
        merge(stars, result);
        const TableResult after = stars_of(stars, result->table);
        bettered += after.stars != before.stars || after.strokes != before.strokes ||
                    after.score != before.score;
    }
    return bettered;
}
