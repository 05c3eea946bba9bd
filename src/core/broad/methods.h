// The registry of built-in broad phases.
#pragma once

#include "core/broad/broad.h"

// Fails unless a method of the user's has all that it needs.
bool broad_method_check(const BroadMethod *method, Error *error);

// The default comes first. NULL after the last.
const BroadMethod *broad_method_at(size_t index);
