// The list of scenes: drafts, the user's own, and those that are built in.

#include "app/menus/scenes.h"

#include "app/lab/caption.h"
#include "app/menus/menus.h"
#include "system/scenes.h"

enum { CAPTION_FROM_WIDTH = 700, ROW_HEIGHT = 34, BAR_HEIGHT = 40, HEADING_HEIGHT = 26, GAP = 6 };

// The argument of each of these is an index into its part of the list.

static void open_builtin(Call call) {
    app_go(call.app, (Route){.to = SCREEN_LAB, .index = (size_t)call.argument});
}

static void open_stored(Call call) {
    const SceneList *list = call.state;
    app_go(call.app, (Route){.to = SCREEN_LAB,
                             .source = list->stored.items[call.argument].name.text,
                             .folder = call.app->launch.folder});
}

static void open_menu(Call call) {
    SceneList *list = call.state;
    list->chosen = list->stored.items[call.argument];
    list->stale = true;
    app_go(call.app, (Route){.to = SCREEN_SCENE_MENU, .state = list});
}

static void offer_draft(Call call) {
    SceneList *list = call.state;
    list->stale = true;
    app_go(call.app, (Route){.to = SCREEN_DRAFT, .draft = list->drafts.items[call.argument].id});
}

static void undelete(Call call) {
    SceneList *list = call.state;
    Phrase name;
    Error error;
    if (stored_undelete(call.app->launch.folder, &list->deleted.items[list->deleted.count - 1],
                        &name, &error)) {
        list->deleted.count--;
        list->stale = true;
        ui_notify(call.app->ui, "\"%s\" is back.", name.text);
    } else {
        app_warn(call.app, &error);
    }
}

static void draw_buttons(SceneList *list, App *app, Rect bar) {
    Widget buttons[3] = {link_to("New scene", SCREEN_EDITOR)};
    int count = 1;
    if (app->launch.in_browser) {
        buttons[count++] = (Widget){
            .label = "Open a file", .act = choose_browser_request, .argument = BROWSER_OPEN_FILE};
    }
    if (list->deleted.count) {
        buttons[count++] = (Widget){.label = "Undo",
                                    .help = "Brings back the scene that was deleted last.",
                                    .act = undelete,
                                    .state = list,
                                    .letter = 'Z'};
    }
    for (int i = 0; i < count; i++) {
        buttons[i].rect = rect_cell(bar, count, 1, i);
        ui_button(app->ui, buttons[i], style_title(17, COLOR_TEXT, ALIGN_CENTRE));
    }
}

static void draw_section(Ui *ui, Rect *rest, const char *heading) {
    const Rect strip = rect_cut_top(rest, HEADING_HEIGHT);
    ui_group(ui, heading);
    draw_heading(&ui->picture, strip, style_title(13, COLOR_LIVE, ALIGN_LEFT), heading);
    draw_line(&ui->picture, (Vec2){strip.min.x, strip.max.y - 1},
              (Vec2){strip.max.x, strip.max.y - 1}, (Pen){COLOR_RULE, 1, 0});
}

static void draw_more_button(Ui *ui, Widget button) {
    const Color ink = ui_button_face(ui, button);
    for (int i = -1; i <= 1; i++) {
        draw_disc(&ui->picture, vec2_add(rect_centre(button.rect), (Vec2){6 * i, 0}), 1.8, ink);
    }
}

// Each label is fitted by itself, so a long name shrinks no other.
static void draw_row(Ui *ui, Widget row) {
    const WidgetState state = ui_add(ui, row);
    const bool lit = state.focused || state.pressed;
    Rect strip = rect_grow(row.rect, -2);
    draw_rect(&ui->picture, strip, color_fade(UI_ACCENT, lit ? 0.13 : 0));
    rect_cut_left(&strip, GAP);
    rect_cut_right(&strip, GAP);
    if (row.text) {
        draw_label(&ui->picture, rect_cut_bottom(&strip, LABEL_LINE),
                   style_title(13, COLOR_QUIET, ALIGN_LEFT), row.text);
    }
    draw_label(&ui->picture, strip,
               style_title(19 * ui_text_scale(ui), lit ? UI_ACCENT : COLOR_TEXT, ALIGN_LEFT),
               row.label);
}

static void draw_drafts(SceneList *list, Ui *ui, Rect *rest) {
    draw_section(ui, rest, "Not saved");
    for (int i = 0; i < (int)list->drafts.count; i++) {
        const DraftInfo *draft = &list->drafts.items[i];
        draw_row(ui, (Widget){.label = text_format("Draft of %s", drafts_subject(draft).text).text,
                              .text = drafts_age(draft).text,
                              .rect = rect_cut_top(rest, ROW_HEIGHT + LABEL_LINE),
                              .act = offer_draft,
                              .state = list,
                              .argument = i});
    }
}

