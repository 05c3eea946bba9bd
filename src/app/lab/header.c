#include "app/lab/header.h"

#include "app/lab/caption.h"
#include "app/lab/commands.h"
#include "base/number.h"
#include "lessons/lessons.h"
#include "view/kit/panel.h"
#include "view/lab/method.h"

enum {
    ROW_HEIGHT = 44,
    TITLE_TEXT = 20,
    TITLE_MOST_WIDTH = 250,
    TOTALS_PAD = 3,
    LESSON_WIDTH = 64
};
enum { BUTTON_HEIGHT = 32, BUTTON_WIDTH = 56, KEYED_BUTTON_WIDTH = 86, TOTALS_LEAST_WIDTH = 330 };

typedef struct Parts {
    Rect title, lesson, panel, menu;
    Rect totals; // it has a top and sides, and its rows decide the rest
} Parts;

static TextStyle title_style(void) {
    return style_title(TITLE_TEXT, COLOR_LIVE, ALIGN_LEFT);
}

// The totals go beside the title if there is room, and otherwise under it.
static Parts parts_of(const Workspace *workspace, const App *app, double width) {
    const double height = ui_target(app->ui, BUTTON_HEIGHT);
    const bool keyed = caption_names_keys(app) && width > 2 * TITLE_MOST_WIDTH;
    Parts parts = {0};
    const double button = keyed ? KEYED_BUTTON_WIDTH : BUTTON_WIDTH;
    Rect row = rect_at(PANEL_PAD, (ROW_HEIGHT - height) / 2, width - 1.5 * PANEL_PAD, height);
    parts.menu = rect_cut_right(&row, button);
    parts.panel = rect_cut_right(&row, button);
    parts.lesson = rect_cut_right(&row, workspace->lesson ? LESSON_WIDTH : 0);
    parts.title = row;
    const double title = label_width(title_style(), workspace->opened.caption.title);
    const Rect beside = rect_cut_left(&row, real_min(title, TITLE_MOST_WIDTH));
    rect_cut_left(&row, 2 * PANEL_PAD);
    if (rect_size(row).x >= TOTALS_LEAST_WIDTH) {
        parts.title = beside;
        parts.totals = rect_at(row.min.x, 0, rect_size(row).x, 0);
    } else {
        parts.totals = rect_at(PANEL_PAD, ROW_HEIGHT - TOTALS_PAD, width - 2 * PANEL_PAD, 0);
    }
    return parts;
}

// Returns their height. Without a list it only measures.
static double write_totals(const Workspace *workspace, const App *app, DrawList *list, Rect room) {
    const Session *session = &workspace->session;
    // Each has characters in reserve, so that the rows stay put as the numbers grow.
    const struct {
        Phrase words;
        int reserve;
        Color color;
    } totals[] = {
        {text_format("%s, %s, %g Hz", method_title(session->options.broad),
                     session_resolver_names[session->options.resolver], session->hz),
         33, COLOR_TEXT},
        {text_format("Bodies %s",
                     number_grouped(carom_body_count(session_busiest_world(session))).text),
         15, COLOR_TEXT},
        {text_format("Impacts %s", number_grouped(session_impacts(session)).text), 18, COLOR_TEXT},
        {text_format("Time %.3f s", session_time(session)), 14, COLOR_TEXT},
        {workspace_status(workspace, app), 15, COLOR_LIVE},
    };
    Flow flow = {.room = room, .height = LABEL_LINE};
    for (size_t i = 0; i < COUNT_OF(totals); i++) {
        const char *words = totals[i].words.text;
        const double length = real_max(label_length(words), totals[i].reserve) + 1;
        const Rect cell = flow_next(&flow, length * LABEL_ADVANCE);
        if (list) {
            draw_label(list, cell, style_mono(totals[i].color, ALIGN_LEFT), words);
        }
    }
    return flow_height(&flow) + 2 * TOTALS_PAD;
}

double header_height(const Workspace *workspace, const App *app, double width) {
    const Rect totals = parts_of(workspace, app, width).totals;
    if (workspace->curves.open && totals.min.y > 0) { // the world waits, and the room is needed
        return ROW_HEIGHT;
    }
    return real_max(ROW_HEIGHT, totals.min.y + write_totals(workspace, app, NULL, totals));
}

// The argument is the lesson's index. It opens at its last page, which is the one that leads here.
static void return_to_lesson(Call call) {
    app_go(call.app, (Route){.to = SCREEN_LESSON,
                             .index = (size_t)call.argument,
                             .page = lesson_pages(lessons[call.argument])});
}

void header_draw(Workspace *workspace, App *app, Rect bar) {
    const TextStyle plain = style_mono(COLOR_TEXT, ALIGN_CENTRE);
    const Parts parts = parts_of(workspace, app, rect_size(bar).x);
    const double spare =
        bar.max.y - parts.totals.min.y - write_totals(workspace, app, NULL, parts.totals);
    DrawList *list = &app->ui->picture;
    panel_draw(list, bar, NULL);
    draw_heading(list, parts.title, title_style(), workspace->opened.caption.title);
    if (spare >= 0) {
        write_totals(workspace, app, list,
                     rect_shift(parts.totals, (Vec2){0, spare / 2 + TOTALS_PAD}));
    }
    Widget panel = commands_button(workspace, app, commands_find(text_of("panel")));
    Widget menu = link_to("Menu", SCREEN_LAB_PAUSE);
    panel.rect = parts.panel;
    menu.rect = parts.menu;
    menu.key = workspace->curves.open ? BUTTON_NONE : KEY_ESCAPE;
    for (int i = 0; lessons[i]; i++) {
        if (lessons[i] == workspace->lesson) {
            ui_button(app->ui,
                      (Widget){.label = "Lesson",
                               .help = "Goes back to the lesson.",
                               .rect = parts.lesson,
                               .act = return_to_lesson,
                               .argument = i},
                      style_mono(UI_ACCENT, ALIGN_CENTRE));
        }
    }
    ui_keyed_button(app->ui, panel, plain);
    ui_keyed_button(app->ui, menu, plain);
}
