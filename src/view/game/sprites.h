// How the things in a game look.
#pragma once

#include "view/kit/field.h"

// Ships and their shots have the colour of their player.
Color sprites_color(Kind kind, int player);
const char *sprites_kind_name(Kind kind);
const char *sprites_power_name(Power power);

// Without `flashes`, nothing blinks.
void sprites_draw(const Field *field, bool flashes);

// A pickup's sign, on the page.
void sprites_power_icon(DrawList *list, Power power, Vec2 centre, double radius);

// A small ship, on the page, for counting lives.
void sprites_ship_icon(DrawList *list, Vec2 centre, double size);

// The game's name, in strokes of light.
void sprites_logo(DrawList *list, Vec2 centre, double height);
