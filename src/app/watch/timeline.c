#include "app/watch/timeline.h"

#include "base/number.h"

enum {
    LEAD_UP = SECONDS(1), // a jump lands this long before a chain or a death
    // Going back passes over a bookmark that was reached this lately, or a second press could
    // never get beyond it.
    JUST_PASSED = MILLISECONDS(700),
    STEPS = 1000, // of the slider
};
enum { MARGIN = 12, THICKNESS = 4, BELOW_TRACK = 18, KNOB = 6, CROSS = 4 };
enum { TALLEST_LINKS = 12, LOWEST_BAR = 3, TALLEST_BAR = 21, BAR_WIDTH = 2 };

static uint64_t landing_of(const Timeline *timeline, const Bookmark *bookmark) {
    const uint64_t first = playback_first(timeline->playback);
    const uint64_t lead_up = bookmark->kind == BOOKMARK_SECTOR ? 0 : LEAD_UP;
    return bookmark->tick > first + lead_up ? bookmark->tick - lead_up : first;
}

// The sectors of a game with a clock are spells of weather.
static Phrase describe(const Bookmark *bookmark, const Mode *mode) {
    switch (bookmark->kind) {
    case BOOKMARK_CHAIN:
        return text_format("A chain of %d, for %s points", bookmark->links,
                           number_grouped((uint64_t)bookmark->points).text);
    case BOOKMARK_DEATH:
        return text_format("A ship is about to be lost");
    case BOOKMARK_SECTOR:
        break;
    }
    return text_format("%s %d", mode->ticks ? "Spell" : "Sector", bookmark->sector);
}

Phrase timeline_jump(const Timeline *timeline, int way) {
    Playback *playback = timeline->playback;
    const double from = (double)playback_tick(playback) - (way < 0 ? JUST_PASSED : 0);
    double nearest = way * (double)INFINITY;
    Phrase words = text_format("%s", way < 0 ? "The start" : "The end");
    ARRAY_EACH (const Bookmark, bookmark, &timeline->bookmarks) {
        const double landing = (double)landing_of(timeline, bookmark);
        if (way * (landing - from) > 0 && way * (landing - nearest) < 0) {
            nearest = landing;
            words = describe(bookmark, timeline->mode);
        }
    }
    playback_seek(playback, nearest);
    return words;
}

Phrase timeline_time(const Timeline *timeline) {
    const Playback *playback = timeline->playback;
    const uint64_t before = playback_first(playback) - 1;
    const int now = (int)((playback_tick(playback) - before) / GAME_HZ);
    const int all = (int)((playback->last - before) / GAME_HZ);
    return text_format("%d:%02d / %d:%02d", now / 60, now % 60, all / 60, all % 60);
}

static double x_of(const Timeline *timeline, Rect track, uint64_t tick) {
    const double first = (double)playback_first(timeline->playback);
    const double length = real_max((double)timeline->playback->last - first, 1);
    return track.min.x + rect_size(track).x * real_clamp(((double)tick - first) / length, 0, 1);
}

// Each is a gold bar on the track, taller for more links.
static void draw_chains(const Timeline *timeline, DrawList *list, Rect track) {
    ARRAY_EACH (const Bookmark, chain, &timeline->bookmarks) {
        if (chain->kind == BOOKMARK_CHAIN) {
            const double x = round(x_of(timeline, track, chain->tick)) - BAR_WIDTH / 2.0;
            const double height =
                LOWEST_BAR +
                (TALLEST_BAR - LOWEST_BAR) * real_min((double)chain->links / TALLEST_LINKS, 1);
            draw_rect(list, rect_at(x, track.min.y - 1 - height, BAR_WIDTH, height), COLOR_LIVE);
        }
    }
}

// Each is a notch under the track, with its number if that fits before the next.
static void draw_sectors(const Timeline *timeline, DrawList *list, Rect track) {
    const TextStyle style = style_mono(COLOR_QUIET, ALIGN_LEFT);
    double next = track.max.x + MARGIN;
    for (size_t i = timeline->bookmarks.count; i-- > 0;) {
        const Bookmark *sector = &timeline->bookmarks.items[i];
        if (sector->kind == BOOKMARK_SECTOR) {
            const double x = round(x_of(timeline, track, sector->tick));
            const Phrase number = text_format("%d", sector->sector);
            draw_rect(list, rect_at(x, track.max.y, 1, LABEL_SIZE), COLOR_STAR);
            if (x + label_width(style, number.text) + 6 <= next) {
                draw_text(list, (Vec2){x + 4, track.max.y + 9}, style, "%s", number.text);
            }
            next = x;
        }
    }
}

// Each is a cross on the track.
static void draw_deaths(const Timeline *timeline, DrawList *list, Rect track) {
    const Pen pen = {COLOR_ENEMY, 2, 0};
    ARRAY_EACH (const Bookmark, death, &timeline->bookmarks) {
        if (death->kind == BOOKMARK_DEATH) {
            const Vec2 at = {x_of(timeline, track, death->tick), rect_centre(track).y};
            const Vec2 arm = {CROSS, CROSS};
            draw_disc(list, at, CROSS + 2, COLOR_PANEL);
            draw_line(list, vec2_sub(at, arm), vec2_add(at, arm), pen);
            draw_line(list, vec2_sub(at, vec2_perp(arm)), vec2_add(at, vec2_perp(arm)), pen);
        }
    }
}

static void seek(Call call) {
    Playback *playback = ((Timeline *)call.state)->playback;
    const double tick = (double)playback_first(playback) + round(call.value);
    if (tick != (double)playback_tick(playback)) {
        playback_seek(playback, tick);
    }
}

void timeline_draw(Timeline *timeline, Ui *ui, Rect rect) {
    DrawList *list = &ui->picture;
    const Playback *playback = timeline->playback;
    const double first = (double)playback_first(playback);
    const double length = (double)playback->last - first;
    const Rect track = rect_at(rect.min.x + MARGIN, rect.max.y - BELOW_TRACK - THICKNESS,
                               rect_size(rect).x - 2 * MARGIN, THICKNESS);
    const WidgetState state =
        ui_add(ui, (Widget){.role = ROLE_SLIDER,
                            .label = "Timeline",
                            .text = timeline_time(timeline).text,
                            .help = "Gold bars are chains, crosses lost ships, and numbers sectors",
                            .rect = rect,
                            .track = track,
                            .act = seek,
                            .state = timeline,
                            .range = {(double)playback_tick(playback) - first, 0, length,
                                      real_max(length / STEPS, 1), false}});
    const Vec2 knob = {x_of(timeline, track, playback_tick(playback)), rect_centre(track).y};
    timeline->held = state.pressed;
    draw_rect(list, track, COLOR_RULE);
    draw_rect(list, (Rect){track.min, {knob.x, track.max.y}}, COLOR_WALL);
    draw_chains(timeline, list, track);
    draw_sectors(timeline, list, track);
    draw_deaths(timeline, list, track);
    draw_disc(list, knob, KNOB + (state.hovered || state.pressed), COLOR_TEXT);
}
