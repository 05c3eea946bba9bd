// The list of tables. None is locked.

#include "app/shell/screen.h"
#include "app/tables/tables.h"
#include "game/tables.h"
#include "system/scenes.h"
#include "view/game/thumbnail.h"
#include "view/kit/star.h"

enum { LEAST_CELL_WIDTH = 164, CELL_PAD = 7, TITLE_HEIGHT = 20, STARS_HEIGHT = 17 };
enum { HEAD_HEIGHT = 28, OPEN_WIDTH = 130 };

#define THUMBNAIL_SHAPE (600.0 / 1080)

typedef struct Entry {
    Phrase name;
    carom_Caption caption;
    Game game;
} Entry;

typedef struct List {
    ARRAY(Entry) entries;
    int selected;
    bool revealed; // the selection has been scrolled to
    int columns;   // as last drawn
} List;

static void list_free(List *list) {
    ARRAY_EACH (Entry, entry, &list->entries) {
        game_free(&entry->game);
    }
    array_free(&list->entries);
    free(list);
}

static bool add_entry(List *list, Phrase name, Error *error) {
    Entry entry = {.name = name};
    carom_Scene scene = {0};
    const bool started =
        scene_load_builtin(&scene, name.text, error) && table_start(&entry.game, &scene, error);
    entry.caption = scene.caption;
    carom_world_destroy(scene.world);
    array_push(&list->entries, entry);
    return started;
}

// The first that has not been cleared, or failing that the first that lacks a star.
static int first_unfinished(const List *list, const Stars *stars) {
    for (int wanted = 1; wanted <= STARS_MOST; wanted += STARS_MOST - 1) {
        ARRAY_EACH (const Entry, entry, &list->entries) {
            if (stars_of(stars, entry->name.text).stars < wanted) {
                return (int)(entry - list->entries.items);
            }
        }
    }
    return 0;
}

static void *list_open(App *app, const Route *route, Error *error) {
    (void)route;
    List *list = memory_zeroed(1, sizeof *list);
    for (size_t i = 0; scene_builtin_table(i).text[0]; i++) {
        if (!add_entry(list, scene_builtin_table(i), error)) {
            list_free(list);
            return NULL;
        }
    }
    list->selected = first_unfinished(list, &app->profile.stars);
    list->columns = 1;
    return list;
}

static void list_close(Layer *layer, App *app) {
    (void)app;
    list_free(layer->state);
}

static void play(Call call) {
    sounds_click(&call.app->sounds, true);
    app_go(call.app, (Route){.to = SCREEN_TABLE, .index = (size_t)call.argument});
}

static void move(List *list, App *app, Button way) {
    const int step = (way == KEY_RIGHT) - (way == KEY_LEFT) +
                     list->columns * ((way == KEY_DOWN) - (way == KEY_UP));
    if (list->selected + step >= 0 && list->selected + step < (int)list->entries.count) {
        list->selected += step;
        list->revealed = false;
        sounds_click(&app->sounds, false);
    }
}

static bool list_input(Layer *layer, App *app, const Input *input) {
    List *list = layer->state;
    const Button meaning = ui_meaning(input);
    const Hotspot *hotspot = pointing_hotspot_at(app, input->point);
    if (input->kind == INPUT_POINT && hotspot && hotspot->act == play) {
        list->selected = hotspot->argument;
    } else if (meaning == KEY_ENTER) {
        play((Call){app, list, list->selected});
    } else if (meaning && meaning != KEY_ESCAPE) {
        move(list, app, meaning);
    }
    return meaning != KEY_ESCAPE;
}

static void draw_entry(List *list, App *app, Rect window, Rect cell, int index) {
    DrawList *picture = &app->ui->picture;
    Entry *entry = &list->entries.items[index];
    const TableResult best = stars_of(&app->profile.stars, entry->name.text);
    const bool selected = index == list->selected;
    const int par = table_state(&entry->game)->par;
    if (selected) {
        draw_rect(picture, rect_grow(cell, -2), color_fade(COLOR_SHIP, 0.13));
        draw_frame(picture, rect_grow(cell, -2), (Pen){color_fade(COLOR_SHIP, 0.8), 1.2, 0});
    }
    Rect rest = rect_grow(cell, -CELL_PAD);
    Rect foot = rect_cut_bottom(&rest, STARS_HEIGHT);
    star_row(picture, rect_cut_right(&foot, STARS_MOST * STARS_HEIGHT), STARS_MOST, best.stars);
    draw_label(picture, foot, style_title(13, COLOR_QUIET, ALIGN_LEFT),
               best.stars ? text_format("Par %d, best %d", par, best.strokes).text
                          : text_format("Par %d", par).text);
    draw_label(picture, rect_cut_bottom(&rest, TITLE_HEIGHT),
               style_title(15, selected ? COLOR_SHIP : COLOR_TEXT, ALIGN_LEFT),
               text_format("%d. %s", index + 1, entry->caption.title).text);
    rect_cut_bottom(&rest, 2);
    if (rect_overlaps(rest, window)) {
        thumbnail_draw(picture, rest, window, &entry->game);
    }
    ui_add_hotspot(app, (Hotspot){cell, play, list, index});
}

static void draw_head(App *app, Rect strip) {
    const StarTotal total = stars_total(&app->profile.stars);
    if (app->launch.in_browser) {
        ui_button(app,
                  (Hotspot){rect_cut_right(&strip, OPEN_WIDTH), choose_browser_request, NULL,
                            BROWSER_OPEN_FILE},
                  style_title(14, COLOR_TEXT, ALIGN_CENTRE), "Open a file", false);
    }
    const Vec2 star = rect_centre(rect_cut_left(&strip, HEAD_HEIGHT + CELL_PAD));
    star_row(&app->ui->picture, rect_around(star, 11), 1, 1);
    draw_label(&app->ui->picture, strip, style_title(17, COLOR_TEXT, ALIGN_LEFT),
               text_format("%d of %d", total.won, total.most).text);
}

static void list_draw(Layer *layer, App *app) {
    List *list = layer->state;
    const int count = (int)list->entries.count;
    const bool narrow = ui_page(app->ui).max.x < 2 * ui_page(app->ui).max.y / 3;
    Rect rest = card_draw(app, (Card){.title = "Tables", .size = {1080, narrow ? INFINITY : 640}});
    draw_head(app, rect_cut_top(&rest, app->launch.in_browser ? ui_target(app->ui, HEAD_HEIGHT)
                                                              : HEAD_HEIGHT));
    list->columns = (int)real_max(rect_size(rest).x / LEAST_CELL_WIDTH, 1);
    const int rows = (count + list->columns - 1) / list->columns;
    const double thumbnail = THUMBNAIL_SHAPE * (rect_size(rest).x / list->columns - 2 * CELL_PAD);
    const double row = floor(thumbnail) + 2 + TITLE_HEIGHT + STARS_HEIGHT + 2 * CELL_PAD;
    if (!list->revealed) {
        const int above = list->selected / list->columns;
        layer->scroll.window = rest;
        layer->scroll.height = rows * row;
        scroll_reveal(&layer->scroll, (above - 0.2) * row, (above + 1.2) * row);
        list->revealed = true;
    }
    Rect grid = scroll_begin(app, &layer->scroll, rest);
    grid.max.y = grid.min.y + rows * row;
    for (int i = 0; i < count; i++) {
        draw_entry(list, app, rest, rect_cell(grid, list->columns, rows, i), i);
    }
    scroll_end(app, &layer->scroll, grid.max.y);
}

const Screen tables_screen = {
    .open = list_open, .close = list_close, .draw = list_draw, .input = list_input};
