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
enum { HEAD_HEIGHT = 28, OPEN_WIDTH = 104, CHOICES_WIDTH = 230, LEAST_NOTE_WIDTH = 180 };

#define THUMBNAIL_SHAPE (600.0 / 1080)

typedef struct Entry {
    Phrase name;
    carom_Caption caption;
    Game game; // it has no world if the table is unfinished
} Entry;

typedef struct List {
    ARRAY(Entry) entries; // those for one, those for two, and then the user's own
    int for_one, built_in;
    int suggested; // for one player; it has the focus at first
    int players;
    int imports; // the profile's count, when the user's own were read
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

static void read_own_entries(List *list, const App *app) {
    const char *folder = app->launch.folder;
    while (list->entries.count > (size_t)list->built_in) {
        game_free(&list->entries.items[--list->entries.count].game);
    }
    list->imports = app->profile.imports;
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
        for (int i = 0; i < list->for_one; i++) {
            if (stars_of(stars, list->entries.items[i].name.text).stars < wanted) {
                return i;
            }
        }
    }
    return 0;
}

static void *list_open(App *app, const Route *route, Error *error) {
    double players = real_max(route->players, 1);
    if (route->address && !record_whole(&route->address->record, "players",
                                        (Range){1, MOST_PLAYERS}, &players, error)) {
        return NULL;
    }
    app_reload_results(app);
    List *list = memory_zeroed(1, sizeof *list);
    list->players = (int)players;
    for (size_t i = 0; scene_any_table(i).text[0]; i++) {
        if (!add_entry(list, scene_any_table(i), error)) {
            list_free(list);
            return NULL;
        }
        list->for_one += scene_builtin_table(i).text[0] != '\0';
    }
    list->suggested = first_unfinished(list, &app->profile.stars);
    list->built_in = (int)list->entries.count;
    read_own_entries(list, app);
    return list;
}

static void list_close(Layer *layer, App *app) {
    (void)app;
    list_free(layer->state);
}

int tables_players(const void *list) {
    return ((const List *)list)->players;
}

static void play(Call call) {
    app_go(call.app, (Route){.to = SCREEN_TABLE,
                             .index = (size_t)call.argument,
                             .players = tables_players(call.state)});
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
                           .state = list,
                           .argument = index,
                           .preferred = index == list->suggested};
    const Rect stars = draw_cell(app->ui, widget, entry, record.text, window);
    star_row(&app->ui->picture, stars, STARS_MOST, best.stars);
}

static void draw_match_entry(List *list, Ui *ui, Rect window, Rect cell, int index) {
    Entry *entry = &list->entries.items[index];
    const char *about = index < list->for_one ? "Made for one" : "Made for two";
    const Widget widget = {.label = entry->caption.title,
                           .text = about,
                           .rect = cell,
                           .act = play,
                           .state = list,
                           .argument = index,
                           .preferred = index == list->for_one};
    draw_cell(ui, widget, entry, about, window);
}

