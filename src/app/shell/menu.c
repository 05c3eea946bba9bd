#include "app/shell/menu.h"

#include "app/shell/card.h"
#include "app/shell/pointing.h"

enum { ROW_HEIGHT = 46, LEAST_ROW_HEIGHT = 32, ROW_PAD = 10, ITEM_TEXT = 24, ARROW_WIDTH = 34 };

// In a menu narrower than this, a value that has no arrows goes under its label.
enum { ONE_LINE_FROM = 520 };

void menu_add(Menu *menu, MenuItem item) {
    if (menu->count < MENU_MOST_ITEMS) {
        menu->items[menu->count++] = item;
    }
}

void menu_add_choice(Menu *menu, const char *label, Action choose) {
    menu_add(menu, (MenuItem){.label = text_format("%s", label), .choose = choose});
}

void menu_add_link(Menu *menu, const char *label, ScreenId to) {
    menu_add(menu, (MenuItem){.label = text_format("%s", label),
                              .choose = ui_choose_screen,
                              .argument = (int)to});
}

static void build(const Layer *layer, const Ui *ui, Menu *menu) {
    menu->count = 0;
    if (layer->screen->menu) {
        layer->screen->menu(ui, menu);
    }
}

void menu_add_errand(Menu *menu, const Ui *ui, const char *label, Errand errand) {
    if (ui->launch.in_browser) {
        menu_add(menu, (MenuItem){.label = text_format("%s", label),
                                  .choose = ui_choose_errand,
                                  .argument = (int)errand});
    }
}

static void end_trial(Call call) {
    ui_end_trial(call.ui);
}

void menu_add_end_trial(Menu *menu, const Ui *ui) {
    if (ui->on_trial) {
        menu_add_choice(menu, "Editor", end_trial);
    }
}

void menu_add_quit(Menu *menu, const Ui *ui) {
    if (!ui->launch.in_browser) {
        menu_add_choice(menu, "Quit", ui_choose_quit);
    }
}

Button menu_meaning(const Input *input) {
    static const Button synonyms[][4] = {{KEY_UP, KEY_W, PAD_UP, PAD_STICK_UP},
                                         {KEY_DOWN, KEY_S, PAD_DOWN, PAD_STICK_DOWN},
                                         {KEY_LEFT, KEY_A, PAD_LEFT, PAD_STICK_LEFT},
                                         {KEY_RIGHT, KEY_D, PAD_RIGHT, PAD_STICK_RIGHT},
                                         {KEY_ENTER, KEY_SPACE, KEY_PAD_ENTER, PAD_A},
                                         {KEY_ESCAPE, PAD_B, PAD_BACK, PAD_START}};
    // Only the four directions repeat.
    const size_t repeated = input->kind == INPUT_REPEAT ? 4 : 0;
    const size_t rows = input->kind == INPUT_PRESS ? COUNT_OF(synonyms) : repeated;
    for (size_t i = 0; i < 4 * rows; i++) {
        if (synonyms[i / 4][i % 4] == input->button) {
            return synonyms[i / 4][0];
        }
    }
    return BUTTON_NONE;
}

// The state is the layer, and the argument is the item's index.
static void choose(Call call) {
    Layer *layer = call.state;
    Menu menu;
    build(layer, call.ui, &menu);
    if (call.argument < menu.count) {
        const MenuItem *item = &menu.items[call.argument];
        layer->selected = call.argument;
        sounds_click(&call.ui->sounds, true);
        item->choose((Call){call.ui, layer->state, item->argument});
    }
}

// The argument is twice the item's index, plus one for the arrow at the right.
static void adjust(Call call) {
    Layer *layer = call.state;
    Menu menu;
    build(layer, call.ui, &menu);
    const MenuItem *item = &menu.items[call.argument / 2];
    if (call.argument / 2 < menu.count && item->adjust) {
        layer->selected = call.argument / 2;
        sounds_click(&call.ui->sounds, false);
        item->adjust((Call){call.ui, layer->state, item->argument}, call.argument % 2 ? 1 : -1);
    }
}

static void step(Layer *layer, Ui *ui, int count, bool back) {
    layer->selected = (layer->selected + (back ? count - 1 : 1)) % count;
    const double row = layer->scroll.height / count;
    scroll_reveal(&layer->scroll, (layer->selected - 0.5) * row, (layer->selected + 1.5) * row);
    sounds_click(&ui->sounds, false);
}

bool menu_step_sideways(Layer *layer, Ui *ui, const Input *input) {
    Menu menu;
    build(layer, ui, &menu);
    const Button meaning = menu_meaning(input);
    const bool sideways = menu.count && (meaning == KEY_LEFT || meaning == KEY_RIGHT);
    if (sideways) {
        step(layer, ui, menu.count, meaning == KEY_LEFT);
    }
    return sideways;
}

void menu_add_hotspot(Layer *layer, Ui *ui, Rect rect, int index) {
    ui_add_hotspot(ui, (Hotspot){rect, choose, layer, index});
}

