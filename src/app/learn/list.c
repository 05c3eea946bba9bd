// The list of lessons. None is locked.

#include "app/learn/learn.h"
#include "app/shell/screen.h"
#include "app/shell/tile.h"
#include "lessons/lessons.h"

enum { LEAST_CELL_WIDTH = 330, CELL_HEIGHT = 112, LOW_CELL_HEIGHT = 84, GAP = 4, BADGE = 56 };

typedef struct List {
    size_t first; // the lesson that has the focus when it opens
} List;

// It starts at the route's lesson, or at the first after that which is not solved.
static void *list_open(App *app, const Route *route, Error *error) {
    (void)error;
    app_reload_results(app);
    size_t index = route->index;
    while (lessons[index] && solved_has(&app->profile.solved, lessons[index]->name)) {
        index++;
    }
    List *list = memory_zeroed(1, sizeof *list);
    list->first = lessons[index] ? index : route->index;
    return list;
}

static void list_close(Layer *layer, App *app) {
    (void)app;
    free(layer->state);
}

static void begin(Call call) {
    app_go(call.app, (Route){.to = SCREEN_LESSON, .index = (size_t)call.argument});
}

// The lesson's number, which turns green when it is solved.
static void draw_badge(Ui *ui, Vec2 at, int index, bool solved) {
    draw_disc(&ui->picture, at, 19, solved ? COLOR_GREEN : COLOR_BUTTON);
    draw_text(&ui->picture, at, style_title(19, solved ? COLOR_SPACE : COLOR_TEXT, ALIGN_CENTRE),
              "%d", index + 1);
}

static void draw_entry(const List *list, App *app, Rect cell, int index) {
    const Lesson *lesson = lessons[index];
    const bool solved = solved_has(&app->profile.solved, lesson->name);
    const WidgetState state =
        tile_draw_face(app->ui, (Widget){.label = lesson->title,
                                         .text = solved ? "Solved" : "",
                                         .help = lesson->summary,
                                         .rect = cell,
                                         .act = begin,
                                         .argument = index,
                                         .preferred = (size_t)index == list->first});
    const bool roomy = rect_size(cell).y >= CELL_HEIGHT;
    Rect rest = rect_grow(cell, -TILE_GAP);
    draw_badge(app->ui, rect_centre(rect_cut_left(&rest, BADGE)), index, solved);
    rect_cut_right(&rest, 2 * GAP);
    const TextStyle style = style_title(roomy ? 16 : 13, COLOR_QUIET, ALIGN_LEFT);
    const double name = roomy ? 32 : 24;
    const double height = name + draw_paragraph(NULL, rest, style, lesson->summary);
    rect_cut_top(&rest, (rect_size(rest).y - height) / 2);
    draw_label(&app->ui->picture, rect_cut_top(&rest, name),
               style_title(0.68 * name, state.focused ? COLOR_SHIP : COLOR_TEXT, ALIGN_LEFT),
               lesson->title);
    draw_paragraph(&app->ui->picture, rest, style, lesson->summary);
}

static Phrase progress(const App *app) {
    int solved = 0;
    for (size_t i = 0; lessons[i]; i++) {
        solved += solved_has(&app->profile.solved, lessons[i]->name);
    }
    return text_format("%d of %zu challenges solved", solved, lessons_count());
}

static void list_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    const int count = (int)lessons_count();
    const double width = real_min(ui_page(ui).max.x - 60, 3.4 * LEAST_CELL_WIDTH);
    const int columns = (int)real_max(width / LEAST_CELL_WIDTH, 1);
    const int rows = (count + columns - 1) / columns;
    const double row = columns > 2 ? CELL_HEIGHT + GAP : LOW_CELL_HEIGHT;
    const Rect window = ui_dialog(ui, (Dialog){.title = "Learn",
                                               .size = {3.4 * LEAST_CELL_WIDTH, rows * row},
                                               .footnote = progress(app).text,
                                               .close = choose_back});
    Rect grid = ui_scroll_begin(ui, &layer->scroll, window, "Lessons");
    grid.max.y = grid.min.y + rows * row;
    for (int i = 0; i < count; i++) {
        draw_entry(layer->state, app, rect_cell(grid, columns, rows, i), i);
    }
    ui_scroll_end(ui, grid.max.y);
}

const Screen lessons_screen = {.open = list_open, .close = list_close, .draw = list_draw};
