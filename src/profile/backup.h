// All that a user has, as one text file, and its merging into what they have somewhere else.
#pragma once

#include "profile/profile.h"

enum { BACKUP_LARGEST_FILE = 256 << 20 };

// A stored scene, or with no name a draft.
typedef struct BackupScene {
    Phrase name;
    Bytes text;
} BackupScene;

typedef ARRAY(BackupScene) BackupScenes;

typedef struct Backup {
    Profile profile; // it has no folder
    BackupScenes scenes;
} Backup;

// Takes in what other copies have saved, and writes the file whole or not at all. A damaged scene
// is left out, with a warning.
bool backup_export(Profile *profile, const char *path, Warnings *warnings, Error *error);

// Whether it begins as a backup does.
bool backup_is_meant(Text text);

// Any fault is an error, which starts with `name`. Free the backup either way.
bool backup_parse(Backup *backup, const char *name, Text text, Error *error);
void backup_free(Backup *backup);

// What an import brings in, and what it cannot.
typedef struct Imported {
    int settings, scores, tables, lessons, scenes, drafts;
    bool progress;
    RunsMerged runs;
    int renamed; // of the scenes
} Imported;

typedef enum ImportMode { IMPORT_PREVIEW, IMPORT_SAVE } ImportMode;

// Merges it into the user's files, and then into the profile. If it fails, nothing has changed.
bool backup_import(Profile *profile, const Backup *backup, ImportMode mode, Imported *imported,
                   Error *error);

// Such as "3 scores and 1 scene". Empty if nothing is new.
Phrase backup_gains(const Imported *imported);

// Sentences about what is renamed or left out, each after a space.
Error backup_remarks(const Imported *imported);

// Both, for when the import is done.
Error backup_report(const Imported *imported);
