// The best results of each way to play.
#pragma once

#include "game/state/setup.h"
#include "profile/store.h"
#include "system/memory.h"

enum { SCORES_KEPT = 10, SCORES_DAYS_KEPT = 366 };
enum { SCORE_NAME_LETTERS = 12, SCORE_NAME_BYTES = 4 * SCORE_NAME_LETTERS + 1 };

#define SCORE_NO_NAME "Pilot"

// These are for one player. Two have as many again: see board_for.
typedef enum Board {
    BOARD_EASY, // the top ten runs at each Difficulty, in its order
    BOARD_NORMAL,
    BOARD_HARD,
    BOARD_DAILY, // the best run on each seed, which is to say of each day
    BOARD_STORM, // the five best on each
    BOARD_KINDS,
    BOARDS = BOARD_KINDS * MOST_PLAYERS,
} Board;

static inline Board board_for(Board kind, int players) {
    return (Board)((int)kind + BOARD_KINDS * (players - 1));
}

static inline Board board_kind(Board board) {
    return (Board)(board % BOARD_KINDS);
}

static inline int board_players(Board board) {
    return 1 + (int)board / BOARD_KINDS;
}

typedef struct BoardInfo {
    const char *name;  // of its records in the file
    const char *title; // of a list of its scores
    // Raise this whenever the rules change so that scores no longer compare. All that the board
    // holds is then kept and listed apart, and it starts empty.
    int edition;
    int kept;        // how many of the best
    bool per_seed;   // it keeps that many on each seed
    bool has_sector; // and `won`
} BoardInfo;

const BoardInfo *board_info(Board board);

// A score competes only with those of the same board and age.
typedef struct Score {
    int64_t points;
    int64_t when; // seconds since 1970
    uint64_t seed;
    int sector;
    int skipped; // sectors before the one that the run started at
    Board board;
    int age;                     // how many editions of its board's rules ago it was set
    bool won;                    // the run reached its ending
    bool unseeded;               // its seed was not kept
    char name[SCORE_NAME_BYTES]; // UTF-8
} Score;

typedef struct Scores {
    ARRAY(Score) all; // by age, then by board, then the best first
    bool unwritten;   // it may hold scores that the file lacks
} Scores;

// Scores that compete with each other, the best first. It lasts until the scores next change.
typedef struct Ranking {
    const Score *entries;
    int count;
} Ranking;

void scores_free(Scores *scores);

// For a run or a storm.
Board scores_board_of(const GameSetup *setup);

// A score with no points or name yet, which holds all that is needed to start this game again.
Score score_of_setup(const GameSetup *setup);
// The other way round. It means nothing for one that is `unseeded`.
GameSetup score_setup(const Score *score);

// Of the rules that it was set under.
int score_edition(const Score *score);

Ranking scores_ranking(const Scores *scores, Board board, int age);

// Where the score would stand among its rivals, from 0; SCORES_KEPT if it would not be kept. On a
// board that is kept per seed, its rivals are those on the same seed.
int scores_place(const Scores *scores, const Score *score);

// The points to beat in a game of this seed; 0 if there are none.
int64_t scores_best(const Scores *scores, Board board, uint64_t seed);

// NULL if there is none.
const Score *scores_newest(const Scores *scores);
// The name on that; empty if there is none.
const char *scores_last_name(const Scores *scores);

// An empty name leaves the one that it has.
void scores_set_name(Score *score, const char *name);

// Its place among its rivals, whatever name it has there; -1 if it is not listed.
int scores_find(const Scores *scores, const Score *score);

// Adds it in memory, unless it is there. None makes way, so a merged list may be longer than usual.
void scores_add(Scores *scores, const Score *score);

Store scores_store(const char *folder);

// This and scores_file take in what other copies of the program have saved meanwhile.
bool scores_load(Scores *scores, const char *folder, Error *error);

// One game's place on its board. It starts zeroed.
typedef struct ScoreEntry {
    Score filed;
    Score displaced; // to make room for that
} ScoreEntry;

// Adds the score in place of whatever the entry held before. So a game can be filed whenever the
// page is hidden, again at its end, and again with its name mended. A score of 0 withdraws it.
bool scores_file(Scores *scores, ScoreEntry *entry, const Score *score, const char *folder,
                 Error *error);
