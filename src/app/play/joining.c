#include "app/play/joining.h"

#include "app/shell/flying.h"

#define LEAVE_KEY KEY_BACKSPACE
#define KEYS_SECONDS 10.0

enum { ROW_HEIGHT = 44, LEAVE_WIDTH = 76, GAP = 6, BESIDE_FROM = 900 };
enum { JUST_BEGUN = SECONDS(1) };

static Phrase name_of(const App *app, Button button) {
    return button ? app->launch.name_button(button) : text_format("(none)");
}

// ---- At the title

static void toggle_second(Call call) {
    Seats *seats = &call.app->seats;
    if (seats->two) {
        seats_set_players(seats, 1);
    } else {
        seats_join(seats);
    }
}

static Widget join_widget(Action act) {
    return (Widget){
        .label = "Two players", .act = act, .key = SEATS_JOIN_KEY, .pad = SEATS_JOIN_BUTTON};
}

static const char *device_of(const Seats *seats, int player) {
    if (seats_share_keyboard(seats)) {
        return player ? "right keys" : "left keys";
    }
    return seats->of[player].on_pad ? "gamepad" : "keyboard";
}

double joining_row_height(const App *app) {
    return ui_on_touch(app->ui) && !app->seats.two ? 0 : ROW_HEIGHT;
}

static void draw_seated(App *app, Rect row, TextStyle style) {
    Ui *ui = app->ui;
    const Rect leave = rect_cut_right(&row, LEAVE_WIDTH);
    const bool roomy = rect_size(row).x >= 22 * style.size;
    for (int player = 0; player < MOST_PLAYERS; player++) {
        const Phrase words = text_format("%s%d: %s", roomy ? "Player " : "", player + 1,
                                         device_of(&app->seats, player));
        TextStyle own = style;
        own.color = player_color(player);
        draw_label(&ui->picture, rect_grow(rect_cell(row, MOST_PLAYERS, 1, player), -GAP), own,
                   words.text);
    }
    ui_button(ui,
              (Widget){.label = "Leave",
                       .help = "The second player leaves",
                       .rect = leave,
                       .act = toggle_second,
                       .key = LEAVE_KEY},
              style);
}

void joining_draw_row(App *app, Rect row) {
    Ui *ui = app->ui;
    TextStyle style = style_title(16 * ui_text_scale(ui), COLOR_TEXT, ALIGN_CENTRE);
    Widget join = join_widget(toggle_second);
    if (app->seats.two) {
        draw_seated(app, row, style);
    } else if (ui_on_touch(ui)) {
        ui_shortcut(ui, join);
    } else {
        const Phrase how = text_format("press %.20s or a gamepad's %.20s",
                                       name_of(app, join.key).text, name_of(app, join.pad).text);
        join.rect = row;
        join.text = how.text;
        const WidgetState state = ui_add(ui, join);
        style.color = state.focused || state.hovered ? UI_ACCENT : COLOR_QUIET;
        draw_label(&ui->picture, rect_grow(row, -GAP), style,
                   text_format("%s: %.80s", join.label, how.text).text);
    }
}

// ---- In a game

void joining_update(Joining *joining, App *app, double seconds) {
    const Game *game = joining->workspace->session.sim.game;
    // Not as it opens, since the user may yet choose to stay in the game before.
    if (!joining->workspace->autopilot) {
        seats_set_players(&app->seats, game->setup.players);
    }
    const bool settled =
        app->seats.of[0].taken && app->seats.of[1].taken && game->ticks > JUST_BEGUN;
    joining->keys_seconds = settled ? joining->keys_seconds - seconds : KEYS_SECONDS;
}

static void start_again_for_others(Call call) {
    Joining *joining = call.state;
    App *app = call.app;
    // One player who tries every button of a gamepad has not asked for company.
    if (!app->seats.two && seats_latest_is_first_pad(&app->seats)) {
        return;
    }
    toggle_second(call);
    if (app->seats.two) {
        ui_notify(app->ui, "Player 2 has joined, and can leave with %s.",
                  name_of(app, LEAVE_KEY).text);
    } else {
        ui_notify(app->ui, "Player 2 has left.");
    }
    joining->restart = joining->workspace->session.sim.game->setup;
    joining->restart.players = seats_players(&app->seats);
    app_go(app, (Route){.to = SCREEN_PLAY,
                        .again = &joining->restart,
                        .seed = &joining->restart.seed,
                        .passage = PASSAGE_CARRY});
}

