// A user's folder, and documents that are edited by adding balls.
#pragma once

#include "profile/document.h"
#include "support/check.h"
#include "support/worlds.h"

static inline FilePath new_folder(void) {
    return file_path(scratch_folder(), "/");
}

static inline Document *open_new(const char *folder) {
    return must(document_open(folder, (Source){0}, NULL));
}

static inline Document *open_stored(const char *folder, const char *name) {
    return must(document_open(folder, (Source){.home = HOME_STORED, .name = name}, NULL));
}

static inline void put_stored(const char *folder, const char *name, const char *text) {
    write_file(stored_path(folder, name).text, text, strlen(text));
}

// Its x tells it from the others.
static inline void add_ball(Document *document, double x) {
    const carom_Scene scene = document_copy_scene(document);
    test_add(scene.world, (carom_Body){.shape.radius = 0.25, .motion.position = {x, 50}});
    document_change(document, &scene);
    carom_world_destroy(scene.world);
}

static inline size_t bodies_of(const Document *document) {
    return carom_body_count(document->scene.world);
}

static inline size_t bodies_stored(const char *folder, const char *name) {
    Document *document = open_stored(folder, name);
    const size_t count = bodies_of(document);
    document_close(document);
    return count;
}

static inline SaveResult save(Document *document, const char *name, SaveChoice choice) {
    Error error;
    return document_save(document, name, choice, &error);
}

// Ends it as a crash would, with nothing more written.
static inline void crash(Document *document) {
    document->folder = NULL;
    document_close(document);
}

static inline size_t count_drafts(const char *folder) {
    Drafts drafts = {0};
    drafts_list(folder, 0, &drafts);
    const size_t count = drafts.count;
    array_free(&drafts);
    return count;
}
