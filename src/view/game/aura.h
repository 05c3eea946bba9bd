// Marks round a body that say what the rules are doing to it: a fuse, a stroke's time, an upgrade.
#pragma once

#include "view/kit/field.h"

void aura_draw(const Field *field, const Entity *entity, const Mover *mover);
