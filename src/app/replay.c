// The last moments before a death, run again from the history: slowly, close up, and stopping at
// the exact instant of the contact.

#include "app/bench.h"
#include "game/tuning.h"
#include "view/hud.h"
#include "view/sprites.h"

enum { LEAD_UP = MILLISECONDS(400) };

#define REPLAY_SPEED 0.33
#define HOLD_SECONDS 1.0
#define ZOOM_DOUBLINGS 1.5

void replay_start(App *app) {
    const Session *session = &app->bench.session;
    const History *history = &session->history;
    Aftermath *aftermath = &app->aftermath;
    for (size_t i = 0; i < history->cursor; i++) {
        const Game *then = &history_at(history, i)->game;
        if (then->ticks + LEAD_UP >= session->game.death.tick &&
            then->ticks < session->game.death.tick) {
            session_free(&aftermath->replay);
            session_start_world(&aftermath->replay, (World){0}, GAME_HZ, (PhysicsOptions){0});
            game_copy(&aftermath->replay.game, then);
            aftermath->next_snapshot = i;
            aftermath->seconds = 0;
            app_push(app, &replay_screen);
            return;
        }
    }
}

static bool has_arrived(const App *app) {
    const Death *death = &app->bench.session.game.death;
    const Session *replay = &app->aftermath.replay;
    return replay->game.ticks == death->tick && replay->phase >= death->time;
}

// The rules are not applied to the last tick, so that what did the harm is still there to see.
static void run_tick(App *app) {
    const Session *session = &app->bench.session;
    Session *replay = &app->aftermath.replay;
    const Snapshot *snapshot = history_at(&session->history, app->aftermath.next_snapshot++);
    Error error;
    replay->phase -= replay->physics.trail.seconds;
    replay->time = snapshot->time + GAME_TICK;
    replay->physics.options.resolver = snapshot->resolver;
    game_copy(&replay->game, &snapshot->game);
    game_before_physics(&replay->game, snapshot->input);
    physics_tick(&replay->physics, &replay->game.world, GAME_TICK, &error);
    if (replay->game.ticks < session->game.death.tick) {
        game_after_physics(&replay->game, &replay->physics);
    }
}

static void replay_update(App *app, double seconds) {
    const Death *death = &app->bench.session.game.death;
    Session *replay = &app->aftermath.replay;
    replay->speed = REPLAY_SPEED;
    session_elapse(replay, seconds);
    while (session_is_due(replay) && replay->game.ticks < death->tick) {
        run_tick(app);
    }
    if (has_arrived(app) || replay->game.ticks > death->tick) {
        replay->phase = death->time;
        app->aftermath.seconds += seconds;
    }
    if (app->aftermath.seconds > HOLD_SECONDS) {
        app_pop(app, 0);
    }
}

static bool replay_input(App *app, const Input *input) {
    controls_handle(&app->controls, &app->settings, input);
    if (input->kind == INPUT_PRESS || input->kind == INPUT_CLICK || input->kind == INPUT_LET_GO) {
        app_pop(app, 0);
    }
    if (input->kind == INPUT_LET_GO) {
        app_push(app, &pause_screen);
    }
    return true;
}

static void replay_draw(App *app) {
    const Death *death = &app->bench.session.game.death;
    const Session *replay = &app->aftermath.replay;
    const Arena *arena = &replay->game.world.arena;
    const Framing framing = {vec2_step(death->point, arena->size, -0.5),
                             death->cause == CAUSE_BLAST ? ZOOM_DOUBLINGS / 2 : ZOOM_DOUBLINGS};
    Rect window = DRAW_PAGE;
    widget_cut_top(&window, HUD_HEIGHT);
    const Field field = {&app->picture, replay, camera_frame(window, arena, framing)};
    draw_clip(&app->picture, window);
    draw_rect(&app->picture, window, COLOR_SPACE);
    field_arena(&field);
    sprites_draw(&field, false);
    hud_replay(&field, death, has_arrived(app), app_text_scale(app));
}

const Screen replay_screen = {
    .draw = replay_draw, .input = replay_input, .update = replay_update, .hands_on = true};
