// carom export, and carom import

#include "profile/backup.h"
#include "cli/commands.h"
#include "platform/platform.h"

static void print_warnings(Warnings *warnings) {
    ARRAY_EACH (const Error, warning, warnings) {
        fprintf(stderr, "carom: %s\n", warning->text);
    }
    array_free(warnings);
}

// It exports to `path`, unless there is a backup to import.
static int use_profile(const Backup *backup, const char *path, Error *error) {
    char *folder = platform_user_folder();
    if (!folder) {
        error_set(error, "there is no folder for settings and scores");
        return EXIT_FAILURE;
    }
    Profile profile;
    Warnings warnings = {0};
    Imported imported;
    profile_load(&profile, folder, false, &warnings);
    const bool done = backup ? backup_import(&profile, backup, IMPORT_SAVE, &imported, error)
                             : backup_export(&profile, path, &warnings, error);
    print_warnings(&warnings);
    if (done && backup) {
        puts(backup_report(&imported).text);
    }
    profile_free(&profile);
    free(folder);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_export(const Options *options, Error *error) {
    return use_profile(NULL, options->scene, error);
}

int command_import(const Options *options, Error *error) {
    const bool piped = strcmp(options->scene, "-") == 0;
    const char *name = piped ? "<stdin>" : options->scene;
    Bytes file = {0};
    Backup backup = {0};
    const bool read = (piped ? file_read_stream(stdin, name, BACKUP_LARGEST_FILE, &file, error)
                             : file_read(name, BACKUP_LARGEST_FILE, &file, error)) &&
                      backup_parse(&backup, name, bytes_text(&file), error);
    const int status = read ? use_profile(&backup, NULL, error) : EXIT_BAD_INPUT;
    backup_free(&backup);
    array_free(&file);
    return status;
}
