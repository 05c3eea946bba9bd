// Saving a document, and the questions about work that is not saved.

#include "app/menus/menus.h"
#include "app/shell/form.h"

// ---- Saving. The route lends the Document, and its index is a SaveRequest.

typedef struct Saving {
    Document *document;
    TextField field;
    Error remark;
    Phrase contested; // the name that the remark asks about; empty if it asks nothing
} Saving;

// `typed` is NULL for the document's own name.
static void save_under(Saving *saving, App *app, const char *typed, SaveChoice choice) {
    const SaveResult result = document_save(saving->document, typed, choice, &saving->remark);
    saving->contested = result == SAVE_CONFLICT ? field_trimmed(&saving->field) : (Phrase){""};
    if (result == SAVE_DONE) {
        ui_notify(app->ui, "Saved \"%s\". It is in the list of scenes.",
                  saving->document->name.text);
        app_close(app);
    }
}

// The argument is a SaveChoice.
static void save(Call call) {
    Saving *saving = call.state;
    save_under(saving, call.app, saving->field.text, (SaveChoice)call.argument);
}

static void download(Call call) {
    Saving *saving = call.state;
    Phrase file;
    if (document_download(saving->document, saving->field.text, &file, &saving->remark)) {
        ui_notify(call.app->ui, "Downloaded a copy, %s.", file.text);
        app_close(call.app);
    }
}

static void *save_open(App *app, const Route *route, Error *error) {
    (void)error;
    Saving *saving = memory_zeroed(1, sizeof *saving);
    saving->document = route->state;
    field_offer(&saving->field, document_suggest_name(saving->document).text);
    if (route->index == SAVE_UNDER_OWN_NAME && saving->document->home == HOME_STORED) {
        save_under(saving, app, NULL, SAVE_ASK);
    }
    return saving;
}

static void save_draw(Layer *layer, App *app) {
    Saving *saving = layer->state;
    Form form = {
        .title = "Save as",
        .field = &saving->field,
        .remark = saving->contested.text[0] ? NULL : saving->remark.text,
        .buttons = {{.label = "Save", .act = save, .argument = SAVE_ASK},
                    {.label = app->launch.in_browser ? "Download" : NULL, .act = download}},
        .state = saving};
    // Keep both comes first, so that a second Enter replaces nothing.
    if (saving->contested.text[0] &&
        strcmp(saving->contested.text, field_trimmed(&saving->field).text) == 0) {
        form.remark = saving->remark.text;
        form.buttons[0] = (Widget){.label = "Keep both", .act = save, .argument = SAVE_KEEP_BOTH};
        form.buttons[1] = (Widget){.label = "Replace", .act = save, .argument = SAVE_REPLACE};
    }
    form_draw(app->ui, form);
}

const Screen save_screen = {.open = save_open, .close = form_close, .draw = save_draw};

// ---- The question before leaving, which is lent the Document. The shell goes on its way once that
// is saved or discarded, and stays if the question is closed.

static void discard(Call call) {
    document_discard(call.state);
}

static void unsaved_draw(Layer *layer, App *app) {
    Document *document = layer->state;
    const char *title = document->scene.caption.title;
    const Phrase remark = title[0] ? text_format("\"%s\" has changes that are not saved.", title)
                                   : text_format("The scene that you made is not saved.");
    form_draw(app->ui, (Form){.title = "Save your work?",
                              .remark = remark.text,
                              .buttons = {{.label = "Save", .act = choose_save},
                                          {.label = "Discard", .act = discard}},
                              .state = document});
}

const Screen unsaved_screen = {.draw = unsaved_draw};

// ---- The offer of the route's draft

static void recover(Call call) {
    const DraftInfo *draft = call.state;
    app_go(call.app, (Route){.to = SCREEN_EDITOR, .draft = draft->id});
}

static void delete_draft(Call call) {
    const DraftInfo *draft = call.state;
    Error error;
    if (!drafts_delete(call.app->launch.folder, draft->id, &error)) {
        app_warn(call.app, &error);
    }
    app_close(call.app);
}

static void *draft_open(App *app, const Route *route, Error *error) {
    Drafts drafts = {0};
    DraftInfo *found = NULL;
    drafts_list(app->launch.folder, 0, &drafts);
    ARRAY_EACH (const DraftInfo, draft, &drafts) {
        if (draft->id == route->draft && !found) {
            found = memory_zeroed(1, sizeof *found);
            *found = *draft;
        }
    }
    array_free(&drafts);
    if (!found) {
        error_set(error, "That draft has been saved or discarded in another window.");
    }
    return found;
}

static void draft_draw(Layer *layer, App *app) {
    DraftInfo *draft = layer->state;
    const Phrase remark =
        text_format("Your work on %s, from %s, was not saved. It stays in the list of scenes until "
                    "you open or discard it.",
                    drafts_subject(draft).text, drafts_age(draft).text);
    form_draw(app->ui, (Form){.title = "Open your draft?",
                              .remark = remark.text,
                              .buttons = {{.label = "Open", .act = recover},
                                          {.label = "Discard", .act = delete_draft}},
                              .state = draft});
}

const Screen draft_screen = {.open = draft_open, .close = form_close, .draw = draft_draw};
