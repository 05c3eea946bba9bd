// Whatever collides has a bright outline. So that no backdrop is taken for an obstacle, each is
// made of large, dim, flat shapes with none. They are opaque, which the painter fills fastest.
#include "view/game/backdrop.h"

#include "view/kit/palette.h"

enum { STARS = 170, MOST_POINTS = 48 };

// The pictures are laid out on a sector's arena, in its px.
enum { WIDTH = 1280, HEIGHT = 680 };
static const Vec2 middle = {WIDTH / 2.0, HEIGHT / 2.0};

// The strongest tone is the ground with its channels multiplied by this.
#define STRONGEST 2.6

Color backdrop_tone(const SectorStyle *style, double strength) {
    Color tone = COLOR_OPAQUE;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        const double channel = (style->ground >> shift & 0xFFU) * (1 + (STRONGEST - 1) * strength);
        tone |= (Color)real_min(channel, 0xFF) << shift;
    }
    return tone;
}

static Color tone(const Field *field, double strength) {
    return backdrop_tone(&field->session->sim.game->sector.style, strength);
}

static void fill(const Field *field, const Vec2 *points, size_t count, double strength) {
    Vec2 placed[MOST_POINTS];
    field_place(field, &(Motion){0}, points, count, 1, placed);
    draw_polygon(field->list, placed, count, tone(field, strength));
}

static void block(const Field *field, Rect rect, double strength) {
    draw_rect(field->list, camera_rect(&field->camera, rect), tone(field, strength));
}

static void disc(const Field *field, Vec2 centre, double radius, double strength) {
    draw_disc(field->list, camera_point(&field->camera, centre), radius * field->camera.scale,
              tone(field, strength));
}

static void diamond(const Field *field, Vec2 at, Vec2 half, double strength) {
    const Vec2 corners[] = {
        {at.x - half.x, at.y}, {at.x, at.y - half.y}, {at.x + half.x, at.y}, {at.x, at.y + half.y}};
    fill(field, corners, COUNT_OF(corners), strength);
}

static void band(const Field *field, Vec2 from, Vec2 to, double width, double strength) {
    const Vec2 side = vec2_scale(vec2_perp(vec2_unit(vec2_sub(to, from))), width / 2);
    const Vec2 corners[] = {vec2_add(from, side), vec2_add(to, side), vec2_sub(to, side),
                            vec2_sub(from, side)};
    fill(field, corners, COUNT_OF(corners), strength);
}

// Pointed at both ends.
static void petal(const Field *field, Vec2 from, Vec2 to, double width, double strength) {
    const Vec2 side = vec2_perp(vec2_unit(vec2_sub(to, from)));
    Vec2 points[MOST_POINTS];
    for (int i = 0; i < MOST_POINTS; i++) {
        const double along = 1 - fabs(2.0 * i / MOST_POINTS - 1);
        const double bulge = 2 * width * along * (1 - along);
        points[i] =
            vec2_step(vec2_lerp(from, to, along), side, 2 * i < MOST_POINTS ? bulge : -bulge);
    }
    fill(field, points, MOST_POINTS, strength);
}

static Vec2 from_middle(double degrees, double distance) {
    return vec2_step(middle, trig_heading(degrees), distance);
}

static void wedge(const Field *field, double degrees, double spread, double length,
                  double strength) {
    const Vec2 corners[] = {middle, from_middle(degrees - spread / 2, length),
                            from_middle(degrees + spread / 2, length)};
    fill(field, corners, COUNT_OF(corners), strength);
}

// All that is under a sine wave.
static void swell(const Field *field, double level, double height, double cycles, double phase,
                  double strength) {
    Vec2 points[MOST_POINTS] = {{WIDTH, HEIGHT}, {0, HEIGHT}};
    for (int i = 2; i < MOST_POINTS; i++) {
        const double across = (i - 2.0) / (MOST_POINTS - 3);
        points[i] =
            (Vec2){WIDTH * across, level + height * trig_heading(phase + 360 * cycles * across).y};
    }
    fill(field, points, MOST_POINTS, strength);
}

