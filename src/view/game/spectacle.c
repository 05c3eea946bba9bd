#include "view/game/spectacle.h"

#include "view/game/praise.h"
#include "view/kit/palette.h"

enum { SUNBURST_GRADE = 3, RAYS = 14, SPARKS = 10, LONGEST_THREAD = 380 };

// In seconds.
#define TRACING 0.7 // from the first star to the last
#define FLARE 0.6   // of each
#define FADING 0.6

static double length_of(const Spectacle *spectacle) {
    return TRACING + FADING + 0.25 * spectacle->grade;
}

void spectacle_note_link(Spectacle *spectacle, const GameEvent *event) {
    if (event->chain.links) {
        spectacle->links[spectacle->link_count++ % COUNT_OF(spectacle->links)] =
            (Link){event->chain.began, event->point};
    }
}

void spectacle_begin(Spectacle *spectacle, const Chain *chain, Vec2 centre) {
    const size_t room = COUNT_OF(spectacle->links);
    const size_t count = spectacle->link_count;
    spectacle->star_count = 0;
    for (size_t i = count > room ? count - room : 0; i < count; i++) {
        const Link *link = &spectacle->links[i % room];
        if (link->chain == chain->began && spectacle->star_count < MOST_STARS) {
            spectacle->stars[spectacle->star_count++] = link->point;
        }
    }
    spectacle->grade = praise_grade(chain);
    spectacle->centre = centre;
    spectacle->age = 0;
}

void spectacle_age(Spectacle *spectacle, double seconds) {
    spectacle->age += seconds;
    if (spectacle->age > length_of(spectacle)) {
        spectacle->star_count = 0;
    }
}

static void draw_sunburst(const Spectacle *spectacle, const Field *field, double strength) {
    const Vec2 centre = camera_point(&field->camera, spectacle->centre);
    const double reach =
        real_min(3 * spectacle->age, 1) * field->arena.size.x * field->camera.scale;
    for (int i = 0; i < RAYS; i++) {
        const double angle = 360.0 * i / RAYS + 14 * spectacle->age;
        const Vec2 ray[] = {centre, vec2_step(centre, trig_heading(angle - 5), reach),
                            vec2_step(centre, trig_heading(angle + 5), reach)};
        draw_polygon(field->list, ray, COUNT_OF(ray), color_fade(COLOR_LIVE, strength));
    }
}

static void draw_star(DrawList *list, Vec2 centre, double radius, Color color) {
    Vec2 points[8];
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        points[i] =
            vec2_step(centre, trig_heading(45.0 * (double)i), i % 2 ? 0.24 * radius : radius);
    }
    draw_polygon(list, points, COUNT_OF(points), color);
}

// `spent` goes from 0 to 1.
static void draw_flare(DrawList *list, Vec2 centre, double reach, double spent, Color color) {
    const double out = 1 - (1 - spent) * (1 - spent);
    for (int i = 0; i < SPARKS; i++) {
        const Vec2 way = trig_heading(360.0 * i / SPARKS + centre.x);
        draw_line(list, vec2_step(centre, way, reach * out * (0.5 + 0.5 * spent)),
                  vec2_step(centre, way, reach * out), (Pen){color_fade(color, 1 - spent), 2, 4});
    }
}

// Each star is joined to the nearest of those before it, or to itself if all are far away.
static Vec2 parent_of(const Spectacle *spectacle, int index) {
    const Vec2 star = spectacle->stars[index];
    Vec2 parent = star;
    double nearest = LONGEST_THREAD;
    for (const Vec2 *other = spectacle->stars; other < spectacle->stars + index; other++) {
        if (vec2_distance(*other, star) < nearest) {
            parent = *other;
            nearest = vec2_distance(*other, star);
        }
    }
    return parent;
}

void spectacle_draw(const Spectacle *spectacle, const Field *field, bool flashes) {
    static const Color colors[] = {COLOR_LIVE, COLOR_SHIP, COLOR_PICKUP, COLOR_WELL};
    const Camera *camera = &field->camera;
    const int grade = spectacle->grade;
    const double opacity = real_min((length_of(spectacle) - spectacle->age) / FADING, 1);
    if (spectacle->star_count && flashes && grade >= SUNBURST_GRADE) {
        draw_sunburst(spectacle, field, 0.03 * grade * opacity);
    }
    for (int i = 0; i < spectacle->star_count; i++) {
        const double lit = spectacle->age - TRACING * i / spectacle->star_count;
        if (lit < 0) {
            break;
        }
        const Vec2 at = camera_point(camera, spectacle->stars[i]);
        const double spent = flashes ? real_min(lit / FLARE, 1) : 1;
        draw_line(field->list, camera_point(camera, parent_of(spectacle, i)), at,
                  (Pen){color_fade(COLOR_LIVE, 0.6 * opacity), 1.2, 4});
        draw_star(field->list, at, (22 - 13 * sqrt(spent)) * camera->scale,
                  color_fade(COLOR_LIVE, (1 - 0.35 * spent) * opacity));
        if (spent < 1) {
            draw_flare(field->list, at, (30 + 16 * grade) * camera->scale, spent,
                       colors[i % grade]);
        }
    }
}
