#include "app/lab/bars.h"

#include "app/lab/commands.h"
#include "app/lab/room.h"
#include "base/number.h"
#include "system/methods.h"
#include "view/kit/panel.h"
#include "view/lab/method.h"
#include "view/lab/race_words.h"

enum { GAP = 4, BUTTON_HEIGHT = 28, LEAST_BAR = 3 };

// A tall row has its bar under its words, and a short one behind them.
typedef struct Sizes {
    double row, text, bar;
    bool glance; // only the bars and their scale, which are too close together to press
} Sizes;

static Sizes sizes_of(const Workspace *workspace, const App *app) {
    if (room_has_thumbs(workspace, app)) {
        return (Sizes){19, 14, 0, true};
    }
    if (room_is_ample(app) && methods_count() <= 8) {
        return (Sizes){60, 22, 20, false};
    }
    return ui_on_touch(app->ui) ? (Sizes){ui_target(app->ui, 26), 17, 12, false}
                                : (Sizes){26, 16, 0, false};
}

static const Race *race_of(const Workspace *workspace) {
    return &instruments_of(&workspace->session)->race;
}

static double write_note(DrawList *list, Rect rect, const Race *race) {
    return draw_paragraph(list, rect, style_mono(COLOR_TEXT, ALIGN_LEFT),
                          race_words_note(race).text);
}

double bars_height(const Workspace *workspace, const App *app, double width) {
    const Sizes sizes = sizes_of(workspace, app);
    const double bars = 2 * GAP + LABEL_LINE + sizes.row * (double)methods_count();
    if (sizes.glance) {
        return bars;
    }
    return bars + LABEL_LINE + 3 * GAP + ui_target(app->ui, BUTTON_HEIGHT) +
           write_note(NULL, rect_at(0, 0, width - 2 * PANEL_PAD, 0), race_of(workspace));
}

// From 0 at the left to the race's scale at the right, with a mark half way.
static void draw_scale(DrawList *list, Rect strip, const Race *race) {
    const double top = race_words_in_unit(race, race->scale);
    const Phrase marks[] = {
        {"0"}, text_format("%g", top / 2), text_format("%g %s", top, race_words_unit(race))};
    const size_t first = list->blocks.count;
    for (int mark = 0; mark < 3; mark++) {
        const double x = strip.min.x + mark * (rect_size(strip).x - 1) / 2;
        draw_rect(list, rect_at(x, strip.max.y - 2, 1, 3), COLOR_QUIET);
        draw_label(list, rect_shift(rect_cell(strip, 3, 1, mark), (Vec2){0, -2}),
                   style_mono(COLOR_QUIET, (Align)mark), marks[mark].text);
    }
    draw_rect(list, rect_at(strip.min.x, strip.max.y, rect_size(strip).x, 1), COLOR_QUIET);
    panel_read_as(list, first, text_format("The scale is from 0 to %s.", marks[2].text).text);
}

static Phrase time_of(const Race *race, const RaceResult *result) {
    return result->gave_up ? (Phrase){""}
                           : text_format("%s %s", race_words_time(race, result->milliseconds).text,
                                         race_words_unit(race));
}

static Phrase read_entry(const Race *race, const RaceEntry *entry) {
    const char *place = race_words_place(race, entry);
    if (entry->result.gave_up) {
        return text_format("%s", place);
    }
    return text_format("%s, %s check%s%s%s", time_of(race, &entry->result).text,
                       number_grouped(entry->result.checks).text,
                       entry->result.checks == 1 ? "" : "s", place[0] ? ", " : "", place);
}

// One that gave up runs off the end of the scale.
static void draw_bar(DrawList *list, Rect track, const Race *race, const RaceEntry *entry,
                     double opacity) {
    const RaceResult *result = &entry->result;
    const double share = result->gave_up ? 1 : result->milliseconds / race->scale;
    const Color color = method_color(entry->stats.method);
    draw_rect(list, track, color_fade(COLOR_BUTTON, 0.6));
    draw_rect(list, rect_cut_left(&track, real_max(share * rect_size(track).x, LEAST_BAR)),
              color_fade(color, race_finished(result) ? opacity : 0.35));
}

