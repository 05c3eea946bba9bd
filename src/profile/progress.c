#include "profile/progress.h"

static void reach(void *contents, const void *how) {
    Progress *progress = contents;
    const int sector = *(const int *)how;
    progress->reached = sector > progress->reached ? sector : progress->reached;
}

static bool read_runs(void *contents, const Record *record, Error *error) {
    static const char *const keys[] = {"reached", "difficulty", "skip_first", NULL};
    Progress *progress = contents;
    if (!text_is(record->name, "runs")) {
        return error_fail(error, "unknown record '%s'; expected runs",
                          text_excerpt(record->name).text);
    }
    double reached = progress->reached;
    int difficulty = (int)progress->difficulty;
    double skips = progress->skips_first;
    const bool read = record_whole(record, "reached", (Range){1, 1e9}, &reached, error) &&
                      record_choice(record, "difficulty", difficulty_names, &difficulty, error) &&
                      record_whole(record, "skip_first", (Range){0, 1}, &skips, error) &&
                      record_check_keys(record, record_no_keys, keys, error);
    *progress = (Progress){(int)reached, (Difficulty)difficulty, skips > 0};
    return read;
}

static void write_runs(const void *contents, FILE *file) {
    const Progress *progress = contents;
    fprintf(file, "runs reached=%d difficulty=%s skip_first=%d\n", progress->reached,
            difficulty_names[progress->difficulty], progress->skips_first);
}

Store progress_store(const char *folder) {
    return (Store){folder, "progress", read_runs, write_runs, 1};
}

bool progress_reach(Progress *progress, int sector, const char *folder, Error *error) {
    if (sector <= progress->reached) {
        return true;
    }
    progress->reached = sector;
    const Store store = progress_store(folder);
    Progress on_disk = progress_usual();
    return store_update(&store, &on_disk, reach, &sector, error);
}

static void choose(void *contents, const void *how) {
    Progress *on_disk = contents;
    Progress chosen = *(const Progress *)how;
    reach(&chosen, &on_disk->reached);
    *on_disk = chosen;
}

bool progress_save_choices(const Progress *progress, const char *folder, Error *error) {
    const Store store = progress_store(folder);
    Progress on_disk = progress_usual();
    return store_update(&store, &on_disk, choose, progress, error);
}

bool progress_merge(Progress *progress, const Progress *other) {
    const Progress before = *progress;
    reach(progress, &other->reached);
    progress->skips_first |= other->skips_first;
    if (progress->difficulty == progress_usual().difficulty) {
        progress->difficulty = other->difficulty;
    }
    return progress->reached != before.reached || progress->difficulty != before.difficulty ||
           progress->skips_first != before.skips_first;
}
