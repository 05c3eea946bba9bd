// A run is one record, so that damage never leaves half of one:
//
//     run began=1798761600 revision=4 rules=3 seed=7 difficulty=normal sector=3 ships=2 ...
//     ended began=1798675200

#include "profile/saved_runs.h"

#include <ctype.h>
#include <inttypes.h>

#define MOST_POINTS 1e15

enum { NO_BREAK_SPACE = 0xA0 };

// These never change, whatever an upgrade is called on the screen.
static const char *const upgrade_keys[UPGRADES + 1] = {
    [UPGRADE_CUE] = "cue",           [UPGRADE_CANNONBALL] = "cannonball",
    [UPGRADE_WRECKER] = "wrecker",   [UPGRADE_RACK] = "rack",
    [UPGRADE_NERVE] = "nerve",       [UPGRADE_AFTERGLOW] = "afterglow",
    [UPGRADE_MAGNET] = "magnet",     [UPGRADE_ARC] = "arc",
    [UPGRADE_SHRAPNEL] = "shrapnel", [UPGRADE_CHARGE] = "charge",
    [UPGRADE_RAM] = "ram",           [UPGRADE_DYNAMO] = "dynamo",
    [UPGRADE_WAKE] = "wake",         [UPGRADE_STAKES] = "stakes",
    [UPGRADE_CUSHIONS] = "cushions"};

static const char *const stage_names[] = {
    [WAIT_NOTHING] = "start", [WAIT_ENDING] = "ending", [WAIT_CHOICE] = "upgrade", NULL};

// Reads a record's fields, and stops at the first fault.
typedef struct Fields {
    const Record *record;
    Error *error;
    bool sound;
} Fields;

// An absent field has the lowest value.
static int64_t whole(Fields *fields, const char *key, Range range) {
    double value = range.low;
    fields->sound =
        fields->sound && record_whole(fields->record, key, range, &value, fields->error);
    return fields->sound ? (int64_t)value : 0;
}

static int choice(Fields *fields, const char *key, const char *const *names) {
    int chosen = 0;
    fields->sound =
        fields->sound && record_choice(fields->record, key, names, &chosen, fields->error);
    return chosen;
}

static Text list_of(const Fields *fields, const char *key) {
    const Text *list = record_find(fields->record, key);
    return list ? *list : text_of("");
}

// Empty at the end of the list. A tab or a no-break space is as good as a space.
static Text next_word(Text *list) {
    Text word = {list->start, 0};
    while (list->length) {
        const uint32_t character = text_next_character(list);
        if (character != ' ' && character != '\t' && character != NO_BREAK_SPACE) {
            word.length = (size_t)(list->start - word.start);
        } else if (word.length) {
            break;
        } else {
            word.start = list->start;
        }
    }
    return word;
}

// Whether an upgrade could have had this name. Anything else may be several, run together.
static bool is_plain(Text word) {
    bool plain = true;
    for (size_t i = 0; i < word.length; i++) {
        plain &= isalnum((unsigned char)word.start[i]) || word.start[i] == '_';
    }
    return plain;
}

// Returns a bit for each that is known, and counts the others.
static unsigned upgrades_in(Fields *fields, const char *key, int *unknown) {
    Text list = list_of(fields, key);
    unsigned upgrades = 0;
    for (Text word = next_word(&list); word.length; word = next_word(&list)) {
        int upgrade = 0;
        if (text_choose(word, upgrade_keys, &upgrade, NULL)) {
            upgrades |= 1U << upgrade;
        } else if (is_plain(word)) {
            ++*unknown;
        } else if (fields->sound) {
            fields->sound =
                error_fail(fields->error, "%s: '%s' is not a name; put spaces between them", key,
                           text_excerpt(word).text);
        }
    }
    return upgrades;
}

// An upgrade that the game no longer has is made good with another.
static void read_upgrades(Fields *fields, Standing *standing) {
    int owed = 0;
    standing->offer = upgrades_in(fields, "offer", &(int){0});
    standing->upgrades = upgrades_in(fields, "upgrades", &owed);
    for (unsigned bit = 1; bit < 1U << UPGRADES && owed; bit <<= 1) {
        if (!((standing->upgrades | standing->offer) & bit)) {
            standing->upgrades |= bit;
            owed--;
        }
    }
}

// From a list that has a whole number for each player. A shield is in thousandths.
static int64_t of_player(Fields *fields, const char *key, int player, double most) {
    Text list = list_of(fields, key);
    for (int skipped = 0; skipped < player; skipped++) {
        next_word(&list);
    }
    double value = 0;
    if (fields->sound &&
        !number_parse_whole(next_word(&list), (Range){0, most}, &value, fields->error)) {
        error_prefix(fields->error, "%s: ", key);
        fields->sound = false;
    }
    return fields->sound ? (int64_t)value : 0;
}

static void read_setup(Fields *fields, GameSetup *setup) {
    *setup = game_setup(&run_mode, (uint64_t)whole(fields, "seed", (Range){0, 2e15}));
    setup->difficulty = (Difficulty)choice(fields, "difficulty", difficulty_names);
    setup->daily = whole(fields, "daily", (Range){0, 1});
    setup->players = (int)whole(fields, "players", (Range){1, MOST_PLAYERS});
    setup->first_sector = (int)whole(fields, "first_sector", (Range){1, 2});
}

