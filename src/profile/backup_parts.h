// What the writing, reading and importing of a backup share.
#pragma once

#include "profile/backup.h"

enum { BACKUP_STORES = 6 };

typedef struct BackupStores {
    struct {
        Store store;
        void *contents; // in the profile
    } all[BACKUP_STORES];
} BackupStores;

BackupStores backup_stores(Profile *profile);

// Appends the user's scenes and drafts, in the form that backup_parse gives them.
void backup_gather_scenes(const char *folder, BackupScenes *scenes, Warnings *warnings);
void backup_free_scenes(BackupScenes *scenes);
