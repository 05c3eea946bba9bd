// What a link says of a workspace: where its scene came from, and how it is being looked at.
#pragma once

#include "app/shell/address.h"
#include "session/session.h"
#include "view/lab/overlays.h"

// Encoded, a scene is at most three times as long, which leaves room for the rest of an address.
enum { LINK_LONGEST_SCENE = 8000 };

typedef struct Look {
    OverlaySet overlays;
    carom_Options options;
    double hz;
} Look;

typedef struct Origin {
    uint64_t seed; // of a game
    Phrase name;   // of a scene
    bool builtin;
    char text[LINK_LONGEST_SCENE + 1]; // of any other scene, if it fits
    Look look;                         // before any link had its say
} Origin;

// Changes whatever the address mentions.
bool link_read_look(Look *look, const Address *address, Error *error);

// Writes whatever differs from the usual.
void link_write_look(Bytes *link, Look look, Look usual);

// Does nothing to a text that does not fit.
void link_keep_text(Origin *origin, Text text);

// Makes the scene as it is now the origin, if that fits.
void link_keep_scene(Origin *origin, const carom_Scene *scene);
