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

typedef struct Site {
    Platform *platform;
    Shell *shell;     // NULL once the page has been left
    Bytes shown_link; // in the address bar
    Phrase file_name;
} Site;

// There is no main() to keep it in.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static Site site;

static Text text_in(const Bytes *bytes) {
    return (Text){bytes->items, bytes->count};
}

// Going somewhere else makes an entry in the history. Looking at it differently does not.
static void update_address(void) {
    static Bytes link;
    places_locate(site.shell, &link);
    if (link.count != site.shown_link.count ||
        memcmp(link.items, site.shown_link.items, link.count) != 0) {
        page_set_address(link.items, link.count,
                         !address_same_subject(text_in(&link), text_in(&site.shown_link)));
        array_copy(&site.shown_link, &link);
    }
}

void web_follow(void) {
    array_resize(&site.shown_link, 0);
    array_append(&site.shown_link, page_inbox().start, page_inbox().length);
    Error error;
    if (!places_follow(site.shell, text_in(&site.shown_link), &error)) {
        app_warn(&site.shell->app, &error);
    }
    if (!site.shell->depth) {
        shell_open(site.shell, (Route){.to = SCREEN_TITLE}, &error);
    }
    places_locate(site.shell, &site.shown_link);
    page_set_address(site.shown_link.items, site.shown_link.count, false);
}

void web_start(bool on_touch) {
    site.platform = platform_open(0, 0, true, NULL);
    const Launch launch = {.resolver = LAUNCH_UNSET,
                           .threads = platform_cores(),
                           .hz = SCENE_DEFAULT_HZ,
                           .seed = (uint64_t)time(NULL),
                           .daily_seed = LAUNCH_UNSET,
                           .in_browser = true,
                           .folder = platform_user_folder(),
                           .name_button = platform_button_name};
    site.shell = shell_create(&launch, app_screens);
    site.shell->app.on_touch = on_touch;
    if (!launch.folder) {
        ui_notify(&site.shell->ui,
                  "The browser's storage is blocked, so settings and scores will be "
                  "lost when this page closes.");
    }
}

static void copy_link(void) {
    Bytes link = {0};
    Error error;
    if (places_share(site.shell, &link, &error)) {
        page_copy_link(link.items, link.count);
    } else {
        app_warn(&site.shell->app, &error);
    }
    array_free(&link);
}

void web_frame(double seconds) {
    if (!site.shell) {
        return;
    }
    loop_frame(site.shell, site.platform, real_min(seconds, LONGEST_FRAME), NULL);
    if (site.shell->app.browser_request == BROWSER_OPEN_FILE) {
        page_pick_file();
    } else if (site.shell->app.browser_request == BROWSER_COPY_LINK) {
        copy_link();
    }
    site.shell->app.browser_request = BROWSER_NOTHING;
    update_address();
}

bool web_admit_file(double size) {
    const bool fits = size <= LARGEST_FILE_MIB * 1024.0 * 1024;
    if (!fits) {
        ui_notify(&site.shell->ui, "The file is too large; expected at most %d MiB",
                  LARGEST_FILE_MIB);
    }
    return fits;
}

void web_name_file(void) {
    site.file_name = text_format("%s", page_inbox().start);
}

void web_open_file(void) {
    shell_open_file(site.shell, (Route){.source = site.file_name.text, .text = page_inbox()});
}

void web_notify(void) {
    ui_notify(&site.shell->ui, "%s", page_inbox().start);
}

void web_stop(void) {
    if (site.shell) {
        shell_destroy(site.shell);
        site.shell = NULL;
    }
}

bool web_has_unsaved_work(void) {
    return site.shell && shell_has_unsaved_work(site.shell);
}

bool web_takes_shortcuts(void) {
    return site.shell && shell_top(site.shell)->screen->shortcut;
}

// How a test reads a picture: a row of x, y and text, with tabs between, for each line of text in
// it.
const char *web_describe(void) {
    static Bytes rows;
    const DrawList *picture = &site.shell->ui.picture;
    const double scale = site.shell->ui.window.x / picture->size.x;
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
