#include "profile/document.h"

#include "base/hash.h"
#include "editor/undo.h"
#include "game/tables.h"
#include "system/memory_stream.h"
#include "system/scene_text.h"
#include "system/scenes.h"

#include <time.h>

#define EMPTY_ARENA "arena w=1080 h=600\n" // the size of a table

#define DRAFT_SECONDS 1.0
#define DRAFT_SECONDS_A_BODY 0.001 // which keeps writing to about a hundredth of the time

enum { SHORTEST_BODY = 16 }; // bytes of a scene's text

// The content

static carom_Scene copy_of(const carom_Scene *scene) {
    return (carom_Scene){.world = undo_snapshot(scene->world), .caption = scene->caption};
}

carom_Scene document_copy_scene(const Document *document) {
    return copy_of(&document->scene);
}

bool document_is_unsaved(const Document *document) {
    return document->scene.world != document->saved.world;
}

static void set_title(Document *document, const char *name) {
    Phrase title = text_format("%s", name);
    while (strlen(title.text) >= sizeof document->scene.caption.title) {
        text_delete_last(title.text);
    }
    memcpy(document->scene.caption.title, title.text, sizeof document->scene.caption.title);
    memcpy(document->saved.caption.title, title.text, sizeof document->saved.caption.title);
}

// The caller frees it. NULL if it cannot be written.
static char *text_of_scene(const carom_Scene *scene) {
    MemoryStream memory;
    if (!memory_stream_open(&memory)) {
        return NULL;
    }
    const bool written = carom_scene_write(scene, memory.stream, NULL);
    char *text = memory_stream_close(&memory);
    if (!written) {
        free(text);
        return NULL;
    }
    return text;
}

// NULL if it does not fit.
static char *copy_for_link(Text text) {
    const bool fits = text.start && text.length <= DOCUMENT_LONGEST_LINK &&
                      !memchr(text.start, '\0', text.length);
    return fits ? memcpy(memory_zeroed(text.length + 1, 1), text.start, text.length) : NULL;
}

char *document_link_text(const carom_Scene *scene) {
    const bool may_fit = carom_body_count(scene->world) <= DOCUMENT_LONGEST_LINK / SHORTEST_BODY;
    char *text = may_fit ? text_of_scene(scene) : NULL;
    char *link = text ? copy_for_link(text_of(text)) : NULL;
    free(text);
    return link;
}

// Scenes are equal if they would be saved alike. The hash settles most cases without writing them.
static bool are_equal(const carom_Scene *a, const carom_Scene *b) {
    if (!b->world || carom_world_hash(a->world) != carom_world_hash(b->world)) {
        return false;
    }
    char *one = text_of_scene(a);
    char *other = text_of_scene(b);
    const bool equal = one && other && strcmp(one, other) == 0;
    free(one);
    free(other);
    return equal;
}

static void remove_draft(Document *document) {
    if (document->draft) {
        drafts_delete(document->folder, document->draft, NULL);
        document->draft = 0;
    }
}

// Destroys one of the two contents, which must be `scene` or `saved`, in favour of the other.
static void settle(Document *document, carom_Scene *old, const carom_Scene *kept) {
    if (document_is_unsaved(document)) {
        carom_world_destroy(old->world);
    }
    *old = *kept;
    remove_draft(document);
}

void document_discard(Document *document) {
    if (document->saved.world) {
        settle(document, &document->scene, &document->saved);
    } else {
        settle(document, &document->saved, &document->scene);
    }
}

void document_change(Document *document, const carom_Scene *scene) {
    carom_Scene now = {.world = scene->world, .caption = scene->caption};
    memcpy(now.caption.title, document->scene.caption.title, sizeof now.caption.title);
    if (are_equal(&now, &document->saved)) {
        document_discard(document);
        return;
    }
    now = copy_of(&now);
    if (document_is_unsaved(document)) {
        carom_world_destroy(document->scene.world);
    }
    document->scene = now;
    document->draft_is_old = true;
}

bool document_is_playable_table(const Document *document) {
    Game game = {0};
    const bool playable =
        table_is_meant(document->scene.world) && table_start(&game, &document->scene, NULL);
    game_free(&game);
    return playable;
}

