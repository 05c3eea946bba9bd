// Draws what surround.c has laid out.

#include "app/lab/layout.h"
#include "app/tables/actions.h"
#include "app/tables/surround.h"
#include "view/game/hud.h"
#include "view/kit/star.h"

enum { COUNT_WIDTH = 150, STAR_SIZE = 18, KEYS_SHOWN_FROM = 1000 };

#define DEGREES "\xC2\xB0"

// Returns where they begin.
static double draw_buttons(Attempt *attempt, App *app, Rect strip, bool fill, bool covered) {
    const struct {
        const char *label;
        Action act;
        bool shown, on;
    } buttons[] = {
        {"Menu", action_menu, true, false},
        {"Lab", action_panel, true, attempt->workspace.panel},
        {"Solution", action_solve, attempt_caption(attempt)->solution[0], false},
        {"Retry", action_retry, true, false},
        {"Undo", action_undo, true, false},
    };
    const TextStyle style = style_title(14, COLOR_TEXT, ALIGN_CENTRE);
    // The lab's panel has keys of its own.
    const bool keyed = ui_page(app->ui).max.x >= KEYS_SHOWN_FROM && !attempt->workspace.panel;
    const double even = rect_size(strip).x / (buttons[2].shown ? 5 : 4);
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        const Phrase label = keyed ? actions_label(app, buttons[i].act, buttons[i].label)
                                   : text_format("%s", buttons[i].label);
        const double snug = real_max(label_width(style, label.text) + 2 * PANEL_PAD, HUD_HEIGHT);
        const Rect rect = rect_cut_right(&strip, !buttons[i].shown ? 0 : fill ? even : snug);
        if (buttons[i].shown && !covered) {
            ui_button(app, (Hotspot){rect, buttons[i].act, attempt, 0}, style, label.text,
                      buttons[i].on);
        }
    }
    return strip.max.x;
}

// The stars are those that can still be won.
static void draw_standing(const Attempt *attempt, App *app, Rect strip) {
    const Game *game = attempt_game(attempt);
    const TableState *table = table_state(game);
    const int stars = table_stars(table->strokes + attempt_is_ready(attempt), table->par);
    const Vec2 middle = rect_centre(rect_cut_right(&strip, STARS_MOST * STAR_SIZE + PANEL_PAD));
    star_row(&app->ui->picture, rect_around(middle, STAR_SIZE / 2.0), STARS_MOST,
             attempt->borrowed || attempt_is_scripted(attempt) ? 0 : stars);
    draw_label(&app->ui->picture,
               rect_cut_right(&strip, real_min(COUNT_WIDTH, 0.45 * rect_size(strip).x)),
               style_title(16, table->strokes > table->par ? COLOR_FIRE : COLOR_TEXT, ALIGN_RIGHT),
               text_format("Strokes %d, par %d", table->strokes, table->par).text);
    rect_cut_left(&strip, PANEL_PAD);
    rect_cut_right(&strip, PANEL_PAD);
    const char *title = attempt_caption(attempt)->title;
    draw_label(&app->ui->picture, strip, style_title(20, COLOR_SHIP, ALIGN_LEFT),
               attempt->number ? text_format("%d. %s", attempt->number, title).text : title);
}

static void draw_bar(Attempt *attempt, App *app, Rect bar, bool covered) {
    const bool two_rows = rect_size(bar).y > HUD_HEIGHT;
    draw_rect(&app->ui->picture, bar, COLOR_PANEL);
    const Rect row = two_rows ? rect_cut_bottom(&bar, HUD_HEIGHT) : bar;
    const double left = draw_buttons(attempt, app, row, two_rows, covered);
    bar.max.x = two_rows ? bar.max.x : left - PANEL_PAD;
    draw_standing(attempt, app, bar);
}

// A long hint shrinks to fit, and then loses its end.
static void draw_hint(const Attempt *attempt, App *app, Rect room) {
    TextStyle style = surround_hint_style(app);
    const char *hint = attempt_caption(attempt)->text;
    while (style.size > LABEL_SIZE && draw_paragraph(NULL, room, style, hint) > rect_size(room).y) {
        style.size--;
    }
    if (draw_paragraph(NULL, room, style, hint) > rect_size(room).y) {
        draw_label(&app->ui->picture, room, style, hint);
    } else {
        draw_paragraph(&app->ui->picture, room, style, hint);
    }
}

static void draw_nudge(Attempt *attempt, App *app, Rect rect, int way) {
    ui_button(app, (Hotspot){rect, action_nudge, attempt, way},
              style_title(20, COLOR_TEXT, ALIGN_CENTRE), way < 0 ? "-" : "+", false);
}

