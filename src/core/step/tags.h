// The tags of bodies that are gone. A tick's reports name bodies by id, and its user may ask for
// their tags until the next tick begins.
#pragma once

#include "core/step/stepper.h"

// Use this in place of storage_compact, except as a tick begins. It first keeps the tag of each
// removed body that a report names.
bool tags_compact(Stepper *stepper);

// False if there is no such body, and no report names one.
bool tags_find(const Stepper *stepper, uint32_t id, uint32_t *tag);
