#include "app/play/replay.h"

#include "app/play/stage.h"
#include "app/shell/thumbs.h"
#include "view/game/hud.h"
#include "view/game/sprites.h"

enum { LEAD_UP = MILLISECONDS(400) };

#define REPLAY_SPEED 0.33
#define HOLD_SECONDS 1.0
#define ZOOM_DOUBLINGS 1.5

void replay_show(DeathReplay *shown, App *app, const Session *session) {
    const Death death = session->sim.game->death;
    *shown = (DeathReplay){.death = death, .lull = lull_begin()};
    if (replay_begin(&shown->replay, &session->history, death.tick, death.time, LEAD_UP)) {
        app_go(app, (Route){.to = SCREEN_REPLAY, .state = shown});
    }
}

static void replay_close(Layer *layer, App *app) {
    (void)app;
    DeathReplay *shown = layer->state;
    replay_free(&shown->replay);
}

static void replay_update(Layer *layer, App *app, double seconds) {
    DeathReplay *shown = layer->state;
    lull_pass(&shown->lull, seconds);
    replay_advance(&shown->replay, REPLAY_SPEED * seconds);
    shown->held_seconds += shown->replay.arrived ? seconds : 0;
    if (shown->held_seconds > HOLD_SECONDS) {
        app_close(app);
    }
}

static bool replay_input(Layer *layer, App *app, const Input *input) {
    DeathReplay *shown = layer->state;
    const bool meant = lull_is_meant(&shown->lull, &app->profile.settings, input);
    const bool pressed =
        input->kind == INPUT_PRESS || input->kind == INPUT_TOUCH || input->kind == INPUT_CLICK;
    controls_handle(&app->controls, &app->profile.settings, input);
    thumbs_input(app, input);
    if ((pressed && meant) || input->kind == INPUT_CANCEL) {
        app_close(app);
    }
    if (input->kind == INPUT_CANCEL) {
        app_go(app, (Route){.to = SCREEN_GAME_PAUSE});
    }
    return true;
}

static void replay_draw(Layer *layer, App *app) {
    const DeathReplay *shown = layer->state;
    const Death *death = &shown->death;
    const Session *session = &shown->replay.session;
    const Framing framing = {vec2_step(death->point, arena_of(session->sim.world).size, -0.5),
                             death->cause == CAUSE_BLAST ? ZOOM_DOUBLINGS / 2 : ZOOM_DOUBLINGS};
    DrawList *list = &app->ui->picture;
    Rect room = ui_page(app->ui);
    rect_cut_top(&room, hud_height(room.max.x));
    draw_clip(list, room);
    draw_rect(list, room, COLOR_SPACE);
    const Stage stage = stage_in(app, room);
    const size_t first = list->marks.count;
    const Field field = field_frame(list, session, stage.window, framing);
    field_arena(&field);
    sprites_draw(&field, false);
    if (shown->replay.arrived) {
        hud_contact(&field, death);
    }
    stage_place(&stage, list, first);
    app->ui->notice.room = room;
    hud_replay(list, ui_below_notice(app->ui, room), death,
               ui_on_touch(app->ui) ? "Replay. A tap skips it."
               : ui_on_pad(app->ui) ? "Replay. Start skips it."
                                    : "Replay. Esc skips it.",
               ui_text_scale(app->ui));
}

const Screen replay_screen = {.close = replay_close,
                              .draw = replay_draw,
                              .input = replay_input,
                              .update = replay_update,
                              .keeps_controls = true};
