// A backup holds each store as its own file has it. The lines of a scene or a draft follow a bar,
// so that none can be taken for the backup's own:
//
//     backup version=1
//     stars version=1
//     table name="bank" stars=3 strokes=1 score=450
//     end
//     scene name="Maze"
//     | arena w=400 h=300
//     backup_end

#include "profile/backup_parts.h"
#include "profile/drafts.h"
#include "profile/stored.h"
#include "system/scene_text.h"

enum { VERSION = 1 };

BackupStores backup_stores(Profile *profile) {
    const char *folder = profile->folder;
    return (BackupStores){{{settings_store(folder), &profile->settings},
                           {scores_store(folder), &profile->scores},
                           {progress_store(folder), &profile->progress},
                           {saved_runs_store(folder), &profile->saved_runs},
                           {stars_store(folder), &profile->stars},
                           {solved_store(folder), &profile->solved}}};
}

void backup_free_scenes(BackupScenes *scenes) {
    ARRAY_EACH (BackupScene, scene, scenes) {
        array_free(&scene->text);
    }
    array_free(scenes);
}

void backup_free(Backup *backup) {
    profile_free(&backup->profile);
    backup_free_scenes(&backup->scenes);
}

// Appends the line that the reader has just taken, from `start`. Spaces at its end and its kind of
// ending are dropped, so that a scene is still recognised after mail has changed those.
static void append_line(Bytes *text, const char *start, const RecordReader *reader) {
    size_t length = (size_t)(reader->rest.start - start);
    while (length && start[length - 1] && strchr(" \t\r\n", start[length - 1])) {
        length--;
    }
    array_append(text, start, length);
    array_push(text, '\n');
}

static bool check_scene(const BackupScene *scene, Error *error) {
    const Text text = bytes_text(&scene->text);
    const char *name = scene->name.text;
    carom_Scene parsed = {0};
    const bool sound = name[0] ? scene_text_parse(&parsed, stored_file_name(name).text, text, error)
                               : drafts_parse(text, "draft", &(DraftInfo){0}, &parsed, error);
    carom_world_destroy(parsed.world);
    return sound;
}

// ---- Writing

static void gather(const char *path, Phrase name, BackupScenes *scenes, Warnings *warnings) {
    Bytes file = {0};
    Error error;
    if (file_read(path, BACKUP_LARGEST_FILE, &file, &error)) {
        BackupScene scene = {.name = name};
        RecordReader reader;
        array_reserve(&scene.text, file.count + 1);
        for (record_reader_open(&reader, bytes_text(&file), NULL); reader.rest.length;) {
            const char *start = reader.rest.start;
            record_skim(&reader);
            append_line(&scene.text, start, &reader);
        }
        array_push(scenes, scene);
    } else {
        error_prefix(&error, "Left out: ");
        array_push(warnings, error);
    }
    array_free(&file);
}

void backup_gather_scenes(const char *folder, BackupScenes *scenes, Warnings *warnings) {
    StoredScenes stored = {0};
    Drafts drafts = {0};
    stored_list(folder, &stored);
    drafts_list(folder, 0, &drafts);
    ARRAY_EACH (const StoredScene, scene, &stored) {
        gather(stored_path(folder, scene->name.text).text, scene->name, scenes, warnings);
    }
    ARRAY_EACH (const DraftInfo, draft, &drafts) {
        gather(drafts_path(folder, draft->id).text, (Phrase){""}, scenes, warnings);
    }
    array_free(&stored);
    array_free(&drafts);
}

static void write_scene(const BackupScene *scene, FILE *file) {
    fputs(scene->name.text[0] ? "\nscene" : "\ndraft", file);
    if (scene->name.text[0]) {
        record_write_string(file, "name", scene->name.text);
    }
    fputc('\n', file);
    for (Text rest = bytes_text(&scene->text); rest.length;) {
        const Text line = text_split(&rest, '\n');
        fputs(line.length ? "| " : "|", file);
        fwrite(line.start, 1, line.length, file);
        fputc('\n', file);
    }
}

static void write_scenes(const char *folder, FILE *file, Warnings *warnings) {
    BackupScenes scenes = {0};
    backup_gather_scenes(folder, &scenes, warnings);
    ARRAY_EACH (const BackupScene, scene, &scenes) {
        Error fault;
        if (check_scene(scene, &fault)) {
            write_scene(scene, file);
        } else {
            error_prefix(&fault, "Left out: ");
            array_push(warnings, fault);
        }
    }
    backup_free_scenes(&scenes);
}

