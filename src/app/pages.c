// The screens that are only read: the scores, the help and the list of keys.

#include "app/bench.h"
#include "base/number.h"
#include "view/sprites.h"

#include <time.h>

static Rect open_page(App *app, const char *title, Vec2 size, const char *footnote) {
    Rect rest = menu_card(app, title, size);
    menu_footnote(app, &rest, footnote);
    app_add_hotspot(app, DRAW_PAGE, app_pop, 0);
    return rest;
}

static void scores_draw(App *app) {
    const Rect rest = open_page(app, "Top ten", (Vec2){800, 600}, "Esc goes back.");
    const double size = 22 * app_text_scale(app);
    if (!app->scores.count) {
        widget_label(&app->picture, rest, widget_title(size, COLOR_TEXT, ALIGN_CENTRE),
                     "No scores yet. Go and set one.");
    }
    for (int i = 0; i < app->scores.count; i++) {
        const Score *score = &app->scores.entries[i];
        const Color color = i ? COLOR_TEXT : COLOR_LIVE;
        const TextStyle quiet = widget_title(0.8 * size, COLOR_QUIET, ALIGN_RIGHT);
        const time_t when = (time_t)score->when;
        struct tm day;
        char date[32] = "";
        if (localtime_r(&when, &day)) {
            strftime(date, sizeof date, "%Y-%m-%d", &day);
        }
        Rect row = widget_cell(rest, 1, SCORES_KEPT, i);
        widget_label(&app->picture, widget_cut_left(&row, 36), quiet,
                     text_format("%d", i + 1).text);
        widget_cut_left(&row, 24);
        widget_label(&app->picture, widget_cut_right(&row, 150), quiet, date);
        widget_label(&app->picture, widget_cut_right(&row, 130), quiet,
                     text_format("wave %d", score->wave).text);
        widget_label(&app->picture, widget_cut_right(&row, 160),
                     widget_title(size, color, ALIGN_RIGHT),
                     number_grouped((uint64_t)score->points).text);
        widget_label(&app->picture, row, widget_title(size, color, ALIGN_LEFT), score->name);
    }
}

const Screen scores_screen = {.draw = scores_draw};

enum { HEADING_HEIGHT = 32 };

static double key_height(double size) {
    return round(1.42 * size);
}

static void draw_heading(App *app, Rect *rest, const char *text) {
    widget_label(&app->picture, widget_cut_top(rest, HEADING_HEIGHT),
                 widget_title(18, COLOR_SHIP, ALIGN_LEFT), text);
}

static void draw_key(App *app, Rect *rest, double key_width, double size, const char *key,
                     const char *meaning) {
    Rect row = widget_cut_top(rest, key_height(size));
    widget_label(&app->picture, widget_cut_left(&row, key_width),
                 (TextStyle){FONT_MONO, size, COLOR_LIVE, ALIGN_LEFT, 0}, key);
    widget_cut_left(&row, 8);
    widget_label(&app->picture, row, (TextStyle){FONT_MONO, size, COLOR_TEXT, ALIGN_LEFT, 0},
                 meaning);
}

// In a game, flying comes before any other use of a key.
static bool flies(const App *app, Button key) {
    return settings_use_of(&app->settings, key).control != CONTROLS;
}

static void draw_controls(App *app, Rect *rest, double size) {
    const double width = 24 * size * DRAW_MONO_ADVANCE;
    draw_heading(app, rest, "Flying");
    for (int control = 0; control < CONTROLS; control++) {
        draw_key(app, rest, width, size, app_bindings(app, (Control)control, app->on_pad).text,
                 control_table[control].label);
    }
    const Phrase keys = flies(app, KEY_P)
                            ? text_format("Esc")
                            : text_format("Esc, %.20s", app->launch.name_button(KEY_P).text);
    draw_key(app, rest, width, size, app->on_pad ? "Start" : keys.text, "Pause");
}

