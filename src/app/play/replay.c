#include "app/play/replay.h"

#include "app/play/skip_button.h"
#include "app/play/stage.h"
#include "view/game/backdrop.h"
#include "view/game/hud.h"
#include "view/game/sprites.h"

enum { LEAD_UP = MILLISECONDS(400) };

#define REPLAY_SPEED 0.33
#define HOLD_SECONDS 1.0
#define ZOOM_DOUBLINGS 1.5

void replay_show(DeathReplay *shown, App *app, const Session *session) {
    const Death death = session->sim.game->death;
    *shown = (DeathReplay){.game = session->sim.game, .death = death};
    if (replay_begin(&shown->replay, session, death.tick, death.time, LEAD_UP)) {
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
    replay_advance(&shown->replay, REPLAY_SPEED * seconds);
    shown->held_seconds += shown->replay.arrived ? seconds : 0;
    if (shown->held_seconds > HOLD_SECONDS) {
        app_close(app);
    }
}

static void replay_interrupt(Layer *layer, App *app) {
    const DeathReplay *shown = layer->state;
    app_close(app);
    app_go(app, (Route){.to = SCREEN_GAME_PAUSE, .state = shown->game});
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
    const Stage stage = stage_in(app->ui, room);
    const size_t first = list->marks.count;
    const Field field = field_frame(list, session, stage.window, framing);
    backdrop_draw(&field);
    field_arena(&field);
    sprites_draw(&field, false);
    if (shown->replay.arrived) {
        hud_contact(&field, death);
    }
    stage_place(&stage, list, first);
    app->ui->notice.room = room;
    hud_replay(list, ui_below_notice(app->ui, room), death, ui_text_scale(app->ui));
    skip_button_draw(app->ui, "Skip the replay");
}

const Screen replay_screen = {.close = replay_close,
                              .draw = replay_draw,
                              .update = replay_update,
                              .interrupt = replay_interrupt,
                              .guarded = true,
                              .keeps_controls = true};