static void draw_words(DrawList *list, Rect strip, const Race *race, const RaceEntry *entry,
                       TextStyle style) {
    const Phrase time = time_of(race, &entry->result);
    const char *place = race_words_place(race, entry);
    const TextStyle tag =
        style_title(round(0.75 * style.size),
                    race_finished(&entry->result) ? COLOR_LIVE : COLOR_FIRE, ALIGN_RIGHT);
    const TextStyle figure = style_title(style.size, COLOR_TEXT, ALIGN_RIGHT);
    draw_label(list, rect_cut_right(&strip, time.text[0] ? 4.6 * style.size : 0), figure,
               time.text);
    draw_label(list, rect_cut_right(&strip, label_width(tag, place)), tag, place);
    rect_cut_right(&strip, GAP);
    draw_label(list, strip, style, method_title(entry->stats.method));
}

// Returns whether someone is pointing at it.
static bool draw_row(Workspace *workspace, App *app, Rect row, size_t index, Sizes sizes) {
    const Race *race = race_of(workspace);
    const RaceEntry *entry = &race->entries.items[index];
    const Phrase reading = read_entry(race, entry);
    DrawList *list = &app->ui->picture;
    Widget widget =
        commands_direct_button(workspace, app, index); // the methods' commands come first
    widget.text = reading.text;
    widget.rect = (Rect){{row.min.x - GAP - 1, row.min.y}, {row.max.x + 1, row.max.y}};
    const WidgetState state = sizes.glance ? (WidgetState){0} : ui_add(app->ui, widget);
    const size_t first = list->blocks.count;
    if (widget.on || state.hovered) {
        draw_rect(list, widget.rect, color_fade(UI_ACCENT, widget.on ? 0.14 : 0.07));
    }
    if (widget.on) {
        draw_rect(list, rect_at(widget.rect.min.x - 2, row.min.y, 4, sizes.row), UI_ACCENT);
    }
    Rect words = row;
    if (sizes.bar > 0) {
        rect_cut_bottom(&words, GAP + 2);
        draw_bar(list, rect_cut_bottom(&words, sizes.bar), race, entry, 1);
    } else {
        draw_bar(list, (Rect){{row.min.x, row.min.y + 1}, {row.max.x, row.max.y - 1}}, race, entry,
                 0.45);
        rect_cut_left(&words, 2 * GAP);
    }
    draw_words(list, words, race, entry,
               style_title(sizes.text, widget.on ? UI_ACCENT : COLOR_TEXT, ALIGN_LEFT));
    if (sizes.glance) {
        panel_read_as(list, first, text_format("%s: %s", widget.label, reading.text).text);
    } else {
        list->blocks.count = first; // the widget says it all
    }
    return state.hovered || state.pressed || state.focused;
}

void bars_draw(Workspace *workspace, App *app, Rect rect) {
    Race *race = &instruments_of(&workspace->session)->race;
    const Sizes sizes = sizes_of(workspace, app);
    DrawList *list = &app->ui->picture;
    Rect rest = {{rect.min.x + PANEL_PAD, rect.min.y + GAP}, {rect.max.x - PANEL_PAD, rect.max.y}};
    if (!sizes.glance || !race->has_results) {
        draw_label(list, rect_cut_top(&rest, LABEL_LINE), style_mono(COLOR_TEXT, ALIGN_LEFT),
                   race->has_results ? text_format("Time to find pairs: %s bodies",
                                                   number_grouped(race->bodies).text)
                                           .text
                                     : "Timing every method...");
    }
    race->held = false;
    if (!race->has_results) {
        return;
    }
    draw_scale(list, rect_cut_top(&rest, LABEL_LINE), race);
    rect_cut_top(&rest, 2);
    ui_group(app->ui, "The race, fastest first");
    ARRAY_EACH (const size_t, index, &race->order) {
        race->held |= draw_row(workspace, app, rect_cut_top(&rest, sizes.row), *index, sizes);
    }
    if (!sizes.glance) {
        rect_cut_top(&rest, GAP);
        Widget table = commands_direct_button(workspace, app, commands_find(text_of("full-table")));
        table.rect = rect_cut_top(&rest, ui_target(app->ui, BUTTON_HEIGHT));
        ui_button(app->ui, table, style_mono(COLOR_TEXT, ALIGN_CENTRE));
        rect_cut_top(&rest, GAP);
        write_note(list, rest, race);
    }
    ui_group(app->ui, "");
}
