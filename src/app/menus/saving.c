// Saving work under a name, and the question that comes before unsaved work is lost. Each is lent
// the Work.

#include "app/menus/menus.h"
#include "app/shell/form.h"
#include "app/shell/screen.h"
#include "app/shell/work.h"
#include "profile/stored.h"
#include "system/scenes.h"

typedef struct Saving {
    TextField field;
    Error remark;
    Phrase taken;
    Work work;
} Saving;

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
    if (!stored_write(&scene, folder, name, error)) {
        return false;
    }
    work_settle(work);
    return true;
}

static void save(Call call) {
    Saving *saving = call.state;
    const char *folder = call.app->launch.folder;
    const Phrase name = field_trimmed(&saving->field);
    const bool is_its_own = strcmp(name.text, saving->work.name->text) == 0;
    if (!check_name(name.text, &saving->remark)) {
        return;
    }
    if (!folder) {
        error_set(&saving->remark, "There is nowhere to keep your files, so it cannot be saved.");
    } else if (stored_exists(folder, name.text) && !is_its_own &&
               strcmp(name.text, saving->taken.text) != 0) {
        error_set(&saving->remark, "You already have a scene called \"%s\". Replace it?",
                  name.text);
        saving->taken = name;
    } else if (write_work(&saving->work, folder, name.text, &saving->remark)) {
        *saving->work.name = name;
        ui_notify(call.app->ui, "Saved \"%s\". It is in the list of scenes.", name.text);
        app_close(call.app);
    }
}

// In a browser, a file outside the user's folder is a download.
static void download(Call call) {
    Saving *saving = call.state;
    const Phrase name = field_trimmed(&saving->field);
    if (check_name(name.text, &saving->remark) &&
        write_work(&saving->work, "", name.text, &saving->remark)) {
        app_close(call.app);
    }
}

static Phrase unused_name(const char *folder) {
    Phrase name = text_format("My scene");
    for (int number = 2; stored_exists(folder, name.text); number++) {
        name = text_format("My scene %d", number);
    }
    return name;
}

static void *save_open(App *app, const Route *route, Error *error) {
    (void)error;
    Saving *saving = memory_zeroed(1, sizeof *saving);
    saving->work = *(const Work *)route->state;
    const Phrase *name = saving->work.name;
    field_offer(&saving->field, name->text[0] ? name->text : unused_name(app->launch.folder).text);
    if (saving->work.overlaps) {
        error_set(&saving->remark, "Some bodies overlap, and will be saved that way.");
    }
    return saving;
}

static void save_draw(Layer *layer, App *app) {
    Saving *saving = layer->state;
    const bool replaces = saving->taken.text[0] &&
                          strcmp(field_trimmed(&saving->field).text, saving->taken.text) == 0;
    form_draw(app->ui, (Form){.title = "Save as",
                              .field = &saving->field,
                              .remark = saving->remark.text,
                              .buttons = {{.label = replaces ? "Replace" : "Save", .act = save},
                                          {.label = app->launch.in_browser ? "Download" : NULL,
                                           .act = download}},
                              .state = saving});
}

const Screen save_screen = {.open = save_open, .close = form_close, .draw = save_draw};

// The shell goes on its way once the work is settled, and stays if the question is closed.

static void choose_save(Call call) {
    app_go(call.app, (Route){.to = SCREEN_SAVE, .state = call.state});
}

static void choose_discard(Call call) {
    work_settle(call.state);
}

static void unsaved_draw(Layer *layer, App *app) {
    const Work *work = layer->state;
    const Phrase what = work->name->text[0] ? text_format("\"%s\"", work->name->text)
                                            : text_format("The scene that you made");
    const Phrase remark = text_format("%s has changes that are not saved.", what.text);
    form_draw(app->ui, (Form){.title = "Save your work?",
                              .remark = remark.text,
                              .buttons = {{.label = "Save", .act = choose_save},
                                          {.label = "Discard", .act = choose_discard}},
                              .state = layer->state});
}

const Screen unsaved_screen = {.draw = unsaved_draw};
