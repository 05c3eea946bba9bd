// How to play, and the list of keys.

#include "app/lab/commands.h"
#include "app/menus/menus.h"
#include "app/shell/screen.h"
#include "app/shell/thumbs.h"
#include "view/game/sprites.h"
#include "view/kit/signs.h"

enum { HEADING_HEIGHT = 32, GUTTER = 24, SECTION_GAP = 10, PICKUP_HEIGHT = 42 };
enum { TWO_COLUMNS_FROM = 700, KEY_COLUMNS = 3, LEAST_KEY_COLUMN = 360 };

static void draw_header(App *app, Rect *rest, const char *text) {
    draw_label(&app->ui->picture, rect_cut_top(rest, HEADING_HEIGHT),
               style_title(18 * ui_text_scale(app->ui), COLOR_SHIP, ALIGN_LEFT), text);
}

// `letters` is the width of the column of keys. Either side wraps if it must.
static void draw_key(App *app, Rect *rest, int letters, TextStyle style, const char *key,
                     const char *meaning) {
    const double advance = style.size * DRAW_MONO_ADVANCE;
    Rect row = *rest;
    const Rect keys = rect_cut_left(&row, real_min(letters * advance, 0.62 * rect_size(row).x));
    rect_cut_left(&row, advance);
    const double height = draw_paragraph(&app->ui->picture, row, style, meaning);
    style.color = COLOR_LIVE;
    rect_cut_top(rest, real_max(height, draw_paragraph(&app->ui->picture, keys, style, key)));
}

// In a game, flying comes before any other use of a key.
static bool flies(const App *app, Button key) {
    return settings_use_of(&app->profile.settings, key).control != CONTROLS;
}

static void draw_controls(App *app, Rect *rest, TextStyle style, bool touch) {
    enum { LETTERS = 24 };
    draw_header(app, rest, "Flying");
    for (int control = 0; control < CONTROLS; control++) {
        const Phrase bindings = app_bindings(app, (Control)control, ui_on_pad(app->ui));
        draw_key(app, rest, LETTERS, style, touch ? thumbs_name((Control)control) : bindings.text,
                 control_table[control].label);
    }
    const Phrase keys = flies(app, KEY_P)
                            ? text_format("Esc")
                            : text_format("Esc, %.20s", app->launch.name_button(KEY_P).text);
    const char *button = ui_on_pad(app->ui) ? "Start" : keys.text;
    draw_key(app, rest, LETTERS, style, touch ? "Top right corner" : button, "Pause");
    rect_cut_top(rest, SECTION_GAP);
}

static void draw_pickups(App *app, Rect *rest, TextStyle style) {
    draw_header(app, rest, "Pickups");
    Flow flow = {.room = *rest, .height = PICKUP_HEIGHT};
    for (int power = POWER_SPREAD; power < POWERS; power++) {
        Rect cell = flow_next(&flow, rect_size(*rest).x / 2);
        sprites_power_icon(&app->ui->picture, (Power)power, rect_centre(rect_cut_left(&cell, 38)),
                           15);
        rect_cut_left(&cell, 6);
        draw_label(&app->ui->picture, cell, style, sprites_power_name((Power)power));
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
     "what it hits, and the pieces carry the chain on. Each link multiplies the score, and so "
     "do a bank off a wall and a streak of quick hits."},
    {NULL, "The aim line",
     "Point at steel, or raise the shield, and a dashed line shows what will happen if you "
     "change nothing. Time slows just before a ram."},
};

static const Topic ways[] = {
    {signs_run, "Run",
     "Break every rock in nine sectors, with an upgrade after each. Then beat a boss that only "
     "caroms hurt."},
    {signs_tables, "Tables",
     "Set an aim and a power, and strike. Clear the table within par for three stars. There is no "
     "clock, and you can undo."},
    {signs_storm, "Storm",
     "Score all you can in three minutes, on the day's seed. Pebbles do no harm. Each wreck costs "
     "a tenth of your score."},
};

static const Topic dangers = {NULL, "Dangers",
                              "Walls, steel and gold are safe. Any other touch needs the shield. "
                              "Orange rocks and mines explode, "
                              "wells pull, and one jump in eight fails."};

static void draw_topics(App *app, Rect *rest, TextStyle style, const Topic *topics, size_t count) {
    for (const Topic *topic = topics; topic < topics + count; topic++) {
        Rect heading = rect_cut_top(rest, HEADING_HEIGHT);
        if (topic->sign) {
            sign_draw(&app->ui->picture, topic->sign,
                      rect_grow(rect_cut_left(&heading, HEADING_HEIGHT), -3));
            rect_cut_left(&heading, SECTION_GAP);
        }
        draw_header(app, &heading, topic->heading);
        rect_cut_top(rest,
                     draw_paragraph(&app->ui->picture, *rest, style, topic->text) + SECTION_GAP);
    }
}

