// A jam is a lack of room. A ball that exactly fits a channel cannot leave one wall without
// entering the other, so it would bounce between them for ever in no time. Contacts like those,
// which no motion can open, are *locked*: they act as joints, and the bodies keep the motion that
// is left (Vouga, Smith, Kaufman, Tamstorf and Grinspun, "All's Well That Ends Well", 2017).
#pragma once

#include "core/step/stepper.h"

// Looks for more locked contacts in the cluster, and returns whether it found any.
bool jam_find_locks(Stepper *stepper);

// Takes from each member the motion that the locked contacts forbid. It is kept in `held_back`,
// unless those contacts would have soaked it up.
void jam_hold_back(Stepper *stepper);

// What is held back should neither add to the energy of the rest nor take from it, but a solve that
// was cut short can leave it doing so. This scales it until the energy is right.
void jam_balance_energy(Cluster *cluster);
