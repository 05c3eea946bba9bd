// The broad phases that the program offers: those that are built in, and then the plugins'.
//
// A method keeps its address for as long as the program runs, even when its plugin is loaded again.
// Only the main thread changes the list, between frames.
#pragma once

#include <carom/debug.h>

enum { METHODS_MOST = 255 };

size_t methods_count(void);

// The default comes first. NULL after the last.
const carom_BroadMethod *methods_at(size_t index);

bool methods_is_plugin(const carom_BroadMethod *method);

// Copies a plugin's method over the one at this index, or adds it if that is methods_count().
void methods_set(size_t index, const carom_BroadMethod *method);

// Goes up whenever a method is set. What was measured before then may no longer hold.
unsigned methods_revision(void);
