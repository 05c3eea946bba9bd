#include "app/play/game_over.h"

#include "app/play/summary.h"
#include "app/shell/screen.h"

#include <time.h>

enum { NAME_HEIGHT = 96 };

static const char pad_letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";

static Score score_of(const GameOver *over) {
    const Game *game = over->workspace->session.sim.game;
    return (Score){.points = game->score,
                   .wave = game->wave.number,
                   .when = time(NULL),
                   .name = "Pilot",
                   .board = scores_board_of(game->mode),
                   .seed = over->workspace->origin.seed,
                   .won = game_beat_boss(game)};
}

static int place_of(const GameOver *over, const App *app) {
    const Session *session = &over->workspace->session;
    const bool counts = !session->assisted && !over->workspace->autopilot;
    const Score score = score_of(over);
    return counts ? scores_place(&app->profile.scores, &score) : SCORES_KEPT;
}

void game_over_show(GameOver *over, App *app) {
    snprintf(over->name, sizeof over->name, "%s", scores_last_name(&app->profile.scores));
    over->lull = lull_begin();
    over->workspace->effects.labels.all.count = 0; // they would stand still, half hidden
    highlight_watch(&over->highlight, &over->workspace->session, true);
    app_go(app, (Route){.to = SCREEN_GAME_OVER, .state = over});
}

void game_over_record(const GameOver *over, App *app) {
    if (place_of(over, app) == SCORES_KEPT) {
        return;
    }
    Score score = score_of(over);
    const char *name = over->name[0] ? over->name : scores_last_name(&app->profile.scores);
    if (name[0]) {
        snprintf(score.name, sizeof score.name, "%s", name);
    }
    Error error;
    if (!scores_add(&app->profile.scores, &score, app->launch.folder, &error)) {
        app_warn(app, &error);
    }
}

static void type(char *name, Text typed) {
    while (typed.length && text_count_characters(text_of(name)) < SCORE_NAME_LETTERS) {
        const char *start = typed.start;
        const uint32_t character = text_next_character(&typed);
        if (character >= ' ' && character != TEXT_REPLACEMENT && character != 0x7F &&
            (character != ' ' || name[0])) {
            strncat(name, start, (size_t)(typed.start - start));
        }
    }
}

// Right adds a letter, left takes one away, and up and down change the last.
static void spell(char *name, Button direction) {
    const int count = (int)strlen(pad_letters);
    const char *last = name[0] ? strchr(pad_letters, name[strlen(name) - 1]) : NULL;
    int letter = 0;
    if (direction != KEY_RIGHT) {
        text_delete_last(name);
        letter =
            last ? (int)(last - pad_letters + (direction == KEY_UP ? 1 : count - 1)) % count : 0;
    }
    if (direction != KEY_LEFT) {
        type(name, (Text){&pad_letters[letter], 1});
    }
}

static void play_again(Call call) {
    app_go(call.app, (Route){.to = SCREEN_PLAY});
}

static void play_same_seed(Call call) {
    const GameOver *over = call.state;
    app_go(call.app, (Route){.to = SCREEN_PLAY, .seed = &over->workspace->origin.seed});
}

static void go_to_title(Call call) {
    app_go(call.app, (Route){.to = SCREEN_TITLE});
}

static bool game_over_input(Layer *layer, App *app, const Input *input) {
    GameOver *over = layer->state;
    char *name = over->name;
    const Call call = {app, over, 0};
    const Button meaning = ui_meaning(input);
    if (!lull_is_meant(&over->lull, &app->profile.settings, input)) {
        return true;
    }
    if (meaning == KEY_ESCAPE) {
        go_to_title(call);
    } else if (meaning == KEY_ENTER &&
               (input->button != KEY_SPACE || place_of(over, app) == SCORES_KEPT)) {
        play_again(call);
    } else if (input->kind == INPUT_PRESS && (input->button == KEY_TAB || input->button == PAD_X)) {
        play_same_seed(call);
    } else if (input->kind == INPUT_TEXT) {
        type(name, text_of(input->text));
    } else if (input->button == KEY_BACKSPACE && input->kind != INPUT_RELEASE) {
        text_delete_last(name);
    } else if (meaning && input->button >= PAD_A) {
        spell(name, meaning);
    }
    return true;
}

static void game_over_update(Layer *layer, App *app, double seconds) {
    GameOver *over = layer->state;
    const bool won = game_has_won(over->workspace->session.sim.game);
    app->sounds.mood = (Mood){.theme = won ? THEME_VICTORY : THEME_TITLE};
    lull_pass(&over->lull, seconds);
    highlight_update(&over->highlight, seconds);
}

static void draw_name(const GameOver *over, App *app, Rect rest, Phrase standing) {
    DrawList *list = &app->ui->picture;
    const double line = rect_size(rest).y / 4;
    const TextStyle style =
        style_title(real_min(18, 0.75 * line) * ui_text_scale(app->ui), COLOR_LIVE, ALIGN_CENTRE);
    const char *typed = ui_on_touch(app->ui) ? "Tap to type your name:" : "Type your name:";
    draw_label(list, rect_cut_top(&rest, line), style, standing.text);
    draw_label(list, rect_cut_top(&rest, line), style,
               ui_on_pad(app->ui) ? "Spell your name with the pad:" : typed);
    draw_rect(list, rect_grow(rest, -4), COLOR_SPACE);
    draw_label(list, rect_grow(rest, -8), style_title(1.4 * style.size, COLOR_TEXT, ALIGN_CENTRE),
               text_format("%s%s", over->name, lull_has_come(&over->lull) ? "_" : "").text);
}

static const char *title_of(const Game *game) {
    return game_has_won(game) ? "The run is won" : game->mode->ticks ? "Time is up" : "Game over";
}

static Phrase remark_on(const Session *session) {
    const Game *game = session->sim.game;
    const Phrase reached = game->mode->ticks ? text_format("%s", game->mode->title)
                                             : text_format("Wave %d", game->wave.number);
    return text_format("%.20s%s", reached.text,
                       session->assisted ? ". Practice sets no high score." : "");
}

static void game_over_draw(Layer *layer, App *app) {
    GameOver *over = layer->state;
    const Session *session = &over->workspace->session;
    const bool daily = session->sim.game->mode->daily;
    const int place = place_of(over, app);
    const Phrase remark = remark_on(session);
    const Rect extra =
        summary_draw(app, &(Summary){.title = title_of(session->sim.game),
                                     .remark = remark.text,
                                     .workspace = over->workspace,
                                     .highlight = &over->highlight,
                                     .extra_height = place < SCORES_KEPT ? NAME_HEIGHT : 0,
                                     .choices = {{"Play again", "Enter", "A", play_again},
                                                 {"Same seed", "Tab", "X", play_same_seed},
                                                 {"Title", "Esc", "B", go_to_title}},
                                     .state = over});
    if (place < SCORES_KEPT) {
        draw_name(over, app, extra,
                  daily ? text_format("The best on this seed")
                        : text_format("Number %d in the top ten", place + 1));
    }
    if (!lull_has_come(&over->lull)) {
        app->hotspots.count = 0;
    }
}

const Screen game_over_screen = {
    .draw = game_over_draw, .input = game_over_input, .update = game_over_update, .typing = true};
