#include "app/tables/attempt.h"

#include "game/match.h"
#include "game/state/physics.h"
#include "game/table_pilot.h"
#include "system/scenes.h"

// In real seconds. A press that was meant to hurry one stroke must not play the next.
#define GUARD_AT_REST 0.2  // so presses are ignored just after the balls stop,
#define GUARD_IN_MATCH 0.7 // for longer if the next stroke is someone else's,
#define MASHING_GAP 0.4    // and for as long as they keep coming this quickly

#define HURRY_AFTER_CLEAR 0.9 // then whatever still rolls is hurried
#define SCRIPT_PAUSE 1.0      // so that each of its strokes is seen being aimed
#define EFFECTS_FADE 3.0

enum { HURRY = 4 };

// Long enough to show a cut or a bank, and too short to give a table away.
enum { FORESEEN_TICKS = MILLISECONDS(750), FORESEEN_CAROM_TICKS = MILLISECONDS(350) };

static int stroke_count(const Attempt *attempt) {
    return table_state(attempt_game(attempt))->strokes;
}

bool attempt_has_stars(const Attempt *attempt) {
    return attempt->number && scene_builtin_table((size_t)attempt->number - 1).text[0];
}

bool attempt_is_decided(const Attempt *attempt) {
    const Game *game = attempt_game(attempt);
    return table_is_cleared(game) || (table_is_match(game) && game_is_over(game));
}

static double guard_at_rest(const Attempt *attempt) {
    return attempt_is_match(attempt) && stroke_count(attempt) ? GUARD_IN_MATCH : GUARD_AT_REST;
}

bool attempt_is_ready(const Attempt *attempt) {
    return table_is_at_rest(attempt_game(attempt)) && !game_is_over(attempt_game(attempt));
}

bool attempt_is_scripted(const Attempt *attempt) {
    return (size_t)stroke_count(attempt) < attempt->script.count;
}

bool attempt_is_borrowed(const Attempt *attempt) {
    return attempt->borrowed || attempt_is_scripted(attempt);
}

Stroke attempt_stroke(const Attempt *attempt) {
    return attempt_is_scripted(attempt) ? attempt->script.items[stroke_count(attempt)]
                                        : cue_stroke(&attempt->cue);
}

Strokes attempt_strokes(const Attempt *attempt) {
    Strokes strokes = {.count = (size_t)stroke_count(attempt)};
    memcpy(strokes.items, attempt->played, sizeof strokes.items);
    return strokes;
}

// A stroke begins a tick, and the picture is usually within one.
static void finish_tick(Session *session) {
    if (session->sim.under_way) {
        simulation_run(&session->sim, (carom_Until){.time = GAME_TICK}, &session->notice);
    }
}

static void play(Attempt *attempt) {
    Session *session = &attempt->workspace.session;
    const int count = stroke_count(attempt);
    attempt->played[count] = attempt_stroke(attempt);
    attempt->borrowed = attempt_is_scripted(attempt) ? count + 1 : attempt->borrowed;
    attempt->undone.power = 0;
    attempt->rested = 0;
    attempt->outcome.known = false;
    attempt->set_aside.count = attempt->borrowed ? attempt->set_aside.count : 0;
    finish_tick(session);
    simulation_copy(&attempt->before[count], &session->sim);
    session_begin_tick(session, (GameInput){.strikes = true, .stroke = attempt->played[count]});
}

void attempt_strike(Attempt *attempt) {
    if (!table_is_at_rest(attempt_game(attempt)) || attempt->mashing > 0) {
        attempt->hurried = true;
        attempt->mashing = MASHING_GAP;
    } else if (attempt_is_decided(attempt)) {
        attempt->outcome.shown = false;
    } else if (attempt_is_ready(attempt) &&
               (attempt->rested >= guard_at_rest(attempt) || attempt->workspace.session.paused)) {
        play(attempt);
    }
}

// The cue goes back too, to be adjusted, unless that would hand over a stroke of the script's.
static void go_back_to(Attempt *attempt, int count) {
    Workspace *workspace = &attempt->workspace;
    cue_cancel(&attempt->cue);
    attempt->script.count = 0;
    attempt->autopilot = false;
    attempt->announced = -1;
    if (count < stroke_count(attempt)) {
        attempt->undone = count < attempt->borrowed ? (Stroke){0, 0} : attempt->played[count];
        attempt->cue.exact = attempt->undone.power > 0 ? attempt->undone : attempt->cue.exact;
        session_restore(&workspace->session, &attempt->before[count]);
        effects_advance(&workspace->effects, session_time(&workspace->session));
        workspace_pick(workspace, 0);
    }
    attempt->borrowed = attempt->borrowed < count ? attempt->borrowed : count;
    attempt->hurried = false;
    attempt->mashing = 0;
    attempt->rested = guard_at_rest(attempt);
    attempt->aimed.power = 0;
}

void attempt_restore(Attempt *attempt, const Strokes *strokes) {
    Session *session = &attempt->workspace.session;
    Simulation sim = {0};
    go_back_to(attempt, 0);
    finish_tick(session);
    simulation_copy(&sim, &session->sim);
    for (size_t i = 0; i < strokes->count && !game_is_over(sim.game); i++) {
        attempt->cue.exact = attempt->played[i] = strokes->items[i];
        simulation_copy(&attempt->before[i], &sim);
        if (!table_play(sim.game, strokes->items[i], &session->notice)) {
            break;
        }
    }
    session_restore(session, &sim);
    simulation_free(&sim);
    attempt->undone.power = 0;
    attempt->outcome.known = false;
    attempt->set_aside.count = 0;
}

bool attempt_undo_restores(const Attempt *attempt) {
    return attempt->set_aside.count > 0;
}

