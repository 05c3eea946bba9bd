// Lays out the screen of steps.h: a heading, the picture, the words, the track and the buttons.

#include "app/lab/steps.h"
#include "base/number.h"
#include "view/kit/panel.h"
#include "view/lab/compared.h"
#include "view/lab/step.h"

enum { BUTTON_HEIGHT = 32, WIDEST_BUTTON = 150, TRACK_HEIGHT = 24, LARGE_TEXT = 17 };
enum { WIDEST_WORDS = 1000, PAGE_PER_TEXT = 88 };

static const struct {
    const char *name;
    Color color;
} stages[STEP_STAGES] = {
    {"Broad phase", COLOR_PURPLE}, {"Narrow phase", COLOR_YELLOW}, {"Response", COLOR_VERMILION}};

// ---- The track. A stage's length goes by the root of its steps, so that short ones can be hit.

static double track_position(const Walkthrough *walk, double index) {
    double position = 0;
    for (size_t start = 0, end; (double)start < index; start = end) {
        end = walkthrough_stage_end(walk, start);
        position += (real_min(index, (double)end) - (double)start) / sqrt((double)(end - start));
    }
    return position;
}

size_t steps_on_track(const Walkthrough *walk, double share) {
    double left = real_max(share, 0) * track_position(walk, (double)walk->steps.count);
    for (size_t start = 0, end; start < walk->steps.count; start = end) {
        end = walkthrough_stage_end(walk, start);
        const double length = sqrt((double)(end - start));
        if (left < length) {
            return start + (size_t)(left * length);
        }
        left -= length;
    }
    return walk->steps.count;
}

static void draw_track(Steps *steps, Ui *ui) {
    DrawList *list = &ui->picture;
    const Walkthrough *walk = &steps->walk;
    const double middle = rect_centre(steps->track).y;
    const double scale =
        rect_size(steps->track).x / track_position(walk, (double)walk->steps.count);
    double left = steps->track.min.x;
    for (size_t start = 0, end; start < walk->steps.count; start = end) {
        end = walkthrough_stage_end(walk, start);
        const double width = scale * sqrt((double)(end - start));
        draw_rect(list, rect_at(left, middle - 4, width, 8),
                  stages[walk->steps.items[start].stage].color);
        left += width;
    }
    const Vec2 knob = {steps->track.min.x + scale * track_position(walk, (double)steps->at + 0.5),
                       middle};
    draw_disc(list, knob, 10, COLOR_PANEL);
    draw_disc(list, knob, 7, COLOR_TEXT);
    const Phrase place = text_format("%zu of %zu", steps->at + 1, walk->steps.count);
    Widget slider = steps_track(steps);
    slider.rect = steps->track;
    slider.text = place.text;
    ui_add(ui, slider);
}

// ---- Buttons

static void draw_buttons(Steps *steps, Ui *ui, Rect strip, int first, int count) {
    for (int index = first; index < first + count; index++) {
        Widget button = steps_button(steps, index);
        button.rect = rect_cell(strip, count, 1, index - first);
        ui_keyed_button(ui, button, style_title(14, COLOR_TEXT, ALIGN_CENTRE));
    }
}

static Rect centred(Rect rect, double widest) {
    const double spare = real_max(rect_size(rect).x - widest, 0) / 2;
    return (Rect){{rect.min.x + spare, rect.min.y}, {rect.max.x - spare, rect.max.y}};
}

// ---- Words

static Phrase subject_of(const Walkthrough *walk) {
    const carom_Id *only = walk->options.trace_only;
    const Phrase bodies = only[1]   ? text_format(", following bodies %u and %u", only[0], only[1])
                          : only[0] ? text_format(", following body %u", only[0])
                                    : (Phrase){""};
    return text_format("Tick %s: %s, %s%s", number_grouped(walk->tick).text,
                       walk->options.broad->name, session_resolver_names[walk->options.resolver],
                       bodies.text);
}

static Phrase caveat_of(const Walkthrough *walk) {
    if (walk->error.code) {
        return text_format("The tick stopped short: %.200s", walk->error.text);
    }
    if (walk->left_out) {
        return text_format("%s later steps are left out.%s", number_grouped(walk->left_out).text,
                           walk->options.trace_only[0] ? "" : " Pick a body to follow just that.");
    }
    return (Phrase){""};
}

// Beside its buttons if there is room, and otherwise under them.
static void draw_header(Steps *steps, Ui *ui, Rect *rest) {
    enum { COUNT = STEP_BUTTONS - STEP_TRANSPORT };
    Rect bar = rect_cut_top(rest, ui_target(ui, BUTTON_HEIGHT));
    const bool wide = rect_size(bar).x >= (COUNT + 2) * WIDEST_BUTTON;
    draw_rect(&ui->picture, bar, COLOR_PANEL);
    draw_buttons(steps, ui, wide ? rect_cut_right(&bar, COUNT * WIDEST_BUTTON) : bar,
                 STEP_TRANSPORT, COUNT);
    Rect words = wide ? bar : rect_cut_top(rest, LABEL_LINE + 4);
    rect_cut_left(&words, PANEL_PAD);
    draw_label(&ui->picture, words, style_mono(COLOR_TEXT, ALIGN_LEFT),
               subject_of(&steps->walk).text);
    words = rect_shift(centred(*rest, rect_size(*rest).x - 2 * PANEL_PAD), (Vec2){0, 2});
    const Phrase caveat = caveat_of(&steps->walk);
    if (caveat.text[0]) {
        rect_cut_top(rest, 4 + draw_paragraph(&ui->picture, words,
                                              style_mono(COLOR_ORANGE, ALIGN_LEFT), caveat.text));
    }
}

