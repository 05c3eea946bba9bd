// Menus, which work alike from the keyboard, a gamepad and the mouse.

#include "app/screen.h"

enum { CARD_PAD = 30, CARD_HEADING = 62, ITEM_HEIGHT = 46, ITEM_TEXT = 24 };

void menu_add(Menu *menu, MenuItem item) {
    if (menu->count < MENU_MOST_ITEMS) {
        menu->items[menu->count++] = item;
    }
}

void menu_add_choice(Menu *menu, const char *label, void (*choose)(App *app, int argument),
                     int argument) {
    menu_add(menu,
             (MenuItem){.label = text_format("%s", label), .choose = choose, .argument = argument});
}

static void build(const App *app, Menu *menu) {
    menu->count = 0;
    if (app_top(app)->menu) {
        app_top(app)->menu(app, menu);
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

static void choose(App *app, int index) {
    Menu menu;
    build(app, &menu);
    if (index < menu.count) {
        app->layers[app->depth - 1].selected = index;
        sounds_click(&app->sounds, true);
        menu.items[index].choose(app, menu.items[index].argument);
    }
}

// The argument is twice the item's index, plus one for the arrow at the right.
static void adjust(App *app, int arrow) {
    Menu menu;
    build(app, &menu);
    if (arrow / 2 < menu.count && menu.items[arrow / 2].adjust) {
        sounds_click(&app->sounds, false);
        menu.items[arrow / 2].adjust(app, menu.items[arrow / 2].argument, arrow % 2 ? 1 : -1);
    }
}

void menu_input(App *app, const Input *input) {
    Menu menu;
    build(app, &menu);
    int *selected = &app->layers[app->depth - 1].selected;
    const Button meaning = menu_meaning(input);
    if (meaning == KEY_ESCAPE || (meaning == KEY_ENTER && !menu.count)) {
        app_pop(app, 0);
    } else if (meaning == KEY_ENTER) {
        choose(app, *selected);
    } else if (meaning == KEY_LEFT || meaning == KEY_RIGHT) {
        adjust(app, 2 * *selected + (meaning == KEY_RIGHT));
    } else if (meaning && menu.count) {
        *selected = (*selected + (meaning == KEY_UP ? menu.count - 1 : 1)) % menu.count;
        sounds_click(&app->sounds, false);
    }
    ARRAY_EACH (const Hotspot, hotspot, &app->hotspots) {
        if (input->kind == INPUT_POINT && hotspot->act == choose &&
            rect_contains(hotspot->rect, input->point)) {
            *selected = hotspot->argument;
        }
    }
}

static void draw_value(App *app, Rect strip, const MenuItem *item, int index, TextStyle style) {
    for (int side = 0; side < 2 && item->adjust; side++) {
        const Rect arrow = (side ? widget_cut_right : widget_cut_left)(&strip, 34);
        const Vec2 at = rect_centre(arrow);
        const double way = side ? 4 : -4;
        draw_path(&app->picture,
                  (Vec2[]){{at.x - way, at.y - 8}, {at.x + way, at.y}, {at.x - way, at.y + 8}}, 3,
                  (Pen){style.color, 2, 0});
        app_add_hotspot(app, arrow, adjust, 2 * index + side);
    }
    style.align = item->adjust ? ALIGN_CENTRE : ALIGN_RIGHT;
    style.size *= item->adjust ? 1 : 0.8;
    widget_label(&app->picture, strip, style, item->value.text);
}

void menu_draw(App *app, Rect rect) {
    Menu menu;
    build(app, &menu);
    for (int i = 0; i < menu.count; i++) {
        const MenuItem *item = &menu.items[i];
        const bool selected = i == app->layers[app->depth - 1].selected;
        const Rect row = widget_cell(rect, 1, menu.count, i);
        const double size = real_min(ITEM_TEXT * app_text_scale(app), 0.68 * rect_size(row).y);
        TextStyle style = widget_title(size, selected ? COLOR_SHIP : COLOR_TEXT, ALIGN_CENTRE);
        if (selected) {
            draw_rect(&app->picture, rect_grow(row, -2), color_fade(COLOR_SHIP, 0.13));
            draw_frame(&app->picture, rect_grow(row, -2),
                       (Pen){color_fade(COLOR_SHIP, 0.8), 1.2, 4});
        }
        Rect strip = {{row.min.x + 16, row.min.y}, {row.max.x - 16, row.max.y}};
        if (item->value.text[0]) {
            const double share = item->adjust ? 0.4 : 0.68;
            draw_value(app, widget_cut_right(&strip, share * rect_size(strip).x), item, i, style);
            style.align = ALIGN_LEFT;
        }
        widget_label(&app->picture, strip, style, item->label.text);
        app_add_hotspot(app, row, choose, i);
    }
}

double menu_card_height(int rows) {
    return CARD_HEADING + 1.4 * CARD_PAD + rows * ITEM_HEIGHT;
}

Rect menu_card(App *app, const char *title, Vec2 size) {
    const Rect card =
        rect_at((DRAW_WIDTH - size.x) / 2, (DRAW_HEIGHT - size.y) / 2, size.x, size.y);
    draw_clip(&app->picture, DRAW_PAGE);
    draw_rect(&app->picture, DRAW_PAGE, color_fade(COLOR_SPACE, 0.55));
    draw_rect(&app->picture, card, COLOR_PANEL);
    draw_frame(&app->picture, card, (Pen){COLOR_WALL, 1.5, 6});
    Rect inside = rect_grow(card, -CARD_PAD);
    inside.min.y -= CARD_PAD / 2.0;
    inside.max.y += CARD_PAD / 3.0;
    widget_label(&app->picture, widget_cut_top(&inside, CARD_HEADING),
                 widget_title(34 * app_text_scale(app), COLOR_LIVE, ALIGN_CENTRE), title);
    return inside;
}

void menu_footnote(App *app, Rect *rest, const char *text) {
    widget_label(&app->picture, widget_cut_bottom(rest, 32),
                 widget_title(16 * app_text_scale(app), COLOR_QUIET, ALIGN_CENTRE), text);
}