static void draw_stored(SceneList *list, Ui *ui, Rect *rest) {
    draw_section(ui, rest, "Your scenes");
    for (int i = 0; i < (int)list->stored.count; i++) {
        const char *name = list->stored.items[i].name.text;
        Rect row = rect_cut_top(rest, ui_target(ui, ROW_HEIGHT));
        const Rect more = rect_cut_right(&row, UI_TOUCH_TARGET);
        draw_row(
            ui,
            (Widget){.label = name, .rect = row, .act = open_stored, .state = list, .argument = i});
        draw_more_button(ui, (Widget){.label = text_format("More for %s", name).text,
                                      .rect = more,
                                      .act = open_menu,
                                      .state = list,
                                      .argument = i});
    }
}

static void draw_rows(SceneList *list, Ui *ui, Rect *rest) {
    if (list->drafts.count) {
        draw_drafts(list, ui, rest);
    }
    if (list->stored.count) {
        draw_stored(list, ui, rest);
    }
    draw_section(ui, rest, "Built in");
    for (int i = 0; scene_builtin((size_t)i).text[0]; i++) {
        const carom_Caption caption = scene_builtin_caption(scene_builtin((size_t)i).text);
        draw_row(ui, (Widget){.label = caption.title,
                              .rect = rect_cut_top(rest, ui_target(ui, ROW_HEIGHT)),
                              .act = open_builtin,
                              .argument = i});
    }
}

static carom_Caption caption_of(const SceneList *list, const Widget *row) {
    if (row->act == open_builtin) {
        return scene_builtin_caption(scene_builtin((size_t)row->argument).text);
    }
    if (row->act == open_stored || row->act == open_menu) {
        carom_Caption own = {.text = "One of your own. Its button with three dots edits, renames, "
                                     "duplicates or deletes it."};
        snprintf(own.title, sizeof own.title, "%.63s", list->stored.items[row->argument].name.text);
        return own;
    }
    if (row->act == offer_draft) {
        return (carom_Caption){.title = "A draft",
                               .text = "Work that was not saved, or that another window still has "
                                       "open. You can go on with it in the editor."};
    }
    return (carom_Caption){.title = "Build your own",
                           .text =
                               "Draw circles, boxes, polygons and tiles in an empty arena. Then "
                               "run it, or play it as a table."};
}

static void draw_caption(const SceneList *list, App *app, Rect rest) {
    Ui *ui = app->ui;
    const Node *focused = ui_find(ui, ui->focus);
    const Widget row = focused ? focused->widget : (Widget){0};
    const carom_Caption caption = caption_of(list, &row);
    const Caption words = caption_for(app, caption.text);
    TextStyle style = ui_prose(ui, COLOR_TEXT);
    draw_heading(&ui->picture, rect_cut_top(&rest, 3 * style.size),
                 style_title(1.6 * style.size, COLOR_SHIP, ALIGN_LEFT), caption.title);
    if (row.act == open_builtin) {
        draw_label(&ui->picture, rect_cut_bottom(&rest, 2 * LABEL_LINE),
                   style_mono(COLOR_QUIET, ALIGN_LEFT),
                   text_format("carom lab %s", scene_builtin((size_t)row.argument).text).text);
    }
    while (style.size > LABEL_SIZE &&
           draw_paragraph(NULL, rest, style, words.text) > rect_size(rest).y) {
        style.size--;
    }
    draw_clip(&ui->picture, rest);
    draw_paragraph(&ui->picture, rest, style, words.text);
}

static void scenes_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    SceneList *list = layer->state;
    if (list->stale || list->imports != app->profile.imports) {
        drafts_list(app->launch.folder, app->document ? app->document->draft : 0, &list->drafts);
        stored_list(app->launch.folder, &list->stored);
        list->stale = false;
        list->imports = app->profile.imports;
    }
    // A finger cannot select without opening, and the lab shows the caption anyway.
    const bool captioned = !ui_on_touch(ui) && ui_page(ui).max.x >= CAPTION_FROM_WIDTH;
    Rect rest = ui_dialog(
        ui, (Dialog){.title = "Scenes",
                     .size = {captioned ? 840 : 380, 560},
                     .footnote = ui_on_touch(ui) ? NULL : "Or drop a scene file on the window.",
                     .close = choose_back});
    Rect column = rect_cut_left(&rest, (captioned ? 0.45 : 1) * rect_size(rest).x);
    draw_buttons(list, app, rect_cut_top(&column, ui_target(ui, BAR_HEIGHT)));
    rect_cut_top(&column, GAP);
    Rect rows = ui_scroll_begin(ui, &layer->scroll, column, "Scenes");
    draw_rows(list, ui, &rows);
    ui_scroll_end(ui, rows.min.y);
    if (captioned) {
        rect_cut_left(&rest, 30);
        draw_caption(list, app, rest);
    }
}

static void *scenes_open(App *app, const Route *route, Error *error) {
    (void)app;
    (void)route;
    (void)error;
    SceneList *list = memory_zeroed(1, sizeof *list);
    list->stale = true;
    return list;
}

static void scenes_close(Layer *layer, App *app) {
    (void)app;
    SceneList *list = layer->state;
    ARRAY_EACH (DeletedScene, deleted, &list->deleted) {
        array_free(&deleted->contents);
    }
    array_free(&list->deleted);
    array_free(&list->drafts);
    array_free(&list->stored);
    free(list);
}

const Screen scenes_screen = {.open = scenes_open, .close = scenes_close, .draw = scenes_draw};
