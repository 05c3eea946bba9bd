#include "view/game/hud.h"

#include "base/number.h"
#include "game/rules/fleet.h"
#include "game/rules/score.h"
#include "game/state/ledger.h"
#include "view/game/labels.h"
#include "view/game/shield.h"
#include "view/game/sprites.h"
#include "view/kit/panel.h"

enum { BANNER_TICKS = SECONDS(5), BANNER_FADE = MILLISECONDS(500) };
enum { PRODUCT_WIDTH = 204, LAST_SECONDS = 10, WRECK_TICKS = SECONDS(2) };
enum { ICON_PITCH = 22, CAPTION_HEIGHT = 16, GAUGE_HEIGHT = 36, LEAST_NOTE = 60, PLATE_PAD = 12 };
enum { NAME_WIDTH = 20, STREAK_WIDTH = 28, OUT_TICKS = SECONDS(3) };

// Words can be read on a plate, and a rock can still be made out behind it.
#define PLATE_OPACITY 0.84

// What is left of one row of the bar.
typedef struct Row {
    DrawList *list;
    Rect rest;
    double ease; // from 0 on a phone to 1 on a laptop
    double text_scale;
} Row;

static Rect take(Row *row, double least, double most) {
    const Rect cell = rect_cut_left(&row->rest, least + (most - least) * row->ease);
    rect_cut_left(&row->rest, 8 + 16 * row->ease);
    return cell;
}

static void draw_lives(const Row *row, Rect strip, int lives) {
    const bool counted = lives * ICON_PITCH > rect_size(strip).x + 0.5;
    for (int i = 0; i < (counted ? 1 : lives); i++) {
        sprites_ship_icon(row->list, rect_centre(rect_cut_left(&strip, ICON_PITCH)), 19);
    }
    if (counted) {
        draw_label(row->list, strip, style_title(19 * row->text_scale, COLOR_TEXT, ALIGN_LEFT),
                   text_format(" \xC3\x97%d", lives).text);
    }
}

static void draw_clock(const Row *row, Rect strip, const Game *game) {
    const int seconds = (int)ceil(real_max(game->mode->ticks - (double)game->ticks, 0) / GAME_HZ);
    draw_label(row->list, strip,
               style_title(26 * row->text_scale, seconds > LAST_SECONDS ? COLOR_SHIP : COLOR_FIRE,
                           ALIGN_LEFT),
               text_format("%d:%02d", seconds / 60, seconds % 60).text);
}

static Rect gauge_in(Rect cell) {
    return rect_at(cell.min.x, rect_centre(cell).y - GAUGE_HEIGHT / 2.0, rect_size(cell).x,
                   GAUGE_HEIGHT);
}

// Draws the heading of a cell, and returns the room under the heading.
static Rect draw_caption(const Row *row, Rect cell, const char *caption) {
    Rect rest = gauge_in(cell);
    draw_label(row->list, rect_cut_top(&rest, CAPTION_HEIGHT),
               style_title(LABEL_SIZE, COLOR_QUIET, ALIGN_LEFT), caption);
    return rest;
}

static void draw_number(const Row *row, Rect cell, const char *caption, int64_t number) {
    draw_label(row->list, draw_caption(row, cell, caption),
               style_title(18 * row->text_scale, COLOR_TEXT, ALIGN_LEFT),
               number_grouped((uint64_t)number).text);
}

static Rect meter_in(Rect strip) {
    return rect_at(strip.min.x, rect_centre(strip).y - 4, rect_size(strip).x, 8);
}

static void draw_shield(const Row *row, Rect strip, const Game *game, const Ship *ship) {
    const Rect meter = meter_in(strip);
    const int notches = game_difficulty(game)->notches;
    panel_bar(row->list, meter, ship->shield,
              game_shield_is_low(game, ship) ? COLOR_FIRE : player_color(ship->player));
    for (int i = 1; i < notches; i++) {
        const double x = round(meter.min.x + rect_size(meter).x * i / notches);
        draw_rect(row->list, rect_at(x - 1, meter.min.y, 2, rect_size(meter).y), COLOR_PANEL);
    }
}

static void draw_streak(const Row *row, Rect strip, const Ship *ship, double size) {
    draw_label(row->list, strip,
               style_title(size, ship->streak ? COLOR_LIVE : COLOR_TEXT, ALIGN_LEFT),
               text_format("\xC3\x97%d", ship_streak(ship)).text);
}

static int seconds_out(const Game *game, const Ship *ship) {
    return (fleet_wait(game, ship) + GAME_HZ - 1) / GAME_HZ;
}

