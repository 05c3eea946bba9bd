#include "app/play/highlight.h"

#include "game/rules/ship.h"
#include "system/clock.h"
#include "view/game/backdrop.h"
#include "view/game/sprites.h"

enum { LEAD_UP = MILLISECONDS(700), TAIL = MILLISECONDS(700), MARGIN = 130 };

#define SPEED 0.7
#define HOLD_SECONDS 0.9
#define LONGEST_FRAME (1.0 / 30) // s: a slow machine sees it slower, rather than fall behind
#define MOST_DOUBLINGS 1.3

void highlight_begin(Highlight *highlight, const Session *session) {
    const Game *game = session->sim.game;
    const Chain *best = &game->stats.best;
    const uint64_t last = best->latest + TAIL < game->ticks ? best->latest + TAIL : game->ticks;
    highlight_free(highlight);
    highlight->chain = *best;
    // A run that was continued may have made it in an earlier sitting.
    if (best->links && recording_has(&session->recording, best->latest)) {
        replay_cue(&highlight->replay, session, last, GAME_TICK, last - best->began + LEAD_UP);
    }
}

void highlight_update(Highlight *highlight, double seconds, double budget) {
    if (!highlight_exists(highlight) ||
        !replay_catch_up(&highlight->replay, clock_seconds() + budget)) {
        return;
    }
    Replay *replay = &highlight->replay;
    Session *session = &replay->session;
    highlight->held_seconds = replay->arrived ? highlight->held_seconds + seconds : 0;
    if (highlight->held_seconds > HOLD_SECONDS) {
        replay_rewind(replay);
    }
    replay_advance(replay, SPEED * real_min(seconds, LONGEST_FRAME));
    effects_advance(&highlight->effects, session_time(session));
    effects_take(&highlight->effects, session->sim.game, session->events.items,
                 session->events.count);
    session->events.count = 0;
}

// Every link, and the ships that it pays, as they were at the start.
static Rect span_of(const Highlight *highlight) {
    const Game *first = highlight->replay.first.sim.game;
    Rect span = highlight->chain.span;
    SHIPS_EACH (const Ship, ship, first) {
        if (players_have(highlight->chain.players, ship->player)) {
            span = rect_include(span, ship_position(first, ship));
        }
    }
    return rect_grow(span, MARGIN);
}

void highlight_draw(const Highlight *highlight, Ui *ui, Rect window) {
    DrawList *list = &ui->picture;
    const Session *session = &highlight->replay.session;
    draw_clip(list, window);
    draw_rect(list, window, COLOR_SPACE);
    if (!session->playback.sought) {
        const Framing framing =
            camera_close_up(span_of(highlight), arena_of(session->sim.world).size,
                            rect_size(window), MOST_DOUBLINGS);
        const Field field = field_frame(list, session, window, framing);
        backdrop_draw(&field);
        field_arena(&field);
        spectacle_draw(&highlight->effects.spectacle, &field, false);
        sprites_draw(&field, false);
        effects_draw(&highlight->effects, &field, false, ui_text_scale(ui));
    }
    draw_clip(list, ui_page(ui));
    draw_frame(list, window, (Pen){COLOR_RULE, 1, 0});
}

void highlight_free(Highlight *highlight) {
    replay_free(&highlight->replay);
    effects_free(&highlight->effects);
    *highlight = (Highlight){0};
}
