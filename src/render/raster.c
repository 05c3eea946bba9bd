#include "render/raster.h"

#include "render/cut.h"
#include "render/falloff.h"

#define LARGEST_SPLAT 1.3 // the radius of a dot, in pixels

enum { MOST_CROSSINGS = 256 };

// Whole pixels, from `first` up to but not including `end`.
typedef struct Span {
    int first, end;
} Span;

// The pixels whose centres lie between two coordinates, and inside the clip.
static Span span_of(double from, double to, double clip_min, double clip_max) {
    return (Span){(int)real_clamp(from + 0.5, clip_min, clip_max),
                  (int)real_clamp(to + 0.5, clip_min, clip_max)};
}

static Span rows_of(const Raster *raster, double from, double to) {
    return span_of(from, to, raster->clip.min.y, raster->clip.max.y);
}

static Span columns_of(const Raster *raster, double from, double to) {
    return span_of(from, to, raster->clip.min.x, raster->clip.max.x);
}

static Color *row_at(const Raster *raster, int y) {
    return raster->pixels + (ptrdiff_t)y * raster->width;
}

static inline Color lighten(Color pixel, Color color, float strength) {
    const Color light = color_blend(0, color, (uint32_t)(int)(256 * strength));
    Color result = COLOR_OPAQUE;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        const int old = (int)(pixel & 0xFFU << shift);
        const int fresh = (int)(light & 0xFFU << shift);
        result |= (Color)(old > fresh ? old : fresh);
    }
    return result;
}

static inline Color cover(Color pixel, Color color, float strength) {
    return color_blend(pixel, color, (uint32_t)(int)(256 * strength)) | COLOR_OPAQUE;
}

static inline Color shade(Color pixel, Pen pen, const Falloff *falloff, float distance) {
    return lighten(pixel, pen.color, falloff_opacity(pen) * falloff_at(falloff, distance));
}

void raster_line(const Raster *raster, Vec2 from, Vec2 to, Pen pen) {
    const Falloff falloff = falloff_of(pen);
    if (!cut_segment(rect_grow(raster->clip, falloff.reach), &from, &to)) {
        return;
    }
    const Rect box = rect_grow(rect_include((Rect){from, from}, to), falloff.reach);
    const Vec2 way = vec2_unit(vec2_sub(to, from));
    const float way_x = (float)way.x;
    const float way_y = (float)way.y;
    const float half = (float)vec2_distance(from, to) / 2;
    const Vec2 middle = vec2_lerp(from, to, 0.5);
    const bool level = fabs(way.y) < 1e-6;
    const double slope = level ? 0 : way.x / way.y;
    const double half_run = level ? INFINITY : falloff.reach / fabs(way.y);
    const Span rows = rows_of(raster, box.min.y, box.max.y);
    for (int y = rows.first; y < rows.end; y++) {
        const float dy = (float)(y + 0.5 - middle.y);
        const double centre = middle.x + dy * slope;
        const Span run = columns_of(raster, real_max(centre - half_run, box.min.x),
                                    real_min(centre + half_run, box.max.x));
        const float left = (float)(0.5 - middle.x);
        Color *row = row_at(raster, y);
        for (int x = run.first; x < run.end; x++) {
            const float dx = (float)x + left;
            const float beyond = positive_part(fabsf(dx * way_x + dy * way_y) - half);
            const float aside = dx * way_y - dy * way_x;
            row[x] = shade(row[x], pen, &falloff, sqrtf(beyond * beyond + aside * aside));
        }
    }
}

// A row crosses a circular band in two runs, with the hole between them.
static void band_runs(const Raster *raster, Vec2 centre, double dy, double inner, double outer,
                      Span runs[2]) {
    const double far = sqrt(real_max(outer * outer - dy * dy, 0));
    const double near = inner > fabs(dy) ? sqrt(inner * inner - dy * dy) : 0;
    runs[0] = columns_of(raster, centre.x - far, centre.x - near);
    runs[1] = columns_of(raster, centre.x + near, centre.x + far);
}

void raster_ring(const Raster *raster, Vec2 centre, double radius, Pen pen) {
    const Falloff falloff = falloff_of(pen);
    const double outer = radius + falloff.reach;
    const Span rows = rows_of(raster, centre.y - outer, centre.y + outer);
    for (int y = rows.first; y < rows.end; y++) {
        const double dy = y + 0.5 - centre.y; // a float would lose the edge of a huge ring
        Color *row = row_at(raster, y);
        Span runs[2];
        band_runs(raster, centre, dy, radius - falloff.reach, outer, runs);
        for (int side = 0; side < 2; side++) {
            for (int x = runs[side].first, end = runs[side].end; x < end; x++) {
                const double distance = vec2_length((Vec2){x + 0.5 - centre.x, dy});
                row[x] = shade(row[x], pen, &falloff, (float)fabs(distance - radius));
            }
        }
    }
}

static void fill_run(Color *row, Span run, Color color) {
    const float opacity = color_opacity(color);
    for (int x = run.first; x < run.end; x++) {
        row[x] = cover(row[x], color, opacity);
    }
}