void attempt_undo(Attempt *attempt) {
    if (attempt_undo_restores(attempt)) {
        attempt_restore(attempt, &attempt->set_aside);
    } else {
        go_back_to(attempt, stroke_count(attempt) ? stroke_count(attempt) - 1 : 0);
    }
}

void attempt_retry(Attempt *attempt) {
    if (stroke_count(attempt) && !attempt->borrowed) {
        attempt->set_aside = attempt_strokes(attempt);
    }
    go_back_to(attempt, 0);
}

void attempt_rematch(Attempt *attempt) {
    Game *start = attempt->before[0].game;
    match_start(start, !table_state(start)->first_player);
    go_back_to(attempt, 0);
    attempt->undone.power = 0;
    attempt->set_aside.count = 0;
}

void attempt_show_solution(Attempt *attempt, App *app) {
    Strokes solution;
    Error error;
    if (!strokes_parse(text_of(attempt_caption(attempt)->solution), &solution, &error)) {
        error_prefix(&error, "the table's solution: ");
        app_warn(app, &error);
    } else if (!solution.count) {
        ui_notify(app->ui, "This table comes with no solution.");
    } else {
        attempt_retry(attempt);
        attempt->script = solution;
    }
}

// The strokes are played again, as a link to them would be. So nothing that the lab did on the way
// counts for or against them, and the result is known before the balls have stopped.
static TableResult judge(const Attempt *attempt) {
    Game game = {0};
    Error error;
    game_copy(&game, attempt->before[0].game);
    bool ran = carom_world_set_options(game.world, &(carom_Options){0}, &error);
    for (int i = 0; ran && i < stroke_count(attempt); i++) {
        ran = table_play(&game, attempt->played[i], &error);
    }
    const bool earns = ran && table_is_cleared(&game) && !attempt->borrowed;
    const TableResult result = {
        .stars = earns ? table_stars(table_state(&game)->strokes, table_state(&game)->par) : 0,
        .strokes = table_state(&game)->strokes,
        .score = game.score};
    game_free(&game);
    return result;
}

static void record(Attempt *attempt, App *app) {
    Outcome *outcome = &attempt->outcome;
    Error error;
    *outcome = (Outcome){.known = true};
    if (attempt_is_match(attempt)) {
        return;
    }
    outcome->result = judge(attempt);
    if (attempt_has_stars(attempt)) {
        char *name = outcome->result.table;
        snprintf(name, STARS_NAME_BYTES, "%.47s", attempt->workspace.document->name.text);
        outcome->best = stars_of(&app->profile.stars, name);
        if (outcome->result.stars &&
            !stars_add(&app->profile.stars, &outcome->result, app->launch.folder, &error)) {
            app_warn(app, &error);
        }
    }
}

// A still table stops the clock, which spares the processor and keeps the last stroke in the lab's
// history. Instruments need ticks to watch.
static int updates_due(const Attempt *attempt) {
    const Workspace *workspace = &attempt->workspace;
    if (table_is_at_rest(attempt_game(attempt))) {
        return attempt->rested < EFFECTS_FADE || workspace->overlays || workspace->curves.open ||
               workspace->session.paused;
    }
    return attempt->hurried || attempt->since_decided > HURRY_AFTER_CLEAR ? HURRY : 1;
}

static void ask_autopilot(Attempt *attempt) {
    const Stroke next = table_pilot_stroke(attempt_game(attempt), TABLE_CAREFUL, TABLE_PILOT_SEED);
    attempt->script = attempt_strokes(attempt);
    attempt->script.items[attempt->script.count++] = next;
}

void attempt_update(Attempt *attempt, App *app, double seconds) {
    const Game *game = attempt_game(attempt);
    const bool runs = !attempt->workspace.session.paused;
    for (int i = updates_due(attempt); i > 0; i--) {
        workspace_update(&attempt->workspace, app, seconds);
    }
    attempt->mashing -= seconds;
    attempt->since_decided = attempt_is_decided(attempt) ? attempt->since_decided + seconds : 0;
    if (attempt_is_decided(attempt) && !attempt->outcome.known) {
        record(attempt, app);
    }
    if (!table_is_at_rest(game)) {
        attempt->rested = attempt->aimed.power = 0;
        return;
    }
    attempt->rested += runs ? seconds : 0;
    attempt->hurried = false;
    if (attempt->autopilot && attempt_is_ready(attempt) && !attempt_is_scripted(attempt)) {
        ask_autopilot(attempt);
    }
    if (attempt_is_ready(attempt) && attempt_is_scripted(attempt) &&
        attempt->rested >= SCRIPT_PAUSE) {
        play(attempt);
    }
}

// With the lab's panel open, the resolver may have changed.
const AimLine *attempt_foresee(Attempt *attempt) {
    const Stroke stroke = attempt_stroke(attempt);
    if (stroke.angle != attempt->aimed.angle || stroke.power != attempt->aimed.power ||
        attempt->workspace.panel) {
        Error error;
        attempt->aim.player = table_player(attempt_game(attempt));
        Game *future = aim_begin(&attempt->aim, attempt_game(attempt));
        attempt->aim.carom_ticks = FORESEEN_CAROM_TICKS;
        if (carom_step_is_under_way(future->world)) {
            game_run_tick(future, (carom_Until){.time = GAME_TICK}, &error);
        }
        if (game_begin_tick(future, (GameInput){.strikes = true, .stroke = stroke}, &error)) {
            aim_follow(&attempt->aim, table_state(future)->cue, (GameInput){0}, FORESEEN_TICKS);
        }
        attempt->aimed = stroke;
    }
    return &attempt->aim.line;
}
