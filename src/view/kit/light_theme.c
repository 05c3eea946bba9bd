#include "view/kit/light_theme.h"

#include "view/kit/palette.h"

// Contrasts with the page. Up to the first, a colour is a surface; from the second, it is ink.
#define SURFACE_CONTRAST 2.6
#define INK_CONTRAST 4.5

// What the faintest ink gets on white, so that it can still be read on a button.
#define LEAST_INK 5.0

// Ink needs more colour in it on white than on black for its hue to show.
#define INK_SATURATION 1.7

// Dark orange and dark yellow would be one brown, so hues lean towards their strongest channel.
#define HUE_SPREAD 1.6

enum { CHANNELS = 3, HALVINGS = 10, CACHE_BITS = 12 };

// Red, green and blue, from 0 to 1.
typedef struct Rgb {
    double channels[CHANNELS];
} Rgb;

static Rgb rgb_of(Color color) {
    return (Rgb){
        {(color >> 16U & 0xFFU) / 255.0, (color >> 8U & 0xFFU) / 255.0, (color & 0xFFU) / 255.0}};
}

static Color color_of(Rgb rgb) {
    Color color = 0;
    for (int i = 0; i < CHANNELS; i++) {
        color = color << 8U | (Color)lround(255 * rgb.channels[i]);
    }
    return color;
}

double color_brightness(Color color) {
    const Rgb rgb = rgb_of(color);
    static const double weights[CHANNELS] = {0.2126, 0.7152, 0.0722};
    double sum = 0.05;
    for (int i = 0; i < CHANNELS; i++) {
        const double value = rgb.channels[i];
        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

// The colour with its grey taken out, so that its least channel is 0.
static Rgb hue_of(Rgb rgb) {
    const double grey = real_min(rgb.channels[0], real_min(rgb.channels[1], rgb.channels[2]));
    return (Rgb){{rgb.channels[0] - grey, rgb.channels[1] - grey, rgb.channels[2] - grey}};
}

static double chroma_of(Rgb hue) {
    return real_max(hue.channels[0], real_max(hue.channels[1], hue.channels[2]));
}

// From black at 0 to white at 1, with as much of the chroma as that lightness has room for.
static Color shade_of(Rgb hue, double chroma, double lightness) {
    chroma = real_min(chroma, 1 - fabs(2 * lightness - 1));
    const double most = chroma_of(hue);
    for (int i = 0; i < CHANNELS; i++) {
        const double share = most > 0 ? pow(hue.channels[i] / most, HUE_SPREAD) : 0;
        hue.channels[i] = lightness - chroma / 2 + chroma * share;
    }
    return color_of(hue);
}

// The same contrast would make yellow as dark as text, and panels a heavy grey. So surfaces get
// less, and so does ink the more vivid it is. Of two shades of a hue, the stronger stays so.
static double contrast_on_white(double on_black, double chroma) {
    const double surface = pow(real_min(on_black, SURFACE_CONTRAST), 0.5);
    if (on_black < INK_CONTRAST) {
        const double share = (on_black - SURFACE_CONTRAST) / (INK_CONTRAST - SURFACE_CONTRAST);
        return surface * pow(LEAST_INK / surface, real_max(share, 0));
    }
    return LEAST_INK * pow(on_black / INK_CONTRAST, real_clamp(1 - 2 * chroma, 0.2, 1));
}

Color light_theme_color(Color dark) {
    const Rgb hue = hue_of(rgb_of(dark));
    const double on_black = real_max(color_brightness(dark) / color_brightness(COLOR_SPACE), 1);
    const double wanted =
        color_brightness(COLOR_WHITE) / contrast_on_white(on_black, chroma_of(hue));
    const double chroma = chroma_of(hue) * real_min(on_black / SURFACE_CONTRAST, INK_SATURATION);
    double low = 0;
    double high = 1;
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = (low + high) / 2;
        *(color_brightness(shade_of(hue, chroma, middle)) < wanted ? &low : &high) = middle;
    }
    return (dark & COLOR_OPAQUE) | shade_of(hue, chroma, high);
}

// A swarm has a great many dots, but few colours.
typedef struct Cache {
    Color dark[1U << CACHE_BITS]; // opaque, or 0 in an empty slot
    Color negative[1U << CACHE_BITS];
} Cache;

static void recolor(Cache *cache, Color *color) {
    const Color dark = *color | COLOR_OPAQUE;
    const uint32_t slot = dark * 0x9E3779B1U >> (32U - CACHE_BITS);
    if (cache->dark[slot] != dark) {
        cache->dark[slot] = dark;
        cache->negative[slot] = color_invert(light_theme_color(dark)) & ~COLOR_OPAQUE;
    }
    *color = (*color & COLOR_OPAQUE) | cache->negative[slot];
}

void light_theme_apply(DrawList *list) {
    Cache cache = {0};
    list->negative = true;
    recolor(&cache, &list->background);
    ARRAY_EACH (Mark, mark, &list->marks) {
        if (mark->kind == MARK_TEXT) {
            recolor(&cache, &mark->style.color);
        } else {
            recolor(&cache, &mark->pen.color);
            mark->pen.glow = 0; // a glow looks like a smudge on white
        }
    }
    ARRAY_EACH (Dot, dot, &list->dots) {
        if ((dot->color | COLOR_OPAQUE) == COLOR_STAR) {
            dot->color = 0; // stars look like dirt on white
        } else if (dot->color < COLOR_OPAQUE) {
            dot->color = color_fade(dot->color, 0.7); // and so would dust, at full strength
        }
        recolor(&cache, &dot->color);
    }
}
