// The list of lessons. None is locked.

#include "app/learn/learn.h"
#include "app/lessons/lessons.h"
#include "app/shell/screen.h"
#include "app/shell/tile.h"

enum { LEAST_CELL_WIDTH = 330, CELL_HEIGHT = 112, LOW_CELL_HEIGHT = 84, GAP = 4, BADGE = 56 };

typedef struct List {
    int selected;
    bool revealed; // the selection has been scrolled to
    int columns;   // as last drawn
} List;

// It starts at the route's lesson, or at the first after that which is not solved.
static void *list_open(App *app, const Route *route, Error *error) {
    (void)error;
    size_t index = route->index;
    while (lessons[index] && solved_has(&app->profile.solved, lessons[index]->name)) {
        index++;
    }
    List *list = memory_zeroed(1, sizeof *list);
    *list = (List){.selected = (int)(lessons[index] ? index : route->index), .columns = 1};
    return list;
}

static void list_close(Layer *layer, App *app) {
    (void)app;
    free(layer->state);
}

static void begin(Call call) {
    sounds_click(&call.app->sounds, true);
    app_go(call.app, (Route){.to = SCREEN_LESSON, .index = (size_t)call.argument});
}

static bool list_input(Layer *layer, App *app, const Input *input) {
    List *list = layer->state;
    const Button meaning = ui_meaning(input);
    const Hotspot *hotspot = pointing_hotspot_at(app, input->point);
    const int next = list->selected + (meaning == KEY_RIGHT) - (meaning == KEY_LEFT) +
                     list->columns * ((meaning == KEY_DOWN) - (meaning == KEY_UP));
    if (input->kind == INPUT_POINT && hotspot && hotspot->act == begin) {
        list->selected = hotspot->argument;
    } else if (meaning == KEY_ENTER) {
        begin((Call){app, list, list->selected});
    } else if (next != list->selected && next >= 0 && next < (int)lessons_count()) {
        list->selected = next;
        list->revealed = false;
        sounds_click(&app->sounds, false);
    }
    return meaning != KEY_ESCAPE;
}

// The lesson's number, which turns green when it is solved.
static void draw_badge(App *app, Vec2 at, int index) {
    const bool solved = solved_has(&app->profile.solved, lessons[index]->name);
    draw_disc(&app->ui->picture, at, 19, solved ? COLOR_GREEN : COLOR_BUTTON);
    draw_text(&app->ui->picture, at,
              style_title(19, solved ? COLOR_SPACE : COLOR_TEXT, ALIGN_CENTRE), "%d", index + 1);
}

static void draw_entry(List *list, App *app, Rect cell, int index) {
    const bool selected = index == list->selected;
    const bool roomy = rect_size(cell).y >= CELL_HEIGHT;
    Rect rest = rect_grow(cell, -GAP);
    tile_draw_face(app, rest, selected);
    draw_badge(app, rect_centre(rect_cut_left(&rest, BADGE)), index);
    rect_cut_right(&rest, 2 * GAP);
    const TextStyle style = style_title(roomy ? 16 : 13, COLOR_QUIET, ALIGN_LEFT);
    const double name = roomy ? 32 : 24;
    const double height = name + draw_paragraph(NULL, rest, style, lessons[index]->summary);
    rect_cut_top(&rest, (rect_size(rest).y - height) / 2);
    draw_label(&app->ui->picture, rect_cut_top(&rest, name),
               style_title(0.68 * name, selected ? COLOR_SHIP : COLOR_TEXT, ALIGN_LEFT),
               lessons[index]->title);
    draw_paragraph(&app->ui->picture, rest, style, lessons[index]->summary);
    ui_add_hotspot(app, (Hotspot){cell, begin, list, index});
}

static Phrase progress(const App *app) {
    int solved = 0;
    for (size_t i = 0; lessons[i]; i++) {
        solved += solved_has(&app->profile.solved, lessons[i]->name);
    }
    return text_format("%d of %zu challenges solved", solved, lessons_count());
}

static void list_draw(Layer *layer, App *app) {
    List *list = layer->state;
    const int count = (int)lessons_count();
    const double width = real_min(ui_page(app->ui).max.x - 60, 3.4 * LEAST_CELL_WIDTH);
    list->columns = (int)real_max(width / LEAST_CELL_WIDTH, 1);
    const int rows = (count + list->columns - 1) / list->columns;
    const double row = list->columns > 2 ? CELL_HEIGHT + GAP : LOW_CELL_HEIGHT;
    const Phrase footnote = progress(app);
    const Rect window = card_draw(app, (Card){.title = "Learn",
                                              .size = {3.4 * LEAST_CELL_WIDTH, rows * row},
                                              .footnote = footnote.text});
    if (!list->revealed) {
        const int above = list->selected / list->columns;
        layer->scroll.window = window;
        layer->scroll.height = rows * row;
        scroll_reveal(&layer->scroll, above * row, (above + 1) * row);
        list->revealed = true;
    }
    Rect grid = scroll_begin(app, &layer->scroll, window);
    grid.max.y = grid.min.y + rows * row;
    for (int i = 0; i < count; i++) {
        draw_entry(list, app, rect_cell(grid, list->columns, rows, i), i);
    }
    scroll_end(app, &layer->scroll, grid.max.y);
}

const Screen lessons_screen = {
    .open = list_open, .close = list_close, .draw = list_draw, .input = list_input};
