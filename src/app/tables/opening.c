// Begins and ends an attempt.

#include "app/lab/setup.h"
#include "app/tables/attempt.h"
#include "game/match.h"
#include "system/scenes.h"

// From 1; 0 if it is not a built-in table's name.
static int number_of(const char *name) {
    for (int i = 0; scene_any_table((size_t)i).text[0]; i++) {
        if (strcmp(name, scene_any_table((size_t)i).text) == 0) {
            return i + 1;
        }
    }
    return 0;
}

static bool read_strokes(Strokes *strokes, const Route *route, const char *key, const char *usual,
                         Error *error) {
    const Text *linked = route->address ? record_find(&route->address->record, key) : NULL;
    return strokes_parse(linked ? *linked : text_of(usual ? usual : ""), strokes, error);
}

static void write_strokes(Bytes *link, const char *key, const Strokes *strokes) {
    if (strokes->count) {
        address_write_field(link, key, text_of(strokes_format(strokes).text));
    }
}

void attempt_write_strokes(const Attempt *attempt, bool sharing, Bytes *link) {
    const Strokes so_far =
        attempt_is_scripted(attempt) ? attempt->script : attempt_strokes(attempt);
    const bool shown = sharing || attempt_is_borrowed(attempt);
    if (attempt_is_match(attempt)) {
        address_write_field(link, "players", text_of("2"));
    }
    if (table_state(attempt_game(attempt))->first_player) {
        address_write_field(link, "first", text_of("2"));
    }
    write_strokes(link, shown ? "strokes" : "played", &so_far);
    if (shown && !sharing) {
        write_strokes(link, "played", &attempt->set_aside);
    }
}

// A stroke that clears the table is left aimed, so that merely opening an address wins no stars.
static void resume(Attempt *attempt, const Strokes *played) {
    if (attempt->script.count) {
        attempt->set_aside = *played;
    } else if (played->count) {
        attempt_restore(attempt, played);
        if (table_is_cleared(attempt_game(attempt)) && !attempt_is_match(attempt)) {
            attempt_undo(attempt);
        }
    }
}

static bool start(Workspace *workspace, const Route *route, Error *error) {
    Document *document = route->document;
    double players = route->players;
    double first = 1;
    const Record *keys = route->address ? &route->address->record : NULL;
    if (keys && !(record_whole(keys, "players", (Range){1, MOST_PLAYERS}, &players, error) &&
                  record_whole(keys, "first", (Range){1, real_max(players, 1)}, &first, error))) {
        return false;
    }
    Game *game = memory_zeroed(1, sizeof *game);
    if (!table_start(game, &document->scene, error)) {
        error_prefix(error, "%s: ", document->name.text);
        free(game);
        return false;
    }
    if (players > 1) {
        match_start(game, (int)first - 1);
    }
    *workspace = (Workspace){
        .document = document, .opened = document_copy_scene(document), .pace = 1, .audible = true};
    session_start(&workspace->session, (Simulation){.world = game->world, .game = game}, GAME_HZ,
                  (carom_Options){0});
    instruments_attach(&workspace->session);
    // Strokes are judged by replaying them, so no tool is barred.
    workspace->session.assisted = true;
    return true;
}

Attempt *attempt_open(App *app, const Route *route, Error *error) {
    Document *document = route->document;
    Attempt *attempt = memory_zeroed(1, sizeof *attempt);
    Workspace *workspace = &attempt->workspace;
    Strokes played;
    if (!read_strokes(&attempt->script, route, "strokes", route->strokes, error) ||
        !read_strokes(&played, route, "played", NULL, error) || !start(workspace, route, error)) {
        free(attempt);
        return NULL;
    }
    // A file that has a built-in table's name must not win its stars.
    attempt->number = document->home == HOME_BUILT_IN ? number_of(document->name.text) : 0;
    attempt->cue.exact = CUE_FIRST_STROKE;
    attempt->autopilot = app->launch.autopilot;
    attempt->announced = -1;
    if (!setup_opened_scene(workspace, app, route, error)) {
        free(attempt);
        return NULL;
    }
    resume(attempt, &played);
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
