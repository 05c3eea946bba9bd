// The end of a game: the score, a name for it, and straight on to the next.

#include "app/screen.h"
#include "base/number.h"

#include <time.h>

// Keys that were being hammered when the ship died must not spell a name or leave the screen.
#define DEAF_SECONDS 0.25

static const char pad_letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";

static int place_of(const App *app) {
    const Session *session = &app->bench.session;
    const bool counts = session->has_rules && !session->assisted && !app->bench.autopilot;
    return counts ? scores_place(&app->scores, session->game.score) : SCORES_KEPT;
}

void game_over_open(App *app) {
    snprintf(app->aftermath.score.name, sizeof app->aftermath.score.name, "%s",
             scores_last_name(&app->scores));
    app->aftermath.seconds = 0;
    app_push(app, &game_over_screen);
}

void game_over_record(App *app) {
    if (place_of(app) == SCORES_KEPT) {
        return;
    }
    const Game *game = &app->bench.session.game;
    Score score = {game->score, game->wave.number, time(NULL), "Pilot"};
    const char *typed = app->aftermath.score.name;
    const char *name = typed[0] ? typed : scores_last_name(&app->scores);
    if (name[0]) {
        snprintf(score.name, sizeof score.name, "%s", name);
    }
    Error error;
    if (!scores_add(&app->scores, &score, app->launch.folder, &error)) {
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

static bool game_over_input(App *app, const Input *input) {
    char *name = app->aftermath.score.name;
    const Button meaning = menu_meaning(input);
    if (app->aftermath.seconds <= DEAF_SECONDS && input->button != KEY_ENTER &&
        input->button != KEY_ESCAPE) {
        return true;
    }
    if (meaning == KEY_ESCAPE) {
        app_open_title(app);
    } else if (meaning == KEY_ENTER &&
               (input->button != KEY_SPACE || place_of(app) == SCORES_KEPT)) {
        app_open_game(app);
    } else if (input->kind == INPUT_TEXT) {
        type(name, text_of(input->text));
    } else if (input->button == KEY_BACKSPACE && input->kind != INPUT_RELEASE) {
        text_delete_last(name);
    } else if (meaning && input->button >= PAD_A) {
        spell(name, meaning);
    }
    return true;
}

static void game_over_update(App *app, double seconds) {
    app->aftermath.seconds += seconds;
}

static void draw_choice(App *app, Rect rect, const char *text,
                        void (*act)(App *app, int argument)) {
    rect = rect_grow(rect, -6);
    draw_rect(&app->picture, rect, COLOR_BUTTON);
    widget_label(&app->picture, rect_grow(rect, -8),
                 widget_title(20 * app_text_scale(app), COLOR_SHIP, ALIGN_CENTRE), text);
    app_add_hotspot(app, rect, act, 0);
}

static void game_over_draw(App *app) {
    const Game *game = &app->bench.session.game;
    DrawList *list = &app->picture;
    const double scale = app_text_scale(app);
    const int place = place_of(app);
    Rect rest = menu_card(app, "Game over", (Vec2){600, place < SCORES_KEPT ? 420 : 290});
    widget_label(list, widget_cut_top(&rest, 70),
                 widget_title(54 * scale, COLOR_TEXT, ALIGN_CENTRE),
                 number_grouped((uint64_t)game->score).text);
    widget_label(
        list, widget_cut_top(&rest, 36), widget_title(20 * scale, COLOR_QUIET, ALIGN_CENTRE),
        text_format("Wave %d%s", game->wave.number,
                    app->bench.session.assisted ? ". Practice games set no high score." : "")
            .text);
    const Rect choices = widget_cut_bottom(&rest, 62);
    draw_choice(app, widget_cell(choices, 2, 1, 0),
                app->on_pad ? "A: play again" : "Enter: play again", app_go_game);
    draw_choice(app, widget_cell(choices, 2, 1, 1), app->on_pad ? "B: title" : "Esc: title",
                app_go_title);
    if (place < SCORES_KEPT) {
        widget_label(list, widget_cut_top(&rest, 56),
                     widget_title(20 * scale, COLOR_LIVE, ALIGN_CENTRE),
                     text_format("Number %d in the top ten. %s", place + 1,
                                 app->on_pad ? "Spell your name with the pad:" : "Type your name:")
                         .text);
        const Rect box = widget_cut_top(&rest, 58);
        draw_rect(list, rect_grow(box, -6), COLOR_SPACE);
        widget_label(list, rect_grow(box, -12), widget_title(28 * scale, COLOR_TEXT, ALIGN_CENTRE),
                     text_format("%s_", app->aftermath.score.name).text);
    }
}

const Screen game_over_screen = {
    .draw = game_over_draw, .input = game_over_input, .update = game_over_update, .lively = true};
