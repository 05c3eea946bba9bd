// The moments of a game that are worth going back to.
#pragma once

#include "game/game.h"

enum { BOOKMARK_LEAST_LINKS = 2 }; // a chain of one is an everyday thing

typedef enum BookmarkKind { BOOKMARK_SECTOR, BOOKMARK_CHAIN, BOOKMARK_DEATH } BookmarkKind;

typedef struct Bookmark {
    BookmarkKind kind;
    uint64_t tick; // the game's count then; for a chain, at its ram or shot
    int links;     // of a chain
    int64_t points;

    // When it became known, which for a chain is at its end.
    uint64_t noted;
    int sector;
} Bookmark;

typedef ARRAY(Bookmark) Bookmarks;

// Adds those of the game's latest tick, in place of any from that tick on.
void bookmarks_note(Bookmarks *bookmarks, const Game *game);

// A new list, in order of tick, for a game that stops here. It has the chains that are still live.
Bookmarks bookmarks_finish(const Bookmarks *noted, const Game *game);

// The tick in which the sector of this one began.
uint64_t bookmarks_sector_start(const Bookmarks *noted, uint64_t tick);
