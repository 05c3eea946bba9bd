// A draft is the file draft-ID.txt: a heading, and then the scene.
//
//     draft version=1 home=stored name="Maze" stamp=00c0ffee00c0ffee when=1798761600

#include "profile/drafts.h"

#include "base/hash.h"
#include "base/record.h"
#include "system/clock.h"
#include "system/scene_text.h"

#include <inttypes.h>
#include <math.h>
#include <time.h>

#define PREFIX "draft-"

enum { VERSION = 1, HEX_DIGITS = 16 };

static const char *const home_names[] = {"none", "built-in", "stored", "file", "link", NULL};

static Phrase file_name(uint64_t id) {
    return text_format(PREFIX "%016" PRIx64 ".txt", id);
}

FilePath drafts_path(const char *folder, uint64_t id) {
    return file_path(folder, file_name(id).text);
}

// 0 unless file_name gives this file.
static uint64_t id_of(const char *file) {
    const uint64_t id =
        text_starts_with(text_of(file), PREFIX) ? strtoull(file + strlen(PREFIX), NULL, 16) : 0;
    return strcmp(file_name(id).text, file) == 0 ? id : 0;
}

bool drafts_has(const char *folder, uint64_t id) {
    return file_exists(drafts_path(folder, id).text);
}

uint64_t drafts_new_id(const char *folder) {
    uint64_t id = hash_real(hash_integer(HASH_SEED, (uint64_t)time(NULL)), clock_seconds());
    while (!id || drafts_has(folder, id)) {
        id++;
    }
    return id;
}

bool drafts_delete(const char *folder, uint64_t id, Error *error) {
    return file_remove(drafts_path(folder, id).text, error);
}

bool drafts_write(const char *folder, const DraftInfo *info, const carom_Scene *scene,
                  Error *error) {
    SafeFile file;
    if (!safe_file_open(&file, drafts_path(folder, info->id).text, error)) {
        return false;
    }
    fprintf(file.stream, "draft version=%d home=%s", VERSION, home_names[info->home]);
    record_write_string(file.stream, "name", info->name.text);
    fprintf(file.stream, " stamp=%016" PRIx64 " when=%" PRId64 "\n", info->stamp, info->when);
    if (!scene_text_write(scene, file.stream, error)) {
        safe_file_abandon(&file);
        return false;
    }
    return safe_file_commit(&file, error);
}

// Takes the heading off the front of the text.
static bool read_heading(Text *text, DraftInfo *info, Error *error) {
    static const char *const keys[] = {"version", "home", "name", "stamp", "when", NULL};
    RecordReader reader;
    Record record;
    double version = 0;
    double when = 0;
    int home = 0;
    char stamp[HEX_DIGITS + 1] = "";
    if (!record_reader_open(&reader, *text, error) || !record_read(&reader, &record, error) ||
        !record_check_keys(&record, keys, record_no_keys, error) ||
        !record_whole(&record, "version", (Range){1, VERSION}, &version, error) ||
        !record_choice(&record, "home", home_names, &home, error) ||
        !record_string(&record, "name", info->name.text, sizeof info->name.text, error) ||
        !record_string(&record, "stamp", stamp, sizeof stamp, error) ||
        !record_whole(&record, "when", (Range){0, 1e11}, &when, error)) {
        return false;
    }
    info->home = (Home)home;
    info->stamp = strtoull(stamp, NULL, 16);
    info->when = (int64_t)when;
    *text = reader.rest;
    return true;
}

bool drafts_parse(Text text, const char *name, DraftInfo *info, carom_Scene *scene, Error *error) {
    if (!read_heading(&text, info, error)) {
        error_prefix(error, "%s:1: ", name);
        return false;
    }
    return !scene || scene_text_parse(scene, name, text, error);
}

static bool read_draft(const char *folder, DraftInfo *info, carom_Scene *scene, Error *error) {
    const FilePath path = drafts_path(folder, info->id);
    Bytes bytes = {0};
    const bool read = file_read(path.text, SCENE_LARGEST_FILE, &bytes, error) &&
                      drafts_parse(bytes_text(&bytes), path.text, info, scene, error);
    array_free(&bytes);
    return read;
}

// It is renamed before it is read, so that what is read is what the new file holds.
bool drafts_take(const char *folder, uint64_t id, DraftInfo *info, carom_Scene *scene,
                 Error *error) {
    if (!folder || !drafts_has(folder, id)) {
        return error_fail(error, "That draft has been saved or discarded in another window.");
    }
    *info = (DraftInfo){.id = drafts_new_id(folder)};
    const FilePath from = drafts_path(folder, id);
    const FilePath to = drafts_path(folder, info->id);
    if (!file_rename(from.text, to.text, error)) {
        return false;
    }
    if (!read_draft(folder, info, scene, error)) {
        file_rename(to.text, from.text, NULL); // so that a list of drafts still names it
        return false;
    }
    return true;
}

static int order_newest_first(const void *a, const void *b) {
    const DraftInfo *one = a;
    const DraftInfo *other = b;
    return one->when != other->when ? (one->when < other->when) - (one->when > other->when)
                                    : (one->id < other->id) - (one->id > other->id);
}

void drafts_list(const char *folder, uint64_t except, Drafts *list) {
    Bytes files = {0};
    if (folder) {
        file_list(folder, &files);
    }
    list->count = 0;
    for (size_t at = 0; at < files.count; at += strlen(files.items + at) + 1) {
        DraftInfo info = {.id = id_of(files.items + at)};
        if (info.id && info.id != except && read_draft(folder, &info, NULL, NULL)) {
            array_push(list, info);
        }
    }
    array_sort(list, order_newest_first);
    array_free(&files);
}

Phrase drafts_subject(const DraftInfo *draft) {
    const char *name = draft->name.text;
    return name[0] ? text_format("\"%s\"", draft->home == HOME_FILE ? path_name(name) : name)
                   : text_format("a new scene");
}

Phrase drafts_age(const DraftInfo *draft) {
    const double minutes = floor(((double)time(NULL) - (double)draft->when) / 60);
    if (minutes < 2) {
        return text_format("a moment ago");
    }
    if (minutes < 120) {
        return text_format("%.0f minutes ago", minutes);
    }
    return minutes < 48 * 60 ? text_format("%.0f hours ago", floor(minutes / 60))
                             : text_format("%.0f days ago", floor(minutes / (24 * 60)));
}