// Room is kept for the longest, so that the picture holds still.
static double words_height(TextStyle style, double width) {
    const double columns = floor(width / (style.size * DRAW_MONO_ADVANCE));
    const double lines =
        ceil(STEP_LONGEST_QUESTION / columns) + ceil(STEP_LONGEST_ANSWER / columns);
    const double line = draw_paragraph(NULL, rect_at(0, 0, width, 0), style, "A");
    return (lines + 1) * line + PANEL_PAD;
}

static Phrase place_of(const Walkthrough *walk, size_t at) {
    const StepStage stage = walk->steps.items[at].stage;
    const size_t start = walkthrough_stage_start(walk, at);
    bool again = false;
    for (size_t i = 0; i < start && !again; i++) {
        again = walk->steps.items[i].stage == stage;
    }
    return text_format("%s%s, %s of %s", stages[stage].name,
                       again && stage != STEP_RESPONSE ? " again" : "",
                       number_grouped(at - start + 1).text,
                       number_grouped(walkthrough_stage_end(walk, start) - start).text);
}

static void draw_words(const Steps *steps, DrawList *list, Rect rect, TextStyle style) {
    const Walkthrough *walk = &steps->walk;
    const Step *step = &walk->steps.items[steps->at];
    const StepWords words = step_words(walk, step);
    const Phrase place = place_of(walk, steps->at);
    const Color colors[] = {stages[step->stage].color, COLOR_TEXT,
                            step->stage == STEP_RESPONSE ? COLOR_TEXT
                                                         : compared_verdict(words.apart)};
    const char *const texts[] = {place.text, words.question.text, words.answer.text};
    rect.min.y += PANEL_PAD / 2.0;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        style.color = colors[i];
        rect.min.y += draw_paragraph(list, rect, style, texts[i]);
    }
}

// ---- The page

static void draw_picture(const Steps *steps, DrawList *list) {
    const Step *step = &steps->walk.steps.items[steps->at];
    const Vec2 room = rect_size(steps->picture);
    const Rect focus =
        rect_size(steps->focus).x > 0 ? steps->focus : step_focus(&steps->walk, step, room);
    const double scale = real_min(room.x / rect_size(focus).x, room.y / rect_size(focus).y);
    const Vec2 origin = vec2_step(rect_centre(steps->picture), rect_centre(focus), -scale);
    step_draw(list, &(Camera){steps->picture, origin, scale}, &steps->walk, step);
}

// The words go under the picture, but on a low page beside it.
static Rect cut_words(Rect *rest, TextStyle style) {
    const Vec2 room = rect_size(*rest);
    const double height = words_height(style, real_min(room.x, WIDEST_WORDS) - 2 * PANEL_PAD);
    return room.x > 2 * room.y && room.y < 4 * height ? rect_cut_right(rest, round(0.42 * room.x))
                                                      : rect_cut_bottom(rest, height);
}

void steps_draw(Layer *layer, App *app) {
    Steps *steps = layer->state;
    Ui *ui = app->ui;
    DrawList *list = &ui->picture;
    Rect rest = ui_page(ui);
    TextStyle style = style_mono(COLOR_TEXT, ALIGN_LEFT);
    style.size = real_clamp(round(vec2_taxicab(rest.max) / PAGE_PER_TEXT), LABEL_SIZE, LARGE_TEXT);
    ui_group(ui, "Step into");
    draw_header(steps, ui, &rest);

    const Rect buttons = rect_cut_bottom(&rest, ui_target(ui, BUTTON_HEIGHT));
    const Rect track = rect_cut_bottom(&rest, ui_target(ui, TRACK_HEIGHT));
    const Rect panel = cut_words(&rest, style);
    const Rect words = centred(panel, real_min(rect_size(panel).x, WIDEST_WORDS) - 2 * PANEL_PAD);
    steps->track = centred(track, real_min(rect_size(track).x, WIDEST_WORDS) - 2 * PANEL_PAD);
    steps->picture = ui->notice.room = rest;
    Widget canvas = steps_canvas(steps);
    canvas.rect = rest;
    ui_add(ui, canvas);
    ui_shortcut(ui, (Widget){.label = "Close", .act = choose_back, .key = KEY_F7});
    draw_rect(list, panel, COLOR_PANEL);
    draw_rect(list, rect_union(track, buttons), COLOR_PANEL);
    draw_buttons(steps, ui, centred(buttons, STEP_TRANSPORT * WIDEST_BUTTON), 0, STEP_TRANSPORT);
    if (!steps->walk.steps.count) {
        draw_paragraph(
            list, rect_shift(words, (Vec2){0, PANEL_PAD}), style,
            "This tick compares nothing: the broad phase finds no box worth checking. Try the next "
            "hit, or another broad phase.");
        return;
    }
    draw_words(steps, list, words, style);
    draw_track(steps, ui);
    draw_picture(steps, list);
}
