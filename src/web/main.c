// The browser's way in. The page's script calls these, and between calls nothing runs.

#include "app/clipboard.h"
#include "app/places.h"
#include "app/screens.h"
#include "app/shell/loop.h"
#include "platform/web/page.h"
#include "system/scenes.h"
#include "web/mirror.h"

#include <time.h>

// A tab that has been hidden comes back with one very long frame.
#define LONGEST_FRAME 0.25

// Figures that change by themselves are mirrored this often, which spares the browser's layout.
#define MIRROR_SECONDS 0.25

// The script and the program each hold a copy, in a tab that may have little memory.
enum { LARGEST_FILE_MIB = 256 };

// Text comes through the inbox: see page/exports.d.ts.
void EXPORTED(web_start)(bool on_touch, bool reduced_motion);
void EXPORTED(web_frame)(double seconds);
bool EXPORTED(web_answer)(void);
const char *EXPORTED(web_outline)(void);
void EXPORTED(web_press)(WidgetId id);
void EXPORTED(web_set_focus)(WidgetId id);
void EXPORTED(web_set_value)(WidgetId id, double value);
void EXPORTED(web_set_text)(WidgetId id, size_t anchor, size_t caret);
bool EXPORTED(web_is_guarded)(void);
void EXPORTED(web_type)(void);
void EXPORTED(web_follow)(bool back);
void EXPORTED(web_paste)(void);
bool EXPORTED(web_admit_file)(double size);
void EXPORTED(web_name_file)(void);
void EXPORTED(web_open_file)(bool backup);
void EXPORTED(web_notify)(void);
void EXPORTED(web_stop)(void);
bool EXPORTED(web_has_unsaved_work)(void);

// What has come of the user's last move to another entry in the history.
typedef enum Travel {
    TRAVEL_NONE,
    TRAVEL_DONE,
    TRAVEL_HELD // it acted as Esc, or led to a question, so the program may not go along
} Travel;

typedef struct Site {
    Platform *platform;
    Shell *shell;     // NULL once the page has been left
    Bytes shown_link; // of the program's entry in the history
    Travel travel;
    Phrase file_name;

    Mirror mirror;
    uint64_t mirrored; // the signature at that time
    double mirror_wait;
} Site;

// There is no main() to keep it in.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static Site site;

