// Saving work under a name, and the question that comes before unsaved work is lost. Each is lent
// the Work.

#include "app/menus/menus.h"
#include "app/shell/entry.h"
#include "app/shell/screen.h"
#include "system/scenes.h"

typedef struct Saving {
    TextEntry entry;
    Work work;
} Saving;

static Phrase trimmed(const char *text) {
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length && text[length - 1] == ' ') {
        length--;
    }
    return text_format("%.*s", (int)length, text);
}

static bool check_name(const char *name, Error *error) {
    if (scene_is_builtin(name)) {
        return error_fail(error, "\"%s\" is built in. Choose another name.", name);
    }
    return name[0] || error_fail(error, "Type a name first.");
}

// The name becomes the scene's title.
static bool write_work(const Work *work, const char *folder, const char *name, Error *error) {
    carom_Scene scene = work->scene;
    snprintf(scene.caption.title, sizeof scene.caption.title, "%.63s", name);
    if (!saved_write(&scene, folder, name, error)) {
        return false;
    }
    work_settle(work);
    return true;
}

static void save(Call call) {
    Saving *saving = call.state;
    TextEntry *entry = &saving->entry;
    const char *folder = call.app->launch.folder;
    const Phrase name = trimmed(entry->text);
    const bool is_its_own = strcmp(name.text, saving->work.name->text) == 0;
    if (!check_name(name.text, &entry->remark)) {
        return;
    }
    if (!folder) {
        error_set(&entry->remark, "There is nowhere to keep your files, so it cannot be saved.");
    } else if (saved_exists(folder, name.text) && !is_its_own && !entry->insist) {
        error_set(&entry->remark, "You already have a scene called \"%s\". Replace it?", name.text);
        entry->insist = "Replace";
    } else if (write_work(&saving->work, folder, name.text, &entry->remark)) {
        *saving->work.name = name;
        ui_notify(call.app->ui, "Saved \"%s\". It is in the list of scenes.", name.text);
        app_close(call.app);
    }
}

// In a browser, a file outside the user's folder is a download.
static void download(Call call) {
    Saving *saving = call.state;
    const Phrase name = trimmed(saving->entry.text);
    if (check_name(name.text, &saving->entry.remark) &&
        write_work(&saving->work, "", name.text, &saving->entry.remark)) {
        app_close(call.app);
    }
}

static Phrase unused_name(const char *folder) {
    Phrase name = text_format("My scene");
    for (int number = 2; saved_exists(folder, name.text); number++) {
        name = text_format("My scene %d", number);
    }
    return name;
}

static void *save_open(App *app, const Route *route, Error *error) {
    (void)error;
    Saving *saving = memory_zeroed(1, sizeof *saving);
    saving->work = *(const Work *)route->state;
    saving->entry = (TextEntry){.title = "Save as",
                                .verb = "Save",
                                .accept = save,
                                .other_verb = app->launch.in_browser ? "Download" : NULL,
                                .other = download};
    const Phrase *name = saving->work.name;
    entry_offer(&saving->entry, name->text[0] ? name->text : unused_name(app->launch.folder).text);
    if (saving->work.overlaps) {
        error_set(&saving->entry.remark, "Some bodies overlap, and will be saved that way.");
    }
    return saving;
}

const Screen save_screen = {.open = save_open,
                            .close = entry_close,
                            .draw = entry_draw,
                            .input = entry_input,
                            .typing = true};

// The shell goes on its way once the work is settled, and stays if the question is closed.

static void choose_save(Call call) {
    app_go(call.app, (Route){.to = SCREEN_SAVE, .state = call.state});
}

static void choose_discard(Call call) {
    work_settle(call.state);
}

static void unsaved_menu(const App *app, Menu *menu) {
    (void)app;
    menu_add_choice(menu, "Save", choose_save);
    menu_add_choice(menu, "Discard", choose_discard);
    menu_add_choice(menu, "Cancel", choose_back);
}

static void unsaved_draw(Layer *layer, App *app) {
    const Work *work = layer->state;
    const Phrase what = work->name->text[0] ? text_format("\"%s\"", work->name->text)
                                            : text_format("The scene that you made");
    menu_draw_card(layer, app, "Save your work?", 360,
                   text_format("%s has changes that are not saved.", what.text).text);
}

const Screen unsaved_screen = {.draw = unsaved_draw, .menu = unsaved_menu};
