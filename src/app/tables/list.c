// The list of tables. None is locked.

#include "app/tables/tables.h"
#include "game/tables.h"
#include "system/scenes.h"
#include "view/game/thumbnail.h"
#include "view/kit/star.h"

enum {
    LEAST_CELL_WIDTH = 164,
    LEAST_COLUMNS = 2,
    CELL_PAD = 7,
    TITLE_HEIGHT = 20,
    STARS_HEIGHT = 17
};
enum { HEAD_HEIGHT = 28, OPEN_WIDTH = 104 };

#define THUMBNAIL_SHAPE (600.0 / 1080)

typedef struct Entry {
    Phrase name;
    carom_Caption caption;
    Game game;
} Entry;

typedef struct List {
    ARRAY(Entry) entries;
    int suggested; // it has the focus at first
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
    app_reload_results(app);
    List *list = memory_zeroed(1, sizeof *list);
    for (size_t i = 0; scene_builtin_table(i).text[0]; i++) {
        if (!add_entry(list, scene_builtin_table(i), error)) {
            list_free(list);
            return NULL;
        }
    }
    list->suggested = first_unfinished(list, &app->profile.stars);
    return list;
}

static void list_close(Layer *layer, App *app) {
    (void)app;
    list_free(layer->state);
}

static void play(Call call) {
    app_go(call.app, (Route){.to = SCREEN_TABLE, .index = (size_t)call.argument});
}

static void draw_entry(List *list, App *app, Rect window, Rect cell, int index) {
    DrawList *picture = &app->ui->picture;
    Entry *entry = &list->entries.items[index];
    const TableResult best = stars_of(&app->profile.stars, entry->name.text);
    const int par = table_state(&entry->game)->par;
    const Phrase title = text_format("%d. %s", index + 1, entry->caption.title);
    const Phrase record =
        best.stars ? text_format("Par %d, best %d", par, best.strokes) : text_format("Par %d", par);
    const Phrase spoken = text_format("%s, %d of %d stars", record.text, best.stars, STARS_MOST);
    const WidgetState state = ui_add(app->ui, (Widget){.label = title.text,
                                                       .text = spoken.text,
                                                       .rect = cell,
                                                       .act = play,
                                                       .argument = index,
                                                       .preferred = index == list->suggested});
    const bool lit =
        state.focused || state.pressed || (ui_on_touch(app->ui) && index == list->suggested);
    if (lit) {
        draw_rect(picture, rect_grow(cell, -2), color_fade(COLOR_SHIP, 0.13));
    }
    Rect rest = rect_grow(cell, -CELL_PAD);
    Rect foot = rect_cut_bottom(&rest, STARS_HEIGHT);
    const double star = real_min(STARS_HEIGHT, rect_size(foot).x / 10);
    const Vec2 middle = rect_centre(rect_cut_right(&foot, STARS_MOST * star));
    star_row(picture, rect_around(middle, star / 2), STARS_MOST, best.stars);
    draw_label(picture, rect_cut_bottom(&rest, TITLE_HEIGHT),
               style_title(15, lit ? COLOR_SHIP : COLOR_TEXT, ALIGN_LEFT), title.text);
    draw_label(picture, foot, style_title(13, COLOR_QUIET, ALIGN_LEFT), record.text);
    rect_cut_bottom(&rest, 2);
    if (rect_overlaps(rest, window)) {
        thumbnail_draw(picture, rest, window, &entry->game);
    }
}

static void draw_head(App *app, Rect strip) {
    const StarTotal total = stars_total(&app->profile.stars);
    if (app->launch.in_browser) {
        ui_button(app->ui,
                  (Widget){.label = "Open a file",
                           .rect = rect_cut_right(&strip, OPEN_WIDTH),
                           .act = choose_browser_request,
                           .argument = BROWSER_OPEN_FILE},
                  style_title(14, COLOR_TEXT, ALIGN_CENTRE));
    }
    const Vec2 star = rect_centre(rect_cut_left(&strip, HEAD_HEIGHT + CELL_PAD));
    star_row(&app->ui->picture, rect_around(star, 11), 1, 1);
    draw_label(&app->ui->picture, strip, style_title(17, COLOR_TEXT, ALIGN_LEFT),
               text_format("%d of %d stars", total.won, total.most).text);
}

static void list_draw(Layer *layer, App *app) {
    List *list = layer->state;
    Ui *ui = app->ui;
    const int count = (int)list->entries.count;
    const bool narrow = ui_page(ui).max.x < 2 * ui_page(ui).max.y / 3;
    Rect rest = ui_dialog(
        ui,
        (Dialog){.title = "Tables", .size = {1080, narrow ? INFINITY : 640}, .close = choose_back});
    draw_head(app, rect_cut_top(&rest,
                                app->launch.in_browser ? ui_target(ui, HEAD_HEIGHT) : HEAD_HEIGHT));
    const int columns = (int)real_max(rect_size(rest).x / LEAST_CELL_WIDTH, LEAST_COLUMNS);
    const int rows = (count + columns - 1) / columns;
    const double thumbnail = THUMBNAIL_SHAPE * (rect_size(rest).x / columns - 2 * CELL_PAD);
    const double row = floor(thumbnail) + 2 + TITLE_HEIGHT + STARS_HEIGHT + 2 * CELL_PAD;
    Rect grid = ui_scroll_begin(ui, &layer->scroll, rest, "Tables");
    grid.max.y = grid.min.y + rows * row;
    for (int i = 0; i < count; i++) {
        draw_entry(list, app, rest, rect_cell(grid, columns, rows, i), i);
    }
    ui_scroll_end(ui, grid.max.y);
}

const Screen tables_screen = {.open = list_open, .close = list_close, .draw = list_draw};
