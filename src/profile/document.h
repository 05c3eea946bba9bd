// The open scene, whether it is in the editor, in the lab or on a table.
//
// A document has a name, a home that it came from, the content last saved there, and the content
// now. It is unsaved while the two differ. Screens hand the one Document to each other, and keep no
// name or flag of their own.
//
//     Document *document = document_open(folder, (Source){HOME_STORED, "Maze"}, &error);
//     carom_Scene scene = document_copy_scene(document);   // the screen's own, to edit or run
//     document_change(document, &scene);                   // after each edit, undo and redo
//     document_update(document, seconds, &error);          // each frame; it keeps the draft
//
//     switch (document_save(document, NULL, SAVE_ASK, &error)) {
//     case SAVE_DONE:       break;
//     case SAVE_NEEDS_NAME: offer document_suggest_name, and save again with what is typed
//     case SAVE_CONFLICT:   show the error, and save again with SAVE_REPLACE or SAVE_KEEP_BOTH
//     case SAVE_FAILED:     show the error
//     }
//
//     if (document_is_unsaved(document)) ask; and for "Discard", document_discard(document);
//     document_close(document);
//
// Unsaved work is also kept as a draft, which only saving or discarding removes. So it outlasts a
// crash, a reload and document_close. drafts.h lists drafts, and stored.h the stored scenes.
#pragma once

#include "profile/drafts.h"
#include "profile/stored.h"

// Encoded, a scene is at most three times as long, which leaves room for the rest of an address.
enum { DOCUMENT_LONGEST_LINK = 8000 };

// Screens may read all of it, and change it only through the functions below.
typedef struct Document {
    const char *folder; // the user's; NULL if there is none, and then nothing can be saved
    Home home;
    Phrase name;       // at its home, as it was given to document_open; empty for a new one
    carom_Scene scene; // the content now. A stored one's title is its name.

    carom_Scene
        saved;      // shares its world with `scene` while they are equal; none if it is not known
    uint64_t stamp; // a hash of the stored file, as it was last read or written

    char *link; // what a link needs to open it again, if it has no home to read; may be NULL

    uint64_t draft;     // its id; 0 if there is none
    bool draft_is_old;  // the content has changed since
    bool draft_failed;  // and the user has been told
    double draft_delay; // seconds until it may be written again
} Document;

// ---- Opening and closing

typedef struct Source {
    Home home;
    // Of a built-in or stored scene; or what to call `text`; or for a file with no text, its path,
    // "-" or a built-in name, as scene_load takes them.
    const char *name;
    Text text;     // of a link, or of a file that a browser has read
    bool as_table; // an unknown name is answered with the names of the tables, not of the scenes
} Source;

// NULL if it cannot be read. A zeroed source gives a new, empty arena.
Document *document_open(const char *folder, Source source, Error *error);

// Opens a draft as the unsaved document that it was, and takes it off the list.
Document *document_recover(const char *folder, uint64_t draft, Error *error);

// A copy of the content now, to try out. It has no home, and nothing done to it reaches this one.
Document *document_open_trial(const Document *document);

// Any unsaved work stays as a draft. It may be NULL.
void document_close(Document *document);

// ---- Its content

// With a new world, which is the caller's to destroy.
carom_Scene document_copy_scene(const Document *document);

// Makes a copy of the scene the content now. The title stays the document's own. A screen that runs
// the scene calls this after changes by hand and before saving, and not as time passes.
void document_change(Document *document, const carom_Scene *scene);

// It is cheap. Undoing back to what was saved makes it false again.
bool document_is_unsaved(const Document *document);

// Whether its stored scene has been saved over since it was read.
bool document_is_stale(const Document *document);

// The scene's text if that is short enough for a link, and otherwise NULL. The caller frees it.
char *document_link_text(const carom_Scene *scene);

// Gives up the unsaved work: removes its draft, and goes back to what was saved if that is known.
void document_discard(Document *document);

// Whether it should open on a table: it names a cue ball, and can be played. Any other document,
// such as an unfinished table, opens in the lab or the editor.
bool document_is_playable_table(const Document *document);

// ---- Saving. It always goes to a stored scene: a file may hold comments and swarms, which saving
// would lose, so a file is never overwritten.

typedef enum SaveChoice {
    SAVE_ASK,
    SAVE_REPLACE,
    SAVE_KEEP_BOTH, // takes the next unused name if there is a conflict
} SaveChoice;

typedef enum SaveResult {
    SAVE_DONE,       // its home is now the stored scene of document->name
    SAVE_NEEDS_NAME, // it has none, or the one given will not do; the error says which
    SAVE_CONFLICT,   // another scene has that name, or another window has changed this one
    SAVE_FAILED,
} SaveResult;

// Saves under what the user typed, or with NULL under its own name. Unless it is done, nothing has
// changed and the error has words for the user.
SaveResult document_save(Document *document, const char *typed, SaveChoice choice, Error *error);

// Its own name if it is stored, and otherwise an unused one.
Phrase document_suggest_name(const Document *document);

// Writes a copy outside the user's folder: a download in a browser, and elsewhere a new file in the
// working folder. The document stays as unsaved as it was. `file` gets the file's name.
bool document_download(const Document *document, const char *typed, Phrase *file, Error *error);

// Renames its stored scene. Unsaved work stays unsaved.
bool document_rename(Document *document, const char *typed, Error *error);

// ---- Its draft. These two are false only the first time in a row that it cannot be written, so
// the error can always be shown.

// Writes the draft at most once a second, and less often for a large scene.
bool document_update(Document *document, double seconds, Error *error);

// Writes it now. Call it when the page is hidden, since a phone may close it with no more warning.
bool document_keep_draft(Document *document, Error *error);
