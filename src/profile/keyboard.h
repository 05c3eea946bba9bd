// Two players at one keyboard. Of each control's two keys, the one further left is the first
// player's, so there is no second table of keys to keep.
#pragma once

#include "profile/settings.h"

// The settings with each control's keys in the players' order. A control that has fewer than two
// borrows keys that nothing flies with, beginning near the arrows.
Settings keyboard_shared(const Settings *settings);

// Puts a key in place of one player's, and leaves the other's. It fails as settings_bind does.
bool keyboard_rebind(Settings *settings, Control control, int player, Button key);
