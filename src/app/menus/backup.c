// Exporting a backup, and the question before one is imported.

#include "profile/backup.h"
#include "app/menus/backup.h"
#include "app/menus/menus.h"
#include "app/shell/form.h"
#include "system/clock.h"

#include <inttypes.h>

static FilePath unused_path(const char *folder) {
    const Phrase stem = text_format("carom-backup-%" PRIu64, clock_local_date(time(NULL)));
    FilePath path = file_path(folder, text_format("%s.txt", stem.text).text);
    for (int number = 2; file_exists(path.text); number++) {
        path = file_path(folder, text_format("%s-%d.txt", stem.text, number).text);
    }
    return path;
}

void choose_export(Call call) {
    App *app = call.app;
    const bool in_browser = app->launch.in_browser;
    // In a browser, a file outside the user's folder is a download.
    const char *folder = app->launch.folder && !in_browser ? app->launch.folder : "";
    // Another copy of the program could otherwise choose the same name.
    const int lock = *folder ? file_lock(file_path(folder, "backups.lock").text) : -1;
    const FilePath path = unused_path(folder);
    Warnings warnings = {0};
    Error error;
    if (backup_export(&app->profile, path.text, &warnings, &error)) {
        ui_notify(app->ui, "%s %s%s%s", in_browser ? "Downloaded" : "Saved", path.text,
                  warnings.count ? ". " : "", warnings.count ? warnings.items[0].text : "");
    } else {
        app_warn(app, &error);
    }
    file_unlock(lock);
    array_free(&warnings);
}

void choose_import(Call call) {
    if (call.app->launch.in_browser) {
        call.app->browser_request = BROWSER_OPEN_BACKUP;
    } else {
        ui_notify(call.app->ui, "To import a backup, drop its file on this window.");
    }
}

// ---- The question. Its route's `text` is the backup, and `source` names it.

typedef struct Question {
    Backup backup;
    Error words;
} Question;

static void question_free(Question *question) {
    backup_free(&question->backup);
    free(question);
}

static void *import_open(App *app, const Route *route, Error *error) {
    Question *question = memory_zeroed(1, sizeof *question);
    Imported preview;
    if (backup_parse(&question->backup, route->source, route->text, error) &&
        backup_import(&app->profile, &question->backup, IMPORT_PREVIEW, &preview, error)) {
        const Phrase gains = backup_gains(&preview);
        if (gains.text[0]) {
            error_set(&question->words, "It adds %s.%s", gains.text, backup_remarks(&preview).text);
            return question;
        }
        *error = backup_report(&preview);
    }
    question_free(question);
    return NULL;
}

static void import_close(Layer *layer, App *app) {
    (void)app;
    question_free(layer->state);
}

static void import(Call call) {
    const Question *question = call.state;
    Imported imported;
    Error error;
    if (backup_import(&call.app->profile, &question->backup, IMPORT_SAVE, &imported, &error)) {
        ui_notify(call.app->ui, "%s", backup_report(&imported).text);
    } else {
        app_warn(call.app, &error);
    }
    app_close(call.app);
}

static void import_draw(Layer *layer, App *app) {
    Question *question = layer->state;
    form_draw(app->ui, (Form){.title = "Import this backup?",
                              .remark = question->words.text,
                              .buttons = {{.label = "Import", .act = import}},
                              .state = question});
}

const Screen import_screen = {.open = import_open, .close = import_close, .draw = import_draw};
