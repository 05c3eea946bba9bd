// What a link says of a workspace: where its scene came from, and how it is being looked at.
#pragma once

#include "app/shell/address.h"
#include "session/session.h"
#include "view/lab/overlays.h"

typedef struct Look {
    OverlaySet overlays;
    carom_Options options;
    double hz;
} Look;

typedef struct Origin {
    uint64_t seed; // of a game
    Look look;     // before any link had its say
} Origin;

// Changes whatever the address mentions.
bool link_read_look(Look *look, const Address *address, Error *error);

// Writes whatever differs from the usual.
void link_write_look(Bytes *link, Look look, Look usual);
