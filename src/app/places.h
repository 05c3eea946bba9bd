// The places that a link can lead to.
#pragma once

#include "app/shell/address.h"
#include "app/shell/shell.h"

// Whether this is the word for one, in any letter case.
bool places_has(Text place);

// Goes there. On failure, whatever was open stays open.
bool places_follow(Shell *shell, Text link, Error *error);

// The browser's Back. In a dialog or a running game it acts as Esc, and returns true. Anywhere else
// it returns false, and the link before should be followed.
bool places_escape(Shell *shell);

// Whether two links belong to one entry in the browser's history. Going somewhere else or turning a
// page makes a new entry, and looking at something differently does not.
bool places_share_entry(Text link, Text other);

// Replaces `link` with one to what is open. It stays the same while a game or a scene runs on.
void places_locate(const Shell *shell, Bytes *link);

// The same, for someone else to follow: a scene that has been edited is given as it is now.
// Fails if the scene does not fit in a link.
bool places_share(const Shell *shell, Bytes *link, Error *error);
