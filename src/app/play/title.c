#include "app/play/title.h"

#include "app/lab/display.h"
#include "app/lab/setup.h"
#include "app/play/continue.h"
#include "app/play/joining.h"
#include "app/play/stage.h"
#include "app/shell/tile.h"
#include "base/number.h"
#include "view/game/sprites.h"
#include "view/kit/signs.h"

enum { MARGIN = 14, MENU_WIDTH = 560, NAME_WIDTH = 560, TAGLINE_HEIGHT = 34 };
enum { TILE_HEIGHT = 100, LEAST_TILE_HEIGHT = 72, BUTTON_HEIGHT = 52, LEAST_BUTTON_WIDTH = 76 };
enum { LEAST_NAME_HEIGHT = 100, LEAST_MENU_WIDTH = 430, BESIDE_FROM = 600 };
enum { CHOICES_HEIGHT = 44, CONTINUE_HEIGHT = 50, LEAST_CONTINUE_WIDTH = 270 };

static Phrase best_of(const char *label, int64_t points) {
    return points ? text_format("%s %.30s", label, number_grouped((uint64_t)points).text)
                  : (Phrase){""};
}

static Phrase best_run(const App *app) {
    return best_of("Best",
                   scores_best(&app->profile.scores, (Board)app->profile.progress.difficulty, 0));
}

static Phrase best_tables(const App *app) {
    const StarTotal stars = stars_total(&app->profile.stars);
    return stars.won ? text_format("%d of %d stars", stars.won, stars.most) : (Phrase){""};
}

static Phrase best_storm(const App *app) {
    return best_of("Today",
                   scores_best(&app->profile.scores, BOARD_STORM, launch_daily_seed(&app->launch)));
}

// The ways to play, which have a tile each.
static const struct {
    const char *name, *text;
    const SignPart *sign;
    Route route;
    Phrase (*best)(const App *app);
} ways[] = {
    {"Run", "Nine sectors, your pick of upgrades, and a boss.", signs_run,
     .route = {.to = SCREEN_PLAY, .mode = &run_mode}, best_run},
    {"Tables", "Trick shots to clear in par, with no clock.", signs_tables,
     .route = {.to = SCREEN_TABLES}, best_tables},
    {"Storm", "Three minutes in a sea of pebbles, new each day.", signs_storm,
     .route = {.to = SCREEN_PLAY, .mode = &storm_mode}, best_storm},
};

enum { WAYS = COUNT_OF(ways), WAYS_HEIGHT = WAYS * TILE_HEIGHT + CHOICES_HEIGHT };

static void *title_open(App *app, const Route *route, Error *error) {
    (void)route;
    (void)error;
    app_reload_results(app);
    Workspace *workspace = memory_zeroed(1, sizeof *workspace);
    workspace_start_game(workspace, game_setup(&run_mode, random_bits(&app->random)));
    workspace->autopilot = true;
    setup_apply(workspace, app);
    return workspace;
}

static void title_close(Layer *layer, App *app) {
    (void)app;
    workspace_free(layer->state);
    free(layer->state);
}

static void start_playing(Call call) {
    Route route = ways[call.argument].route;
    route.players = seats_players(&call.app->seats);
    app_go(call.app, route);
}

static void choose_difficulty(Call call) {
    call.app->profile.progress.difficulty = (Difficulty)call.argument;
    app_save_choices(call.app);
    // The focus goes back to Run, so that Enter starts that.
    ARRAY_EACH (const Node, node, &call.app->ui->list.nodes) {
        if (node->widget.act == start_playing && !node->widget.argument) {
            call.app->ui->focus = node->id;
        }
    }
}

static void start_daily_run(Call call) {
    app_go(call.app, (Route){.to = SCREEN_PLAY, .daily = true});
}

