#include "app/play/game_over.h"

#include "app/shell/card.h"
#include "app/shell/menu.h"
#include "base/number.h"

#include <time.h>

// Keys that were being hammered when the ship died must not spell a name or leave the screen.
#define DEAF_SECONDS 0.25

enum { SCORE_HEIGHT = 64, WAVE_HEIGHT = 44, NAME_HEIGHT = 120, CHOICE_HEIGHT = 52 };

static const char pad_letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";

static Score score_of(const GameOver *over) {
    const Game *game = over->workspace->session.sim.game;
    return (Score){.points = game->score,
                   .wave = game->wave.number,
                   .when = time(NULL),
                   .name = "Pilot",
                   .board = scores_board_of(game->mode),
                   .seed = over->workspace->origin.seed};
}

static int place_of(const GameOver *over, const Ui *ui) {
    const Session *session = &over->workspace->session;
    const bool counts = !session->assisted && !over->workspace->autopilot;
    const Score score = score_of(over);
    return counts ? scores_place(&ui->scores, &score) : SCORES_KEPT;
}

void game_over_show(GameOver *over, Ui *ui) {
    snprintf(over->name, sizeof over->name, "%s", scores_last_name(&ui->scores));
    over->seconds = 0;
    ui_go(ui, (Route){.to = SCREEN_GAME_OVER, .state = over});
}

void game_over_record(const GameOver *over, Ui *ui) {
    if (place_of(over, ui) == SCORES_KEPT) {
        return;
    }
    Score score = score_of(over);
    const char *name = over->name[0] ? over->name : scores_last_name(&ui->scores);
    if (name[0]) {
        snprintf(score.name, sizeof score.name, "%s", name);
    }
    Error error;
    if (!scores_add(&ui->scores, &score, ui->launch.folder, &error)) {
        ui_warn(ui, &error);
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

static bool game_over_input(Layer *layer, Ui *ui, const Input *input) {
    GameOver *over = layer->state;
    char *name = over->name;
    const Button meaning = menu_meaning(input);
    if (over->seconds <= DEAF_SECONDS && input->button != KEY_ENTER &&
        input->button != KEY_ESCAPE) {
        return true;
    }
    if (meaning == KEY_ESCAPE) {
        ui_go(ui, (Route){.to = SCREEN_TITLE});
    } else if (meaning == KEY_ENTER &&
               (input->button != KEY_SPACE || place_of(over, ui) == SCORES_KEPT)) {
        ui_go(ui, (Route){.to = SCREEN_PLAY});
    } else if (input->kind == INPUT_TEXT) {
        type(name, text_of(input->text));
    } else if (input->button == KEY_BACKSPACE && input->kind != INPUT_RELEASE) {
        text_delete_last(name);
    } else if (meaning && input->button >= PAD_A) {
        spell(name, meaning);
    }
    return true;
}

static void game_over_update(Layer *layer, Ui *ui, double seconds) {
    (void)ui;
    GameOver *over = layer->state;
    over->seconds += seconds;
}

// The argument is a ScreenId.
static void leave(Call call) {
    const GameOver *over = call.state;
    if (over->seconds > DEAF_SECONDS) {
        ui_choose_screen(call);
    }
}

static void draw_choices(GameOver *over, Ui *ui, Rect strip) {
    static const char *const labels[][2] = {{"Enter: play again", "Esc: title"},
                                            {"A: play again", "B: title"},
                                            {"Play again", "Title"}};
    const char *const *label = labels[ui->on_touch ? 2 : ui->on_pad];
    const TextStyle style = widget_title(real_min(20, rect_size(strip).x / 19) * ui_text_scale(ui),
                                         COLOR_SHIP, ALIGN_CENTRE);
    ui_button(
        ui, (Hotspot){widget_cut_left(&strip, 0.58 * rect_size(strip).x), leave, over, SCREEN_PLAY},
        style, label[0], false);
    ui_button(ui, (Hotspot){strip, leave, over, SCREEN_TITLE}, style, label[1], false);
}

static void draw_name(const GameOver *over, Ui *ui, Rect rest, int place) {
    DrawList *list = &ui->picture;
    const double line = rect_size(rest).y / 4;
    const TextStyle style =
        widget_title(real_min(20, 0.7 * line) * ui_text_scale(ui), COLOR_LIVE, ALIGN_CENTRE);
    const char *typed = ui->on_touch ? "Tap to type your name:" : "Type your name:";
    widget_label(list, widget_cut_top(&rest, line), style,
                 text_format("Number %d in the top ten", place + 1).text);
    widget_label(list, widget_cut_top(&rest, line), style,
                 ui->on_pad ? "Spell your name with the pad:" : typed);
    draw_rect(list, rect_grow(rest, -4), COLOR_SPACE);
    widget_label(list, rect_grow(rest, -8),
                 widget_title(1.4 * style.size, COLOR_TEXT, ALIGN_CENTRE),
                 text_format("%s_", over->name).text);
}

static void game_over_draw(Layer *layer, Ui *ui) {
    GameOver *over = layer->state;
    const Game *game = over->workspace->session.sim.game;
    DrawList *list = &ui->picture;
    const int place = place_of(over, ui);
    const double height = SCORE_HEIGHT + WAVE_HEIGHT + (place < SCORES_KEPT ? NAME_HEIGHT : 0);
    Rect rest = card_draw(
        ui, (Card){.title = "Game over", .size = {520, height + CHOICE_HEIGHT}, .final = true});
    draw_choices(over, ui, widget_cut_bottom(&rest, CHOICE_HEIGHT));
    // It all stays in sight, even above a phone's keyboard.
    const double squeeze = rect_size(rest).y / height;
    const double scale = squeeze * ui_text_scale(ui);
    widget_label(list, widget_cut_top(&rest, SCORE_HEIGHT * squeeze),
                 widget_title(54 * scale, COLOR_TEXT, ALIGN_CENTRE),
                 number_grouped((uint64_t)game->score).text);
    widget_label(
        list, widget_cut_top(&rest, WAVE_HEIGHT * squeeze),
        widget_title(20 * scale, COLOR_QUIET, ALIGN_CENTRE),
        text_format("Wave %d%s", game->wave.number,
                    over->workspace->session.assisted ? ". Practice sets no high score." : "")
            .text);
    if (place < SCORES_KEPT) {
        draw_name(over, ui, rest, place);
    }
}

const Screen game_over_screen = {.draw = game_over_draw,
                                 .input = game_over_input,
                                 .update = game_over_update,
                                 .lively = true,
                                 .typing = true};