static void draw_stars(const Field *field) {
    const Game *game = field->session->sim.game;
    const Rect window = field->camera.window;
    const Arena sky = {rect_size(window), CAROM_WRAP};
    Vec2 drift = vec2_scale((Vec2){40, 9}, session_time(field->session));
    SHIPS_EACH (const Ship, ship, game) {
        drift = vec2_step(drift, ship->travelled, 1.0 / game->setup.players);
    }
    Random random = {1};
    for (int i = 0; i < STARS; i++) {
        const double nearness = random_between(&random, 0.25, 1);
        const Vec2 at =
            vec2_step(random_point(&random, sky.size), drift, -0.09 * nearness * nearness);
        draw_dot(field->list, vec2_add(window.min, arena_wrap(&sky, at)), 0.5 + 0.6 * nearness,
                 color_fade(COLOR_STAR, 0.75 * nearness));
    }
}

// A billiard table, with its baulk line, its D and the sights along its rails.
static void draw_baize(const Field *field) {
    const Vec2 spot = {280, middle.y};
    block(field, rect_at(36, 36, WIDTH - 72, HEIGHT - 72), 0.45);
    disc(field, spot, 124, 1);
    disc(field, spot, 120, 0.45);
    block(field, rect_at(spot.x, spot.y - 130, 130, 260), 0.45);
    block(field, rect_at(spot.x - 2, 36, 4, HEIGHT - 72), 1);
    for (int i = 1; i < 8; i++) {
        for (int side = 0; side < 2; side++) {
            diamond(field, (Vec2){WIDTH * i / 8.0, side ? HEIGHT - 18 : 18}, (Vec2){7, 11}, 1);
            if (i < 4) {
                diamond(field, (Vec2){side ? WIDTH - 18 : 18, HEIGHT * i / 4.0}, (Vec2){11, 7}, 1);
            }
        }
    }
}

static void draw_planet(const Field *field) {
    const Vec2 centre = {1010, 720};
    draw_stars(field);
    disc(field, centre, 470, 0.2);
    disc(field, centre, 440, 1);
    for (int i = 1; i <= 3; i++) { // the night side
        disc(field, vec2_step(centre, (Vec2){17, 20}, i * i), 440 - 12 * i * i, 1 - 0.27 * i);
    }
    disc(field, (Vec2){190, 120}, 150, 0.5); // a moon
    disc(field, (Vec2){222, 146}, 140, 0);
}

// A rose window between two lancets.
static void draw_rose(const Field *field) {
    disc(field, middle, 318, 0.25);
    for (int i = 0; i < 12; i++) {
        petal(field, from_middle(30 * i, 110), from_middle(30 * i, 310), 84, 0.75);
        petal(field, from_middle(30 * i + 15, 20), from_middle(30 * i + 15, 170), 36, 1);
        petal(field, from_middle(30 * i + 15, 236), from_middle(30 * i + 15, 312), 36, 0.55);
    }
    for (int side = -1; side <= 1; side += 2) {
        const double x = middle.x + 510 * side;
        petal(field, (Vec2){x, 110}, (Vec2){x, 430}, 120, 0.5);
        block(field, rect_at(x - 60, 270, 120, 300), 0.5);
        block(field, rect_at(x - 3, 110, 6, 460), 0);
        for (int bar = 0; bar < 4; bar++) {
            block(field, rect_at(x - 60, 210 + 90 * bar, 120, 6), 0);
        }
    }
}

static void draw_rays(const Field *field) {
    for (int i = 0; i < 18; i++) {
        wedge(field, 20 * i, 10, 760, 0.6);
    }
    for (int i = 0; i < 18; i++) {
        wedge(field, 20 * i, 10, 230, 1);
    }
}

static void draw_hills(const Field *field) {
    disc(field, (Vec2){middle.x, 330}, 230, 0.18);
    disc(field, (Vec2){middle.x, 330}, 170, 0.36);
    swell(field, 350, 40, 1.5, 170, 0.55);
    swell(field, 460, 46, 1.1, 20, 0.78);
    swell(field, 580, 40, 0.9, 200, 1);
}

