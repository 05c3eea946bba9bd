// An import locks all the user's files, merges in memory, and writes. If a write fails, it undoes
// those before. A crash in between leaves some files merged and the rest as they were, which loses
// nothing.

#include "profile/backup_parts.h"
#include "profile/drafts.h"
#include "profile/stored.h"

typedef struct Import {
    Profile merged;
    ImportMode mode;
    Imported *imported;
    Bytes old[BACKUP_STORES]; // each store's file; empty if it had none
    int written;              // how many of those have been replaced
    Bytes added;              // the path of each new file, and a NUL after it
} Import;

// ---- Scores

// A run that is left has a score so far, which gives way to the one that it goes on to elsewhere.
static bool is_superseded(const Score *score, const SavedRuns *its_runs, const Scores *elsewhere) {
    const Ranking ranking = scores_ranking(elsewhere, score->board, score->age);
    bool beaten = false;
    for (int i = 0; i < ranking.count; i++) {
        const Score *other = &ranking.entries[i];
        beaten |= other->when == score->when && other->seed == score->seed &&
                  other->points > score->points;
    }
    return beaten && saved_runs_find(its_runs, score->when);
}

static void merge_scores(Profile *own, const Profile *other, Imported *imported) {
    Scores *scores = &own->scores;
    Scores kept = {0};
    Scores fresh = {0};
    ARRAY_EACH (const Score, score, &scores->all) {
        if (!is_superseded(score, &own->saved_runs, &other->scores)) {
            array_push(&kept.all, *score);
        }
    }
    ARRAY_EACH (const Score, score, &other->scores.all) {
        if (scores_find(scores, score) < 0 && !is_superseded(score, &other->saved_runs, scores)) {
            array_push(&fresh.all, *score);
        }
    }
    array_copy(&scores->all, &kept.all);
    ARRAY_EACH (const Score, score, &fresh.all) {
        scores_add(scores, score);
    }
    imported->scores = (int)fresh.all.count;
    scores_free(&kept);
    scores_free(&fresh);
}

// ---- Scenes and drafts

// Under any name, so that a scene which had to be renamed is not brought in again.
static bool holds(const BackupScenes *scenes, const BackupScene *wanted) {
    ARRAY_EACH (const BackupScene, scene, scenes) {
        if (scene->text.count == wanted->text.count &&
            memcmp(scene->text.items, wanted->text.items, scene->text.count) == 0) {
            return true;
        }
    }
    return false;
}

static bool add_scene(Import *import, const BackupScene *scene, Error *error) {
    const char *folder = import->merged.folder;
    FilePath path;
    if (scene->name.text[0]) {
        const Phrase name = stored_unused_name(folder, scene->name.text);
        path = stored_path(folder, name.text);
        import->imported->scenes++;
        import->imported->renamed += strcmp(name.text, scene->name.text) != 0;
    } else {
        path = drafts_path(folder, drafts_new_id(folder));
        import->imported->drafts++;
    }
    if (import->mode == IMPORT_PREVIEW) {
        return true;
    }
    array_append(&import->added, path.text, strlen(path.text) + 1);
    return file_write(path.text, bytes_text(&scene->text), error);
}

// Those whose names are taken wait for the rest, so that their new names are nobody else's.
static bool add_scenes(Import *import, const BackupScenes *scenes, Error *error) {
    BackupScenes own = {0};
    BackupScenes waiting = {0};
    Warnings unread = {0};
    backup_gather_scenes(import->merged.folder, &own, &unread);
    bool added = true;
    ARRAY_EACH (const BackupScene, scene, scenes) {
        if (holds(&own, scene)) {
            continue;
        }
        if (stored_exists(import->merged.folder, scene->name.text)) {
            array_push(&waiting, *scene);
        } else {
            added = added && add_scene(import, scene, error);
        }
    }
    ARRAY_EACH (const BackupScene, scene, &waiting) {
        added = added && add_scene(import, scene, error);
    }
    backup_free_scenes(&own);
    array_free(&waiting);
    array_free(&unread);
    return added;
}

// ---- The whole

static bool merge(Import *import, const Backup *backup, Error *error) {
    Profile *own = &import->merged;
    const Profile *other = &backup->profile;
    const BackupStores stores = backup_stores(own);
    for (int i = 0; i < BACKUP_STORES; i++) {
        if (store_read(&stores.all[i].store, stores.all[i].contents, &import->old[i], error) !=
            STORE_WHOLE) {
            error_prefix(error, "Your own ");
            return false;
        }
    }
    Imported *imported = import->imported;
    merge_scores(own, other, imported); // while each side still has its own runs
    imported->runs = saved_runs_merge(&own->saved_runs, &other->saved_runs);
    imported->settings = settings_merge(&own->settings, &other->settings);
    imported->progress = progress_merge(&own->progress, &other->progress);
    imported->tables = stars_merge(&own->stars, &other->stars);
    imported->lessons = solved_merge(&own->solved, &other->solved);
    if (!add_scenes(import, &backup->scenes, error)) {
        return false;
    }
    for (int i = 0; i < BACKUP_STORES && import->mode == IMPORT_SAVE; import->written = ++i) {
        if (!store_write(&stores.all[i].store, stores.all[i].contents, error)) {
            return false;
        }
    }
    return true;
}

// The new files go first, which frees the room that the old contents need.
static void undo(const Import *import, const BackupStores *stores) {
    const Bytes *added = &import->added;
    for (size_t at = 0; at < added->count; at += strlen(added->items + at) + 1) {
        file_remove(added->items + at, NULL);
    }
    for (int i = import->written; i-- > 0;) {
        const FilePath path = store_path(&stores->all[i].store);
        if (import->old[i].count) {
            file_write(path.text, bytes_text(&import->old[i]), NULL);
        } else {
            file_remove(path.text, NULL);
        }
    }
}

// What was chosen for this run only stays in force.
static void take_up(Profile *profile, const Profile *merged) {
    profile->settings = profile->saved_settings = merged->settings;
    if (profile->theme_borrowed) {
        profile_borrow_theme(profile, profile->borrowed_light);
    }
    progress_merge(&profile->progress, &merged->progress);
    Warnings warnings = {0};
    profile_reload_results(profile, &warnings);
    array_free(&warnings);
    profile->imports++;
}

bool backup_import(Profile *profile, const Backup *backup, ImportMode mode, Imported *imported,
                   Error *error) {
    *imported = (Imported){0};
    if (!profile->folder) {
        return error_fail(error, "There is nowhere to keep your files, so nothing was imported.");
    }
    Import import = {.merged = {.folder = profile->folder,
                                .settings = profile->saved_settings,
                                .progress = progress_usual()},
                     .mode = mode,
                     .imported = imported};
    const BackupStores stores = backup_stores(&import.merged);
    const int scenes_lock = stored_lock(profile->folder);
    int locks[BACKUP_STORES];
    for (int i = 0; i < BACKUP_STORES; i++) {
        locks[i] = store_lock(&stores.all[i].store);
    }
    const bool merged = merge(&import, backup, error);
    if (!merged) {
        undo(&import, &stores);
        error_prefix(error, "Nothing was imported. ");
    }
    for (int i = 0; i < BACKUP_STORES; i++) {
        file_unlock(locks[i]);
        array_free(&import.old[i]);
    }
    file_unlock(scenes_lock);
    if (merged && mode == IMPORT_SAVE) {
        take_up(profile, &import.merged);
    }
    profile_free(&import.merged);
    array_free(&import.added);
    return merged;
}
