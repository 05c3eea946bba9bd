// The best results of each way to play.
#pragma once

#include "game/state/mode.h"
#include "profile/store.h"

enum { SCORES_KEPT = 10, SCORES_DAYS_KEPT = 366 };
enum { SCORE_NAME_LETTERS = 12, SCORE_NAME_BYTES = 4 * SCORE_NAME_LETTERS + 1 };

// Scores compete only with others on the same board.
typedef enum Board {
    BOARD_RUN,     // the top ten
    BOARD_STORM,   // the best on each seed, which is to say of each day
    BOARD_CLASSIC, // the top ten of version 1, whose rules scored differently
    BOARDS,
} Board;

typedef struct Score {
    int64_t points;
    int sector;
    int64_t when;                // seconds since 1970
    char name[SCORE_NAME_BYTES]; // UTF-8
    Board board;
    uint64_t seed; // not known of a classic score
    bool won;      // the run reached its ending
} Score;

typedef struct Ranking {
    Score entries[SCORES_DAYS_KEPT]; // the best first
    int count;
} Ranking;

typedef struct Scores {
    Ranking boards[BOARDS];
    bool unwritten; // it may hold scores that the file lacks
} Scores;

// The mode must have a scoreboard.
Board scores_board_of(const Mode *mode);

// Where the score would stand among its rivals, from 0; SCORES_KEPT if it would not be kept. On a
// board that is kept per seed, its one rival is the best on the same seed.
int scores_place(const Scores *scores, const Score *score);

// The points to beat in a game of this seed; 0 if there are none.
int64_t scores_best(const Scores *scores, Board board, uint64_t seed);

// The name on the newest score; empty if there is none.
const char *scores_last_name(const Scores *scores);

// An empty name leaves the one that it has.
void scores_set_name(Score *score, const char *name);

// Its index on its board, whatever name it has there; -1 if it is not on it.
int scores_find(const Scores *scores, const Score *score);

Store scores_store(const char *folder);

// These three also take in what other copies of the program have saved meanwhile.
bool scores_load(Scores *scores, const char *folder, Error *error);
bool scores_add(Scores *scores, const Score *score, const char *folder, Error *error);

// One game's place on its board. It starts zeroed.
typedef struct ScoreEntry {
    Score filed;
    Score displaced; // to make room for that
} ScoreEntry;

// Adds the score in place of whatever the entry held before. So a game can be filed whenever the
// page is hidden, again at its end, and again with its name mended. A score of 0 withdraws it.
bool scores_file(Scores *scores, ScoreEntry *entry, const Score *score, const char *folder,
                 Error *error);
