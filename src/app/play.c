// A game in progress.

#include "app/bench.h"
#include "game/tuning.h"
#include "view/hud.h"

// The explosion is seen before whatever follows it.
enum { AFTERMATH_DELAY = MILLISECONDS(600) };

static bool play_input(App *app, const Input *input) {
    const Game *game = &app->bench.session.game;
    const bool pressed = input->kind == INPUT_PRESS;
    if (controls_handle(&app->controls, &app->settings, input) || switches_input(app, input) ||
        (app->bench.panel && pointer_input(app, input))) {
        return true;
    }
    if (game_is_over(game) && menu_meaning(input) == KEY_ENTER) {
        game_over_open(app);
    } else if ((input->kind == INPUT_LET_GO && !app->bench.autopilot) ||
               (pressed && (input->button == KEY_ESCAPE || input->button == KEY_P ||
                            input->button == PAD_START))) {
        app_push(app, &pause_screen);
    }
    return true;
}

static void play_update(App *app, double seconds) {
    const Session *session = &app->bench.session;
    const Game *game = &session->game;
    bench_update(app, seconds);
    if (!game->death.tick || game->ticks < game->death.tick + AFTERMATH_DELAY || session->paused) {
        return;
    }
    if (app->aftermath.death_tick != game->death.tick) {
        app->aftermath.death_tick = game->death.tick;
        if (app->settings.values[SETTING_REPLAYS] && !app->bench.autopilot) {
            replay_start(app);
        }
    } else if (game_is_over(game)) {
        game_over_open(app);
    }
}

static Phrase prompt_for(const App *app) {
    const Game *game = &app->bench.session.game;
    switch (app->bench.autopilot || !game->ship.id || app->depth > 1 ? LESSON_NONE
                                                                     : game_lesson(game)) {
    case LESSON_FLY:
        return text_format("Turn with %.20s and %.20s. Thrust with %.20s.",
                           app_control_name(app, CONTROL_LEFT).text,
                           app_control_name(app, CONTROL_RIGHT).text,
                           app_control_name(app, CONTROL_THRUST).text);
    case LESSON_FIRE:
        return text_format("Hold %.20s to fire.", app_control_name(app, CONTROL_FIRE).text);
    case LESSON_RAM:
        return text_format(
            "Hold %.20s for the shield, and ram a rock. It turns gold, and breaks what it hits.",
            app_control_name(app, CONTROL_SHIELD).text);
    case LESSON_PUSH:
        return text_format("Steel cannot be broken. Shoot it into the rocks, like a cue ball.");
    case LESSON_NONE:
        break;
    }
    return (Phrase){""};
}

static void draw_words(App *app, const Field *field) {
    if (app->depth == 1) {
        hud_banners(field, prompt_for(app).text, app_text_scale(app));
    }
}

static void play_draw(App *app) {
    const Bench *bench = &app->bench;
    const Layout layout = stage_layout(app);
    stage_draw(app, &layout, draw_words);
    const Phrase status = bench_status(app);
    const char *mode = bench->autopilot ? "Autopilot" : "F1 keys    Tab lab panel";
    const char *usual = bench->session.assisted ? "Practice: no high score" : mode;
    hud_bar(&app->picture, layout.bar, &bench->session.game, app->scores.entries[0].points,
            status.text[0] ? status.text : usual, app_text_scale(app));
}

const Screen play_screen = {.draw = play_draw, .input = play_input, .update = play_update};
