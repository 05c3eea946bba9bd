#include "app/lab/readout.h"

#include "app/lab/commands.h"
#include "view/kit/panel.h"
#include "view/lab/race_words.h"

enum { BUTTON_WIDTH = 34, LEAST_TEXT = 17, MOST_TEXT = 30, VERDICT_TEXT = 14, MARGIN = 3 };

// How many times its size the longest usual line is wide: with a verdict, and without.
enum { WHOLE_LINE = 34, SHORT_LINE = 17 };

// Only the room decides these, so that nothing moves as the figures change.
typedef struct Sizes {
    double text;
    bool stacked; // the verdict has a line of its own
} Sizes;

static Sizes sizes_of(const Workspace *workspace, const App *app, double width) {
    const double room = width - 2 * ui_target(app->ui, BUTTON_WIDTH) - 2 * PANEL_PAD;
    const double most = LEAST_TEXT + (MOST_TEXT - LEAST_TEXT) * ui_ease(app->ui);
    const bool racing = overlays_has(workspace->overlays, OVERLAY_COMPARE);
    const bool stacked = racing && room < WHOLE_LINE * LEAST_TEXT;
    const double fitting = room / (racing && !stacked ? WHOLE_LINE : SHORT_LINE);
    return (Sizes){floor(real_clamp(fitting, LEAST_TEXT, most)), stacked};
}

static double line_height(double text) {
    return round(1.2 * text);
}

double readout_height(const Workspace *workspace, const App *app, double width) {
    if (!workspace->overlays || workspace->curves.open) {
        return 0;
    }
    const Sizes sizes = sizes_of(workspace, app, width);
    return ui_target(app->ui,
                     2 * MARGIN + line_height(sizes.text) + LABEL_LINE * (sizes.stacked ? 2 : 1));
}

// `way` is -1 for an arrow to the left, and 1 for one to the right.
static void draw_step(Workspace *workspace, App *app, Rect rect, const char *command, int way) {
    Widget widget = commands_direct_button(workspace, app, commands_find(text_of(command)));
    widget.rect = rect;
    const Color ink = ui_button_face(app->ui, widget);
    const Vec2 at = rect_centre(rect);
    const Vec2 points[] = {
        {at.x - 4 * way, at.y - 7}, {at.x + 4 * way, at.y}, {at.x - 4 * way, at.y + 7}};
    draw_path(&app->ui->picture, points, COUNT_OF(points), (Pen){ink, 2.2, 0});
}

void readout_draw(Workspace *workspace, App *app, Rect strip) {
    const Session *session = &workspace->session;
    const Sizes sizes = sizes_of(workspace, app, rect_size(strip).x);
    const double button = ui_target(app->ui, BUTTON_WIDTH);
    const Phrase checks = race_words_checks(session);
    const Phrase verdict =
        overlays_has(workspace->overlays, OVERLAY_COMPARE)
            ? race_words_verdict(&instruments_of(session)->race, instruments_counts(session).method)
            : (Phrase){""};
    const Phrase line = verdict.text[0] && !sizes.stacked
                            ? text_format("%s, %s", checks.text, verdict.text)
                            : checks;
    DrawList *list = &app->ui->picture;
    panel_draw(list, strip, NULL);
    ui_group(app->ui, "Broad phase");
    const Rect next = rect_cut_right(&strip, button);
    draw_step(workspace, app, rect_cut_right(&strip, button), "previous-broad", -1);
    draw_step(workspace, app, next, "next-broad", 1);
    rect_cut_left(&strip, PANEL_PAD);
    rect_cut_right(&strip, PANEL_PAD / 2.0);
    rect_cut_top(&strip, MARGIN);
    draw_label(list, rect_cut_top(&strip, line_height(sizes.text)),
               style_title(sizes.text, COLOR_WHITE, ALIGN_LEFT), line.text);
    if (sizes.stacked) {
        draw_label(list, rect_cut_top(&strip, LABEL_LINE),
                   style_title(VERDICT_TEXT, COLOR_WHITE, ALIGN_LEFT), verdict.text);
    }
    const bool exact = session->options.resolver == CAROM_EXACT;
    draw_label(list, rect_cut_top(&strip, LABEL_LINE),
               style_title(sizes.text > 20 ? 15 : 12, exact ? COLOR_QUIET : COLOR_FIRE, ALIGN_LEFT),
               text_format("Resolver: %s", session_resolver_names[session->options.resolver]).text);
}
