#include "profile/scores.h"

#include "game/modes/modes.h"
#include "game/modes/run/sector_plan.h"

#include <inttypes.h>

static const BoardInfo board_table[BOARD_KINDS] = {
    [BOARD_EASY] = {"easy", "Easy runs", 3, SCORES_KEPT, .has_sector = true},
    [BOARD_NORMAL] = {"run", "Runs", 3, SCORES_KEPT, .has_sector = true},
    [BOARD_HARD] = {"hard", "Hard runs", 3, SCORES_KEPT, .has_sector = true},
    [BOARD_DAILY] = {"daily", "Daily runs", 3, 1, .per_seed = true, .has_sector = true},
    [BOARD_STORM] = {"storm", "Storms", 3, 5, .per_seed = true},
};

_Static_assert((int)BOARD_DAILY == DIFFICULTIES, "each difficulty has the board of its own index");

const BoardInfo *board_info(Board board) {
    return &board_table[board_kind(board)];
}

void scores_free(Scores *scores) {
    array_free(&scores->all);
}

Board scores_board_of(const GameSetup *setup) {
    const Board run = setup->daily ? BOARD_DAILY : (Board)setup->difficulty;
    return board_for(setup->mode == &storm_mode ? BOARD_STORM : run, setup->players);
}

Score score_of_setup(const GameSetup *setup) {
    return (Score){
        .seed = setup->seed, .skipped = setup->first_sector - 1, .board = scores_board_of(setup)};
}

GameSetup score_setup(const Score *score) {
    const Board kind = board_kind(score->board);
    GameSetup setup = game_setup(kind == BOARD_STORM ? &storm_mode : &run_mode, score->seed);
    setup.daily = board_info(kind)->per_seed;
    setup.difficulty = setup.daily ? DIFFICULTY_NORMAL : (Difficulty)kind;
    setup.first_sector = setup.daily ? 1 : 1 + score->skipped;
    setup.players = board_players(score->board);
    return setup;
}

int score_edition(const Score *score) {
    return board_info(score->board)->edition - score->age;
}

Ranking scores_ranking(const Scores *scores, Board board, int age) {
    Ranking ranking = {0};
    ARRAY_EACH (const Score, score, &scores->all) {
        if (score->board == board && score->age == age && ranking.count++ == 0) {
            ranking.entries = score;
        }
    }
    return ranking;
}

static Ranking ranking_of(const Scores *scores, const Score *score) {
    return scores_ranking(scores, score->board, score->age);
}

// The place among all the scores of this index in the score's ranking, which may be empty.
static Score *entry_at(Scores *scores, const Score *score, int index) {
    size_t start = 0;
    ARRAY_EACH (const Score, other, &scores->all) {
        start +=
            other->age < score->age || (other->age == score->age && other->board < score->board);
    }
    return scores->all.items + start + index;
}

static int count_at_least(Ranking ranking, int64_t points) {
    int count = 0;
    while (count < ranking.count && ranking.entries[count].points >= points) {
        count++;
    }
    return count;
}

// Of two scores in one ranking.
static bool are_rivals(const Score *a, const Score *b) {
    return !board_info(a->board)->per_seed || a->seed == b->seed;
}

// Among the first `count` of its ranking.
static int count_rivals(Ranking ranking, int count, const Score *score) {
    int rivals = 0;
    for (int i = 0; i < count; i++) {
        rivals += are_rivals(score, &ranking.entries[i]);
    }
    return rivals;
}

// The index of the score's rival in this place, from 0. The count, if it has none there.
static int find_rival(Ranking ranking, const Score *score, int place) {
    int index = 0;
    while (index < ranking.count && !(are_rivals(score, &ranking.entries[index]) && place-- == 0)) {
        index++;
    }
    return index;
}

int64_t scores_best(const Scores *scores, Board board, uint64_t seed) {
    const Ranking ranking = scores_ranking(scores, board, 0);
    const int index = find_rival(ranking, &(Score){.board = board, .seed = seed}, 0);
    return index < ranking.count ? ranking.entries[index].points : 0;
}

int scores_place(const Scores *scores, const Score *score) {
    const Ranking ranking = ranking_of(scores, score);
    const int place = count_rivals(ranking, count_at_least(ranking, score->points), score);
    return score->points > 0 && place < board_info(score->board)->kept ? place : SCORES_KEPT;
}