static void help_draw(App *app) {
    static const struct {
        const char *heading, *text;
    } topics[] = {
        {"The carom",
         "Ram a rock with your shield up, or shoot a steel ball, and it turns gold. While it "
         "glows it breaks the rocks and saucers that it strikes, and their pieces glow in turn. "
         "The first scores three times over, and each link adds one, up to eight. A bank off a "
         "wall doubles that."},
        {"Dangers",
         "Any touch is fatal without the shield, but walls are safe. Orange rocks and spiked mines "
         "explode, and mines hunt you. Wells pull everything in. One jump in eight through "
         "hyperspace fails."},
        {"Points", "Rocks give 20, 50 and 100, and saucers 200 and 1,000. Clear a sector quickly "
                   "for its bonus. Every 10,000 earns a ship."},
    };
    const double size = 17 * real_min(app_text_scale(app), 1.1);
    Rect rest = open_page(app, "How to play", (Vec2){1140, 660},
                          "F1 lists the keys for overlays and the lab. Esc goes back.");
    Rect left = widget_cut_left(&rest, 410);
    widget_cut_left(&rest, 30);
    draw_controls(app, &left, size);
    widget_cut_top(&left, 14);
    draw_heading(app, &left, "Pickups");
    for (int power = POWER_SPREAD; power < POWERS; power++) {
        Rect cell = widget_cell(rect_at(left.min.x, left.min.y, rect_size(left).x, 4 * 46), 2, 4,
                                power - POWER_SPREAD);
        sprites_power_icon(&app->picture, (Power)power, rect_centre(widget_cut_left(&cell, 36)),
                           15);
        widget_cut_left(&cell, 10);
        widget_label(&app->picture, cell, (TextStyle){FONT_MONO, size, COLOR_TEXT, ALIGN_LEFT, 0},
                     sprites_power_name((Power)power));
    }
    for (size_t i = 0; i < COUNT_OF(topics); i++) {
        draw_heading(app, &rest, topics[i].heading);
        const TextStyle style = {FONT_MONO, size, COLOR_TEXT, ALIGN_LEFT, 0};
        widget_cut_top(&rest, widget_paragraph(&app->picture, rest, style, topics[i].text) + 14);
    }
}

const Screen help_screen = {.draw = help_draw};

static void keys_draw(App *app) {
    enum { COLUMNS = 3, KEY_WIDTH = 34 };
    const double size = real_clamp(round(13 * app_text_scale(app)), 13, 15); // all that fits
    static const char *const others[][2] = {{"F11", "Full screen"},
                                            {"Space", "Freeze the lab"},
                                            {"Arrows", "Pan the lab"},
                                            {"Click", "Pick a body"},
                                            {"Drag", "Fling a body, or pan"},
                                            {"Right click", "Add or remove a body"},
                                            {"Wheel", "Zoom"}};
    const Rect page = open_page(app, "Keys", (Vec2){1220, 700},
                                "Keys marked * work only in the lab. Esc goes back.");
    int column = 0;
    Rect rest = rect_grow(widget_cell(page, COLUMNS, 1, column), -6);
    draw_controls(app, &rest, size);
    draw_heading(app, &rest, "Window and mouse");
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        draw_key(app, &rest, 3 * KEY_WIDTH, size, others[i][0], others[i][1]);
    }
    for (const Switch *entry = switch_table; entry->label; entry++) {
        if (entry->heading) {
            double height = HEADING_HEIGHT;
            for (const Switch *next = entry; next == entry || (next->label && !next->heading);
                 next++) {
                height += next->key ? key_height(size) : 0;
            }
            rest = rect_size(rest).y < height
                       ? rect_grow(widget_cell(page, COLUMNS, 1, ++column), -6)
                       : rest;
            draw_heading(app, &rest, entry->heading);
        }
        if (entry->key) {
            const bool lab_only = entry->place == PLACE_LAB || flies(app, entry->key);
            draw_key(app, &rest, KEY_WIDTH, size, app->launch.name_button(entry->key).text,
                     text_format("%s%s", entry->help, lab_only ? " *" : "").text);
        }
    }
}

const Screen keys_screen = {.draw = keys_draw};