// Opening and closing

static uint64_t stamp_of(const Bytes *file) {
    uint64_t hash = HASH_SEED;
    ARRAY_EACH (const char, byte, file) {
        hash = hash_integer(hash, (unsigned char)*byte);
    }
    return hash;
}

// 0 if it cannot be read.
static uint64_t stamp_of_stored(const char *folder, const char *name) {
    Bytes file = {0};
    const uint64_t stamp = stored_read(folder, name, &file, NULL) ? stamp_of(&file) : 0;
    array_free(&file);
    return stamp;
}

bool document_is_stale(const Document *document) {
    return document->home == HOME_STORED &&
           stamp_of_stored(document->folder, document->name.text) != document->stamp;
}

static bool read_stored(Document *document, const char *name, Error *error) {
    Bytes file = {0};
    const bool read = stored_read(document->folder, name, &file, error) &&
                      scene_text_parse(&document->scene, stored_path(document->folder, name).text,
                                       bytes_text(&file), error);
    document->stamp = stamp_of(&file);
    array_free(&file);
    return read;
}

static bool read_source(Document *document, Source source, Error *error) {
    carom_Scene *scene = &document->scene;
    if (source.home == HOME_NONE) {
        return scene_text_parse(scene, "new", text_of(EMPTY_ARENA), error);
    }
    if (source.home == HOME_STORED) {
        return read_stored(document, source.name, error);
    }
    if (source.home == HOME_BUILT_IN) {
        return scene_load_builtin(scene, source.name, error);
    }
    if (source.home == HOME_LINK || source.text.start) {
        return scene_text_parse(scene, source.name, source.text, error);
    }
    if (scene_is_builtin(source.name) && !file_exists(source.name)) {
        document->home = HOME_BUILT_IN;
        return scene_load_builtin(scene, source.name, error);
    }
    return (source.as_table ? scene_load_table : scene_load)(scene, source.name, error);
}

Document *document_open(const char *folder, Source source, Error *error) {
    source.name = source.name ? source.name : "";
    Document *document = memory_zeroed(1, sizeof *document);
    *document =
        (Document){.folder = folder, .home = source.home, .name = text_format("%s", source.name)};
    if (!read_source(document, source, error)) {
        free(document);
        return NULL;
    }
    document->saved = document->scene;
    document->link = copy_for_link(source.text);
    if (source.home == HOME_STORED) {
        set_title(document, source.name);
    } else if (!document->scene.caption.title[0]) {
        set_title(document, text_excerpt(text_of(path_name(source.name))).text);
    }
    return document;
}

Document *document_open_trial(const Document *document) {
    Document *trial = memory_zeroed(1, sizeof *trial);
    const char *title = document->scene.caption.title;
    *trial = (Document){.folder = document->folder,
                        .home = HOME_LINK,
                        .name = text_format("%s", title[0] ? title : "Your scene"),
                        .scene = document_copy_scene(document)};
    trial->saved = trial->scene;
    set_title(trial, trial->name.text);
    trial->link = document_link_text(&trial->scene);
    return trial;
}

// What a draft's document had last saved, if its home still holds that. Otherwise it has no world.
static carom_Scene find_saved(const char *folder, const DraftInfo *draft) {
    const bool can_reopen = draft->home != HOME_FILE && draft->home != HOME_LINK;
    Document *home =
        can_reopen
            ? document_open(folder, (Source){.home = draft->home, .name = draft->name.text}, NULL)
            : NULL;
    const carom_Scene saved =
        home && home->stamp == draft->stamp ? document_copy_scene(home) : (carom_Scene){0};
    document_close(home);
    return saved;
}

Document *document_recover(const char *folder, uint64_t draft, Error *error) {
    DraftInfo info;
    carom_Scene scene;
    if (!drafts_take(folder, draft, &info, &scene, error)) {
        return NULL;
    }
    Document *document = memory_zeroed(1, sizeof *document);
    *document = (Document){.folder = folder,
                           .home = info.home,
                           .name = info.name,
                           .scene = scene,
                           .saved = find_saved(folder, &info),
                           .stamp = info.stamp,
                           .draft = info.id};
    return document;
}

