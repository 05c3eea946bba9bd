#include "session/bookmarks.h"

static void add(Bookmarks *bookmarks, const Game *game, Bookmark bookmark) {
    bookmark.noted = game->ticks;
    bookmark.sector = game->sector.number;
    array_push(bookmarks, bookmark);
}

static void add_chain(Bookmarks *bookmarks, const Game *game, const Chain *chain) {
    if (chain->links >= BOOKMARK_LEAST_LINKS) {
        add(bookmarks, game,
            (Bookmark){.kind = BOOKMARK_CHAIN,
                       .tick = chain->began,
                       .links = chain->links,
                       .points = chain->points});
    }
}

void bookmarks_note(Bookmarks *bookmarks, const Game *game) {
    while (bookmarks->count && bookmarks->items[bookmarks->count - 1].noted >= game->ticks) {
        bookmarks->count--;
    }
    if (!bookmarks->count || bookmarks->items[bookmarks->count - 1].sector != game->sector.number) {
        add(bookmarks, game, (Bookmark){.kind = BOOKMARK_SECTOR, .tick = game->ticks});
    }
    ARRAY_EACH (const GameEvent, event, &game->events) {
        if (event->what == HAPPENED_CHAIN_END) {
            add_chain(bookmarks, game, &event->chain);
        } else if (event->what == HAPPENED_DEATH) {
            add(bookmarks, game, (Bookmark){.kind = BOOKMARK_DEATH, .tick = game->ticks});
        }
    }
}

static int by_tick(const void *first, const void *second) {
    const Bookmark *a = first;
    const Bookmark *b = second;
    return a->tick == b->tick ? (int)a->kind - (int)b->kind : a->tick < b->tick ? -1 : 1;
}

Bookmarks bookmarks_finish(const Bookmarks *noted, const Game *game) {
    Bookmarks all = {0};
    array_copy(&all, noted);
    bookmarks_note(&all, game);
    for (int i = 0; i < MOST_OPEN_CHAINS; i++) {
        add_chain(&all, game, &game->stats.open[i]);
    }
    qsort(all.items, all.count, sizeof *all.items, by_tick);
    return all;
}

uint64_t bookmarks_sector_start(const Bookmarks *noted, uint64_t tick) {
    uint64_t start = 0;
    ARRAY_EACH (const Bookmark, bookmark, noted) {
        if (bookmark->kind == BOOKMARK_SECTOR && bookmark->tick <= tick) {
            start = bookmark->tick;
        }
    }
    return start;
}
