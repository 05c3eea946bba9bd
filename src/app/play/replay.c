#include "app/play/replay.h"

#include "app/play/stage.h"
#include "app/shell/thumbs.h"
#include "view/game/hud.h"
#include "view/game/sprites.h"

enum { LEAD_UP = MILLISECONDS(400) };

#define REPLAY_SPEED 0.33
#define HOLD_SECONDS 1.0
#define ZOOM_DOUBLINGS 1.5

void replay_show(DeathReplay *shown, Ui *ui, const Session *session) {
    const Death death = session->sim.game->death;
    *shown = (DeathReplay){.death = death, .lull = lull_begin()};
    if (replay_begin(&shown->replay, &session->history, death.tick, death.time, LEAD_UP)) {
        ui_go(ui, (Route){.to = SCREEN_REPLAY, .state = shown});
    }
}

static void replay_close(Layer *layer, Ui *ui) {
    (void)ui;
    DeathReplay *shown = layer->state;
    replay_free(&shown->replay);
}

static void replay_update(Layer *layer, Ui *ui, double seconds) {
    DeathReplay *shown = layer->state;
    lull_pass(&shown->lull, seconds);
    replay_advance(&shown->replay, REPLAY_SPEED * seconds);
    shown->held_seconds += shown->replay.arrived ? seconds : 0;
    if (shown->held_seconds > HOLD_SECONDS) {
        ui_back(ui);
    }
}

static bool replay_input(Layer *layer, Ui *ui, const Input *input) {
    DeathReplay *shown = layer->state;
    const bool meant = lull_is_meant(&shown->lull, &ui->profile.settings, input);
    const bool pressed =
        input->kind == INPUT_PRESS || input->kind == INPUT_TOUCH || input->kind == INPUT_CLICK;
    controls_handle(&ui->controls, &ui->profile.settings, input);
    thumbs_input(ui, input);
    if ((pressed && meant) || input->kind == INPUT_CANCEL) {
        ui_back(ui);
    }
    if (input->kind == INPUT_CANCEL) {
        ui_go(ui, (Route){.to = SCREEN_GAME_PAUSE});
    }
    return true;
}

static void replay_draw(Layer *layer, Ui *ui) {
    const DeathReplay *shown = layer->state;
    const Death *death = &shown->death;
    const Session *session = &shown->replay.session;
    const Framing framing = {vec2_step(death->point, arena_of(session->sim.world).size, -0.5),
                             death->cause == CAUSE_BLAST ? ZOOM_DOUBLINGS / 2 : ZOOM_DOUBLINGS};
    DrawList *list = &ui->picture;
    Rect room = ui_page(ui);
    rect_cut_top(&room, hud_height(room.max.x));
    draw_clip(list, room);
    draw_rect(list, room, COLOR_SPACE);
    const Stage stage = stage_in(ui, room);
    const size_t first = list->marks.count;
    const Field field = field_frame(list, session, stage.window, framing);
    field_arena(&field);
    sprites_draw(&field, false);
    if (shown->replay.arrived) {
        hud_contact(&field, death);
    }
    stage_place(&stage, list, first);
    ui->notice.room = room;
    hud_replay(list, ui_below_notice(ui, room), death,
               ui->on_touch ? "Replay. A tap skips it."
               : ui->on_pad ? "Replay. Start skips it."
                            : "Replay. Esc skips it.",
               ui_text_scale(ui));
}

const Screen replay_screen = {.close = replay_close,
                              .draw = replay_draw,
                              .input = replay_input,
                              .update = replay_update,
                              .hands_on = true};
