// Point and overlap queries.
#pragma once

#include "core/query/nearby.h"

// Fills `hits` as carom_overlap describes.
void overlap_find(Queries *queries, const carom_Probe *probe, double margin);
