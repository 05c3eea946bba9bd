// A kinematic body that pins others against something fixed leaves their contacts no solution. The
// solver's impulses then grow without end, and that is how a crush is known.
#pragma once

#include "core/step/island.h"

// Whether the rows' impulses show that the bodies cannot get out of the pushers' way.
bool crush_is_shown(const Island *island);

// Puts the impulses that showed the last tick's crush in the rows, if there was one.
bool crush_recall(const Island *island);

// Makes the kinematic bodies that are to blame wait, and lists their crushes.
void crush_stop_pushers(const Island *island);

// Forgets a crush that no kinematic body is waiting behind.
void crush_forget_if_over(const Island *island);