// One of two players: their number and score, over their shield and streak.
static void draw_player(const Row *row, Rect cell, const Game *game, const Ship *ship) {
    const Color color = player_color(ship->player);
    Rect rest = gauge_in(cell);
    Rect top = rect_cut_top(&rest, GAUGE_HEIGHT / 2.0);
    draw_label(row->list, rect_cut_left(&top, NAME_WIDTH),
               style_title(LABEL_SIZE, color, ALIGN_LEFT),
               text_format("P%d", ship->player + 1).text);
    draw_label(row->list, top, style_title(16 * row->text_scale, color, ALIGN_LEFT),
               number_grouped((uint64_t)ship->score).text);
    if (seconds_out(game, ship)) {
        draw_label(row->list, rest, style_title(LABEL_SIZE, COLOR_TEXT, ALIGN_LEFT),
                   text_format("BACK IN %d", seconds_out(game, ship)).text);
        return;
    }
    draw_streak(row, rect_cut_right(&rest, STREAK_WIDTH), ship, 14);
    rect_cut_right(&rest, 4);
    draw_shield(row, rest, game, ship);
}

static bool chain_may_grow(const Game *game) {
    return game->stats.latest.links && ledger_is_live(game, &game->stats.latest);
}

// The latest chain, with its factors named. It is gold for as long as it may grow.
static void draw_product(Row *row, const Game *game) {
    const Chain *chain = &game->stats.latest;
    const bool capped = score_links(chain->links) < chain->links;
    const Phrase caption =
        players_count(chain->players) > 1
            ? text_format("TEAM CHAIN: BOTH STREAKS")
            : text_format("POINTS \xC3\x97 %sLINKS \xC3\x97 STREAK", capped ? "MAX " : "");
    const Rect cell = draw_caption(row, take(row, PRODUCT_WIDTH, PRODUCT_WIDTH), caption.text);
    const Color color = chain_may_grow(game) ? COLOR_LIVE : COLOR_TEXT;
    draw_label(row->list, cell, style_title(18 * row->text_scale, color, ALIGN_LEFT),
               chain->links ? labels_product(chain).text : "No chain yet");
}

// The product follows the counters in the first row, which may be their own. If it has no room
// there, it takes their place while a chain grows.
static void draw_gauges(Row *row, Row *first, const Game *game) {
    const Ship *ship = game->ships;
    const char *shield = game_shield_is_low(game, ship) ? "SHIELD LOW" : "SHIELD";
    draw_shield(row, draw_caption(row, take(row, 84, 130), shield), game, ship);
    Row instead = *row;
    const bool has_sectors = !game->mode->ticks;
    const Rect sector = has_sectors ? take(row, 52, 54) : RECT_EMPTY;
    const Rect rocks = has_sectors ? take(row, 46, 48) : RECT_EMPTY;
    const Rect streak = take(row, 54, 56);
    if (rect_size(first->rest).x >= PRODUCT_WIDTH + LEAST_NOTE) {
        draw_product(first, game);
    } else {
        row->rest.min.x = real_max(row->rest.min.x, instead.rest.min.x + PRODUCT_WIDTH);
        if (chain_may_grow(game)) {
            draw_product(&instead, game);
            return;
        }
    }
    if (has_sectors) {
        draw_number(row, sector, "SECTOR", game->sector.number);
        draw_number(row, rocks, "ROCKS", game_rocks_left(game));
    }
    draw_streak(row, draw_caption(row, streak, "STREAK"), ship, 18 * row->text_scale);
}

// The players are always in sight. The product is shown only where it has room of its own.
static void draw_team_gauges(Row *row, Row *first, const Game *game) {
    SHIPS_EACH (const Ship, ship, game) {
        draw_player(row, take(row, 100, 140), game, ship);
    }
    if (!game->mode->ticks) {
        draw_number(row, take(row, 52, 54), "SECTOR", game->sector.number);
        if (rect_size(row->rest).x >= 48) {
            draw_number(row, take(row, 46, 48), "ROCKS", game_rocks_left(game));
        }
    }
    if (rect_size(first->rest).x >= PRODUCT_WIDTH + LEAST_NOTE) {
        draw_product(first, game);
    }
}

