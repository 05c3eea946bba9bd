// How to play, and the list of keys.

#include "app/lab/commands.h"
#include "app/menus/menus.h"
#include "app/shell/menu.h"
#include "view/sprites.h"

enum { HEADING_HEIGHT = 32 };

static double key_height(double size) {
    return round(1.42 * size);
}

static void draw_heading(Ui *ui, Rect *rest, const char *text) {
    widget_label(&ui->picture, widget_cut_top(rest, HEADING_HEIGHT),
                 widget_title(18, COLOR_SHIP, ALIGN_LEFT), text);
}

static void draw_key(Ui *ui, Rect *rest, double key_width, double size, const char *key,
                     const char *meaning) {
    Rect row = widget_cut_top(rest, key_height(size));
    widget_label(&ui->picture, widget_cut_left(&row, key_width),
                 (TextStyle){FONT_MONO, size, COLOR_LIVE, ALIGN_LEFT, 0}, key);
    widget_cut_left(&row, 8);
    widget_label(&ui->picture, row, (TextStyle){FONT_MONO, size, COLOR_TEXT, ALIGN_LEFT, 0},
                 meaning);
}

// In a game, flying comes before any other use of a key.
static bool flies(const Ui *ui, Button key) {
    return settings_use_of(&ui->settings, key).control != CONTROLS;
}

static void draw_controls(Ui *ui, Rect *rest, double size) {
    const double width = 24 * size * DRAW_MONO_ADVANCE;
    draw_heading(ui, rest, "Flying");
    for (int control = 0; control < CONTROLS; control++) {
        draw_key(ui, rest, width, size, ui_bindings(ui, (Control)control, ui->on_pad).text,
                 control_table[control].label);
    }
    const Phrase keys = flies(ui, KEY_P)
                            ? text_format("Esc")
                            : text_format("Esc, %.20s", ui->launch.name_button(KEY_P).text);
    draw_key(ui, rest, width, size, ui->on_pad ? "Start" : keys.text, "Pause");
}

static void help_draw(Layer *layer, Ui *ui) {
    (void)layer;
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
    const double size = 17 * real_min(ui_text_scale(ui), 1.1);
    Rect rest = menu_page(ui, "How to play", (Vec2){1140, 660},
                          "F1 lists the keys for overlays and the lab. Esc goes back.");
    Rect left = widget_cut_left(&rest, 410);
    widget_cut_left(&rest, 30);
    draw_controls(ui, &left, size);
    widget_cut_top(&left, 14);
    draw_heading(ui, &left, "Pickups");
    for (int power = POWER_SPREAD; power < POWERS; power++) {
        Rect cell = widget_cell(rect_at(left.min.x, left.min.y, rect_size(left).x, 4 * 46), 2, 4,
                                power - POWER_SPREAD);
        sprites_power_icon(&ui->picture, (Power)power, rect_centre(widget_cut_left(&cell, 36)), 15);
        widget_cut_left(&cell, 10);
        widget_label(&ui->picture, cell, (TextStyle){FONT_MONO, size, COLOR_TEXT, ALIGN_LEFT, 0},
                     sprites_power_name((Power)power));
    }
    for (size_t i = 0; i < COUNT_OF(topics); i++) {
        draw_heading(ui, &rest, topics[i].heading);
        const TextStyle style = {FONT_MONO, size, COLOR_TEXT, ALIGN_LEFT, 0};
        widget_cut_top(&rest, widget_paragraph(&ui->picture, rest, style, topics[i].text) + 14);
    }
}

const Screen help_screen = {.draw = help_draw};

enum { KEY_COLUMNS = 3, KEY_WIDTH = 34 };

// Of the group of commands that starts with this one.
static double group_height(size_t first, double size) {
    double height = HEADING_HEIGHT;
    for (size_t i = first; i == first || (i < commands_count() && !commands_at(i).heading); i++) {
        height += commands_at(i).key ? key_height(size) : 0;
    }
    return height;
}

// Goes on from `rest`, which is in the page's first column. No group is split between two.
static void draw_commands(Ui *ui, Rect page, Rect rest, double size) {
    int column = 0;
    for (size_t i = 0; i < commands_count(); i++) {
        const Command command = commands_at(i);
        if (command.heading) {
            if (rect_size(rest).y < group_height(i, size)) {
                rest = rect_grow(widget_cell(page, KEY_COLUMNS, 1, ++column), -6);
            }
            draw_heading(ui, &rest, command.heading);
        }
        if (command.key) {
            const bool lab_only = command.place == PLACE_LAB || flies(ui, command.key);
            draw_key(ui, &rest, KEY_WIDTH, size, ui->launch.name_button(command.key).text,
                     text_format("%s%s", command.help, lab_only ? " *" : "").text);
        }
    }
}

static void keys_draw(Layer *layer, Ui *ui) {
    (void)layer;
    const double size = real_clamp(round(13 * ui_text_scale(ui)), 13, 15); // all that fits
    static const char *const others[][2] = {{"F11", "Full screen"},
                                            {"Space", "Freeze the lab"},
                                            {"Arrows", "Pan the lab"},
                                            {"Click", "Pick a body"},
                                            {"Drag", "Fling a body, or pan"},
                                            {"Right click", "Add or remove a body"},
                                            {"Wheel", "Zoom"}};
    const Rect page = menu_page(ui, "Keys", (Vec2){1220, 700},
                                "Keys marked * work only in the lab. Esc goes back.");
    Rect rest = rect_grow(widget_cell(page, KEY_COLUMNS, 1, 0), -6);
    draw_controls(ui, &rest, size);
    draw_heading(ui, &rest, "Window and mouse");
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        draw_key(ui, &rest, 3 * KEY_WIDTH, size, others[i][0], others[i][1]);
    }
    draw_commands(ui, page, rest, size);
}

const Screen keys_screen = {.draw = keys_draw};
