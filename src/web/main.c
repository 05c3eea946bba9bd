// The browser's way in. The page's script calls these, and between calls nothing runs.

#include "app/places.h"
#include "app/screens.h"
#include "app/shell/loop.h"
#include "platform/web/page.h"
#include "system/scenes.h"

#include <time.h>

// A tab that has been hidden comes back with one very long frame.
#define LONGEST_FRAME 0.25

// The script and the program each hold a copy, in a tab that may have little memory.
enum { LARGEST_FILE_MIB = 256 };

// Text comes through the inbox: see page/exports.d.ts.
void EXPORTED(web_start)(bool on_touch);
void EXPORTED(web_frame)(double seconds);
void EXPORTED(web_follow)(void);
bool EXPORTED(web_admit_file)(double size);
void EXPORTED(web_name_file)(void);
void EXPORTED(web_open_file)(void);
void EXPORTED(web_notify)(void);
void EXPORTED(web_stop)(void);
bool EXPORTED(web_has_unsaved_work)(void);
bool EXPORTED(web_takes_shortcuts)(void);
const char *EXPORTED(web_describe)(void);

typedef struct App {
    Platform *platform;
    Shell *shell;     // NULL once the page has been left
    Bytes shown_link; // in the address bar
    Phrase file_name;
} App;

// There is no main() to keep it in.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static App app;

static Text text_in(const Bytes *bytes) {
    return (Text){bytes->items, bytes->count};
}

// Going somewhere else makes an entry in the history. Looking at it differently does not.
static void update_address(void) {
    static Bytes link;
    places_locate(app.shell, &link);
    if (link.count != app.shown_link.count ||
        memcmp(link.items, app.shown_link.items, link.count) != 0) {
        page_set_address(link.items, link.count,
                         !address_same_subject(text_in(&link), text_in(&app.shown_link)));
        array_copy(&app.shown_link, &link);
    }
}

void web_follow(void) {
    array_resize(&app.shown_link, 0);
    array_append(&app.shown_link, page_inbox().start, page_inbox().length);
    Error error;
    if (!places_follow(app.shell, text_in(&app.shown_link), &error)) {
        ui_warn(&app.shell->ui, &error);
    }
    if (!app.shell->depth) {
        shell_open(app.shell, (Route){.to = SCREEN_TITLE}, &error);
    }
    places_locate(app.shell, &app.shown_link);
    page_set_address(app.shown_link.items, app.shown_link.count, false);
}

void web_start(bool on_touch) {
    app.platform = platform_open(0, 0, true, NULL);
    const Launch launch = {.resolver = LAUNCH_UNSET,
                           .threads = platform_cores(),
                           .hz = SCENE_DEFAULT_HZ,
                           .seed = (uint64_t)time(NULL),
                           .daily_seed = LAUNCH_UNSET,
                           .in_browser = true,
                           .folder = platform_user_folder(),
                           .name_button = platform_button_name};
    app.shell = shell_create(&launch, app_screens);
    app.shell->ui.on_touch = on_touch;
    if (!launch.folder) {
        ui_notify(&app.shell->ui,
                  "The browser's storage is blocked, so settings and scores will be "
                  "lost when this page closes.");
    }
}

static void copy_link(void) {
    Bytes link = {0};
    Error error;
    if (places_share(app.shell, &link, &error)) {
        page_copy_link(link.items, link.count);
    } else {
        ui_warn(&app.shell->ui, &error);
    }
    array_free(&link);
}

void web_frame(double seconds) {
    if (!app.shell) {
        return;
    }
    loop_frame(app.shell, app.platform, real_min(seconds, LONGEST_FRAME), NULL);
    if (app.shell->ui.errand == ERRAND_OPEN_FILE) {
        page_pick_file();
    } else if (app.shell->ui.errand == ERRAND_COPY_LINK) {
        copy_link();
    }
    app.shell->ui.errand = ERRAND_NONE;
    update_address();
}

bool web_admit_file(double size) {
    const bool fits = size <= LARGEST_FILE_MIB * 1024.0 * 1024;
    if (!fits) {
        ui_notify(&app.shell->ui, "The file is too large; expected at most %d MiB",
                  LARGEST_FILE_MIB);
    }
    return fits;
}

void web_name_file(void) {
    app.file_name = text_format("%s", page_inbox().start);
}

void web_open_file(void) {
    shell_open_file(app.shell, (Route){.source = app.file_name.text, .text = page_inbox()});
}

void web_notify(void) {
    ui_notify(&app.shell->ui, "%s", page_inbox().start);
}

void web_stop(void) {
    if (app.shell) {
        shell_destroy(app.shell);
        app.shell = NULL;
    }
}

bool web_has_unsaved_work(void) {
    return app.shell && shell_has_unsaved_work(app.shell);
}

bool web_takes_shortcuts(void) {
    return app.shell && shell_top(app.shell)->screen->shortcut;
}

// How a test reads a picture: a row of x, y and text, with tabs between, for each line of text in
// it.
const char *web_describe(void) {
    static Bytes rows;
    const DrawList *picture = &app.shell->ui.picture;
    const double scale = app.shell->ui.window.x / picture->size.x;
    rows.count = 0;
    ARRAY_EACH (const Mark, mark, &picture->marks) {
        if (mark->kind == MARK_TEXT) {
            const Text text = draw_mark_text(picture, mark);
            const Phrase point =
                text_format("%.0f\t%.0f\t", scale * mark->at.x, scale * mark->at.y);
            array_append(&rows, point.text, strlen(point.text));
            array_append(&rows, text.start, text.length);
            array_push(&rows, '\n');
        }
    }
    array_push(&rows, '\0');
    return rows.items;
}
