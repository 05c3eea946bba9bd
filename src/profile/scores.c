#include "profile/scores.h"

#include "game/modes/modes.h"

#include <inttypes.h>

// Version 1 had only this board, so its files need no other migration.
static const Scoreboard classic = {.name = "score", .has_sector = true};

_Static_assert((int)BOARD_CLASSIC == MODES, "each mode has the board of its own index");

static const Scoreboard *rules_of(Board board) {
    return board == BOARD_CLASSIC ? &classic : modes[board]->scoreboard;
}

Board scores_board_of(const Mode *mode) {
    Board board = 0;
    while (rules_of(board) != mode->scoreboard) {
        board++;
    }
    return board;
}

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
    const int index = rules_of(board)->per_seed ? find_seed(ranking, seed) : 0;
    return index < ranking->count ? ranking->entries[index].points : 0;
}

int scores_place(const Scores *scores, const Score *score) {
    if (rules_of(score->board)->per_seed) {
        return score->points > scores_best(scores, score->board, score->seed) ? 0 : SCORES_KEPT;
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

void scores_set_name(Score *score, const char *name) {
    if (name[0]) {
        snprintf(score->name, sizeof score->name, "%s", name);
    }
}

static bool is_same_result(const Score *a, const Score *b) {
    return a->points == b->points && a->when == b->when && a->seed == b->seed;
}

// One with the same name is preferred.
int scores_find(const Scores *scores, const Score *score) {
    const Ranking *ranking = &scores->boards[score->board];
    int found = -1;
    for (int i = 0; i < ranking->count; i++) {
        const Score *other = &ranking->entries[i];
        if (is_same_result(other, score) && (found < 0 || strcmp(other->name, score->name) == 0)) {
            found = i;
        }
    }
    return found;
}

static bool holds(const Scores *scores, const Score *score) {
    const int index = scores_find(scores, score);
    return index >= 0 && strcmp(scores->boards[score->board].entries[index].name, score->name) == 0;
}

// The entry that makes way for the score: the one that it beats on its seed, or else the last of a
// full board. The count, if none need go.
static int displaced_by(const Ranking *ranking, const Score *score) {
    const bool daily = rules_of(score->board)->per_seed;
    const int index = daily ? find_seed(ranking, score->seed) : ranking->count;
    return index - (index == (daily ? SCORES_DAYS_KEPT : SCORES_KEPT));
}

// Returns the score that made way for it, or a zeroed one. One that is there already is not added.
static Score insert(Scores *scores, const Score *score) {
    Ranking *ranking = &scores->boards[score->board];
    if (scores_place(scores, score) == SCORES_KEPT || holds(scores, score)) {
        return (Score){0};
    }
    int index = displaced_by(ranking, score);
    const Score displaced = index < ranking->count ? ranking->entries[index] : (Score){0};
    ranking->count += index == ranking->count;
    for (; index > 0 && ranking->entries[index - 1].points < score->points; index--) {
        ranking->entries[index] = ranking->entries[index - 1];
    }
    ranking->entries[index] = *score;
    return displaced;
}

static void withdraw(Scores *scores, const Score *score) {
    Ranking *ranking = &scores->boards[score->board];
    const int index = scores_find(scores, score);
    ranking->count -= index >= 0;
    for (int i = index; index >= 0 && i < ranking->count; i++) {
        ranking->entries[i] = ranking->entries[i + 1];
    }
}

static bool find_board(const Record *record, int *board, Error *error) {
    const char *names[BOARDS + 1] = {0};
    for (Board each = 0; each < BOARDS; each++) {
        names[each] = rules_of(each)->name;
    }
    return text_choose(record->name, names, board, error);
}

static bool check_keys(const Record *record, const Scoreboard *rules, Error *error) {
    const char *const all[] = {"points",
                               rules->has_sector ? "wave" : NULL,
                               rules->has_won ? "won" : NULL,
                               rules->has_seed ? "seed" : NULL,
                               "when",
                               "name"};
    const char *required[COUNT_OF(all) + 1] = {0};
    for (size_t i = 0, count = 0; i < COUNT_OF(all); i++) {
        required[count] = all[i];
        count += all[i] != NULL;
    }
    return record_check_keys(record, required, record_no_keys, error);
}

static bool read_score(void *contents, const Record *record, Error *error) {
    int board = 0;
    double points = 0;
    double sector = 0;
    double won = 0;
    double seed = 0;
    double when = 0;
    Score score = {0};
    if (!find_board(record, &board, error) || !check_keys(record, rules_of((Board)board), error) ||
        !record_whole(record, "points", (Range){1, 1e15}, &points, error) ||
        !record_whole(record, "wave", (Range){1, 1e9}, &sector, error) ||
        !record_whole(record, "won", (Range){0, 1}, &won, error) ||
        !record_whole(record, "seed", (Range){0, 2e15}, &seed, error) ||
        !record_whole(record, "when", (Range){0, 1e11}, &when, error) ||
        !record_string(record, "name", score.name, sizeof score.name, error)) {
        return false;
    }
    score.board = (Board)board;
    score.points = (int64_t)points;
    score.sector = (int)sector;
    score.won = won > 0;
    score.seed = (uint64_t)seed;
    score.when = (int64_t)when;
    insert(contents, &score);
    return true;
}

static void write_score(const Score *score, FILE *file) {
    const Scoreboard *rules = rules_of(score->board);
    fprintf(file, "%s points=%" PRId64, rules->name, score->points);
    if (rules->has_sector) {
        fprintf(file, " wave=%d", score->sector);
    }
    if (rules->has_won) {
        fprintf(file, " won=%d", score->won);
    }
    if (rules->has_seed) {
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

static void merge(Scores *scores, const Scores *others) {
    for (const Ranking *ranking = others->boards; ranking < others->boards + BOARDS; ranking++) {
        for (int i = 0; i < ranking->count; i++) {
            insert(scores, &ranking->entries[i]);
        }
    }
}

typedef struct Filing {
    ScoreEntry *entry;
    const Score *score;
} Filing;

static void refile(void *contents, const void *how) {
    const Filing *filing = how;
    Scores *scores = contents;
    Score *filed = &filing->entry->filed;
    const int index = scores_find(scores, filed);
    if (index >= 0 && is_same_result(filed, filing->score)) {
        // A new name keeps its place among equal scores.
        *filed = *filing->score;
        scores->boards[filed->board].entries[index] = *filed;
        return;
    }
    withdraw(contents, filed);
    insert(contents, &filing->entry->displaced);
    *filing->entry = (ScoreEntry){*filing->score, insert(contents, filing->score)};
}

// A whole file is read in place of what is in memory. Merging the two would bring back a score that
// another copy has withdrawn.
static bool update(Scores *scores, const Filing *filing, const char *folder, Error *error) {
    const Store store = scores_store(folder);
    Scores *known = memory_zeroed(1, sizeof *known);
    *known = *scores;
    if (store_exists(&store) && !scores->unwritten) {
        *scores = (Scores){0};
    }
    const ScoreEntry before = filing ? *filing->entry : (ScoreEntry){0};
    const bool sound = store_update(&store, scores, filing ? refile : NULL, filing, error);
    if (!sound) {
        withdraw(known, &before.filed);
        merge(scores, known);
    }
    scores->unwritten = !sound || (!filing && known->unwritten);
    free(known);
    return sound;
}

bool scores_load(Scores *scores, const char *folder, Error *error) {
    return update(scores, NULL, folder, error);
}

bool scores_file(Scores *scores, ScoreEntry *entry, const Score *score, const char *folder,
                 Error *error) {
    return update(scores, &(Filing){entry, score}, folder, error);
}

bool scores_add(Scores *scores, const Score *score, const char *folder, Error *error) {
    return scores_file(scores, &(ScoreEntry){0}, score, folder, error);
}
