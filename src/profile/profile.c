#include "profile/profile.h"

static void load(Store store, void *contents, Warnings *warnings) {
    Error error;
    if (!store_load(&store, contents, &error)) {
        array_push(warnings, error);
    }
}

// A score shows how far its run came, even if it is older than the file of progress.
static Progress load_progress(const Profile *profile, Warnings *warnings) {
    Progress progress = progress_usual();
    load(progress_store(profile->folder), &progress, warnings);
    ARRAY_EACH (const Score, score, &profile->scores.all) {
        progress.reached = score->sector > progress.reached ? score->sector : progress.reached;
    }
    return progress;
}

// Returns the progress that is on file.
static Progress load_results(Profile *profile, Warnings *warnings) {
    Error error;
    if (!scores_load(&profile->scores, profile->folder, &error)) {
        array_push(warnings, error);
    }
    if (!saved_runs_load(&profile->saved_runs, profile->folder, &error)) {
        array_push(warnings, error);
    }
    load(stars_store(profile->folder), &profile->stars, warnings);
    load(solved_store(profile->folder), &profile->solved, warnings);
    return load_progress(profile, warnings);
}

void profile_load(Profile *profile, const char *folder, bool reduced_motion, Warnings *warnings) {
    *profile = (Profile){.folder = folder, .settings = settings_defaults(reduced_motion)};
    if (folder) {
        safe_file_sweep(folder);
    }
    load(settings_store(folder), &profile->settings, warnings);
    profile->saved_settings = profile->settings;
    profile->progress = load_results(profile, warnings);
}

void profile_reload_results(Profile *profile, Warnings *warnings) {
    const int reached = load_results(profile, warnings).reached;
    if (reached > profile->progress.reached) {
        profile->progress.reached = reached;
    }
}

void profile_free(Profile *profile) {
    scores_free(&profile->scores);
}

bool profile_save_settings(Profile *profile, Error *error) {
    Settings own = profile->settings;
    int *light = &own.values[SETTING_LIGHT_THEME];
    profile->theme_borrowed = profile->theme_borrowed && *light == profile->borrowed_light;
    if (profile->theme_borrowed) {
        *light = profile->saved_settings.values[SETTING_LIGHT_THEME];
    }
    return settings_save(&own, &profile->saved_settings, profile->folder, error);
}

void profile_borrow_theme(Profile *profile, bool light) {
    profile->settings.values[SETTING_LIGHT_THEME] = light;
    profile->theme_borrowed = true;
    profile->borrowed_light = light;
}
