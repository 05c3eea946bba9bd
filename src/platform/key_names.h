// What to call a key, on any keyboard layout.
#pragma once

#include "platform/input.h"

// The character that a US keyboard prints on the key; 0 for a key that has a name instead.
char key_us_character(Button key);

// For a key that has a US character. `printed` is what the user's layout has there, or 0 if that is
// not known. A script that the fonts lack gets the US character, which such keyboards also bear.
Phrase key_name(Button key, uint32_t printed);
