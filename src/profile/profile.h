// All that is stored for the user. Any number of copies of the program may share one folder.
#pragma once

#include "profile/progress.h"
#include "profile/saved_runs.h"
#include "profile/scores.h"
#include "profile/settings.h"
#include "profile/solved.h"
#include "profile/stars.h"
#include "system/memory.h"

typedef struct Profile {
    const char *folder; // ends in a separator; NULL to keep nothing on disk
    Settings settings;
    Scores scores;
    Progress progress;
    SavedRuns saved_runs;
    Stars stars;
    Solved solved;

    Settings saved_settings; // as the file had them
    bool theme_borrowed, borrowed_light;
    int imports; // of backups, so that an open list of scenes knows when it is out of date
} Profile;

typedef ARRAY(Error) Warnings;

// These two read whatever is good, and add a warning for each file that is not.
void profile_load(Profile *profile, const char *folder, bool reduced_motion, Warnings *warnings);
// Takes in the scores, sectors reached, runs, stars and solved lessons that other copies have
// saved. Call it when a list of them opens.
void profile_reload_results(Profile *profile, Warnings *warnings);
void profile_free(Profile *profile);

bool profile_save_settings(Profile *profile, Error *error);

// Sets the theme for this run only, as a link or the command line asks. The user's own choice stays
// in the file.
void profile_borrow_theme(Profile *profile, bool light);
