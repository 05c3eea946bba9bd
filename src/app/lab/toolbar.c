#include "app/lab/toolbar.h"

#include "app/lab/caption.h"
#include "app/lab/commands.h"
#include "view/kit/panel.h"

enum { BUTTON_HEIGHT = 26, HEADING_HEIGHT = 27, SECTION_GAP = 6, ARROW_ROOM = 16 };
enum { COLUMN_WIDTH = 78, KEYED_COLUMN_WIDTH = 96 };

// A button gives up this much of its padding before it takes another column.
enum { SQUEEZE = 4 };

// The argument counts the sections.
static void fold(Call call) {
    Workspace *workspace = call.state;
    workspace->unfolded ^= 1U << (unsigned)call.argument;
}

static Rect between_margins(Rect rect) {
    return (Rect){{rect.min.x + PANEL_PAD, rect.min.y}, {rect.max.x - PANEL_PAD, rect.max.y}};
}

static Flow begin_buttons(const App *app, Rect rest) {
    return (Flow){.room = between_margins(rest), .height = ui_target(app->ui, BUTTON_HEIGHT)};
}

// A whole number of columns, so that the buttons line up.
static double button_width(const App *app, const Flow *flow, double wanted) {
    const double room = rect_size(flow->room).x;
    const double least = caption_names_keys(app) ? KEYED_COLUMN_WIDTH : COLUMN_WIDTH;
    const double column = room / real_max(floor(room / least), 1);
    return column * ceil(wanted / column);
}

static void add_button(Workspace *workspace, App *app, Flow *flow, size_t index) {
    const Command command = commands_at(index);
    if (commands_is_available(workspace, &command)) {
        const TextStyle style = style_mono(COLOR_TEXT, ALIGN_LEFT);
        Widget button = commands_button(workspace, app, index);
        const double wanted = ui_keyed_button_width(app->ui, button, style) - SQUEEZE;
        button.rect = flow_next(flow, button_width(app, flow, wanted));
        ui_keyed_button(app->ui, button, style);
    }
}

static const char *gestures(const Workspace *workspace, const App *app) {
    if (ui_on_pad(app->ui)) {
        return "Back (View) goes to the buttons, and B comes back. \"Cursor\" picks bodies.";
    }
    if (workspace->session.sim.game) {
        return ui_on_touch(app->ui)
                   ? "Tap two bodies to inspect them. Drag to pan, and pinch to zoom."
                   : "Click two bodies to inspect them. Drag pans; the wheel zooms.";
    }
    return ui_on_touch(app->ui)
               ? "Tap picks. Drag flings or pans. Pinch zooms. Hold adds or removes."
               : "Click picks. Drag flings or pans. Right click adds or removes.";
}

static void write_aside(App *app, Rect *rest, const char *words) {
    const double height = draw_paragraph(&app->ui->picture, between_margins(*rest),
                                         style_mono(COLOR_QUIET, ALIGN_LEFT), words);
    rect_cut_top(rest, height + SECTION_GAP);
}

void toolbar_draw_featured(Workspace *workspace, App *app, Rect *rest) {
    ui_group(app->ui, "Featured");
    rect_cut_top(rest, SECTION_GAP);
    Flow flow = begin_buttons(app, *rest);
    ARRAY_EACH (const size_t, index, &workspace->featured) {
        add_button(workspace, app, &flow, *index);
    }
    rect_cut_top(rest, flow_height(&flow) + SECTION_GAP);
    if (ui_on_touch(app->ui)) {
        write_aside(app, rest, gestures(workspace, app));
    }
}

static size_t section_end(size_t first) {
    size_t end = first + 1;
    while (commands_at(end).name && !commands_at(end).heading) {
        end++;
    }
    return end;
}

// What is switched on in a folded section: by name, or the first name and a count of the rest.
static Phrase summarise(Workspace *workspace, App *app, size_t first, double room) {
    Phrase names = {""};
    const char *leader = "";
    int count = 0;
    for (size_t i = first, end = section_end(first); i < end; i++) {
        const Command command = commands_at(i);
        if (commands_is_on(workspace, app, &command)) {
            leader = count ? leader : command.label;
            names = text_format("%s%s%s", names.text, count++ ? ", " : "", command.label);
        }
    }
    return label_length(names.text) * LABEL_ADVANCE <= room
               ? names
               : text_format("%s +%d", leader, count - 1);
}

// It points down at an open section, and along a folded one.
static void draw_fold(DrawList *list, Vec2 at, bool open, Color color) {
    const Vec2 way = open ? (Vec2){0, 4} : (Vec2){4, 0};
    const Vec2 back = vec2_step(at, way, -0.7);
    const Vec2 points[] = {vec2_add(at, way), vec2_add(back, vec2_perp(way)),
                           vec2_sub(back, vec2_perp(way))};
    draw_polygon(list, points, COUNT_OF(points), color);
}

static void draw_header(Workspace *workspace, App *app, Widget widget, size_t first) {
    const Command command = commands_at(first);
    const bool open = widget.on;
    const bool lit = ui_add(app->ui, widget).hovered;
    const TextStyle style = style_title(14, lit ? COLOR_WHITE : COLOR_SHIP, ALIGN_LEFT);
    Rect strip = widget.rect;
    DrawList *list = &app->ui->picture;
    draw_rect(list, rect_at(strip.min.x, strip.min.y, rect_size(strip).x, 1), COLOR_RULE);
    draw_fold(list, rect_centre(rect_cut_left(&strip, ARROW_ROOM)), open, style.color);
    draw_label(list, rect_cut_left(&strip, label_width(style, command.heading) + PANEL_PAD), style,
               command.heading);
    const Phrase note = !open          ? summarise(workspace, app, first, rect_size(strip).x)
                        : command.note ? command.note(workspace)
                                       : (Phrase){""};
    draw_label(list, strip, style_mono(COLOR_QUIET, ALIGN_RIGHT), note.text);
}

static bool is_available(const Workspace *workspace, size_t first) {
    bool any = false;
    for (size_t i = first, end = section_end(first); i < end && !any; i++) {
        const Command command = commands_at(i);
        any = commands_is_available(workspace, &command);
    }
    return any;
}

void toolbar_draw_sections(Workspace *workspace, App *app, Rect *rest) {
    int section = 0;
    for (size_t first = 0; commands_at(first).name; first = section_end(first), section++) {
        if (!is_available(workspace, first)) {
            continue;
        }
        const bool open = workspace->unfolded >> (unsigned)section & 1U;
        const Rect strip = between_margins(rect_cut_top(rest, ui_target(app->ui, HEADING_HEIGHT)));
        ui_group(app->ui, commands_at(first).heading);
        draw_header(workspace, app,
                    (Widget){.role = ROLE_TOGGLE,
                             .label = commands_at(first).heading,
                             .help = "Show or hide these tools",
                             .rect = strip,
                             .act = fold,
                             .state = workspace,
                             .argument = section,
                             .on = open},
                    first);
        const Command leader = commands_at(first);
        if (open && leader.about && commands_is_available(workspace, &leader)) {
            write_aside(app, rest, leader.about);
        }
        if (open) {
            Flow flow = begin_buttons(app, *rest);
            for (size_t i = first, end = section_end(first); i < end; i++) {
                add_button(workspace, app, &flow, i);
            }
            rect_cut_top(rest, flow_height(&flow) + SECTION_GAP);
        }
    }
}

const char *toolbar_help(const Workspace *workspace, const App *app) {
    const Widget *widget = ui_indicated(app->ui);
    return widget && widget->help[0] ? widget->help : gestures(workspace, app);
}
