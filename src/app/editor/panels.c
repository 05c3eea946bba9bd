#include "app/editor/panels.h"

#include "app/editor/actions.h"

enum { BUTTON_HEIGHT = 36, ROW_HEIGHT = 32, SHEET_WIDTH = 270, GROUP_GAP = 14, ARENA_MARGIN = 14 };
enum { ROOMY_FROM = 1100, PAD = 4 };

static TextStyle button_style(const App *app, Color color) {
    return style_title(ui_page(app->ui).max.x >= ROOMY_FROM ? 15 : 13, color, ALIGN_CENTRE);
}

static Flow toolbar_flow(const App *app) {
    return (Flow){.room = rect_grow(ui_page(app->ui), -PAD),
                  .height = ui_target(app->ui, BUTTON_HEIGHT)};
}

static Rect place_button(Flow *flow, const App *app, const EditorAction *action) {
    const bool roomy = ui_page(app->ui).max.x >= ROOMY_FROM;
    const double gap = roomy && action->starts_group ? GROUP_GAP : 0;
    const double width = label_width(button_style(app, 0), action->label) + (roomy ? 20 : 12);
    Rect rect = flow_next(flow, gap + real_max(width, UI_TOUCH_TARGET));
    rect_cut_left(&rect, gap);
    return rect;
}

static double toolbar_height(const App *app) {
    Flow flow = toolbar_flow(app);
    for (const EditorAction *action = editor_actions; action->label; action++) {
        place_button(&flow, app, action);
    }
    return flow_height(&flow) + 2 * PAD;
}

EditorLayout panels_layout(const Editor *editor, const App *app) {
    Rect rest = ui_page(app->ui);
    const Vec2 page = rect_size(rest);
    EditorLayout layout = {.toolbar = rect_cut_top(&rest, toolbar_height(app))};
    layout.sheet = page.x > 1.15 * page.y && page.x > 2 * SHEET_WIDTH
                       ? rect_cut_right(&rest, SHEET_WIDTH)
                       : rect_cut_bottom(&rest, 0.4 * rect_size(rest).y);
    const int lines = rect_size(rest).x < 900 ? 2 : 1;
    layout.status = rect_cut_bottom(&rest, lines * LABEL_LINE + 2 * PAD);
    const Arena arena = arena_of(editor->draft.scene.world);
    const double margin = real_min(ARENA_MARGIN, rect_size(rest).y / 8);
    layout.camera = camera_frame(rect_grow(rest, -margin), &arena, editor->framing);
    layout.camera.window = rest;
    return layout;
}

static void draw_toolbar(Editor *editor, App *app) {
    Flow flow = toolbar_flow(app);
    for (int i = 0; editor_actions[i].label; i++) {
        const EditorAction *action = &editor_actions[i];
        const Call call = {app, editor, action->argument};
        const bool on = action->is_on && action->is_on(call);
        const Color usual = action->act == actions_try ? COLOR_LIVE : COLOR_TEXT;
        const Color color = action->can && !action->can(call) ? COLOR_STAR
                            : on                              ? COLOR_SHIP
                                                              : usual;
        ui_button(app, (Hotspot){place_button(&flow, app, action), actions_run, editor, i},
                  button_style(app, color), action->label, on);
    }
}

static void type_number(Call call) {
    Editor *editor = call.state;
    editor->property = (Property)call.argument;
    if (property_applies(&editor->draft, editor->property)) {
        app_go(call.app, (Route){.to = SCREEN_NUMBER, .state = editor});
    }
}

static void draw_property(Editor *editor, App *app, Rect row, Property property) {
    const PropertyInfo *info = property_info(property);
    const bool focused = editor->by_keys && editor->property == property;
    const TextStyle style = style_title(13, focused ? COLOR_SHIP : COLOR_TEXT, ALIGN_CENTRE);
    const TextStyle sign = style_title(17, COLOR_QUIET, ALIGN_CENTRE);
    const double side = rect_size(row).y;
    const Hotspot up = {rect_cut_right(&row, side), actions_step_property, editor,
                        2 * (int)property + 1};
    const Rect middle = rect_cut_right(&row, real_max(0.56 * (rect_size(row).x - side), side));
    const Hotspot down = {rect_cut_right(&row, side), up.act, editor, up.argument - 1};
    ui_button(app, down, sign, info->choices ? "<" : "-", false);
    ui_button(app,
              info->choices ? (Hotspot){middle, up.act, editor, up.argument}
                            : (Hotspot){middle, type_number, editor, (int)property},
              style, property_text(&editor->draft, property).text, focused);
    ui_button(app, up, sign, info->choices ? ">" : "+", false);
    draw_label(&app->ui->picture, row, style_title(12, COLOR_QUIET, ALIGN_LEFT), info->name);
}