// The results come from memory, which has more than the files if storage is full or blocked. The
// choices come from the files, since a link or an option may have set others for this run only.
bool backup_export(Profile *profile, const char *path, Warnings *warnings, Error *error) {
    profile_reload_results(profile, warnings);
    Profile own = *profile;
    own.settings = own.saved_settings;
    const Store settings = settings_store(own.folder);
    const Store progress = progress_store(own.folder);
    store_load(&settings, &own.settings, &(Error){0});
    store_load(&progress, &own.progress, &(Error){0});
    SafeFile file;
    if (!safe_file_open(&file, path, error)) {
        return false;
    }
    fprintf(file.stream,
            "# All that you have in Carom. To bring it in, drop this file on the game.\n"
            "backup version=%d\n",
            VERSION);
    const BackupStores stores = backup_stores(&own);
    for (int i = 0; i < BACKUP_STORES; i++) {
        fputc('\n', file.stream);
        store_print(&stores.all[i].store, stores.all[i].contents, file.stream);
    }
    write_scenes(own.folder, file.stream, warnings);
    fputs("\nbackup_end\n", file.stream);
    if (ftell(file.stream) > BACKUP_LARGEST_FILE) {
        safe_file_abandon(&file);
        return error_fail(error, "Your scenes are too large for a backup, which holds %d MiB.",
                          BACKUP_LARGEST_FILE >> 20U);
    }
    return safe_file_commit(&file, error);
}

// ---- Reading

// Skips blank lines and comments, and gives the name of the next record without taking it.
static Text peek(RecordReader *reader) {
    for (RecordReader next = *reader; next.rest.length; *reader = next) {
        const Text name = record_skim(&next);
        if (name.length) {
            return name;
        }
    }
    return text_of("");
}

bool backup_is_meant(Text text) {
    RecordReader reader;
    return record_reader_open(&reader, text, NULL) && text_is(peek(&reader), "backup");
}

static bool read_heading(RecordReader *reader, Error *error) {
    static const char *const keys[] = {"version", NULL};
    Record record;
    double version = 0;
    if (!text_is(peek(reader), "backup")) {
        reader->line++;
        return error_fail(error, "this is not a backup; expected a file that Export has written");
    }
    return record_read(reader, &record, error) &&
           record_whole(&record, "version", (Range){1, 1e15}, &version, error) &&
           (version <= VERSION ||
            error_fail(error, "version %.0f is from a newer Carom", version)) &&
           record_check_keys(&record, keys, record_no_keys, error);
}

// A cut leaves some half line, whose own fault would mislead.
static bool check_ending(RecordReader *reader, Error *error) {
    RecordReader ahead = *reader;
    while (ahead.rest.length) {
        if (text_is(record_skim(&ahead), "backup_end")) {
            return true;
        }
    }
    *reader = ahead;
    return error_fail(error, "the file is cut short; expected a last line 'backup_end'");
}

static bool read_scene(RecordReader *reader, BackupScene *scene, Error *error) {
    static const char *const named[] = {"name", NULL};
    Record record;
    if (!record_read(reader, &record, error)) {
        return false;
    }
    const bool is_draft = text_is(record.name, "draft");
    if (!record_check_keys(&record, is_draft ? record_no_keys : named, record_no_keys, error) ||
        !record_string(&record, "name", scene->name.text, STORED_LONGEST_NAME + 1, error)) {
        return false;
    }
    if (!is_draft && !scene->name.text[0]) {
        return error_fail(error, "the scene's name is empty");
    }
    array_reserve(&scene->text, 1);
    while (text_starts_with(peek(reader), "|")) {
        const char *start = record_skim(reader).start + 1;
        append_line(&scene->text, start + (start < reader->rest.start && *start == ' '), reader);
    }
    return true;
}

// The stores come first, and a part that is missing is a fault like any other.
static bool read_stores(RecordReader *reader, Profile *profile, Error *error) {
    const BackupStores stores = backup_stores(profile);
    for (int i = 0; i < BACKUP_STORES; i++) {
        const Store *store = &stores.all[i].store;
        if (!text_is(peek(reader), store->name)) {
            return error_fail(error, "'%s' is out of place; expected %s",
                              text_excerpt(record_skim(reader)).text, store->name);
        }
        if (!store_parse_part(store, reader, stores.all[i].contents, error)) {
            return false;
        }
    }
    return true;
}

static bool read_scenes(RecordReader *reader, BackupScenes *scenes, Error *error) {
    for (;;) {
        if (!text_is(peek(reader), "scene") && !text_is(peek(reader), "draft")) {
            const Text name = record_skim(reader);
            if (text_is(name, "backup_end") && !peek(reader).length) {
                return true;
            }
            return text_is(name, "backup_end")
                       ? error_fail(error, "more text follows the end of the backup")
                       : error_fail(error, "'%s' is out of place; expected scene, draft or a bar",
                                    text_excerpt(name).text);
        }
        array_push(scenes, (BackupScene){0});
        if (!read_scene(reader, &scenes->items[scenes->count - 1], error)) {
            return false;
        }
    }
}

bool backup_parse(Backup *backup, const char *name, Text text, Error *error) {
    *backup =
        (Backup){.profile = {.settings = settings_defaults(false), .progress = progress_usual()}};
    RecordReader reader;
    bool sound = record_reader_open(&reader, text, error) && read_heading(&reader, error) &&
                 check_ending(&reader, error) && read_stores(&reader, &backup->profile, error) &&
                 read_scenes(&reader, &backup->scenes, error);
    if (!sound) {
        error_prefix(error, "%s:%u: ", name, reader.line);
    }
    ARRAY_EACH (const BackupScene, scene, &backup->scenes) {
        if (sound && !check_scene(scene, error)) {
            error_prefix(error, "%s: in its ", name);
            sound = false;
        }
    }
    return sound;
}