// The note comes first, if there is room for only one of them.
static void draw_extras(Row *row, const Game *game, const Hud *hud) {
    if (rect_size(row->rest).x > (hud->note[0] ? 3 : 1) * LEAST_NOTE) {
        draw_number(row, take(row, LEAST_NOTE, 100), "BEST",
                    game->score > hud->best ? game->score : hud->best);
    }
    const TextStyle style =
        style_title(round((12 + 3 * row->ease) * hud->text_scale), COLOR_QUIET, ALIGN_RIGHT);
    const double spare = rect_size(row->rest).y - draw_paragraph(NULL, row->rest, style, hud->note);
    if (spare >= 0 && rect_size(row->rest).x > LEAST_NOTE) {
        rect_cut_top(&row->rest, spare / 2);
        draw_paragraph(row->list, row->rest, style, hud->note);
    }
}

void hud_bar(DrawList *list, Rect bar, const Game *game, const Hud *hud) {
    const double ease = real_clamp((rect_size(bar).x - HUD_ONE_ROW_FROM) / HUD_ONE_ROW_FROM, 0, 1);
    draw_clip(list, bar);
    draw_rect(list, bar, COLOR_PANEL);
    rect_cut_left(&bar, 10 + 6 * ease);
    rect_cut_right(&bar, 4 + 12 * ease);
    Row first = {list, rect_cut_top(&bar, HUD_HEIGHT), ease, hud->text_scale};
    Row second = {list, rect_shift(bar, (Vec2){0, -3}), ease, hud->text_scale};
    rect_cut_right(&first.rest, hud->corner);
    draw_label(list, take(&first, 96, 150),
               style_title(26 * hud->text_scale, COLOR_TEXT, ALIGN_LEFT),
               number_grouped((uint64_t)game->score).text);
    const Rect limit = take(&first, 3 * ICON_PITCH, 5 * ICON_PITCH);
    if (game->mode->ticks) {
        draw_clock(&first, limit, game);
    } else {
        draw_lives(&first, limit, game->lives);
    }
    (game->setup.players > 1 ? draw_team_gauges
                             : draw_gauges)(rect_size(bar).y > 1 ? &second : &first, &first, game);
    draw_extras(&first, game, hud);
}

// Text shrinks with the arena, but only so far, so that it stays legible.
static TextStyle words_in(Rect room, double size, Color color) {
    const double share = real_min(rect_size(room).x / 800, rect_size(room).y / 500);
    return style_title(round(size * real_clamp(share, 0.72, 1)), color, ALIGN_CENTRE);
}

// Words that are wrapped in the middle of a room.
typedef struct Words {
    TextStyle style;
    const char *text;
} Words;

static Vec2 size_of(Words words, Rect room) {
    const double width =
        real_min(label_width(words.style, words.text), rect_size(room).x - 4 * PLATE_PAD);
    return (Vec2){width, draw_paragraph(NULL, rect_at(0, 0, width, 0), words.style, words.text)};
}

// A heading and a detail, either of which may be empty, on a plate that dims whatever flies behind
// it. If the room is too low, they are left out.
static void draw_plate(DrawList *list, Rect *rest, Rect (*cut)(Rect *, double), Words heading,
                       Words detail) {
    const Vec2 first = size_of(heading, *rest);
    const Vec2 second = size_of(detail, *rest);
    const Vec2 size = {real_max(first.x, second.x), first.y + second.y};
    if (size.y == 0 || size.y + PLATE_PAD > rect_size(*rest).y) {
        return;
    }
    const Rect strip = cut(rest, size.y + PLATE_PAD);
    const Rect plate = rect_at(rect_centre(strip).x - size.x / 2 - PLATE_PAD, strip.min.y,
                               size.x + 2 * PLATE_PAD, size.y + PLATE_PAD);
    const double opacity = color_opacity(heading.style.color);
    draw_rect(list, plate, color_fade(COLOR_PANEL, PLATE_OPACITY * opacity));
    draw_frame(list, plate, (Pen){color_fade(COLOR_RULE, opacity), 1, 0});
    Rect lines = rect_at(plate.min.x + PLATE_PAD, plate.min.y + PLATE_PAD / 2.0, size.x, size.y);
    draw_paragraph(list, rect_cut_top(&lines, first.y), heading.style, heading.text);
    draw_paragraph(list, lines, detail.style, detail.text);
}

static void draw_words(DrawList *list, Rect *rest, Rect (*cut)(Rect *, double), TextStyle style,
                       const char *text) {
    draw_plate(list, rest, cut, (Words){style, text}, (Words){style, ""});
}

// Clips to the room, and returns the part of it that words may use.
static Rect begin_words(DrawList *list, Rect room) {
    const double height = rect_size(room).y;
    draw_clip(list, room);
    rect_cut_top(&room, 0.06 * height);
    rect_cut_bottom(&room, 0.04 * height);
    return room;
}