// The row under the Run tile.
static void draw_run_choices(App *app, Rect strip) {
    const bool roomy = rect_size(strip).x >= LEAST_MENU_WIDTH;
    Widget choices[DIFFICULTIES + 2] = {
        [DIFFICULTIES] = {.label = roomy ? "Daily run" : "Daily",
                          .help = "The run that everyone plays today",
                          .act = start_daily_run},
        link_to("Sectors", SCREEN_SECTORS)};
    for (int i = 0; i < DIFFICULTIES; i++) {
        choices[i] = (Widget){.role = ROLE_CHOICE,
                              .label = difficulties[i].title,
                              .help = difficulties[i].summary,
                              .act = choose_difficulty,
                              .argument = i,
                              .key = (Button)(KEY_1 + i),
                              .on = i == (int)app->profile.progress.difficulty};
    }
    rect_cut_left(&strip, TILE_GAP / 2.0);
    rect_cut_right(&strip, TILE_GAP / 2.0);
    const double gap = roomy ? 2 * MARGIN : 0; // after the difficulties
    const double size =
        real_clamp(rect_size(strip).x / 24, LABEL_SIZE, 16 * ui_text_scale(app->ui));
    const TextStyle style = style_title(size, 0, ALIGN_CENTRE);
    double wanted = 0;
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        wanted += ui_button_width(app->ui, choices[i], style);
    }
    const double stretch = (rect_size(strip).x - gap) / wanted;
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        rect_cut_left(&strip, i == DIFFICULTIES ? gap : 0);
        choices[i].rect =
            rect_cut_left(&strip, stretch * ui_button_width(app->ui, choices[i], style));
        ui_button(app->ui, choices[i], style);
    }
}

static void paste_link(Call call) {
    call.app->wants_link = true;
}

// The buttons under the tiles.
static void add_buttons(App *app, Menu *menu) {
    menu_add(app->ui, menu, link_to("Demo", SCREEN_DEMO));
    menu_add(app->ui, menu, link_to("Learn", SCREEN_LESSONS));
    menu_add(app->ui, menu, link_to("Lab", SCREEN_SCENES));
    menu_add(app->ui, menu, link_to("Scores", SCREEN_SCORES));
    menu_add(app->ui, menu,
             (Widget){.label = "Paste link",
                      .help = "Follow a challenge, or any other link that you have copied",
                      .act = paste_link,
                      .letter = 'V'});
    menu_add(app->ui, menu, link_to("Settings", SCREEN_SETTINGS));
    menu_add(app->ui, menu, link_to("Help", SCREEN_HELP));
    menu_add_quit(app, menu);
}

static void title_update(Layer *layer, App *app, double seconds) {
    Workspace *workspace = layer->state;
    workspace_update(workspace, app, seconds);
    workspace->effects.labels.all.count = 0; // they would be read as part of the title
    if (!layer->covered && game_is_over(workspace->session.sim.game)) {
        app_go(app, (Route){.to = SCREEN_TITLE});
    }
}

// The fewest rows that hold the buttons.
static int button_rows(const Menu *menu, double width) {
    return (int)ceil(menu->count / real_max(floor(width / LEAST_BUTTON_WIDTH), 1));
}

static void draw_buttons(Ui *ui, const Menu *menu, Rect *rest) {
    int index = 0;
    for (int rows = button_rows(menu, rect_size(*rest).x); rows > 0; rows--) {
        const Rect row = rect_cut_top(rest, BUTTON_HEIGHT);
        const int count = (menu->count - index + rows - 1) / rows;
        for (int i = 0; i < count; i++, index++) {
            Widget button = menu->rows[index];
            button.rect = rect_cell(row, count, 1, i);
            const Color color = tile_draw_face(ui, button).focused ? COLOR_SHIP : COLOR_TEXT;
            draw_label(&ui->picture, rect_grow(button.rect, -2 * TILE_GAP),
                       style_title(17 * ui_text_scale(ui), color, ALIGN_CENTRE), button.label);
        }
    }
}

static void draw_menu(Layer *layer, App *app, const Menu *menu, Rect room, bool continues) {
    const double buttons = (continues ? CONTINUE_HEIGHT : 0) + CHOICES_HEIGHT +
                           joining_row_height(app) +
                           BUTTON_HEIGHT * button_rows(menu, rect_size(room).x);
    const double height = real_max((rect_size(room).y - buttons) / WAYS, LEAST_TILE_HEIGHT);
    Rect rest = ui_scroll_begin(app->ui, &layer->scroll, room, "Menu");
    if (continues) {
        continue_draw_button(app, rect_cut_top(&rest, CONTINUE_HEIGHT));
    }
    for (int i = 0; i < WAYS; i++) {
        const Phrase best = ways[i].best(app);
        tile_draw(app->ui,
                  (Widget){.label = ways[i].name,
                           .text = best.text,
                           .help = ways[i].text,
                           .rect = rect_cut_top(&rest, height),
                           .act = start_playing,
                           .argument = i},
                  ways[i].sign);
        if (ways[i].route.mode == &run_mode) {
            draw_run_choices(app, rect_cut_top(&rest, CHOICES_HEIGHT));
        }
    }
    draw_buttons(app->ui, menu, &rest);
    joining_draw_row(app, rect_cut_top(&rest, joining_row_height(app)));
    ui_scroll_end(app->ui, rest.min.y);
}

