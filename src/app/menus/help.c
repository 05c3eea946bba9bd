// How to play.

#include "app/menus/key_list.h"
#include "app/menus/menus.h"
#include "app/shell/thumbs.h"
#include "view/game/sprites.h"
#include "view/kit/signs.h"

enum { GUTTER = 24, SECTION_GAP = 10, PICKUP_HEIGHT = 42, TWO_COLUMNS_FROM = 700 };

static Phrase keys_of(const App *app, Control control) {
    if (!seats_share_keyboard(&app->seats)) {
        return app_bindings(app, control, ui_on_pad(app->ui));
    }
    const Settings shared = seats_bindings(&app->seats, &app->profile.settings);
    return text_format("%.40s, %.40s",
                       app->launch.name_button(shared.buttons[control][BINDING_KEY]).text,
                       app->launch.name_button(shared.buttons[control][BINDING_OTHER_KEY]).text);
}

static void draw_controls(App *app, Rect *rest, TextStyle style) {
    enum { LETTERS = 24 };
    Ui *ui = app->ui;
    const bool touch = ui_on_touch(ui);
    key_list_heading(ui, rest,
                     seats_share_keyboard(&app->seats) ? "Flying: player 1, player 2" : "Flying");
    for (Control control = 0; control < CONTROLS; control++) {
        const Phrase bindings = keys_of(app, control);
        key_list_row(&ui->picture, rest, LETTERS, style,
                     touch ? thumbs_name(control) : bindings.text, control_table[control].label);
    }
    const Phrase keys = settings_use_of(&app->profile.settings, KEY_P).control != CONTROLS
                            ? text_format("Esc")
                            : text_format("Esc, %.20s", app->launch.name_button(KEY_P).text);
    const char *button = ui_on_pad(ui) ? "Start" : keys.text;
    key_list_row(&ui->picture, rest, LETTERS, style, touch ? "Top right corner" : button, "Pause");
    if (!touch) {
        rect_cut_top(rest,
                     draw_paragraph(&ui->picture, *rest, style,
                                    ui_on_pad(ui)
                                        ? "Or point the right stick, and the ship turns that way."
                                        : "Or point with the mouse. Its left button fires, and its "
                                          "right one shields."));
    }
    rect_cut_top(rest, SECTION_GAP);
}

static void draw_pickups(Ui *ui, Rect *rest, TextStyle style) {
    key_list_heading(ui, rest, "Pickups");
    Flow flow = {.room = *rest, .height = PICKUP_HEIGHT};
    for (int power = 0; power < POWERS; power++) {
        Rect cell = flow_next(&flow, rect_size(*rest).x / 2);
        sprites_power_icon(&ui->picture, (Power)power, rect_centre(rect_cut_left(&cell, 38)), 15);
        rect_cut_left(&cell, 6);
        draw_label(&ui->picture, cell, style, sprites_power_name((Power)power));
    }
    rect_cut_top(rest, flow_height(&flow));
}

typedef struct Topic {
    const SignPart *sign;
    const char *heading, *text;
} Topic;

static const Topic basics[] = {
    {NULL, "The carom",
     "Shoot a steel ball, or ram a rock with your shield up, and it turns gold. Gold breaks "
     "what it hits, and the pieces carry the chain on. A chain scores points \xC3\x97 links "
     "\xC3\x97 streak. A hit raises the streak, and a miss halves it."},
    {NULL, "The aim line",
     "Point at steel, or raise the shield, and a dashed line shows what will happen if you "
     "change nothing. Time slows just before a ram."},
};

static const Topic ways[] = {
    {signs_run, "Run",
     "Break every rock in nine sectors, with an upgrade after each. Then beat a boss that only "
     "caroms hurt. Each difficulty has its own scores, and Sectors lets you practise."},
    {signs_tables, "Tables",
     "Set an aim and a power, and strike. Clear the table within par for three stars. There is no "
     "clock, and you can undo."},
    {signs_storm, "Storm",
     "Score all you can in three minutes, on the day's seed. Pebbles do no harm. Each wreck costs "
     "a tenth of your score."},
};

static const Topic dangers = {
    NULL, "Dangers",
    "Walls, steel and gold are safe. Any other touch costs a notch of shield, or two with it down. "
    "Shots drain it, and caroms refill it. A red arc marks what is about to hit you."};

static void draw_topics(Ui *ui, Rect *rest, TextStyle style, const Topic *topics, size_t count) {
    for (const Topic *topic = topics; topic < topics + count; topic++) {
        Rect heading = rect_cut_top(rest, KEY_LIST_HEADING);
        if (topic->sign) {
            sign_draw(&ui->picture, topic->sign,
                      rect_grow(rect_cut_left(&heading, KEY_LIST_HEADING), -3));
            rect_cut_left(&heading, SECTION_GAP);
        }
        key_list_heading(ui, &heading, topic->heading);
        rect_cut_top(rest, draw_paragraph(&ui->picture, *rest, style, topic->text) + SECTION_GAP);
    }
}

static void help_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    const TextStyle style = ui_prose(ui, COLOR_TEXT);
    const bool narrow = ui_page(ui).max.x < TWO_COLUMNS_FROM;
    const Dialog dialog = {
        .title = "How to play",
        .size = {1160, narrow ? INFINITY : 560},
        .footnote = ui_on_touch(ui) || ui_on_pad(ui) ? NULL : "On any screen, F1 lists its keys.",
        .close = choose_back};
    Rect rest = ui_scroll_begin(ui, &layer->scroll, ui_dialog(ui, dialog), dialog.title);
    Rect side = rest;
    if (!narrow) {
        side = rect_cut_left(&rest, 0.36 * rect_size(rest).x);
        rect_cut_left(&rest, GUTTER);
    }
    Rect *first = narrow ? &rest : &side;
    draw_controls(app, first, style);
    draw_topics(ui, &rest, style, basics, COUNT_OF(basics));
    draw_topics(ui, &rest, style, ways, COUNT_OF(ways));
    draw_topics(ui, first, style, &dangers, 1);
    draw_pickups(ui, first, style);
    ui_scroll_end(ui, real_max(rest.min.y, side.min.y));
}

const Screen help_screen = {.draw = help_draw};