void joining_add_shortcuts(Joining *joining, App *app) {
    const Workspace *workspace = joining->workspace;
    const Session *session = &workspace->session;
    const Game *game = session->sim.game;
    if (game->score || game_is_over(game) || session->paused || session->assisted ||
        workspace->autopilot || workspace->panel) {
        return;
    }
    Widget shortcut =
        app->seats.two
            ? (Widget){.label = "One player", .act = start_again_for_others, .key = LEAVE_KEY}
            : join_widget(start_again_for_others);
    shortcut.state = joining;
    ui_group(app->ui, "Until the first score");
    ui_shortcut(app->ui, shortcut);
    ui_group(app->ui, "");
}

static Phrase keys_of(const App *app, int player) {
    const Seats *seats = &app->seats;
    const Settings bindings = seats_bindings(seats, &app->profile.settings);
    const bool on_pad = seats->of[player].on_pad;
    const int binding = settings_first_binding(on_pad) + (seats_share_keyboard(seats) ? player : 0);
    Phrase names[CONTROLS];
    for (int control = 0; control < CONTROLS; control++) {
        names[control] = name_of(app, bindings.buttons[control][binding]);
    }
    const Phrase turn =
        on_pad ? text_format("stick")
               : text_format("%.12s %.12s", names[CONTROL_LEFT].text, names[CONTROL_RIGHT].text);
    return text_format("%s: turn %.30s, thrust %.12s, fire %.12s, shield %.12s, jump %.12s",
                       player ? "P2" : "P1", turn.text, names[CONTROL_THRUST].text,
                       names[CONTROL_FIRE].text, names[CONTROL_SHIELD].text,
                       names[CONTROL_HYPERSPACE].text);
}

static void draw_at_bottom(Ui *ui, Rect *room, Color color, const char *words) {
    const double size = real_clamp(rect_size(*room).x / 36, LABEL_SIZE, 17 * ui_text_scale(ui));
    const TextStyle style = style_title(size, color, ALIGN_CENTRE);
    const Rect line = rect_cut_bottom(room, draw_paragraph(NULL, *room, style, words) + GAP / 2.0);
    draw_rect(&ui->picture, line, color_fade(COLOR_SPACE, 0.5));
    draw_paragraph(&ui->picture, line, style, words);
}

static bool is_open(const Seat *seat) {
    return !seat->taken && !seat->on_pad;
}

// Each is on the side where that player's ship starts, if there is the width.
static void draw_both(App *app, Rect *room) {
    const bool beside = rect_size(*room).x >= BESIDE_FROM;
    const Rect whole = *room;
    for (int player = MOST_PLAYERS - 1; player >= 0; player--) {
        Rect own = beside ? rect_cell(whole, MOST_PLAYERS, 1, player) : *room;
        draw_at_bottom(app->ui, &own, player_color(player), keys_of(app, player).text);
        room->max.y = real_min(room->max.y, own.max.y);
    }
}

bool joining_draw_keys(const Joining *joining, App *app, Rect *room, bool prompting) {
    const Seats *seats = &app->seats;
    Ui *ui = app->ui;
    if (!seats->two || joining->workspace->autopilot ||
        (joining->keys_seconds <= 0 && !prompting)) {
        return false;
    }
    draw_clip(&ui->picture, *room);
    if (flying_by_touch(app)) { // the buttons under that player's thumbs have their names on them
        const int other = 1 - seats_pointing_player(seats);
        const Phrase words = is_open(&seats->of[other])
                                 ? text_format("Player 2 needs a gamepad or keys.")
                                 : keys_of(app, other);
        draw_at_bottom(ui, room, player_color(other), words.text);
        return true;
    }
    if (is_open(&seats->of[0]) || is_open(&seats->of[1])) {
        draw_at_bottom(ui, room, COLOR_QUIET, "Or press a button on a gamepad.");
    }
    draw_both(app, room);
    return true;
}