static Phrase subject_of(const Draft *draft) {
    static const char *const kinds[] = {"Circle", "Box", "Polygon", "Tile map"};
    const carom_Body leader = draft_body(draft, draft_leader(draft));
    if (draft->selected.count > 1) {
        return text_format("%s bodies", number_grouped(draft->selected.count).text);
    }
    return text_format("%s", leader.id ? kinds[carom_shape_def(leader.shape).kind] : "Arena");
}

static void draw_sheet(Editor *editor, App *app, Rect sheet) {
    const Draft *draft = &editor->draft;
    sheet = rect_grow(sheet, -PAD);
    rect_cut_left(&sheet, PAD);
    Rect heading = rect_cut_top(&sheet, 26);
    rect_cut_right(&heading, PAD);
    draw_label(&app->ui->picture, rect_cut_left(&heading, 100),
               style_title(16, COLOR_LIVE, ALIGN_LEFT), subject_of(draft).text);
    const bool unsaved = undo_is_unsaved(&draft->undo);
    draw_label(&app->ui->picture, heading, style_title(12, COLOR_QUIET, ALIGN_RIGHT),
               unsaved ? "not saved" : editor->name.text);
    Rect rest = scroll_begin(app, &editor->scroll, sheet);
    const double top = rest.min.y;
    for (Property property = 0; property < PROPERTIES; property++) {
        if (property_applies(draft, property)) {
            const Rect row = rect_cut_top(&rest, ui_target(app->ui, ROW_HEIGHT));
            draw_property(editor, app, row, property);
            if (editor->by_keys && property == editor->property) {
                scroll_reveal(&editor->scroll, row.min.y - top, row.max.y - top);
            }
        }
    }
    scroll_end(app, &editor->scroll, rest.min.y);
}

static const char *hint_of(const Editor *editor) {
    static const char *const hints[TOOLS] = {
        [TOOL_SELECT] = "Pick a body, or drag a frame round several.",
        [TOOL_CIRCLE] = "Drag out a circle from its centre, or just press to place one.",
        [TOOL_BOX] = "Drag out a box from a corner, or just press to place one.",
        [TOOL_POLYGON] = "Place each corner in turn, and then the first again to close it.",
        [TOOL_TILES] = "Drag to lay tiles. Start on a tile to rub them out.",
        [TOOL_PAN] = "Drag to move the view. The wheel or two fingers zoom it."};
    return editor->draft.selected.count == 1 && editor->tool <= TOOL_BOX
               ? "Drag it to move it. The square resizes, the ring turns, the arrow sets velocity."
               : hints[editor->tool];
}

static void draw_status(const Editor *editor, App *app, Rect status) {
    const size_t count = editor->draft.overlaps.count;
    const Phrase overlaps =
        text_format("%zu overlap%s, marked with a cross.", count, count == 1 ? "" : "s");
    rect_cut_left(&status, PANEL_PAD);
    draw_paragraph(&app->ui->picture, rect_grow(status, -PAD),
                   style_title(13, count ? COLOR_ENEMY : COLOR_QUIET, ALIGN_LEFT),
                   count ? overlaps.text : hint_of(editor));
}

void panels_draw(Editor *editor, App *app, const EditorLayout *layout) {
    draw_clip(&app->ui->picture, ui_page(app->ui));
    draw_rect(&app->ui->picture, layout->toolbar, COLOR_PANEL);
    draw_rect(&app->ui->picture, layout->sheet, COLOR_PANEL);
    draw_toolbar(editor, app);
    draw_status(editor, app, layout->status);
    draw_sheet(editor, app, layout->sheet);
}
