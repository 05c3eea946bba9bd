// The scenes that the user has stored by name, in their own folder. A name is any text: whatever
// would mean something in a path is escaped in the file's name. The folder may be NULL, for none.
//
// To open or save one, see document.h. Messages are whole sentences, or name their file.
#pragma once

#include "system/file.h"

// In bytes, as for a scene's title.
enum { STORED_LONGEST_NAME = 63 };

// ---- Names

// NAME.scene, escaped.
Phrase stored_file_name(const char *name);
FilePath stored_path(const char *folder, const char *name);
bool stored_exists(const char *folder, const char *name);

// Trims what the user typed. Fails if that is empty, too long or the name of a built-in scene.
bool stored_check_name(const char *typed, Phrase *name, Error *error);

// This name if it is free, and otherwise the next that is: "Maze 2" after "Maze", then "Maze 3".
Phrase stored_unused_name(const char *folder, const char *name);

// ---- The list

typedef struct StoredScene {
    Phrase name;
    bool is_table; // some body in it has a role, so it belongs under Tables too
    bool playable; // as a table. One that is not finished still opens in the editor.
} StoredScene;

typedef ARRAY(StoredScene) StoredScenes;

// Replaces the list with what the folder holds now, in alphabetical order.
void stored_list(const char *folder, StoredScenes *list);

// ---- Changes. None of them ever replaces another scene.

// Fails if the new name is taken. To rename a document that is open, use document_rename.
bool stored_rename(const char *folder, const char *name, const char *typed, Error *error);

// `copy` gets the new one's name.
bool stored_duplicate(const char *folder, const char *name, Phrase *copy, Error *error);

// What is needed to undo a delete. It starts zeroed; array_free its contents when done with it.
typedef struct DeletedScene {
    Phrase name; // empty if there is nothing to undo
    Bytes contents;
} DeletedScene;

bool stored_delete(const char *folder, const char *name, DeletedScene *deleted, Error *error);

// `name` gets the name that it comes back under, which is another if its own has been taken.
bool stored_undelete(const char *folder, DeletedScene *deleted, Phrase *name, Error *error);

// ---- For documents

// Keeps other copies of the program from changing any stored scene until file_unlock.
int stored_lock(const char *folder);

bool stored_read(const char *folder, const char *name, Bytes *contents, Error *error);

// Replaces any file of that name, but only with a whole one.
bool stored_write(const carom_Scene *scene, const char *folder, const char *name, Error *error);
