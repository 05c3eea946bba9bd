#include "view/hud.h"

#include "base/number.h"
#include "game/tuning.h"
#include "view/sprites.h"
#include "view/widgets.h"

enum {
    BANNER_TICKS = SECONDS(3),
    BANNER_FADE = MILLISECONDS(500),
    LIFE_ICONS = 5,
    ICON_PITCH = 22
};

static void draw_lives(DrawList *list, Rect strip, int lives, TextStyle style) {
    const int icons = lives > LIFE_ICONS ? 1 : lives;
    for (int i = 0; i < icons; i++) {
        sprites_ship_icon(list, rect_centre(widget_cut_left(&strip, ICON_PITCH)), 19);
    }
    if (lives > LIFE_ICONS) {
        widget_label(list, strip, style, text_format(" \xC3\x97%d", lives).text);
    }
}

static Rect meter_in(Rect strip) {
    return rect_at(strip.min.x, rect_centre(strip).y - 4, rect_size(strip).x, 8);
}

static void draw_power(DrawList *list, Rect strip, Power power, double share) {
    if (share > 0) {
        sprites_power_icon(list, power, rect_centre(widget_cut_left(&strip, 34)), 12);
        widget_bar(list, meter_in(strip), share, COLOR_PICKUP);
    }
}

void hud_bar(DrawList *list, Rect bar, const Game *game, int64_t best, const char *note,
             double text_scale) {
    const Ship *ship = &game->ship;
    const TextStyle quiet = widget_title(15 * text_scale, COLOR_QUIET, ALIGN_LEFT);
    const TextStyle loud = widget_title(19 * text_scale, COLOR_TEXT, ALIGN_LEFT);
    draw_clip(list, bar);
    draw_rect(list, bar, COLOR_PANEL);
    widget_cut_left(&bar, 16);
    widget_cut_right(&bar, 16);
    widget_label(list, widget_cut_left(&bar, 140),
                 widget_title(26 * text_scale, COLOR_TEXT, ALIGN_LEFT),
                 number_grouped((uint64_t)game->score).text);
    widget_cut_left(&bar, 8);
    draw_lives(list, widget_cut_left(&bar, 126), game->lives, loud);
    widget_label(list, widget_cut_left(&bar, 68), quiet, "SHIELD");
    widget_cut_left(&bar, 8);
    widget_bar(list, meter_in(widget_cut_left(&bar, 104)), ship->shield,
               ship->shield < real_max(0.25, game_blow_cost(game)) ? COLOR_FIRE : COLOR_SHIP);
    widget_cut_left(&bar, 10);
    draw_power(list, widget_cut_left(&bar, 76), ship->gun, (double)ship->gun_ticks / GUN_TICKS);
    widget_cut_left(&bar, 4);
    draw_power(list, widget_cut_left(&bar, 76), POWER_BRAKES,
               (double)ship->brake_ticks / BRAKE_TICKS);
    widget_cut_left(&bar, 14);
    widget_label(list, widget_cut_left(&bar, 104), loud,
                 text_format("WAVE %d", game->wave.number).text);
    widget_cut_left(&bar, 6);
    widget_label(list, widget_cut_left(&bar, 128), quiet,
                 text_format("BONUS %s", number_grouped((uint64_t)game->wave.bonus).text).text);
    widget_cut_left(&bar, 6);
    widget_label(
        list, widget_cut_left(&bar, 150), quiet,
        text_format("BEST %s",
                    number_grouped((uint64_t)(game->score > best ? game->score : best)).text)
            .text);
    widget_cut_left(&bar, 6);
    widget_label(list, bar, widget_title(quiet.size, COLOR_QUIET, ALIGN_RIGHT), note);
}

// On a dark band, so that it can be read whatever flies behind it.
static void draw_notice(const Field *field, double height_share, double size, Color color,
                        const char *text) {
    const Rect window = field->camera.window;
    const Vec2 at = {rect_centre(window).x, window.min.y + height_share * rect_size(window).y};
    const double width = real_min(size * (0.52 * widget_length(text) + 1.5), rect_size(window).x);
    draw_rect(field->list, rect_at(at.x - width / 2, at.y - 0.8 * size, width, 1.6 * size),
              color_fade(COLOR_SPACE, 0.45 * color_opacity(color)));
    draw_text(field->list, at, (TextStyle){FONT_TITLE, size, color, ALIGN_CENTRE, width - size},
              "%s", text);
}

static void draw_banner(const Field *field, double text_scale, double opacity, const char *title,
                        const char *detail) {
    const double scale = text_scale * real_min(field->camera.scale, 1);
    const double gap = 50 * scale / rect_size(field->camera.window).y;
    draw_notice(field, 0.17, 38 * scale, color_fade(COLOR_TEXT, opacity), title);
    draw_notice(field, 0.17 + gap, 21 * scale, color_fade(COLOR_LIVE, opacity), detail);
}

void hud_banners(const Field *field, const char *prompt, double text_scale) {
    const Game *game = field->session->sim.game;
    const Wave *wave = &game->wave;
    draw_clip(field->list, field->camera.window);
    if (wave->clear_ticks) {
        draw_banner(field, text_scale, 1, "Sector clear",
                    text_format("Time bonus %s", number_grouped((uint64_t)wave->bonus).text).text);
    } else if (wave->ticks < BANNER_TICKS) {
        draw_banner(field, text_scale, (double)(BANNER_TICKS - wave->ticks) / BANNER_FADE,
                    wave->caption.title, wave->caption.text);
    }
    if (prompt[0]) {
        draw_notice(field, 0.93, 20 * text_scale, COLOR_SHIP, prompt);
    }
}

void hud_replay(const Field *field, const Death *death, bool arrived, double text_scale) {
    if (arrived && death->cause == CAUSE_BLAST) {
        draw_ring(field->list, camera_point(&field->camera, death->point),
                  BLAST_REACH * field->camera.scale, (Pen){COLOR_FIRE, 2.5, 10});
    } else if (arrived) {
        const Vec2 at = camera_point(&field->camera, death->point);
        draw_ring(field->list, at, 22, (Pen){COLOR_ENEMY, 2.5, 8});
        draw_disc(field->list, at, 4, COLOR_ENEMY);
    }
    const Phrase cause =
        death->cause == CAUSE_HYPERSPACE
            ? text_format("Hyperspace failed")
            : text_format("%s %s",
                          death->cause == CAUSE_BLAST ? "Caught in the blast of" : "Hit by",
                          sprites_kind_name(death->killer));
    draw_clip(field->list, field->camera.window);
    draw_notice(field, 0.1, 32 * text_scale, COLOR_TEXT, cause.text);
    draw_notice(field, 0.93, 18 * text_scale, COLOR_QUIET, "Replay. Any button skips it.");
}
