// The places that a link can lead to.
#pragma once

#include "app/shell/address.h"
#include "app/shell/shell.h"

// Goes there. On failure, whatever was open stays open.
bool places_follow(Shell *shell, Text link, Error *error);

// Replaces `link` with one to what is open. It stays the same while a game or a scene runs on.
void places_locate(const Shell *shell, Bytes *link);

// The same, for someone else to follow: a scene that has been edited is given as it is now.
// Fails if the scene does not fit in a link.
bool places_share(const Shell *shell, Bytes *link, Error *error);