void web_start(bool on_touch, bool reduced_motion) {
    site.platform = platform_open(0, 0, true, NULL);
    const Launch launch = {.threads = platform_cores(),
                           .seed = (uint64_t)time(NULL),
                           .daily_seed = LAUNCH_UNSET,
                           .dust = LAUNCH_UNSET,
                           .in_browser = true,
                           .reduced_motion = reduced_motion,
                           .folder = platform_user_folder(),
                           .name_button = platform_button_name};
    site.shell = shell_create(&launch, app_screens);
    site.shell->ui.device = on_touch ? DEVICE_TOUCH : DEVICE_KEYS;
    shell_resize(site.shell, platform_window_size(site.platform));
    if (!launch.folder) {
        ui_notify(&site.shell->ui,
                  "The browser's storage is blocked, so settings and scores will be "
                  "lost when this page closes.");
    }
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

// ---- The address

static Text text_in(const Bytes *bytes) {
    return (Text){bytes->items, bytes->count};
}

static void update_address(void) {
    static Bytes link;
    if (site.travel == TRAVEL_HELD && site.shell->prompt.kind) {
        return; // until the question is answered
    }
    places_locate(site.shell, &link);
    const bool same = link.count == site.shown_link.count &&
                      (!link.count || memcmp(link.items, site.shown_link.items, link.count) == 0);
    if (same && site.travel == TRAVEL_HELD) {
        page_undo_travel();
    } else if (!same || site.travel) {
        page_set_address(link.items, link.count,
                         !site.travel &&
                             !places_share_entry(text_in(&link), text_in(&site.shown_link)));
        array_copy(&site.shown_link, &link);
    }
    site.travel = TRAVEL_NONE;
}

void web_follow(bool back) {
    Shell *shell = site.shell;
    Bytes link = {0}; // opening it may overwrite the inbox
    array_append(&link, page_inbox().start, page_inbox().length + 1);
    Error error;
    const bool starting = !shell->depth;
    const bool escaped = back && places_escape(shell);
    if (!escaped && !places_follow(shell, (Text){link.items, link.count - 1}, &error)) {
        app_warn(&shell->app, &error);
    }
    if (!shell->depth) {
        shell_open(shell, (Route){.to = SCREEN_TITLE}, &error);
    }
    if (starting) {
        shell_offer_draft(shell);
    }
    site.travel = escaped || shell->prompt.kind ? TRAVEL_HELD : TRAVEL_DONE;
    array_free(&link);
}

void web_paste(void) {
    if (site.shell) {
        clipboard_follow(site.shell, page_inbox());
    }
}

// ---- Frames, and what comes between them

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

static void ask_browser(void) {
    if (site.shell->app.browser_request == BROWSER_OPEN_FILE) {
        page_pick_file(false);
    } else if (site.shell->app.browser_request == BROWSER_OPEN_BACKUP) {
        page_pick_file(true);
    } else if (site.shell->app.browser_request == BROWSER_COPY_LINK) {
        copy_link();
    } else if (site.shell->app.browser_request == BROWSER_COPY_GIVEN_LINK) {
        const Text link = text_of(site.shell->app.given_link.text);
        page_copy_link(link.start, link.length);
    }
    site.shell->app.browser_request = BROWSER_NOTHING;
    clipboard_serve(site.shell);
    update_address();
}

void web_frame(double seconds) {
    if (site.shell) {
        loop_frame(site.shell, site.platform, real_min(seconds, LONGEST_FRAME), NULL);
        ask_browser();
        site.mirror_wait -= seconds;
    }
}

// A browser opens a file, copies a link or shows a phone's keyboard only while it is reporting the
// user's key or tap. And a hidden page gets no more frames. So these inputs cannot wait for one.
bool web_answer(void) {
    bool used = false;
    if (!site.shell) {
        return false;
    }
    for (Input input; platform_poll(site.platform, &input);) {
        // F5 reloads the page, except where the user must be told that it cannot be bound.
        const bool rebinding = shell_top(site.shell)->screen == app_screens[SCREEN_REBIND];
        used = false;
        if (input.kind == INPUT_EXPOSED) {
            redraw_force(&site.shell->redraw);
        } else if (input.button != KEY_F5 || rebinding) {
            used = shell_input(site.shell, &input);
        }
    }
    shell_grant_requests(site.shell);
    ask_browser();
    // Held keys and fingers steer a game many times a second, and then the signature is enough.
    const Node *home = ui_home(&site.shell->ui);
    site.mirror_wait = home && home->id == site.shell->ui.focus ? site.mirror_wait : 0;
    return used;
}

// ---- The elements that mirror the widgets

const char *web_outline(void) {
    if (!site.shell) {
        return NULL;
    }
    shell_refresh(site.shell);
    const uint64_t signature = mirror_signature(&site.shell->ui);
    if (signature == site.mirrored && site.mirror_wait > 0) {
        return NULL;
    }
    site.mirrored = signature;
    site.mirror_wait = MIRROR_SECONDS;
    return mirror_write(&site.mirror, &site.shell->ui);
}

// The widgets as they are now, for an element that is about to work one.
static Ui *ui_to_work(void) {
    shell_refresh(site.shell);
    site.shell->widgets_stale = true;
    site.mirror_wait = 0;
    return &site.shell->ui;
}

void web_press(WidgetId id) {
    ui_press(ui_to_work(), id);
}

void web_set_focus(WidgetId id) {
    ui_set_focus(ui_to_work(), id);
}

void web_set_value(WidgetId id, double value) {
    ui_set_value(ui_to_work(), id, value);
}

void web_set_text(WidgetId id, size_t anchor, size_t caret) {
    const Phrase text = text_format("%s", page_inbox().start); // drawing may overwrite the inbox
    const Node *node = ui_find(ui_to_work(), id);
    if (node && node->widget.field) {
        field_set(node->widget.field, text.text, anchor, caret);
    }
}

// While the guard is up it must see each key and letter, so the page's field cannot do the typing.
bool web_is_guarded(void) {
    return input_guard_is_up(&site.shell->guard);
}

void web_type(void) {
    const Phrase text = text_format("%s", page_inbox().start);
    shell_input(site.shell, &(Input){.kind = INPUT_TEXT, .text = text.text});
}

// ---- Files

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

void web_open_file(bool backup) {
    shell_open_file(site.shell, (Route){.to = backup ? SCREEN_IMPORT : SCREEN_LAB,
                                        .source = site.file_name.text,
                                        .text = page_inbox()});
}

void web_notify(void) {
    ui_notify(&site.shell->ui, "%s", page_inbox().start);
}