static void open_own(Call call) {
    const Entry *entry = &((const List *)call.state)->entries.items[call.argument];
    app_go(call.app, (Route){.to = entry->game.world ? SCREEN_TABLE : SCREEN_EDITOR,
                             .source = entry->name.text,
                             .folder = call.app->launch.folder,
                             .players = tables_players(call.state)});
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

static void choose_players(Call call) {
    Layer *layer = call.state;
    ((List *)layer->state)->players = call.argument;
    layer->scroll = (Scroll){0};
}

static void draw_choices(Layer *layer, Ui *ui, Rect strip) {
    for (int players = 1; players <= MOST_PLAYERS; players++) {
        ui_button(ui,
                  (Widget){.role = ROLE_CHOICE,
                           .label = players == 1 ? "One player" : "Two players",
                           .rect = rect_cell(strip, MOST_PLAYERS, 1, players - 1),
                           .act = choose_players,
                           .state = layer,
                           .argument = players,
                           .key = (Button)(KEY_1 + players - 1),
                           .on = players == tables_players(layer->state)},
                  style_title(15, COLOR_TEXT, ALIGN_CENTRE));
    }
}

static void draw_head(Layer *layer, App *app, Rect *rest) {
    const StarTotal total = stars_total(&app->profile.stars);
    const double height = ui_target(app->ui, HEAD_HEIGHT + CELL_PAD);
    Rect strip = rect_cut_top(rest, height);
    if (rect_size(*rest).x > rect_size(*rest).y &&
        rect_size(strip).x > CHOICES_WIDTH + OPEN_WIDTH) {
        draw_choices(layer, app->ui, rect_cut_right(&strip, CHOICES_WIDTH));
    } else {
        draw_choices(layer, app->ui, strip);
        strip = rect_cut_top(rest, app->launch.in_browser ? height : HEAD_HEIGHT);
    }
    if (app->launch.in_browser) {
        ui_button(app->ui,
                  (Widget){.label = "Open a file",
                           .rect = rect_cut_right(&strip, OPEN_WIDTH),
                           .act = choose_browser_request,
                           .argument = BROWSER_OPEN_FILE},
                  style_title(14, COLOR_TEXT, ALIGN_CENTRE));
    }
    if (rect_size(strip).x < LEAST_NOTE_WIDTH) {
        return;
    }
    if (tables_players(layer->state) > 1) {
        rect_cut_left(&strip, CELL_PAD);
        draw_label(&app->ui->picture, strip, style_title(15, COLOR_TEXT, ALIGN_LEFT),
                   text_format("%d strokes each; top score wins", MATCH_STROKES_EACH).text);
        return;
    }
    const Vec2 star = rect_centre(rect_cut_left(&strip, HEAD_HEIGHT + CELL_PAD));
    star_row(&app->ui->picture, rect_around(star, 11), 1, 1);
    draw_label(&app->ui->picture, strip, style_title(17, COLOR_TEXT, ALIGN_LEFT),
               text_format("%d of %d stars", total.won, total.most).text);
}

// One player is not shown the tables for two, and two see them first.
static void draw_place(List *list, App *app, Rect window, Rect cell, int place) {
    const int shown = list->players > 1 ? list->built_in : list->for_one;
    if (place >= shown) {
        draw_own_entry(list, app->ui, window, cell, list->built_in + place - shown);
    } else if (list->players > 1) {
        draw_match_entry(list, app->ui, window, cell, (list->for_one + place) % shown);
    } else {
        draw_entry(list, app, window, cell, place);
    }
}

static void list_draw(Layer *layer, App *app) {
    List *list = layer->state;
    Ui *ui = app->ui;
    if (list->imports != app->profile.imports) {
        read_own_entries(list, app);
    }
    const int count =
        (int)list->entries.count - (list->players > 1 ? 0 : list->built_in - list->for_one);
    const bool narrow = ui_page(ui).max.x < 2 * ui_page(ui).max.y / 3;
    Rect rest = ui_dialog(
        ui,
        (Dialog){.title = "Tables", .size = {1080, narrow ? INFINITY : 640}, .close = choose_back});
    draw_head(layer, app, &rest);
    const int columns = (int)real_max(rect_size(rest).x / LEAST_CELL_WIDTH, LEAST_COLUMNS);
    const int rows = (count + columns - 1) / columns;
    const double thumbnail = THUMBNAIL_SHAPE * (rect_size(rest).x / columns - 2 * CELL_PAD);
    const double row = floor(
        real_min(thumbnail + 2 + TITLE_HEIGHT + STARS_HEIGHT + 2 * CELL_PAD, rect_size(rest).y));
    Rect grid = ui_scroll_begin(ui, &layer->scroll, rest, "Tables");
    grid.max.y = grid.min.y + rows * row;
    for (int i = 0; i < count; i++) {
        draw_place(list, app, rest, rect_cell(grid, columns, rows, i), i);
    }
    ui_scroll_end(ui, grid.max.y);
}

const Screen tables_screen = {.open = list_open, .close = list_close, .draw = list_draw};
