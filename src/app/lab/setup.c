#include "app/lab/setup.h"

#include "app/lab/caption.h"
#include "app/lab/commands.h"

static bool apply_word(Workspace *workspace, Text word, const char *const *broads, Error *error) {
    static const char *const paints[] = {"plain", "speed", "side", NULL};
    carom_Options *options = &workspace->session.options;
    int choice = 0;
    if (text_choose(word, broads, &choice, error)) {
        options->broad = carom_broad_method((size_t)choice);
    } else if (text_choose(word, session_resolver_names, &choice, error)) {
        options->resolver = (carom_Resolver)choice;
    } else if (text_choose(word, paints, &choice, error)) {
        workspace->paint = (Paint)choice;
    } else if (text_is(word, "slow")) {
        workspace->slowness = (workspace->slowness + 1) % WORKSPACE_SLOW_STEPS;
    } else if (!overlays_parse(text_excerpt(word).text, &workspace->overlays, error)) {
        return error_fail(error,
                          "'%s' is not known; expected a broad phase (%s), a resolver (%s), a "
                          "colouring (%s), slow, or an overlay from 'carom lab --help'",
                          text_excerpt(word).text, text_list(broads).text,
                          text_list(session_resolver_names).text, text_list(paints).text);
    }
    return true;
}

static void apply_choices(Workspace *workspace, App *app) {
    const Launch *launch = &app->launch;
    carom_Options *options = &workspace->session.options;
    ARRAY(const char *) broads = {0};
    for (size_t i = 0; carom_broad_method(i); i++) {
        array_push(&broads, carom_broad_method(i)->name);
    }
    array_push(&broads, NULL);
    for (Text rest = text_of(workspace->opened.caption.setup); rest.length;) {
        Error error;
        if (!apply_word(workspace, text_split(&rest, ' '), broads.items, &error)) {
            error_prefix(&error, "the scene's setup: ");
            app_warn(app, &error);
        }
    }
    array_free(&broads);
    options->cell_size = launch->cell_size;
    options->resolver =
        launch->resolver == LAUNCH_UNSET ? options->resolver : (carom_Resolver)launch->resolver;
    session_select_broad(&workspace->session, launch->broad ? launch->broad : options->broad);
    workspace_show(workspace, launch->overlays ? launch->overlays : workspace->overlays);
}

bool setup_apply_link(Workspace *workspace, const Address *address, Error *error) {
    Look look = workspace->origin.look = workspace_look(workspace);
    if (!address) {
        return true;
    }
    if (!link_read_look(&look, address, error)) {
        workspace_free(workspace);
        return false;
    }
    workspace->session.options = look.options;
    workspace->session.hz = look.hz;
    session_select_broad(&workspace->session, look.options.broad);
    workspace_show(workspace, look.overlays);
    return true;
}

static bool names(const char *text, size_t command) {
    size_t named = commands_count();
    for (Text rest = text_of(text); rest.length && named != command;) {
        caption_take(&rest, &named);
    }
    return named == command;
}

// The actions that every scene shows, and those for a scene that is about none in particular.
static const char *usual_actions(const Workspace *workspace, bool about_any) {
    if (workspace->session.sim.game) {
        return "{structure}{boxes}{impacts}{funnel}{freeze}{one-tick}{one-hit}{pick-pair}";
    }
    return about_any ? "{freeze}{restart}"
                     : "{structure}{velocities}{impacts}{funnel}{freeze}{one-hit}{restart}{edit}";
}

void setup_apply(Workspace *workspace, App *app) {
    const size_t count = commands_count();
    bool *about = memory_zeroed(count, sizeof *about);
    for (size_t i = 0; i < count; i++) {
        const Command command = commands_at(i);
        about[i] = commands_is_on(workspace, app, &command);
    }
    apply_choices(workspace, app);
    bool about_any = false;
    for (size_t i = 0; i < count; i++) {
        const Command command = commands_at(i);
        // What was switched off is there too, as the way back.
        about[i] = commands_is_on(workspace, app, &command) != about[i] ||
                   names(workspace->opened.caption.text, i);
        about_any |= about[i];
    }
    for (size_t i = 0; i < count; i++) {
        if (about[i] || names(usual_actions(workspace, about_any), i)) {
            array_push(&workspace->featured, i);
        }
    }
    free(about);
}

bool setup_opened_scene(Workspace *workspace, App *app, const Route *route, Error *error) {
    const carom_Scene *scene = &workspace->document->scene;
    setup_apply(workspace, app);
    if (!setup_apply_link(workspace, route->address, error)) {
        return false;
    }
    if (scene->warning[0]) {
        ui_notify(app->ui, "%s", scene->warning);
    }
    return true;
}
