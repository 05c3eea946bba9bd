// Lines and shapes. What is out of sight is left out, and a crowd shares a few paths.
//
// Lines are ordinary strokes, since few programs that show slides can blend them as light.

#include "render/cut.h"
#include "render/falloff.h"
#include "render/svg_writer.h"

// XML parsers refuse a very long attribute.
enum { MOST_IN_A_PATH = 4096 };

// More dots than this are a swarm, whose order does not matter and whose colours are rounded.
enum { SWARM = 2000 };
#define SWARM_COLOR_BITS 0xFFF8F8F8U
#define LEAST_DOT_RADIUS 0.6 // the painter gives any dot a whole pixel

static void write_point(const SvgWriter *svg, char command, Vec2 point) {
    fprintf(svg->file, "%c%.9g %.9g", command, svg_round(point.x), svg_round(point.y));
}

static Vec2 point_of(const SvgWriter *svg, const Mark *mark, size_t index) {
    return viewport_to_pixel(svg->viewport, svg->list->points.items[mark->first + index]);
}

static bool is_in_sight(const SvgWriter *svg, const Mark *mark, double reach) {
    Rect box = RECT_EMPTY;
    for (size_t i = 0; i < mark->count; i++) {
        box = rect_include(box, point_of(svg, mark, i));
    }
    return rect_overlaps(rect_grow(box, reach), svg->clip);
}

// Opens a group, and the one element in it. A glow is that again, wider and fainter, beneath it.
static void open_stroke(SvgWriter *svg, const char *element, Pen pen) {
    static const struct { double reach, opacity; } halos[] = {{0.7, 0.08}, {0.42, 0.2}};
    fputs("<g", svg->file);
    svg_color(svg, "stroke", color_fade(pen.color | COLOR_OPAQUE, falloff_opacity(pen)));
    svg_number(svg, "stroke-width", real_max(pen.width, 1));
    fputc('>', svg->file);
    svg->ids++;
    for (size_t i = 0; i < COUNT_OF(halos) && pen.glow > 0; i++) {
        fprintf(svg->file, "<use xlink:href=\"#mark%u\"", svg->ids);
        svg_number(svg, "stroke-width", 2 * halos[i].reach * falloff_of(pen).reach);
        svg_number(svg, "stroke-opacity", halos[i].opacity * falloff_opacity(pen));
        fputs("/>", svg->file);
    }
    fprintf(svg->file, "<%s id=\"mark%u\"", element, svg->ids);
}

static void write_polyline(const SvgWriter *svg, const Mark *mark, Rect within) {
    bool joined = false;
    for (size_t i = 1; i < mark->count; i++) {
        Vec2 from = point_of(svg, mark, i - 1);
        Vec2 to = point_of(svg, mark, i);
        const bool ends_within = rect_contains(within, to);
        if (cut_segment(within, &from, &to)) {
            if (!joined) {
                write_point(svg, 'M', from);
            }
            write_point(svg, 'L', to);
        }
        joined = ends_within;
    }
}

// Within one path, faint lines that cross stay faint, as they do on the screen.
size_t svg_lines(SvgWriter *svg, const Mark *marks, size_t count) {
    const Pen pen = viewport_pen(svg->viewport, marks->pen);
    const double reach = falloff_of(pen).reach;
    if (!is_in_sight(svg, marks, reach)) {
        return 1;
    }
    open_stroke(svg, "path", pen);
    fputs(" d=\"", svg->file);
    size_t taken = 0;
    while (taken < count && taken < MOST_IN_A_PATH && marks[taken].kind == MARK_LINES &&
           pen_is_same(marks[taken].pen, marks->pen)) {
        write_polyline(svg, &marks[taken++], rect_grow(svg->clip, reach));
    }
    fputs("\"/></g>\n", svg->file);
    return taken;
}

static bool circle_is_in_sight(const SvgWriter *svg, Vec2 centre, double radius) {
    return vec2_distance(rect_clamp(svg->clip, centre), centre) < radius;
}

static void write_circle(const SvgWriter *svg, Vec2 centre, double radius) {
    svg_number(svg, "cx", centre.x);
    svg_number(svg, "cy", centre.y);
    svg_number(svg, "r", real_max(radius, 0));
}

