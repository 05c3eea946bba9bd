#include "app/lab/setup.h"

#include "app/lab/caption.h"
#include "app/lab/commands.h"
#include "lessons/lessons.h"

void setup_change(Workspace *workspace, const ViewOptions *chosen) {
    Session *session = &workspace->session;
    ViewOptions options = workspace_view(workspace);
    view_options_apply(&options, chosen);
    workspace->paint = options.paint;
    workspace->slowness = options.slowness % WORKSPACE_SLOW_STEPS;
    session->options = view_options_physics(&options);
    session->hz = session->sim.game ? session->hz : options.hz;
    session_select_broad(session, options.broad);
    workspace_show(workspace, options.overlays);
}

static void apply_choices(Workspace *workspace, App *app) {
    ViewOptions chosen = {0};
    for (Text rest = text_of(workspace->opened.caption.setup); rest.length;) {
        Error error;
        if (!view_options_read_word(&chosen, text_split(&rest, ' '), &error)) {
            error_prefix(&error, "the scene's setup: ");
            app_warn(app, &error);
        }
    }
    view_options_apply(&chosen, &app->launch.view);
    setup_change(workspace, &chosen);
}

bool setup_apply_link(Workspace *workspace, const Address *address, Error *error) {
    workspace->origin.view = workspace_view(workspace);
    if (!address) {
        return true;
    }
    ViewOptions linked = {0};
    if (!link_read_view(&linked, address, error)) {
        workspace_free(workspace);
        return false;
    }
    setup_change(workspace, &linked);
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
        return "{structure}{boxes}{impacts}{funnel}{freeze}{one-tick}{one-hit}{pick-pair}"
               "{autopilot}{fast-shots}{less-dust}{more-dust}";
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
    workspace->lesson = route->lesson;
    if (route->lesson && route->lesson->lab_text) {
        carom_Caption *caption = &workspace->opened.caption;
        snprintf(caption->text, sizeof caption->text, "%s", route->lesson->lab_text);
    }
    setup_apply(workspace, app);
    if (!setup_apply_link(workspace, route->address, error)) {
        return false;
    }
    if (scene->warning[0]) {
        ui_notify(app->ui, "%s", scene->warning);
    }
    return true;
}
