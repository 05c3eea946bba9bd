// Begins and ends an attempt.

#include "app/lab/setup.h"
#include "app/tables/attempt.h"
#include "system/scenes.h"

// From 1; 0 if it is not a built-in table's name.
static int number_of(const char *name) {
    for (int i = 0; scene_builtin_table((size_t)i).text[0]; i++) {
        if (strcmp(name, scene_builtin_table((size_t)i).text) == 0) {
            return i + 1;
        }
    }
    return 0;
}

// A file that has a built-in table's name is the one that is played, and must not win its stars.
static bool is_builtin(const Route *route) {
    return !route->source || (!route->text.start && !route->scene && number_of(route->source) &&
                              !file_exists(route->source));
}

static bool read_script(Strokes *script, const Route *route, Error *error) {
    const Text *linked = route->address ? record_find(&route->address->record, "strokes") : NULL;
    return strokes_parse(linked ? *linked : text_of(route->strokes ? route->strokes : ""), script,
                         error);
}

// Takes over the scene's world, unless it fails.
static bool start(Workspace *workspace, const carom_Scene *scene, const char *name, Error *error) {
    Game *game = memory_zeroed(1, sizeof *game);
    if (!table_start(game, scene, error)) {
        error_prefix(error, "%s: ", name);
        free(game);
        return false;
    }
    *workspace = (Workspace){.opened = *scene, .pace = 1, .audible = true};
    workspace->origin.name = text_format("%s", name);
    session_start(&workspace->session, (Simulation){.world = game->world, .game = game}, GAME_HZ,
                  (carom_Options){0});
    instruments_attach(&workspace->session);
    workspace->session.assisted =
        true; // strokes are judged by replaying them, so no tool is barred
    return true;
}

Attempt *attempt_open(App *app, const Route *route, Error *error) {
    const Phrase builtin = scene_builtin_table(route->index);
    const char *name = route->source ? route->source : builtin.text;
    carom_Scene scene = {0};
    if (!route_load(route, name, scene_load_table, &scene, error)) {
        return NULL;
    }
    Attempt *attempt = memory_zeroed(1, sizeof *attempt);
    Workspace *workspace = &attempt->workspace;
    if (!read_script(&attempt->script, route, error) || !start(workspace, &scene, name, error)) {
        carom_world_destroy(scene.world);
        free(attempt);
        return NULL;
    }
    workspace->origin.builtin = is_builtin(route);
    attempt->number = workspace->origin.builtin ? number_of(name) : 0;
    attempt->cue.exact = CUE_FIRST_STROKE;
    if (!setup_opened_scene(workspace, app, route, &scene, error)) {
        free(attempt);
        return NULL;
    }
    return attempt;
}

void attempt_close(Attempt *attempt) {
    for (int i = 0; i < MOST_STROKES; i++) {
        simulation_free(&attempt->before[i]);
    }
    aim_free(&attempt->aim);
    workspace_free(&attempt->workspace);
    free(attempt);
}
