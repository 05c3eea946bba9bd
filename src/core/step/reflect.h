// Resolves all the contacts of an instant together, by generalized reflections (Smith, Kaufman,
// Vouga, Tamstorf and Grinspun, "Reflections on Simultaneous Impact", 2012).
//
// 1. Take the contacts that are closing.
// 2. Find the least impulses, none of them pulling, that stop them all at once. Apply twice that.
// 3. That may set others closing. Repeat until none is.
//
// Nothing in that depends on ids, so a symmetric scene stays symmetric. With one contact it is the
// usual formula, and in a cradle each round passes the blow on by one ball.
#pragma once

#include "core/step/stepper.h"

// Starts from the cluster's pending members. False if the rounds would not end, which leaves
// some contacts closing: that is a collapse, for collapse.h to finish.
bool reflect_cluster(Stepper *stepper);
