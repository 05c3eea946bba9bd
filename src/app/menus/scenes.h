// The state of the list of scenes, which it lends to the dialogs for one of the user's own.
#pragma once

#include "profile/document.h"

typedef struct SceneList {
    Drafts drafts;
    StoredScenes stored;
    bool stale;  // the folder must be read again
    int imports; // the profile's count, when it was read

    StoredScene chosen;          // that the dialogs are about
    ARRAY(DeletedScene) deleted; // since the list opened, the latest last
} SceneList;
