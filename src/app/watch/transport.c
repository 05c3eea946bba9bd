#include "app/watch/transport.h"

#include "ui/widgets.h"

enum { ROW = 46, BUTTON_WIDTH = UI_TOUCH_TARGET, SPEED_WIDTH = 46, TIME_WIDTH = 104 };
enum { ONE_ROW_FROM = 700, LOW_ONE_ROW_FROM = 420, LEAST_TIMELINE = 300 };
enum { LEAST_HASTE = -4, MOST_HASTE = 3, SKIP = SECONDS(5) };

#define NOTICE_SECONDS 1.2 // so that it is gone when what it tells of happens

static bool is_narrow(const Ui *ui) {
    const Vec2 page = ui_page(ui).max;
    return page.x < (page.x > page.y ? LOW_ONE_ROW_FROM : ONE_ROW_FROM);
}

double transport_height(const Ui *ui) {
    return is_narrow(ui) ? 2 * ROW : ROW;
}

static void play_or_pause(Call call) {
    Session *session = &((Transport *)call.state)->workspace->session;
    session->paused = !session->paused;
}

static void jump(Call call) {
    const Transport *transport = call.state;
    ui_notify(call.app->ui, "%s", timeline_jump(&transport->timeline, call.argument).text);
    call.app->ui->notice.seconds = NOTICE_SECONDS;
}

// It takes over from the lab's slow motion.
static void change_speed(Call call) {
    Workspace *workspace = ((Transport *)call.state)->workspace;
    const double haste = round(log2(workspace_speed(workspace))) + call.argument;
    workspace->haste = (int)real_clamp(haste, LEAST_HASTE, MOST_HASTE);
    workspace->slowness = 0;
}

static void go_to_end(Call call) {
    playback_seek(((Transport *)call.state)->timeline.playback, call.argument * (double)INFINITY);
}

bool transport_keys(Call call, const Input *input) {
    Playback *playback = ((Transport *)call.state)->timeline.playback;
    const Button meaning = ui_meaning(input);
    const Vec2 way = ui_direction(meaning);
    if (meaning == KEY_ENTER) {
        play_or_pause(call);
    } else if (way.x != 0) {
        playback_seek(playback, (double)playback_tick(playback) + way.x * SKIP);
    } else if (way.y != 0 && input->kind == INPUT_PRESS) {
        call.argument = -(int)way.y;
        change_speed(call);
    }
    return meaning == KEY_ENTER || vec2_length(way) > 0;
}

static void add_shortcuts(Transport *transport, Ui *ui) {
    const Widget shortcuts[] = {
        {.label = "Play or pause", .text = "Space"},
        {.label = "Back or on by 5 s", .text = "Left, Right"},
        {.label = "Faster or slower", .text = "Up, Down"},
        {.label = "The start",
         .act = go_to_end,
         .state = transport,
         .argument = -1,
         .key = KEY_HOME},
        {.label = "The end", .act = go_to_end, .state = transport, .argument = 1, .key = KEY_END},
    };
    for (size_t i = 0; i < COUNT_OF(shortcuts); i++) {
        ui_shortcut(ui, shortcuts[i]);
    }
}

// It points left (-1) or right (1).
static void draw_triangle(DrawList *list, Vec2 at, int way, Color ink) {
    const Vec2 corners[] = {
        {at.x + 7 * way, at.y}, {at.x - 5 * way, at.y + 8 * way}, {at.x - 5 * way, at.y - 8 * way}};
    draw_polygon(list, corners, COUNT_OF(corners), ink);
}

static void draw_jump(Transport *transport, Ui *ui, Rect rect, int way) {
    const Vec2 at = rect_centre(rect);
    const Color ink =
        ui_button_face(ui, (Widget){.label = way < 0 ? "Previous mark" : "Next mark",
                                    .help = "Go to a chain, a lost ship or a sector",
                                    .rect = rect,
                                    .act = jump,
                                    .state = transport,
                                    .argument = way,
                                    .key = way < 0 ? KEY_PAGE_UP : KEY_PAGE_DOWN,
                                    .pad = way < 0 ? PAD_LEFT_SHOULDER : PAD_RIGHT_SHOULDER});
    draw_triangle(&ui->picture, (Vec2){at.x - 2 * way, at.y}, way, ink);
    draw_rect(&ui->picture, rect_at(at.x + 6.5 * way - 1.5, at.y - 8, 3, 16), ink);
}

