// The storm's sea and its lightning. In any other game these draw nothing.
#pragma once

#include "view/kit/field.h"

void weather_draw_sea(const Field *field);
void weather_draw_lightning(const Field *field, bool flashes);