static void help_draw(Layer *layer, App *app) {
    const TextStyle style = ui_prose(app->ui, COLOR_TEXT);
    const bool narrow = ui_page(app->ui).max.x < TWO_COLUMNS_FROM;
    const Card card = {.title = "How to play",
                       .size = {1160, narrow ? INFINITY : 560},
                       .footnote =
                           ui_on_touch(app->ui)
                               ? NULL
                               : "F1 lists the keys for overlays and the lab. Esc goes back."};
    Rect rest = scroll_begin(app, &layer->scroll, card_draw(app, card));
    Rect side = rest;
    if (!narrow) {
        side = rect_cut_left(&rest, 0.36 * rect_size(rest).x);
        rect_cut_left(&rest, GUTTER);
    }
    Rect *first = narrow ? &rest : &side;
    draw_controls(app, first, style, ui_on_touch(app->ui));
    draw_topics(app, &rest, style, basics, COUNT_OF(basics));
    draw_topics(app, &rest, style, ways, COUNT_OF(ways));
    draw_topics(app, first, style, &dangers, 1);
    draw_pickups(app, first, style);
    card_end_page(layer, app, real_max(rest.min.y, side.min.y));
}

const Screen help_screen = {.draw = help_draw};

// What is left of the page's columns.
typedef struct Columns {
    Rect rest[KEY_COLUMNS];
    int count;
} Columns;

static Columns columns_in(Rect room) {
    Columns columns = {.count =
                           (int)real_clamp(rect_size(room).x / LEAST_KEY_COLUMN, 1, KEY_COLUMNS)};
    room.max.x += GUTTER;
    for (int i = 0; i < columns.count; i++) {
        columns.rest[i] = rect_cell(room, columns.count, 1, i);
        rect_cut_right(&columns.rest[i], GUTTER);
    }
    return columns;
}

static Rect *shortest(Columns *columns) {
    Rect *best = columns->rest;
    for (int i = 1; i < columns->count; i++) {
        best = columns->rest[i].min.y < best->min.y ? &columns->rest[i] : best;
    }
    return best;
}

// No group is split between two columns.
static void draw_commands(App *app, Columns *columns, TextStyle style) {
    Rect *rest = columns->rest;
    for (size_t i = 0; i < commands_count(); i++) {
        const Command command = commands_at(i);
        if (command.heading) {
            rest = shortest(columns);
            draw_header(app, rest, command.heading);
        }
        if (command.key) {
            const bool lab_only = command.place == PLACE_LAB || flies(app, command.key);
            draw_key(app, rest, 4, style, app->launch.name_button(command.key).text,
                     text_format("%s%s", command.help,
                                 lab_only          ? " *"
                                 : command.assists ? " +"
                                                   : "")
                         .text);
        }
    }
}

static void draw_table_keys(App *app, Rect *rest, TextStyle style) {
    static const struct {
        Button key;
        const char *meaning;
    } letters[] = {
        {KEY_Z, "Undo"}, {KEY_R, "Retry"}, {KEY_T, "Show the solution"}, {KEY_N, "Next table"}};
    draw_header(app, rest, "At a table");
    draw_key(app, rest, 12, style, "Arrows", "Aim and power");
    draw_key(app, rest, 12, style, "Shift", "Finely");
    draw_key(app, rest, 12, style, "Space", "Strike, then hurry");
    for (size_t i = 0; i < COUNT_OF(letters); i++) {
        draw_key(app, rest, 12, style, app->launch.name_button(letters[i].key).text,
                 letters[i].meaning);
    }
}

static void draw_lesson_keys(App *app, Rect *rest, TextStyle style) {
    draw_header(app, rest, "In a lesson");
    draw_key(app, rest, 12, style, "Tab", "Take a control");
    draw_key(app, rest, 12, style, "Arrows", "Move it, or turn pages");
    draw_key(app, rest, 12, style, app->launch.name_button(KEY_H).text, "Hint");
    draw_key(app, rest, 12, style, app->launch.name_button(KEY_R).text, "Reset");
}

static void keys_draw(Layer *layer, App *app) {
    static const char *const others[][2] = {{"F11", "Full screen"},
                                            {"Space", "Freeze the lab"},
                                            {"Arrows", "Pan the lab"},
                                            {"Click", "Pick a body"},
                                            {"Drag", "Fling a body, or pan"},
                                            {"Right click", "Add or remove a body"},
                                            {"Wheel", "Zoom"}};
    const TextStyle style = {FONT_MONO, real_max(round(13 * ui_text_scale(app->ui)), LABEL_SIZE),
                             COLOR_TEXT, ALIGN_LEFT, 0};
    const Card card = {
        .title = "Keys",
        .size = {1180, ui_page(app->ui).max.x < TWO_COLUMNS_FROM ? INFINITY : 620},
        .footnote =
            "* Only in the lab. + Makes a game practice, so freeze it first. Esc goes back."};
    Columns columns = columns_in(scroll_begin(app, &layer->scroll, card_draw(app, card)));
    draw_controls(app, columns.rest, style, false);
    draw_header(app, columns.rest, "Window and mouse");
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        draw_key(app, columns.rest, 12, style, others[i][0], others[i][1]);
    }
    draw_table_keys(app, columns.rest, style);
    draw_commands(app, &columns, style);
    draw_lesson_keys(app, shortest(&columns), style);
    double bottom = 0;
    for (int i = 0; i < columns.count; i++) {
        bottom = real_max(bottom, columns.rest[i].min.y);
    }
    card_end_page(layer, app, bottom);
}

const Screen keys_screen = {.draw = keys_draw};
