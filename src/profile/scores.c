#include "profile/scores.h"

#include <inttypes.h>

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

// By Board. Version 1 had only the last, so its files need no other migration.
static const char *const record_names[] = {"run", "storm", "score", NULL};

static int count_at_least(const Ranking *ranking, int64_t points) {
    int count = 0;
    while (count < ranking->count && ranking->entries[count].points >= points) {
        count++;
    }
    return count;
}

// The count, if the seed has no entry.
static int find_seed(const Ranking *ranking, uint64_t seed) {
    int index = 0;
    while (index < ranking->count && ranking->entries[index].seed != seed) {
        index++;
    }
    return index;
}

int64_t scores_best(const Scores *scores, Board board, uint64_t seed) {
    const Ranking *ranking = &scores->boards[board];
    const int index = board == BOARD_STORM ? find_seed(ranking, seed) : 0;
    return index < ranking->count ? ranking->entries[index].points : 0;
}

int scores_place(const Scores *scores, const Score *score) {
    if (score->board == BOARD_STORM) {
        return score->points > scores_best(scores, BOARD_STORM, score->seed) ? 0 : SCORES_KEPT;
    }
    return score->points > 0 ? count_at_least(&scores->boards[score->board], score->points)
                             : SCORES_KEPT;
}

const char *scores_last_name(const Scores *scores) {
    const Score *newest = NULL;
    for (const Ranking *ranking = scores->boards; ranking < scores->boards + BOARDS; ranking++) {
        for (int i = 0; i < ranking->count; i++) {
            const Score *score = &ranking->entries[i];
            newest = !newest || score->when > newest->when ? score : newest;
        }
    }
    return newest ? newest->name : "";
}

static bool holds(const Ranking *ranking, const Score *score) {
    for (int i = 0; i < ranking->count; i++) {
        const Score *other = &ranking->entries[i];
        if (other->points == score->points && other->when == score->when &&
            other->seed == score->seed && strcmp(other->name, score->name) == 0) {
            return true;
        }
    }
    return false;
}

// The entry that makes way for the score: the one that it beats on its seed, or else the last of a
// full board. The count, if none need go.
static int displaced_by(const Ranking *ranking, const Score *score) {
    const bool daily = score->board == BOARD_STORM;
    const int index = daily ? find_seed(ranking, score->seed) : ranking->count;
    return index - (index == (daily ? SCORES_DAYS_KEPT : SCORES_KEPT));
}

// A score that is there already is not added again, so reading the file into the table merges them.
static void insert(void *contents, const void *added) {
    Scores *scores = contents;
    const Score *score = added;
    Ranking *ranking = &scores->boards[score->board];
    if (scores_place(scores, score) == SCORES_KEPT || holds(ranking, score)) {
        return;
    }
    int index = displaced_by(ranking, score);
    ranking->count += index == ranking->count;
    for (; index > 0 && ranking->entries[index - 1].points < score->points; index--) {
        ranking->entries[index] = ranking->entries[index - 1];
    }
    ranking->entries[index] = *score;
}

static bool check_keys(const Record *record, Board board, Error *error) {
    const char *const *const required[BOARDS] = {
        [BOARD_RUN] = KEYS("points", "wave", "won", "seed", "when", "name"),
        [BOARD_STORM] = KEYS("points", "seed", "when", "name"),
        [BOARD_CLASSIC] = KEYS("points", "wave", "when", "name")};
    return record_check_keys(record, required[board], record_no_keys, error);
}

static bool read_score(void *contents, const Record *record, Error *error) {
    int board = 0;
    double points = 0;
    double wave = 0;
    double won = 0;
    double seed = 0;
    double when = 0;
    Score score = {0};
    if (!text_choose(record->name, record_names, &board, error) ||
        !check_keys(record, (Board)board, error) ||
        !record_whole(record, "points", (Range){1, 1e15}, &points, error) ||
        !record_whole(record, "wave", (Range){1, 1e9}, &wave, error) ||
        !record_whole(record, "won", (Range){0, 1}, &won, error) ||
        !record_whole(record, "seed", (Range){0, 2e15}, &seed, error) ||
        !record_whole(record, "when", (Range){0, 1e11}, &when, error) ||
        !record_string(record, "name", score.name, sizeof score.name, error)) {
        return false;
    }
    score.board = (Board)board;
    score.points = (int64_t)points;
    score.wave = (int)wave;
    score.won = won > 0;
    score.seed = (uint64_t)seed;
    score.when = (int64_t)when;
    insert(contents, &score);
    return true;
}

static void write_score(const Score *score, FILE *file) {
    fprintf(file, "%s points=%" PRId64, record_names[score->board], score->points);
    if (score->board != BOARD_STORM) {
        fprintf(file, " wave=%d", score->wave);
    }
    if (score->board == BOARD_RUN) {
        fprintf(file, " won=%d", score->won);
    }
    if (score->board != BOARD_CLASSIC) {
        fprintf(file, " seed=%" PRIu64, score->seed);
    }
    fprintf(file, " when=%" PRId64, score->when);
    record_write_string(file, "name", score->name);
    fputc('\n', file);
}

static void write_scores(const void *contents, FILE *file) {
    const Scores *scores = contents;
    for (const Ranking *ranking = scores->boards; ranking < scores->boards + BOARDS; ranking++) {
        for (int i = 0; i < ranking->count; i++) {
            write_score(&ranking->entries[i], file);
        }
    }
}

Store scores_store(const char *folder) {
    return (Store){folder, "scores", read_score, write_scores, 2};
}

bool scores_add(Scores *scores, const Score *score, const char *folder, Error *error) {
    const Store store = scores_store(folder);
    return store_update(&store, scores, insert, score, error);
}