// A mouse would lose its aim on the way to the buttons, so they are for fingers alone.
static void draw_angle(Attempt *attempt, App *app, Rect strip, Stroke stroke) {
    if (ui_on_touch(app->ui)) {
        draw_nudge(attempt, app, rect_cut_left(&strip, UI_TOUCH_TARGET), -1);
        draw_nudge(attempt, app, rect_cut_right(&strip, UI_TOUCH_TARGET), 1);
    }
    draw_label(
        &app->ui->picture, strip, (TextStyle){FONT_MONO, 16, COLOR_TEXT, ALIGN_CENTRE, 0},
        text_format("%s%.1f" DEGREES, ui_on_touch(app->ui) ? "" : "Aim ", stroke.angle).text);
}

static void draw_power(App *app, const Surround *surround, Stroke stroke, Stroke undone) {
    const Rect track = surround_track(surround);
    const Vec2 left = {track.min.x, rect_centre(track).y};
    const Vec2 along = {rect_size(track).x, 0};
    const Color color = palette_heat(0.15 + 0.7 * stroke.power);
    draw_label(&app->ui->picture,
               (Rect){{left.x, surround->power.min.y}, {track.max.x, track.min.y - 3}},
               (TextStyle){FONT_MONO, 14, COLOR_TEXT, ALIGN_CENTRE, 0},
               text_format("Power %.0f%%", 100 * stroke.power).text);
    panel_bar(&app->ui->picture, track, stroke.power, color);
    draw_disc(&app->ui->picture, vec2_step(left, along, stroke.power), 8, color);
    if (undone.power > 0) {
        const Vec2 mark = vec2_step(left, along, undone.power);
        draw_rect(&app->ui->picture, rect_at(mark.x - 1, mark.y - 8, 2, 16), COLOR_FIRE);
    }
}

static void draw_controls(Attempt *attempt, App *app, const Surround *surround) {
    const bool rolling = !table_is_at_rest(attempt_game(attempt));
    const Stroke stroke = attempt_is_ready(attempt)
                              ? attempt_stroke(attempt)
                              : attempt->played[table_state(attempt_game(attempt))->strokes - 1];
    if (!layout_shows(surround->power)) {
        draw_text(&app->ui->picture,
                  vec2_add(surround->stage.room.min, (Vec2){PANEL_PAD, LABEL_LINE}),
                  style_mono(COLOR_TEXT, ALIGN_LEFT), "Aim %.1f" DEGREES ", power %.0f%%",
                  stroke.angle, 100 * stroke.power);
        return;
    }
    const char *label = rolling                                   ? "Faster"
                        : table_is_cleared(attempt_game(attempt)) ? "Result"
                                                                  : "Strike";
    draw_angle(attempt, app, surround->angle, stroke);
    draw_power(app, surround, stroke, attempt->undone);
    ui_button(app, (Hotspot){surround->strike, action_strike, attempt, 0},
              style_title(17, COLOR_SHIP, ALIGN_CENTRE), label, !rolling || attempt->hurried);
}

// What is going on if that is unusual, and otherwise how to play.
static Phrase legend_for(const Attempt *attempt, const App *app) {
    const Game *game = attempt_game(attempt);
    if (attempt->workspace.session.paused) {
        return text_format("Frozen");
    }
    if (game_is_over(game) && !table_is_cleared(game)) {
        return text_format("No strokes are left. Undo or retry.");
    }
    if (attempt->borrowed || attempt_is_scripted(attempt)) {
        return text_format("Strokes that are shown earn no stars. Retry to play.");
    }
    if (attempt->cue.grip == GRIP_PULL || attempt->cue.grip == GRIP_SLING) {
        return text_format("Let go to %s.", cue_stroke(&attempt->cue).power > 0
                                                ? "strike, or go back to call it off"
                                                : "call it off");
    }
    return text_format("%s", surround_legend(app));
}

void surround_draw(Attempt *attempt, App *app, const Surround *surround, bool covered) {
    draw_clip(&app->ui->picture, ui_page(app->ui));
    draw_bar(attempt, app, surround->bar, covered);
    if (covered) {
        return;
    }
    if (workspace_shows_one_world(&attempt->workspace)) {
        draw_controls(attempt, app, surround);
    }
    if (layout_shows(surround->legend)) {
        draw_hint(attempt, app, surround->hint);
        draw_paragraph(&app->ui->picture, surround->legend,
                       style_title(13, COLOR_QUIET, ALIGN_CENTRE), legend_for(attempt, app).text);
    }
}
