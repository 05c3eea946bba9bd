#include "app/play/continue.h"

#include "app/play/autosave.h"
#include "app/shell/tile.h"
#include "base/number.h"

enum { LIST_WIDTH = 560, BUTTON_PAD = 14 };

static Phrase name_of(const SavedRun *run) {
    const GameSetup *setup = &run->setup;
    return text_format("%s%s, sector %d",
                       setup->daily ? "Daily" : difficulties[setup->difficulty].title,
                       setup->players > 1 ? " for two" : "", run->standing.sector);
}

static Phrase ships_of(const SavedRun *run) {
    return text_format("%d ship%s", run->standing.lives, run->standing.lives == 1 ? "" : "s");
}

static Phrase score_of(const SavedRun *run) {
    return number_grouped((uint64_t)standing_score(&run->standing));
}

static void go_on(Call call) {
    app_go(call.app, (Route){.to = SCREEN_PLAY,
                             .saved_run = call.app->profile.saved_runs.all[call.argument].began});
}

static void continue_draw(Layer *layer, App *app) {
    const GameSetup *begun = layer->state;
    const SavedRuns *runs = &app->profile.saved_runs;
    Phrase names[SAVED_RUNS_KEPT];
    Phrase figures[SAVED_RUNS_KEPT];
    Menu menu = {0};
    for (int i = 0; i < runs->count; i++) {
        const SavedRun *run = &runs->all[i];
        // Beside Start afresh, a row with figures would not look like a button.
        names[i] = begun ? text_format("Continue: sector %d, %.20s", run->standing.sector,
                                       ships_of(run).text)
                         : name_of(run);
        figures[i] = text_format("%.20s \xC2\xB7 %.30s", ships_of(run).text, score_of(run).text);
        const Widget row = {.label = names[i].text,
                            .text = begun ? NULL : figures[i].text,
                            .act = go_on,
                            .argument = i};
        if (!begun || autosave_is_same_game(&run->setup, begun)) {
            menu_add(app->ui, &menu, row);
        }
    }
    if (begun) {
        menu_add(app->ui, &menu, (Widget){.label = "Start afresh", .act = choose_back});
    }
    ui_menu_dialog(app->ui, &menu, &layer->scroll,
                   (Dialog){.title = begun ? "This run is saved" : "Continue a run",
                            .size.x = LIST_WIDTH,
                            .footnote = begun ? "If you start afresh, it stays saved."
                                              : "The one that you played last is first.",
                            .close = choose_back});
}

const Screen continue_screen = {.draw = continue_draw};

void continue_draw_button(App *app, Rect rect) {
    Ui *ui = app->ui;
    const SavedRuns *runs = &app->profile.saved_runs;
    const SavedRun *run = runs->all;
    const bool several = runs->count > 1;
    const Phrase note =
        several ? text_format("%d saved runs", runs->count)
                : text_format("Sector %d \xC2\xB7 %.20s", run->standing.sector, ships_of(run).text);
    Widget button = several ? link_to("Continue", SCREEN_CONTINUE)
                            : (Widget){.label = "Continue", .act = go_on};
    button.text = note.text;
    button.rect = rect;
    const Color color = tile_draw_face(ui, button).focused ? COLOR_SHIP : COLOR_TEXT;
    const TextStyle style = style_title(15 * ui_text_scale(ui), COLOR_LIVE, ALIGN_RIGHT);
    Rect strip = rect_grow(rect, -TILE_GAP);
    rect_cut_left(&strip, BUTTON_PAD);
    rect_cut_right(&strip, BUTTON_PAD);
    draw_label(&ui->picture, rect_cut_right(&strip, label_width(style, note.text)), style,
               note.text);
    draw_label(&ui->picture, strip, style_title(22 * ui_text_scale(ui), color, ALIGN_LEFT),
               button.label);
}
