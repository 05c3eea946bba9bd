#include "app/lab/toolbar.h"

#include "app/lab/caption.h"
#include "app/lab/commands.h"
#include "app/shell/screen.h"

enum { BUTTON_HEIGHT = 25, HEADING_HEIGHT = 27, BUTTON_PAD = 6, SECTION_GAP = 6, ARROW_ROOM = 16 };
enum { COLUMN_WIDTH = 78, KEYED_COLUMN_WIDTH = 96 };

// The state is the workspace, and the argument is the command's index.
static void run(Call call) {
    const Command command = commands_at((size_t)call.argument);
    command.act((CommandCall){call.state, call.app, command.argument});
}

// The argument counts the sections.
static void fold(Call call) {
    Workspace *workspace = call.state;
    workspace->unfolded ^= 1U << (unsigned)call.argument;
}

static bool is_pointed_at(const App *app, Rect rect) {
    return caption_names_keys(app) && rect_contains(rect, app->ui->pointer);
}

static Rect between_margins(Rect rect) {
    return (Rect){{rect.min.x + PANEL_PAD, rect.min.y}, {rect.max.x - PANEL_PAD, rect.max.y}};
}

static Flow begin_buttons(const App *app, Rect rest) {
    return (Flow){.room = between_margins(rest), .height = ui_target(app->ui, BUTTON_HEIGHT)};
}

// A whole number of columns, so that the buttons line up.
static double button_width(const App *app, const Flow *flow, double words) {
    const double room = rect_size(flow->room).x;
    const double least = caption_names_keys(app) ? KEYED_COLUMN_WIDTH : COLUMN_WIDTH;
    const double column = room / real_max(floor(room / least), 1);
    return column * ceil((words + 2 * BUTTON_PAD) / column);
}

static void add_button(Workspace *workspace, App *app, Flow *flow, size_t index) {
    const Command command = commands_at(index);
    if (!commands_is_available(workspace, &command)) {
        return;
    }
    const bool on = commands_is_on(workspace, app, &command);
    const bool keyed = command.key && caption_names_keys(app);
    const Phrase key = keyed ? app->launch.name_button(command.key) : (Phrase){""};
    const double key_width = LABEL_ADVANCE * (label_length(key.text) + keyed);
    const double words = key_width + LABEL_ADVANCE * label_length(command.label);
    const Rect cell = flow_next(flow, button_width(app, flow, words));
    const Rect face = rect_grow(cell, -1.5);
    DrawList *list = &app->ui->picture;
    draw_rect(list, face, on ? color_mix(COLOR_BUTTON, COLOR_SHIP, 0.85) : COLOR_BUTTON);
    if (is_pointed_at(app, cell)) {
        draw_frame(list, face, (Pen){COLOR_WHITE, 1.2, 0});
    }
    Rect inside = rect_grow(cell, -BUTTON_PAD);
    if (keyed) {
        draw_label(list, rect_cut_left(&inside, key_width),
                   style_mono(on ? COLOR_SPACE : COLOR_LIVE, ALIGN_LEFT), key.text);
    }
    draw_label(list, inside,
               style_mono(on ? COLOR_SPACE : COLOR_TEXT,
                          caption_names_keys(app) ? ALIGN_LEFT : ALIGN_CENTRE),
               command.label);
    ui_add_hotspot(app, (Hotspot){cell, run, workspace, (int)index});
}

static const char *gestures(const Workspace *workspace, const App *app) {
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

static void draw_header(Workspace *workspace, App *app, Rect strip, size_t first, bool open) {
    const Command command = commands_at(first);
    const TextStyle style =
        style_title(14, is_pointed_at(app, strip) ? COLOR_WHITE : COLOR_SHIP, ALIGN_LEFT);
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

void toolbar_draw_sections(Workspace *workspace, App *app, Rect *rest) {
    int section = 0;
    for (size_t first = 0; commands_at(first).name; first = section_end(first), section++) {
        const bool open = workspace->unfolded >> (unsigned)section & 1U;
        const Rect strip = between_margins(rect_cut_top(rest, ui_target(app->ui, HEADING_HEIGHT)));
        draw_header(workspace, app, strip, first, open);
        ui_add_hotspot(app, (Hotspot){strip, fold, workspace, section});
        if (open && commands_at(first).about) {
            write_aside(app, rest, commands_at(first).about);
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
    const Hotspot *hotspot = ui_on_pad(app->ui) && workspace->focus < app->hotspots.count
                                 ? &app->hotspots.items[workspace->focus]
                                 : pointing_hotspot_at(app, app->ui->pointer);
    return hotspot && hotspot->act == run ? commands_at((size_t)hotspot->argument).help
                                          : gestures(workspace, app);
}