void svg_ring(SvgWriter *svg, const Mark *mark) {
    const Pen pen = viewport_pen(svg->viewport, mark->pen);
    const Vec2 centre = viewport_to_pixel(svg->viewport, mark->at);
    const double radius = mark->radius * svg->viewport->scale;
    if (circle_is_in_sight(svg, centre, radius + falloff_of(pen).reach)) {
        open_stroke(svg, "circle", pen);
        write_circle(svg, centre, radius);
        fputs("/></g>\n", svg->file);
    }
}

static void close_fill(const SvgWriter *svg, Color color) {
    svg_color(svg, "fill", color);
    fputs("/>\n", svg->file);
}

void svg_disc(const SvgWriter *svg, Vec2 centre, double radius, Color color) {
    if (circle_is_in_sight(svg, centre, radius)) {
        fputs("<circle", svg->file);
        write_circle(svg, centre, radius);
        close_fill(svg, color);
    }
}

// On the page. It covers whole pixels, so that no seam shows between neighbours.
void svg_rect(const SvgWriter *svg, Rect rect, Color color) {
    const Rect box = viewport_clip(svg->viewport, rect);
    if (box.min.x < box.max.x && box.min.y < box.max.y && rect_overlaps(box, svg->clip)) {
        fputs("<rect", svg->file);
        svg_box(svg, box);
        close_fill(svg, color);
    }
}

void svg_polygon(const SvgWriter *svg, const Mark *mark) {
    if (is_in_sight(svg, mark, 0)) {
        fputs("<path d=\"", svg->file);
        for (size_t i = 0; i < mark->count; i++) {
            write_point(svg, i ? 'L' : 'M', point_of(svg, mark, i));
        }
        fputs("z\"", svg->file);
        close_fill(svg, mark->pen.color);
    }
}

static int compare_looks(const void *one, const void *other) {
    const Dot *a = one;
    const Dot *b = other;
    return a->color != b->color ? (a->color > b->color) - (a->color < b->color)
                                : (a->radius > b->radius) - (a->radius < b->radius);
}

// Each dot is a stroke of almost no length, with round ends. Takes those that look like the first.
static size_t write_like_dots(const SvgWriter *svg, const Dot *dots, size_t count) {
    fputs("<path", svg->file);
    svg_color(svg, "stroke", dots->color);
    svg_number(svg, "stroke-width", 2.0 * dots->radius);
    fputs(" d=\"", svg->file);
    size_t taken = 0;
    for (; taken < count && taken < MOST_IN_A_PATH && !compare_looks(dots, &dots[taken]); taken++) {
        fprintf(svg->file, "M%.1f %.1fh.1", dots[taken].x, dots[taken].y);
    }
    fputs("\"/>\n", svg->file);
    return taken;
}

static void write_swarm(const SvgWriter *svg, Dot *dots, size_t count) {
    for (Dot *dot = dots; dot < dots + count; dot++) {
        dot->color &= SWARM_COLOR_BITS;
        dot->radius = roundf(10 * dot->radius) / 10;
    }
    qsort(dots, count, sizeof *dots, compare_looks);
    for (size_t i = 0; i < count;) {
        i += write_like_dots(svg, dots + i, count - i);
    }
}

void svg_dots(const SvgWriter *svg, const Dot *dots, size_t count) {
    ARRAY(Dot) seen = {0};
    for (const Dot *dot = dots; dot < dots + count; dot++) {
        const Vec2 centre = viewport_to_pixel(svg->viewport, (Vec2){dot->x, dot->y});
        const double radius = real_max(dot->radius * svg->viewport->scale, LEAST_DOT_RADIUS);
        if (color_opacity(dot->color) > 0 && circle_is_in_sight(svg, centre, radius)) {
            array_push(&seen, dot_at(centre, radius, dot->color));
        }
    }
    if (seen.count > SWARM) {
        write_swarm(svg, seen.items, seen.count);
    } else {
        ARRAY_EACH (const Dot, dot, &seen) {
            svg_disc(svg, (Vec2){dot->x, dot->y}, dot->radius, dot->color);
        }
    }
    array_free(&seen);
}