static double name_height(double letters) {
    return 1.6 * letters + TAGLINE_HEIGHT;
}

static void draw_name(Ui *ui, Rect room) {
    const Vec2 size = rect_size(room);
    const double letters = real_min(size.x / 7, (size.y - TAGLINE_HEIGHT) / 1.6);
    rect_cut_top(&room, (size.y - name_height(letters)) / 2);
    const Rect logo = rect_cut_top(&room, 1.6 * letters);
    sprites_logo(&ui->picture, rect_centre(logo), letters);
    draw_text_block(&ui->picture, TEXT_HEADING, logo,
                    style_title(letters, COLOR_TEXT, ALIGN_CENTRE), text_of("Carom"));
    draw_label(
        &ui->picture, rect_cut_top(&room, TAGLINE_HEIGHT / 2.0),
        style_title(real_clamp(letters / 3, 17, 24) * ui_text_scale(ui), COLOR_QUIET, ALIGN_CENTRE),
        "Billiards under fire");
}

// The name goes above the menu, or beside it on a page that is too low for both.
static void draw_front(Layer *layer, App *app) {
    Menu menu = {0};
    add_buttons(app, &menu);
    const Rect page = ui_below_notice(app->ui, rect_grow(ui_page(app->ui), -MARGIN));
    const Vec2 most = rect_size(page);
    const bool beside =
        most.x >= BESIDE_FROM && most.y < WAYS_HEIGHT + BUTTON_HEIGHT + LEAST_NAME_HEIGHT;
    const double width =
        real_min(MENU_WIDTH, beside ? real_max(0.64 * most.x, LEAST_MENU_WIDTH) : most.x);
    // Continue goes under the name if that is beside the menu, and wide enough.
    const bool saved = app->profile.saved_runs.count;
    const bool in_menu = saved && !(beside && most.x - width >= LEAST_CONTINUE_WIDTH);
    const double rows = (in_menu ? CONTINUE_HEIGHT : 0) + WAYS_HEIGHT + joining_row_height(app) +
                        BUTTON_HEIGHT * button_rows(&menu, width);
    const double name = beside ? real_min(NAME_WIDTH, most.x - width)
                               : real_clamp(most.y - rows, 0.7 * LEAST_NAME_HEIGHT,
                                            name_height(width / 7) + MARGIN);
    const Vec2 size = {beside ? width + name : width,
                       real_min(beside ? rows : name + rows, most.y)};
    const Vec2 corner = vec2_step(rect_centre(page), size, -0.5);
    Rect rest = {corner, vec2_add(corner, size)};
    Rect head = (beside ? rect_cut_left : rect_cut_top)(&rest, name);
    if (saved && !in_menu) {
        continue_draw_button(app, rect_cut_bottom(&head, CONTINUE_HEIGHT));
    }
    draw_name(app->ui, head);
    draw_menu(layer, app, &menu, rest, in_menu);
}

static void title_draw(Layer *layer, App *app) {
    DrawList *list = &app->ui->picture;
    const Stage stage = stage_in(app->ui, rect_grow(ui_page(app->ui), -12));
    const size_t first = list->marks.count;
    display_world(layer->state, app, stage.window);
    stage_place(&stage, list, first);
    if (!layer->covered) {
        draw_clip(list, ui_page(app->ui));
        draw_rect(list, ui_page(app->ui), color_fade(COLOR_SPACE, 0.6));
        draw_front(layer, app);
    }
}

const Screen title_screen = {.open = title_open,
                             .close = title_close,
                             .draw = title_draw,
                             .update = title_update,
                             .theme = THEME_TITLE,
                             .root = true,
                             .runs_when_covered = true};