static void read_standing(Fields *fields, int players, Standing *standing) {
    standing->sector = (int)whole(fields, "sector", (Range){1, 1e6});
    standing->wait = (Wait)choice(fields, "stage", stage_names);
    standing->won = whole(fields, "won", (Range){0, 1});
    standing->lives = (int)whole(fields, "ships", (Range){1, 1000});
    standing->rewarded = whole(fields, "rewarded", (Range){0, MOST_POINTS});
    standing->seconds = (int)whole(fields, "seconds", (Range){0, 1e9});
    standing->caroms = (int)whole(fields, "caroms", (Range){0, 1e9});
    standing->carom_points = whole(fields, "carom_points", (Range){0, MOST_POINTS});
    standing->best_links = (int)whole(fields, "best_links", (Range){0, 1e9});
    standing->best_points = whole(fields, "best_points", (Range){0, MOST_POINTS});
    read_upgrades(fields, standing);
    for (int i = 0; i < players; i++) {
        PlayerStanding *player = &standing->players[i];
        player->score = of_player(fields, "scores", i, MOST_POINTS / 10);
        player->streak = (int)of_player(fields, "streaks", i, 1000);
        player->shield = (double)of_player(fields, "shields", i, 1000) / 1000;
    }
}

static bool read_run(SavedRuns *runs, const Record *record, Error *error) {
    static const char *const required[] = {"began",      "revision", "rules", "seed",
                                           "difficulty", "sector",   "ships", "scores",
                                           "streaks",    "shields",  NULL};
    static const char *const optional[] = {
        "daily", "players", "first_sector", "stage",        "won",        "rewarded",    "upgrades",
        "offer", "seconds", "caroms",       "carom_points", "best_links", "best_points", NULL};
    Fields fields = {record, error, record_check_keys(record, required, optional, error)};
    SavedRun run = {.began = whole(&fields, "began", (Range){1, 1e11})};
    run.revision = (int)whole(&fields, "revision", (Range){1, 1e9});
    run.edition = (int)whole(&fields, "rules", (Range){1, 1e6});
    read_setup(&fields, &run.setup);
    read_standing(&fields, run.setup.players, &run.standing);
    if (!fields.sound) {
        return false;
    }
    if (saved_runs_find(runs, run.began)) {
        return error_fail(error, "the same run is saved twice");
    }
    if (runs->count == SAVED_RUNS_KEPT) {
        return error_fail(error, "there are more than %d runs", SAVED_RUNS_KEPT);
    }
    runs->all[runs->count++] = run;
    return true;
}

static bool read_ended(SavedRuns *runs, const Record *record, Error *error) {
    static const char *const required[] = {"began", NULL};
    Fields fields = {record, error, record_check_keys(record, required, record_no_keys, error)};
    int last = 0;
    while (last + 1 < SAVED_RUNS_ENDS_KEPT && runs->ended[last]) {
        last++;
    }
    runs->ended[last] = whole(&fields, "began", (Range){1, 1e11});
    return fields.sound;
}

static bool read_record(void *contents, const Record *record, Error *error) {
    static const char *const names[] = {"run", "ended", NULL};
    int ended = 0;
    return text_choose(record->name, names, &ended, error) &&
           (ended ? read_ended : read_run)(contents, record, error);
}

static void write_upgrades(FILE *file, const char *key, unsigned upgrades) {
    const char *gap = "";
    fprintf(file, " %s=\"", key);
    for (int upgrade = 0; upgrade < UPGRADES; upgrade++) {
        if (upgrades >> upgrade & 1U) {
            fprintf(file, "%s%s", gap, upgrade_keys[upgrade]);
            gap = " ";
        }
    }
    fputc('"', file);
}

static void write_players(FILE *file, const PlayerStanding *players, int count) {
    static const char *const keys[] = {"scores", "streaks", "shields"};
    for (size_t key = 0; key < COUNT_OF(keys); key++) {
        fprintf(file, " %s=\"", keys[key]);
        for (int i = 0; i < count; i++) {
            // In thousandths, rounded up so that the meter loses no notch.
            const int64_t shield = (int64_t)ceil(1000 * players[i].shield - 1e-6);
            const int64_t values[] = {players[i].score, players[i].streak, shield};
            fprintf(file, "%s%" PRId64, i ? " " : "", values[key]);
        }
        fputc('"', file);
    }
}

static void write_run(FILE *file, const SavedRun *run) {
    const GameSetup *setup = &run->setup;
    const Standing *standing = &run->standing;
    fprintf(file, "run began=%" PRId64 " revision=%d rules=%d", run->began, run->revision,
            run->edition);
    fprintf(file, " seed=%" PRIu64 " difficulty=%s daily=%d players=%d first_sector=%d",
            setup->seed, difficulty_names[setup->difficulty], setup->daily, setup->players,
            setup->first_sector);
    fprintf(file, " sector=%d stage=%s won=%d ships=%d rewarded=%" PRId64, standing->sector,
            stage_names[standing->wait], standing->won, standing->lives, standing->rewarded);
    write_players(file, standing->players, setup->players);
    write_upgrades(file, "upgrades", standing->upgrades);
    write_upgrades(file, "offer", standing->offer);
    fprintf(file,
            " seconds=%d caroms=%d carom_points=%" PRId64 " best_links=%d best_points=%" PRId64
            "\n",
            standing->seconds, standing->caroms, standing->carom_points, standing->best_links,
            standing->best_points);
}

static void write_records(const void *contents, FILE *file) {
    const SavedRuns *runs = contents;
    for (int i = 0; i < runs->count; i++) {
        write_run(file, &runs->all[i]);
    }
    for (int i = 0; i < SAVED_RUNS_ENDS_KEPT && runs->ended[i]; i++) {
        fprintf(file, "ended began=%" PRId64 "\n", runs->ended[i]);
    }
}

Store saved_runs_store(const char *folder) {
    return (Store){folder, "runs", read_record, write_records, 1};
}