const Score *scores_newest(const Scores *scores) {
    const Score *newest = NULL;
    ARRAY_EACH (const Score, score, &scores->all) {
        newest = !newest || score->when > newest->when ? score : newest;
    }
    return newest;
}

const char *scores_last_name(const Scores *scores) {
    const Score *newest = scores_newest(scores);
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

// In its ranking; -1 if it is not there. One with the same name is preferred.
static int index_of(const Scores *scores, const Score *score) {
    const Ranking ranking = ranking_of(scores, score);
    int found = -1;
    for (int i = 0; i < ranking.count; i++) {
        const Score *other = &ranking.entries[i];
        if (is_same_result(other, score) && (found < 0 || strcmp(other->name, score->name) == 0)) {
            found = i;
        }
    }
    return found;
}

int scores_find(const Scores *scores, const Score *score) {
    const int index = index_of(scores, score);
    return index < 0 ? -1 : count_rivals(ranking_of(scores, score), index, score);
}

static bool holds(const Scores *scores, const Score *score) {
    const Ranking ranking = ranking_of(scores, score);
    for (int i = 0; i < ranking.count; i++) {
        const Score *other = &ranking.entries[i];
        if (is_same_result(other, score) && strcmp(other->name, score->name) == 0) {
            return true;
        }
    }
    return false;
}

// The entry that makes way for the score: its last rival if it has a full set, or else the worst of
// a board that is full with a year of days. The count, if none need go.
static int displaced_by(Ranking ranking, const Score *score) {
    const int kept = board_info(score->board)->kept;
    const int rivals = count_rivals(ranking, ranking.count, score);
    return rivals >= kept ? find_rival(ranking, score, rivals - 1)
                          : ranking.count - (ranking.count >= kept * SCORES_DAYS_KEPT);
}

static Score take_out(Scores *scores, Score *entry) {
    const Score taken = *entry;
    const Score *end = scores->all.items + --scores->all.count;
    memmove(entry, entry + 1, (size_t)(end - entry) * sizeof *entry);
    return taken;
}

void scores_add(Scores *scores, const Score *score) {
    if (!score->points || holds(scores, score)) {
        return;
    }
    array_reserve(&scores->all, scores->all.count + 1);
    Score *entry =
        entry_at(scores, score, count_at_least(ranking_of(scores, score), score->points));
    const Score *end = scores->all.items + scores->all.count++;
    memmove(entry + 1, entry, (size_t)(end - entry) * sizeof *entry);
    *entry = *score;
}

// Adds a score if it has earned a place. Returns the one that made way for it, or a zeroed one.
static Score insert(Scores *scores, const Score *score) {
    if (scores_place(scores, score) == SCORES_KEPT || holds(scores, score)) {
        return (Score){0};
    }
    const Ranking ranking = ranking_of(scores, score);
    const int index = displaced_by(ranking, score);
    const Score displaced =
        index < ranking.count ? take_out(scores, entry_at(scores, score, index)) : (Score){0};
    scores_add(scores, score);
    return displaced;
}

static void withdraw(Scores *scores, const Score *score) {
    const int index = index_of(scores, score);
    if (index >= 0) {
        take_out(scores, entry_at(scores, score, index));
    }
}

// Versions 1 and 2 of the file had no `rules` key, and each was written under the edition of its
// own number. Version 1 had only runs, and called them `score`.
static bool read_board(const Record *record, Score *score, Error *error) {
    const char *names[BOARD_KINDS + 1] = {0};
    for (Board each = 0; each < BOARD_KINDS; each++) {
        names[each] = board_table[each].name;
    }
    const bool first_version = text_is(record->name, "score");
    int board = BOARD_NORMAL;
    double edition = first_version ? 1 : 2;
    double players = 1;
    if (!(first_version || text_choose(record->name, names, &board, error)) ||
        !record_whole(record, "rules", (Range){1, 1e6}, &edition, error) ||
        !record_whole(record, "players", (Range){1, MOST_PLAYERS}, &players, error)) {
        return false;
    }
    score->board = board_for((Board)board, (int)players);
    score->age = board_table[board].edition - (int)edition;
    return true;
}

static bool check_keys(const Record *record, const BoardInfo *board, Error *error) {
    static const char *const optional[] = {"rules", "players", "from", "seed", "won", NULL};
    const char *required[6] = {"points", "when", "name"};
    size_t count = 3;
    if (board->has_sector) {
        required[count++] = "wave";
    }
    required[count] = board->per_seed ? "seed" : NULL;
    return record_check_keys(record, required, optional, error);
}

static bool read_score(void *contents, const Record *record, Error *error) {
    double points = 0;
    double sector = 0;
    double first_sector = 1;
    double won = 0;
    double seed = 0;
    double when = 0;
    Score score = {.unseeded = !record_find(record, "seed")};
    if (!read_board(record, &score, error) || !check_keys(record, board_info(score.board), error) ||
        !record_whole(record, "points", (Range){1, 1e15}, &points, error) ||
        !record_whole(record, "wave", (Range){1, 1e9}, &sector, error) ||
        !record_whole(record, "from", (Range){1, sector_count()}, &first_sector, error) ||
        !record_whole(record, "won", (Range){0, 1}, &won, error) ||
        !record_whole(record, "seed", (Range){0, 2e15}, &seed, error) ||
        !record_whole(record, "when", (Range){0, 1e11}, &when, error) ||
        !record_string(record, "name", score.name, sizeof score.name, error)) {
        return false;
    }
    score.points = (int64_t)points;
    score.sector = (int)sector;
    score.skipped = (int)first_sector - 1;
    score.won = won > 0;
    score.seed = (uint64_t)seed;
    score.when = (int64_t)when;
    scores_add(contents, &score);
    return true;
}

static void write_score(const Score *score, FILE *file) {
    const BoardInfo *board = board_info(score->board);
    fprintf(file, "%s rules=%d", board->name, score_edition(score));
    if (board_players(score->board) > 1) {
        fprintf(file, " players=%d", board_players(score->board));
    }
    fprintf(file, " points=%" PRId64, score->points);
    if (score->skipped) {
        fprintf(file, " from=%d", 1 + score->skipped);
    }
    if (board->has_sector) {
        fprintf(file, " wave=%d won=%d", score->sector, score->won);
    }
    if (!score->unseeded) {
        fprintf(file, " seed=%" PRIu64, score->seed);
    }
    fprintf(file, " when=%" PRId64, score->when);
    record_write_string(file, "name", score->name);
    fputc('\n', file);
}

static void write_scores(const void *contents, FILE *file) {
    ARRAY_EACH (const Score, score, &((const Scores *)contents)->all) {
        write_score(score, file);
    }
}

Store scores_store(const char *folder) {
    return (Store){folder, "scores", read_score, write_scores, 3};
}

typedef struct Filing {
    ScoreEntry *entry;
    const Score *score;
} Filing;

static void refile(void *contents, const void *how) {
    const Filing *filing = how;
    Scores *scores = contents;
    Score *filed = &filing->entry->filed;
    const int index = index_of(scores, filed);
    if (index >= 0 && is_same_result(filed, filing->score)) {
        // A new name keeps its place among equal scores.
        *filed = *filing->score;
        *entry_at(scores, filed, index) = *filed;
        return;
    }
    withdraw(contents, filed);
    scores_add(contents, &filing->entry->displaced);
    *filing->entry = (ScoreEntry){*filing->score, insert(contents, filing->score)};
}

// A whole file is read in place of what is in memory. Merging the two would bring back a score that
// another copy has withdrawn.
static bool update(Scores *scores, const Filing *filing, const char *folder, Error *error) {
    const Store store = scores_store(folder);
    Scores known = {.unwritten = scores->unwritten};
    array_copy(&known.all, &scores->all);
    if (store_exists(&store) && !scores->unwritten) {
        scores->all.count = 0;
    }
    const ScoreEntry before = filing ? *filing->entry : (ScoreEntry){0};
    const bool sound = store_update(&store, scores, filing ? refile : NULL, filing, error);
    if (!sound) {
        withdraw(&known, &before.filed);
        ARRAY_EACH (const Score, score, &known.all) {
            scores_add(scores, score);
        }
    }
    scores->unwritten = !sound || (!filing && known.unwritten);
    scores_free(&known);
    return sound;
}

bool scores_load(Scores *scores, const char *folder, Error *error) {
    return update(scores, NULL, folder, error);
}

bool scores_file(Scores *scores, ScoreEntry *entry, const Score *score, const char *folder,
                 Error *error) {
    return update(scores, &(Filing){entry, score}, folder, error);
}
