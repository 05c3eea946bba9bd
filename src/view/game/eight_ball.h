// How the boss looks.
#pragma once

#include "view/kit/field.h"

// With its armour round it, and the lane that it is about to lunge down.
void eight_ball_draw(const Field *field, const Entity *boss, const Mover *mover);