void raster_disc(const Raster *raster, Vec2 centre, double radius, Color color) {
    const float opacity = color_opacity(color);
    const double outer = radius + 0.5;
    const Span rows = rows_of(raster, centre.y - outer, centre.y + outer);
    for (int y = rows.first; y < rows.end; y++) {
        const double dy = y + 0.5 - centre.y;
        Color *row = row_at(raster, y);
        Span rim[2];
        band_runs(raster, centre, dy, radius - 0.5, outer, rim);
        fill_run(row, (Span){rim[0].end, rim[1].first}, color);
        for (int side = 0; side < 2; side++) {
            for (int x = rim[side].first; x < rim[side].end; x++) {
                const double depth = outer - vec2_length((Vec2){x + 0.5 - centre.x, dy});
                row[x] = cover(row[x], color, opacity * unit_clamp((float)depth));
            }
        }
    }
}

// Shared between four pixels, so that it glides rather than hops.
static void splat(const Raster *raster, Vec2 centre, double radius, Color color) {
    const Vec2 corner = {centre.x - 0.5, centre.y - 0.5};
    const int x = (int)corner.x;
    const int y = (int)corner.y;
    const float right = (float)(corner.x - x);
    const float down = (float)(corner.y - y);
    const float ink = color_opacity(color) * (float)real_max(3.5 * radius * radius, 1.5);
    const float shares[4] = {(1 - right) * (1 - down), right * (1 - down), (1 - right) * down,
                             right * down};
    Color *upper = row_at(raster, y) + x;
    Color *lower = upper + raster->width;
    Color pixels[4] = {upper[0], upper[1], lower[0], lower[1]};
    for (int i = 0; i < 4; i++) {
        pixels[i] = cover(pixels[i], color, unit_clamp(ink * shares[i]));
    }
    memcpy(upper, pixels, 2 * sizeof(Color));
    memcpy(lower, pixels + 2, 2 * sizeof(Color));
}

void raster_dots(const Raster *raster, const Dot *dots, size_t count, Vec2 corner, double scale) {
    const Rect inside = rect_grow(raster->clip, -1);
    for (const Dot *dot = dots; dot < dots + count; dot++) {
        const Vec2 centre = vec2_step(corner, (Vec2){dot->x, dot->y}, scale);
        const double radius = dot->radius * scale;
        if (radius > LARGEST_SPLAT) {
            raster_disc(raster, centre, radius, dot->color);
        } else if (!rect_contains(inside, centre)) {
            continue;
        } else if (radius > RASTER_LARGEST_PIXEL || dot->color < COLOR_OPAQUE) {
            splat(raster, centre, radius, dot->color);
        } else {
            row_at(raster, (int)centre.y)[(int)centre.x] = dot->color;
        }
    }
}

void raster_rect(const Raster *raster, Rect rect, Color color) {
    const Span rows = rows_of(raster, rect.min.y, rect.max.y);
    const Span run = columns_of(raster, rect.min.x, rect.max.x);
    for (int y = rows.first; y < rows.end && run.first < run.end; y++) {
        // An opaque rectangle is the same in every row.
        if (color >= COLOR_OPAQUE && y > rows.first) {
            memcpy(row_at(raster, y) + run.first, row_at(raster, rows.first) + run.first,
                   (size_t)(run.end - run.first) * sizeof(Color));
        } else {
            fill_run(row_at(raster, y), run, color);
        }
    }
}

void raster_polygon(const Raster *raster, const Vec2 *points, size_t count, Color color) {
    Rect box = RECT_EMPTY;
    for (size_t i = 0; i < count; i++) {
        box = rect_include(box, points[i]);
    }
    const Span rows = rows_of(raster, box.min.y, box.max.y);
    for (int y = rows.first; y < rows.end; y++) {
        // Inside is between the first crossing and the second, the third and the fourth, and so on.
        double crossings[MOST_CROSSINGS];
        int found = 0;
        for (size_t i = 0, before = count - 1; i < count && found < MOST_CROSSINGS; before = i++) {
            const Vec2 a = points[before];
            const Vec2 b = points[i];
            if ((a.y > y + 0.5) != (b.y > y + 0.5)) {
                const double x = a.x + (b.x - a.x) * (y + 0.5 - a.y) / (b.y - a.y);
                int place = found++;
                for (; place > 0 && crossings[place - 1] > x; place--) {
                    crossings[place] = crossings[place - 1];
                }
                crossings[place] = x;
            }
        }
        for (int i = 0; i + 1 < found; i += 2) {
            fill_run(row_at(raster, y), columns_of(raster, crossings[i], crossings[i + 1]), color);
        }
    }
}

void raster_mask(const Raster *raster, const Mask *mask, int left, int top, Color color) {
    const float opacity = color_opacity(color) / 255;
    const Span rows = rows_of(raster, top, top + mask->height);
    const Span run = columns_of(raster, left, left + mask->width);
    for (int y = rows.first; y < rows.end; y++) {
        const uint8_t *coverage = mask->coverage + (ptrdiff_t)(y - top) * mask->width;
        Color *row = row_at(raster, y);
        for (int x = run.first; x < run.end; x++) {
            row[x] = cover(row[x], color, opacity * (float)coverage[x - left]);
        }
    }
}
