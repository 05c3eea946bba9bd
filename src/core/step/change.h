// Adding, replacing and removing bodies, at any instant. The definitions must be legal.
#pragma once

#include "core/step/stepper.h"

// These two are false, and change nothing, if memory ran out.
bool change_add(Stepper *stepper, const carom_Body *def);
bool change_replace(Stepper *stepper, Body *body, const carom_Body *def);

void change_remove(Stepper *stepper, Body *body);