void menu_input(Layer *layer, Ui *ui, const Input *input) {
    Menu menu;
    build(layer, ui, &menu);
    int *selected = &layer->selected;
    const Button meaning = menu_meaning(input);
    if (meaning == KEY_ESCAPE || (meaning == KEY_ENTER && !menu.count)) {
        ui_back(ui);
    } else if (meaning == KEY_ENTER) {
        choose((Call){ui, layer, *selected});
    } else if (meaning == KEY_LEFT || meaning == KEY_RIGHT) {
        adjust((Call){ui, layer, 2 * *selected + (meaning == KEY_RIGHT)});
    } else if (meaning && menu.count) {
        step(layer, ui, menu.count, meaning == KEY_UP);
    } else if (meaning) {
        scroll_by(&layer->scroll, meaning == KEY_UP ? -SCROLL_STEP : SCROLL_STEP);
    }
    const Hotspot *hotspot = pointing_hotspot_at(ui, input->point);
    if (input->kind == INPUT_POINT && hotspot && hotspot->act == choose) {
        *selected = hotspot->argument;
    }
}

// Of a value and the arrows at its sides.
static double dial_width(const Ui *ui, double row_width) {
    return real_max(0.44 * row_width, 2 * ui_target(ui, ARROW_WIDTH) + 48);
}

static void draw_dial(Layer *layer, Ui *ui, Rect strip, const char *value, int index,
                      TextStyle style) {
    for (int side = 0; side < 2; side++) {
        const Rect arrow =
            (side ? rect_cut_right : rect_cut_left)(&strip, ui_target(ui, ARROW_WIDTH));
        const Vec2 at = rect_centre(arrow);
        const double way = side ? 4 : -4;
        draw_path(&ui->picture,
                  (Vec2[]){{at.x - way, at.y - 8}, {at.x + way, at.y}, {at.x - way, at.y + 8}}, 3,
                  (Pen){style.color, 2, 0});
        ui_add_hotspot(ui, (Hotspot){arrow, adjust, layer, 2 * index + side});
    }
    style.size = real_min(style.size, floor(rect_size(strip).x / 3)); // at which "100%" fits
    draw_label(&ui->picture, strip, style, value);
}

static void draw_pair(DrawList *list, Rect strip, const MenuItem *item, TextStyle style) {
    const Vec2 size = rect_size(strip);
    const bool stacked = size.x < ONE_LINE_FROM;
    const Rect value =
        stacked ? rect_cut_bottom(&strip, 0.5 * size.y) : rect_cut_right(&strip, 0.72 * size.x);
    const double label_size = stacked ? real_min(style.size, 0.38 * size.y) : style.size;
    strip.min.y += stacked ? 3 : 0;
    draw_label(list, strip, style_title(label_size, style.color, ALIGN_LEFT), item->label.text);
    draw_label(list, value,
               style_title(0.75 * label_size, COLOR_QUIET, stacked ? ALIGN_LEFT : ALIGN_RIGHT),
               item->value.text);
}

static void draw_item(Layer *layer, Ui *ui, Rect row, const MenuItem *item, int index,
                      double size) {
    DrawList *list = &ui->picture;
    const bool selected = index == layer->selected;
    TextStyle style = style_title(size, selected ? COLOR_SHIP : COLOR_TEXT, ALIGN_CENTRE);
    if (selected) {
        draw_rect(list, rect_grow(row, -2), color_fade(COLOR_SHIP, 0.13));
        draw_frame(list, rect_grow(row, -2), (Pen){color_fade(COLOR_SHIP, 0.8), 1.2, 0});
    }
    Rect strip = row;
    rect_cut_left(&strip, ROW_PAD);
    const Rect end =
        rect_cut_right(&strip, item->adjust ? dial_width(ui, rect_size(row).x) : ROW_PAD);
    if (item->adjust) {
        draw_dial(layer, ui, end, item->value.text, index, style);
        style.align = ALIGN_LEFT;
    }
    if (item->value.text[0] && !item->adjust) {
        draw_pair(list, strip, item, style);
    } else {
        draw_label(list, strip, style, item->label.text);
    }
    menu_add_hotspot(layer, ui, row, index);
}

// One size for all the items, at which the longest fits.
static double text_size(const Ui *ui, const Menu *menu, Vec2 row) {
    double size = real_min(ITEM_TEXT, 0.6 * row.y) * ui_text_scale(ui);
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        const double room = row.x - ROW_PAD - (item->adjust ? dial_width(ui, row.x) : ROW_PAD);
        const double width = label_width(style_title(ITEM_TEXT, 0, ALIGN_LEFT), item->label.text);
        size = real_min(size, ITEM_TEXT * room / width);
    }
    return floor(size);
}

double menu_height(const Layer *layer, const Ui *ui) {
    Menu menu;
    build(layer, ui, &menu);
    return menu.count * ROW_HEIGHT;
}

void menu_draw(Layer *layer, Ui *ui, Rect rect) {
    Menu menu;
    build(layer, ui, &menu);
    const Vec2 row = {rect_size(rect).x, real_clamp(rect_size(rect).y / menu.count,
                                                    ui_target(ui, LEAST_ROW_HEIGHT), ROW_HEIGHT)};
    const double size = text_size(ui, &menu, row);
    Rect rest = scroll_begin(ui, &layer->scroll, rect);
    for (int i = 0; i < menu.count; i++) {
        draw_item(layer, ui, rect_cut_top(&rest, row.y), &menu.items[i], i, size);
    }
    scroll_end(ui, &layer->scroll, rest.min.y);
}

void menu_draw_card(Layer *layer, Ui *ui, const char *title, double width, const char *footnote) {
    const Card card = {
        .title = title, .size = {width, menu_height(layer, ui)}, .footnote = footnote};
    menu_draw(layer, ui, card_draw(ui, card));
}
