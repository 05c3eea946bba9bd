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
    Game game; // it has no world if the table is unfinished
} Entry;

typedef struct List {
    ARRAY(Entry) entries; // those that are built in, and then the user's own
    int built_in;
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

static void add_own_entries(List *list, const char *folder) {
    StoredScenes stored = {0};
    stored_list(folder, &stored);
    ARRAY_EACH (const StoredScene, scene, &stored) {
        Entry entry = {.name = scene->name};
        const Source source = {.home = HOME_STORED, .name = scene->name.text};
        Document *document = scene->playable ? document_open(folder, source, NULL) : NULL;
        if (document) {
            table_start(&entry.game, &document->scene, NULL);
        }
        document_close(document);
        if (scene->is_table) {
            array_push(&list->entries, entry);
        }
    }
    array_free(&stored);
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
    list->built_in = (int)list->entries.count;
    add_own_entries(list, app->launch.folder);
    return list;
}

static void list_close(Layer *layer, App *app) {
    (void)app;
    list_free(layer->state);
}

static void play(Call call) {
    app_go(call.app, (Route){.to = SCREEN_TABLE, .index = (size_t)call.argument});
}

// Returns the room for stars.
static Rect draw_cell(Ui *ui, Widget widget, Entry *entry, const char *about, Rect window) {
    DrawList *picture = &ui->picture;
    const WidgetState state = ui_add(ui, widget);
    const bool lit = state.focused || state.pressed || (ui_on_touch(ui) && widget.preferred);
    if (lit) {
        draw_rect(picture, rect_grow(widget.rect, -2), color_fade(COLOR_SHIP, 0.13));
    }
    Rect rest = rect_grow(widget.rect, -CELL_PAD);
    Rect foot = rect_cut_bottom(&rest, STARS_HEIGHT);
    const double star = real_min(STARS_HEIGHT, rect_size(foot).x / 10);
    const Vec2 middle = rect_centre(rect_cut_right(&foot, STARS_MOST * star));
    draw_label(picture, rect_cut_bottom(&rest, TITLE_HEIGHT),
               style_title(15, lit ? COLOR_SHIP : COLOR_TEXT, ALIGN_LEFT), widget.label);
    draw_label(picture, foot, style_title(13, COLOR_QUIET, ALIGN_LEFT), about);
    rect_cut_bottom(&rest, 2);
    if (!entry->game.world) {
        draw_frame(picture, rect_grow(rest, -1), (Pen){COLOR_RULE, 1.2, 0});
        draw_label(picture, rest, style_title(13, COLOR_QUIET, ALIGN_CENTRE), "Edit it");
    } else if (rect_overlaps(rest, window)) {
        thumbnail_draw(picture, rest, window, &entry->game);
    }
    return rect_around(middle, star / 2);
}

static void draw_entry(List *list, App *app, Rect window, Rect cell, int index) {
    Entry *entry = &list->entries.items[index];
    const TableResult best = stars_of(&app->profile.stars, entry->name.text);
    const int par = table_state(&entry->game)->par;
    const Phrase title = text_format("%d. %s", index + 1, entry->caption.title);
    const Phrase record =
        best.stars ? text_format("Par %d, best %d", par, best.strokes) : text_format("Par %d", par);
    const Phrase spoken = text_format("%s, %d of %d stars", record.text, best.stars, STARS_MOST);
    const Widget widget = {.label = title.text,
                           .text = spoken.text,
                           .rect = cell,
                           .act = play,
                           .argument = index,
                           .preferred = index == list->suggested};
    const Rect stars = draw_cell(app->ui, widget, entry, record.text, window);
    star_row(&app->ui->picture, stars, STARS_MOST, best.stars);
}

static void open_own(Call call) {
    const Entry *entry = &((const List *)call.state)->entries.items[call.argument];
    app_go(call.app, (Route){.to = entry->game.world ? SCREEN_TABLE : SCREEN_EDITOR,
                             .source = entry->name.text,
                             .folder = call.app->launch.folder});
}

static void draw_own_entry(List *list, Ui *ui, Rect window, Rect cell, int index) {
    Entry *entry = &list->entries.items[index];
    const char *about = entry->game.world ? "Your own" : "Unfinished";
    const Widget widget = {.label = entry->name.text,
                           .text = about,
                           .rect = cell,
                           .act = open_own,
                           .state = list,
                           .argument = index};
    draw_cell(ui, widget, entry, about, window);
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
        const Rect cell = rect_cell(grid, columns, rows, i);
        if (i < list->built_in) {
            draw_entry(list, app, rest, cell, i);
        } else {
            draw_own_entry(list, ui, rest, cell, i);
        }
    }
    ui_scroll_end(ui, grid.max.y);
}

const Screen tables_screen = {.open = list_open, .close = list_close, .draw = list_draw};