static void draw_banner(DrawList *list, Rect rest, double text_scale, double opacity,
                        const char *title, const char *detail) {
    const TextStyle large = words_in(rest, 34 * text_scale, color_fade(COLOR_TEXT, opacity));
    const TextStyle small = words_in(rest, 20 * text_scale, color_fade(COLOR_LIVE, opacity));
    draw_plate(list, &rest, rect_cut_top, (Words){large, title}, (Words){small, detail});
}

// Whether a plate at the bottom of the room would cover the thing.
static bool would_cover(Words words, Rect room, Rect thing) {
    const Vec2 size = size_of(words, room);
    return rect_overlaps(rect_at(rect_centre(room).x - size.x / 2 - PLATE_PAD,
                                 room.max.y - size.y - PLATE_PAD, size.x + 2 * PLATE_PAD,
                                 size.y + PLATE_PAD),
                         thing);
}

// The top is the last resort, since the first shot's rocks are there. Between the thumbs a prompt
// would wrap so often as to cover those, so there it is one slim line.
static void draw_prompt(DrawList *list, Rect *rest, TextStyle style, HudPrompt prompt) {
    const Words slim = {style_title(LABEL_SIZE, style.color, ALIGN_CENTRE), prompt.text};
    const bool on_buttons = would_cover(slim, prompt.wide, prompt.buttons);
    if (!would_cover((Words){style, prompt.text}, *rest, prompt.ship)) {
        draw_words(list, rest, rect_cut_bottom, style, prompt.text);
    } else if (on_buttons || !would_cover(slim, prompt.wide, prompt.ship)) {
        draw_clip(list, prompt.wide);
        draw_words(list, &prompt.wide, on_buttons ? rect_cut_top : rect_cut_bottom, slim.style,
                   prompt.text);
        rest->min.y = real_max(rest->min.y, prompt.wide.min.y);
    } else {
        draw_words(list, rest, rect_cut_top, style, prompt.text);
    }
}

void hud_banners(DrawList *list, Rect room, const Game *game, HudPrompt prompt, double text_scale) {
    const Sector *sector = &game->sector;
    const bool teaching = !game->mode->ticks && sector->number == 1; // a name would hide its rack
    Rect rest = begin_words(list, room);
    draw_prompt(list, &rest, words_in(room, 20 * text_scale, COLOR_SHIP), prompt);
    const Ship *lost = &game->ships[game->death.player];
    const Phrase who = text_format("Player %d", lost->player + 1);
    if (sector->clear_ticks) {
        draw_banner(list, rest, text_scale, 1, "Sector clear", "");
    } else if (game->death.cost && game->ticks < game->death.tick + WRECK_TICKS) {
        draw_banner(
            list, rest, text_scale, 1,
            game->setup.players > 1 ? text_format("%.12s wrecked", who.text).text : "Wrecked",
            text_format("%s points lost", number_grouped((uint64_t)game->death.cost).text).text);
    } else if (fleet_wait(game, lost) && lost->absent < OUT_TICKS) {
        draw_banner(
            list, rest, text_scale, 1, "",
            text_format("No spare ship. %.12s is back in %d s.", who.text, seconds_out(game, lost))
                .text);
    } else if (sector->ticks < BANNER_TICKS && !teaching) {
        draw_banner(list, rest, text_scale, (double)(BANNER_TICKS - sector->ticks) / BANNER_FADE,
                    sector->caption.title, sector->caption.text);
    }
}

void hud_contact(const Field *field, const Death *death) {
    const Vec2 at = camera_point(&field->camera, death->point);
    if (death->cause == CAUSE_BLAST) {
        draw_ring(field->list, at, BLAST_REACH * field->camera.scale, (Pen){COLOR_FIRE, 2.5, 10});
    } else {
        draw_ring(field->list, at, 22, (Pen){COLOR_ENEMY, 2.5, 8});
        draw_disc(field->list, at, 4, COLOR_ENEMY);
    }
}

void hud_replay(DrawList *list, Rect room, const Death *death, double text_scale) {
    const Phrase cause =
        text_format("%s %s", death->cause == CAUSE_BLAST ? "Caught in the blast of" : "Hit by",
                    sprites_kind_name(death->killer));
    Rect rest = begin_words(list, room);
    draw_words(list, &rest, rect_cut_top, words_in(room, 32 * text_scale, COLOR_TEXT), cause.text);
}