// Sheets of water, with ripples that slide down them.
static void draw_curtain(const Field *field) {
    enum { SHEETS = 32 };
    const double width = (double)WIDTH / SHEETS;
    Random random = {6};
    for (int i = 0; i < SHEETS; i++) {
        const double strength =
            random_between(&random, 0.2, 0.7) * sin(TRIG_PI * (i + 0.5) / SHEETS);
        const double fallen = random_between(&random, 0, 1000) +
                              random_between(&random, 30, 60) * session_time(field->session);
        const Vec2 tip = {(i + 0.5) * width, fmod(fallen, HEIGHT + 320)};
        block(field, rect_at(i * width, 0, width + 1, HEIGHT), strength);
        diamond(field, (Vec2){tip.x, tip.y - 160}, (Vec2){7, 160}, strength + 0.3);
    }
    swell(field, 610, 9, 5, 0, 0.75);
    swell(field, 644, 8, 4, 100, 1);
}

// The tracks of a printed circuit, which run in from each side.
static void draw_circuit(const Field *field) {
    Random random = {3};
    for (int i = 0; i < 32; i++) {
        const double way = i % 2 ? -1 : 1;
        const Vec2 start = {middle.x - way * middle.x, 40 + 40 * floor(i / 2.0)};
        const double slant = start.y < middle.y ? 60 : -60;
        const Vec2 bend = {start.x + way * (60 + 0.9 * fabs(start.y - middle.y)), start.y};
        const Vec2 level = {bend.x + way * 60, bend.y - slant};
        const double room = fabs(middle.x - level.x) - 20;
        const Vec2 end = {level.x + way * room * random_between(&random, 0.4, 1), level.y};
        band(field, start, bend, 7, 0.9);
        band(field, bend, level, 7, 0.9);
        band(field, level, end, 7, 0.9);
        disc(field, end, 10, 0.9);
        disc(field, end, 4, 0);
    }
}

static void draw_iris(const Field *field) {
    petal(field, (Vec2){90, middle.y}, (Vec2){WIDTH - 90, middle.y}, 560, 0.4);
    disc(field, middle, WELL_REACH, 0.65);
    for (int i = 0; i < 40; i++) {
        wedge(field, 9 * i, 4, WELL_REACH - (i % 2 ? 60 : 16), 1);
    }
    disc(field, middle, 96, 0);
}

// Brickwork, lit from below.
static void draw_furnace(const Field *field) {
    enum { COURSE = 40, BRICK = 128, MORTAR = 5 };
    Random random = {9};
    for (int row = 0; row < HEIGHT / COURSE; row++) {
        for (int x = row % 2 * -BRICK / 2; x < WIDTH; x += BRICK) {
            const Rect brick = rect_at(x, row * COURSE, BRICK - MORTAR, COURSE - MORTAR);
            const double heat =
                1 - vec2_distance(rect_centre(brick), (Vec2){middle.x, HEIGHT}) / 900;
            block(field, brick, real_max(heat, 0.1) * random_between(&random, 0.7, 1));
        }
    }
}

static void draw_harlequin(const Field *field) {
    const Vec2 half = {64, 85};
    for (int row = 0; row <= 4; row++) {
        for (int column = 0; column <= 10; column++) {
            const Vec2 at = {2 * half.x * column, 2 * half.y * row};
            diamond(field, at, half, 1 - vec2_distance(at, middle) / 900);
        }
    }
}

void backdrop_draw(const Field *field) {
    static void (*const painters[BACKDROPS])(const Field *) = {
        [BACKDROP_NONE] = draw_stars,         [BACKDROP_BAIZE] = draw_baize,
        [BACKDROP_PLANET] = draw_planet,      [BACKDROP_ROSE] = draw_rose,
        [BACKDROP_RAYS] = draw_rays,          [BACKDROP_HILLS] = draw_hills,
        [BACKDROP_CURTAIN] = draw_curtain,    [BACKDROP_CIRCUIT] = draw_circuit,
        [BACKDROP_IRIS] = draw_iris,          [BACKDROP_FURNACE] = draw_furnace,
        [BACKDROP_HARLEQUIN] = draw_harlequin};
    const Backdrop backdrop = field->session->sim.game->sector.style.backdrop;
    const Rect arena = arena_rect(&field->arena);
    if (backdrop == BACKDROP_NONE) {
        draw_clip(field->list, field->camera.window);
    } else {
        draw_clip(field->list,
                  rect_intersection(camera_rect(&field->camera, arena), field->camera.window));
        block(field, arena, 0);
    }
    painters[backdrop](field);
}
