// Unsaved work, kept in the user's folder so that it can be offered again.
//
// Each open document has a draft of its own, under an id that is never used again, so no copy of
// the program overwrites another's. The list cannot tell a crashed copy from a running one, and
// need not: if a running copy's draft is recovered or deleted elsewhere, it writes a new one.
#pragma once

#include "system/file.h"

// Where a document came from.
typedef enum Home { HOME_NONE, HOME_BUILT_IN, HOME_STORED, HOME_FILE, HOME_LINK } Home;

typedef struct DraftInfo {
    uint64_t id;
    Home home;
    Phrase name;    // as in Document; empty for a new scene
    uint64_t stamp; // likewise
    int64_t when;   // it was written, in seconds since 1970
} DraftInfo;

typedef ARRAY(DraftInfo) Drafts;

// Replaces the list, newest first. It leaves out `except`, the draft of the open document, and any
// from a newer Carom. The folder may be NULL. Open one with document_recover.
void drafts_list(const char *folder, uint64_t except, Drafts *list);

bool drafts_delete(const char *folder, uint64_t id, Error *error);

// For the user: such as "\"Maze\"" or "a new scene", and "5 minutes ago".
Phrase drafts_subject(const DraftInfo *draft);
Phrase drafts_age(const DraftInfo *draft);

// ---- For documents and backups

FilePath drafts_path(const char *folder, uint64_t id);

// Reads the text of a draft's file. With no scene, it parses only the heading.
bool drafts_parse(Text text, const char *name, DraftInfo *info, carom_Scene *scene, Error *error);

uint64_t drafts_new_id(const char *folder);
bool drafts_has(const char *folder, uint64_t id);
bool drafts_write(const char *folder, const DraftInfo *info, const carom_Scene *scene,
                  Error *error);

// Reads a draft and gives it a new id, so that the copy that wrote it can no longer change it.
bool drafts_take(const char *folder, uint64_t id, DraftInfo *info, carom_Scene *scene,
                 Error *error);
