// What a link says of a workspace: where its scene came from, and its view options.
#pragma once

#include "app/shell/address.h"
#include "view/lab/view_options.h"

typedef struct Origin {
    uint64_t seed;    // of a game
    ViewOptions view; // before any link had its say
} Origin;

// Reads whatever the address mentions.
bool link_read_view(ViewOptions *options, const Address *address, Error *error);

// Writes whatever differs from the usual.
void link_write_view(Bytes *link, ViewOptions options, ViewOptions usual);
