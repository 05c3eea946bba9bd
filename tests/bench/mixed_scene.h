// Ordinary scenes of under 2,000 bodies, each from a seed. They mix shapes, masses, restitution,
// gravity, sensors, filters and scenery, and run from sparse to packed.
#pragma once

#include <stdint.h>
#include <stdio.h>

void mixed_scene_write(uint64_t seed, FILE *file);
