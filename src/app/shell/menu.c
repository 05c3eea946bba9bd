#include "app/shell/menu.h"

enum { CARD_PAD = 30, CARD_HEADING = 62, ITEM_HEIGHT = 46, ITEM_TEXT = 24 };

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
    const Layer *layer = call.state;
    Menu menu;
    build(layer, call.ui, &menu);
    const MenuItem *item = &menu.items[call.argument / 2];
    if (call.argument / 2 < menu.count && item->adjust) {
        sounds_click(&call.ui->sounds, false);
        item->adjust((Call){call.ui, layer->state, item->argument}, call.argument % 2 ? 1 : -1);
    }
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
        *selected = (*selected + (meaning == KEY_UP ? menu.count - 1 : 1)) % menu.count;
        sounds_click(&ui->sounds, false);
    }
    ARRAY_EACH (const Hotspot, hotspot, &ui->hotspots) {
        if (input->kind == INPUT_POINT && hotspot->act == choose &&
            rect_contains(hotspot->rect, input->point)) {
            *selected = hotspot->argument;
        }
    }
}

static void draw_value(Layer *layer, Ui *ui, Rect strip, const MenuItem *item, int index,
                       TextStyle style) {
    for (int side = 0; side < 2 && item->adjust; side++) {
        const Rect arrow = (side ? widget_cut_right : widget_cut_left)(&strip, 34);
        const Vec2 at = rect_centre(arrow);
        const double way = side ? 4 : -4;
        draw_path(&ui->picture,
                  (Vec2[]){{at.x - way, at.y - 8}, {at.x + way, at.y}, {at.x - way, at.y + 8}}, 3,
                  (Pen){style.color, 2, 0});
        ui_add_hotspot(ui, (Hotspot){arrow, adjust, layer, 2 * index + side});
    }
    style.align = item->adjust ? ALIGN_CENTRE : ALIGN_RIGHT;
    style.size *= item->adjust ? 1 : 0.8;
    widget_label(&ui->picture, strip, style, item->value.text);
}

void menu_draw(Layer *layer, Ui *ui, Rect rect) {
    Menu menu;
    build(layer, ui, &menu);
    for (int i = 0; i < menu.count; i++) {
        const MenuItem *item = &menu.items[i];
        const bool selected = i == layer->selected;
        const Rect row = widget_cell(rect, 1, menu.count, i);
        const double size = real_min(ITEM_TEXT * ui_text_scale(ui), 0.68 * rect_size(row).y);
        TextStyle style = widget_title(size, selected ? COLOR_SHIP : COLOR_TEXT, ALIGN_CENTRE);
        if (selected) {
            draw_rect(&ui->picture, rect_grow(row, -2), color_fade(COLOR_SHIP, 0.13));
            draw_frame(&ui->picture, rect_grow(row, -2),
                       (Pen){color_fade(COLOR_SHIP, 0.8), 1.2, 4});
        }
        Rect strip = {{row.min.x + 16, row.min.y}, {row.max.x - 16, row.max.y}};
        if (item->value.text[0]) {
            const double share = item->adjust ? 0.4 : 0.68;
            draw_value(layer, ui, widget_cut_right(&strip, share * rect_size(strip).x), item, i,
                       style);
            style.align = ALIGN_LEFT;
        }
        widget_label(&ui->picture, strip, style, item->label.text);
        ui_add_hotspot(ui, (Hotspot){row, choose, layer, i});
    }
}

double menu_card_height(int rows) {
    return CARD_HEADING + 1.4 * CARD_PAD + rows * ITEM_HEIGHT;
}

Rect menu_card(Ui *ui, const char *title, Vec2 size) {
    const Rect card =
        rect_at((DRAW_WIDTH - size.x) / 2, (DRAW_HEIGHT - size.y) / 2, size.x, size.y);
    draw_clip(&ui->picture, DRAW_PAGE);
    draw_rect(&ui->picture, DRAW_PAGE, color_fade(COLOR_SPACE, 0.55));
    draw_rect(&ui->picture, card, COLOR_PANEL);
    draw_frame(&ui->picture, card, (Pen){COLOR_WALL, 1.5, 6});
    Rect inside = rect_grow(card, -CARD_PAD);
    inside.min.y -= CARD_PAD / 2.0;
    inside.max.y += CARD_PAD / 3.0;
    widget_label(&ui->picture, widget_cut_top(&inside, CARD_HEADING),
                 widget_title(34 * ui_text_scale(ui), COLOR_LIVE, ALIGN_CENTRE), title);
    return inside;
}

void menu_footnote(Ui *ui, Rect *rest, const char *text) {
    widget_label(&ui->picture, widget_cut_bottom(rest, 32),
                 widget_title(16 * ui_text_scale(ui), COLOR_QUIET, ALIGN_CENTRE), text);
}

Rect menu_page(Ui *ui, const char *title, Vec2 size, const char *footnote) {
    Rect rest = menu_card(ui, title, size);
    menu_footnote(ui, &rest, footnote);
    ui_add_hotspot(ui, (Hotspot){.rect = DRAW_PAGE, .act = ui_choose_back});
    return rest;
}