void document_close(Document *document) {
    if (!document) {
        return;
    }
    document_keep_draft(document, NULL);
    if (document_is_unsaved(document)) {
        carom_world_destroy(document->saved.world);
    }
    carom_world_destroy(document->scene.world);
    free(document->link);
    free(document);
}

// Saving

Phrase document_suggest_name(const Document *document) {
    return document->home == HOME_STORED ? document->name
                                         : stored_unused_name(document->folder, "My scene");
}

static bool write_as(const Document *document, const char *folder, const char *name, Error *error) {
    Document titled = *document;
    set_title(&titled, name);
    return stored_write(&titled.scene, folder, name, error);
}

// Whether saving under this name would overwrite something that the user has not seen here.
static bool is_in_conflict(const Document *document, const char *name, Error *question) {
    if (!stored_exists(document->folder, name)) {
        return false;
    }
    if (document->home != HOME_STORED || strcmp(name, document->name.text) != 0) {
        error_set(question, "You already have a scene called \"%s\".", name);
        return true;
    }
    error_set(question, "\"%s\" has been changed in another window.", name);
    return document_is_stale(document);
}

static SaveResult save_locked(Document *document, Phrase name, SaveChoice choice, Error *error) {
    if (choice != SAVE_REPLACE && is_in_conflict(document, name.text, error)) {
        if (choice == SAVE_ASK) {
            return SAVE_CONFLICT;
        }
        name = stored_unused_name(document->folder, name.text);
    }
    if (!write_as(document, document->folder, name.text, error)) {
        return SAVE_FAILED;
    }
    free(document->link);
    document->link = NULL;
    document->home = HOME_STORED;
    document->name = name;
    document->stamp = stamp_of_stored(document->folder, name.text);
    set_title(document, name.text);
    settle(document, &document->saved, &document->scene);
    return SAVE_DONE;
}

SaveResult document_save(Document *document, const char *typed, SaveChoice choice, Error *error) {
    if (!document->folder) {
        error_set(error, "There is nowhere to keep your files, so it cannot be saved.");
        return SAVE_FAILED;
    }
    Phrase name = document->name;
    const bool has_name = !typed && document->home == HOME_STORED;
    if (!has_name && !stored_check_name(typed ? typed : "", &name, error)) {
        return SAVE_NEEDS_NAME;
    }
    const int lock = stored_lock(document->folder);
    const SaveResult result = save_locked(document, name, choice, error);
    file_unlock(lock);
    return result;
}

bool document_download(const Document *document, const char *typed, Phrase *file, Error *error) {
    Phrase name;
    if (!stored_check_name(typed, &name, error)) {
        return false;
    }
    name = stored_unused_name("", name.text);
    *file = stored_file_name(name.text);
    return write_as(document, "", name.text, error);
}

bool document_rename(Document *document, const char *typed, Error *error) {
    if (document->home != HOME_STORED) {
        return error_fail(error, "Save it first.");
    }
    Phrase name;
    if (!stored_check_name(typed, &name, error) ||
        !stored_rename(document->folder, document->name.text, name.text, error)) {
        return false;
    }
    document->name = name;
    set_title(document, name.text);
    document->draft_is_old = true;
    return true;
}

// The draft

bool document_keep_draft(Document *document, Error *error) {
    const char *folder = document->folder;
    if (!folder || !document_is_unsaved(document) ||
        (document->draft && !document->draft_is_old && drafts_has(folder, document->draft))) {
        return true;
    }
    document->draft = document->draft ? document->draft : drafts_new_id(folder);
    const DraftInfo info = {document->draft, document->home, document->name, document->stamp,
                            time(NULL)};
    const bool told = document->draft_failed;
    document->draft_failed = !drafts_write(folder, &info, &document->scene, error);
    document->draft_is_old = document->draft_failed;
    return !document->draft_failed || told;
}

bool document_update(Document *document, double seconds, Error *error) {
    document->draft_delay -= seconds;
    if (document->draft_delay > 0 || !document_is_unsaved(document)) {
        return true;
    }
    document->draft_delay =
        DRAFT_SECONDS + DRAFT_SECONDS_A_BODY * (double)carom_body_count(document->scene.world);
    return document_keep_draft(document, error);
}