// Its label stays the same, since a button that has just changed ignores a press.
static void draw_play(Transport *transport, Ui *ui, Rect rect) {
    const Vec2 at = rect_centre(rect);
    const bool paused = transport->workspace->session.paused;
    const Color ink = ui_button_face(ui, (Widget){.label = "Play or pause",
                                                  .text = paused ? "paused" : "playing",
                                                  .rect = rect,
                                                  .act = play_or_pause,
                                                  .state = transport});
    if (paused) {
        draw_triangle(&ui->picture, at, 1, ink);
    } else {
        draw_rect(&ui->picture, rect_at(at.x - 7, at.y - 8, 5, 16), ink);
        draw_rect(&ui->picture, rect_at(at.x + 2, at.y - 8, 5, 16), ink);
    }
}

static void draw_speed_button(Transport *transport, Ui *ui, Rect rect, int way) {
    const Vec2 at = rect_centre(rect);
    const Color ink = ui_button_face(ui, (Widget){.label = way < 0 ? "Slower" : "Faster",
                                                  .rect = rect,
                                                  .act = change_speed,
                                                  .state = transport,
                                                  .argument = way});
    draw_rect(&ui->picture, rect_at(at.x - 7, at.y - 1, 14, 2), ink);
    if (way > 0) {
        draw_rect(&ui->picture, rect_at(at.x - 1, at.y - 7, 2, 14), ink);
    }
}

static void draw_speed(Transport *transport, Ui *ui, Rect rest) {
    const double speed = workspace_speed(transport->workspace);
    const Phrase words =
        speed < 1 ? text_format("1/%.0f×", 1 / speed) : text_format("%.0f×", speed);
    draw_speed_button(transport, ui, rect_cut_left(&rest, BUTTON_WIDTH), -1);
    draw_speed_button(transport, ui, rect_cut_right(&rest, BUTTON_WIDTH), 1);
    draw_label(&ui->picture, rest, style_mono(COLOR_TEXT, ALIGN_CENTRE), words.text);
}

// On a narrow page the timeline has a row of its own. The time shows wherever it fits.
void transport_draw(Transport *transport, Ui *ui, Rect strip) {
    draw_clip(&ui->picture, strip);
    draw_rect(&ui->picture, strip, COLOR_PANEL);
    ui_group(ui, "Watching");
    add_shortcuts(transport, ui);
    Rect row = rect_cut_bottom(&strip, ROW);
    draw_jump(transport, ui, rect_cut_left(&row, BUTTON_WIDTH), -1);
    draw_play(transport, ui, rect_cut_left(&row, BUTTON_WIDTH));
    draw_jump(transport, ui, rect_cut_left(&row, BUTTON_WIDTH), 1);
    const Rect speed = rect_cut_right(&row, 2 * BUTTON_WIDTH + SPEED_WIDTH);
    const bool has_room = rect_size(row).x >= LEAST_TIMELINE + TIME_WIDTH;
    const Rect time = is_narrow(ui) ? row : rect_cut_right(&row, has_room ? TIME_WIDTH : 0);
    const TextStyle style = style_mono(COLOR_QUIET, ALIGN_CENTRE);
    Phrase words = timeline_time(&transport->timeline);
    if (label_width(style, words.text) > rect_size(time).x) {
        words.text[strcspn(words.text, " ")] = '\0';
    }
    timeline_draw(&transport->timeline, ui, is_narrow(ui) ? strip : row);
    if (label_width(style, words.text) <= rect_size(time).x) {
        draw_label(&ui->picture, time, style, words.text);
    }
    draw_speed(transport, ui, speed);
}
