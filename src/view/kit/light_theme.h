// The light theme, for slides and print. Views know only the dark one: this recolours what they
// have drawn, so that each colour keeps its hue and stands out from white as it did from black.
#pragma once

#include "render/draw.h"

// Keeps the opacity.
Color light_theme_color(Color dark);

// Recolours a finished picture, and leaves it a negative, so that its lines darken the page.
void light_theme_apply(DrawList *list);

// Relative luminance, plus the glare that WCAG allows for. A contrast is the ratio of two of these.
double color_brightness(Color color);
