// How a world is run and shown. The command line, links and a scene's setup all choose from the one
// table of these options, so each spells and limits them alike.
#pragma once

#include "system/methods.h"
#include "view/lab/overlays.h"

// In the order that a link lists them.
typedef enum ViewOption {
    VIEW_OVERLAY,
    VIEW_BROAD,
    VIEW_RESOLVE,
    VIEW_CELL,
    VIEW_HZ,
    VIEW_COLOUR,
    VIEW_SLOW,
    VIEW_OPTIONS,
} ViewOption;

// Zero means that no choice was made, except that `given` can make it one.
typedef struct ViewOptions {
    unsigned given; // a bit for each ViewOption that has been read
    OverlaySet overlays;
    const carom_BroadMethod *broad;
    carom_Resolver resolver;
    double cell_size, hz;
    Paint paint;
    int slowness; // steps of slow motion
} ViewOptions;

// The values that an option can take, ended by NULL.
typedef struct Choices {
    const char *names[METHODS_MOST + 1];
} Choices;

// Its key in a link and its flag. NULL if only a setup can choose it.
const char *view_option_key(ViewOption option);

// None, unless its value is one of a few names.
Choices view_option_choices(ViewOption option);

// The value of a key or a flag. Overlays are added to those that are on.
bool view_options_read(ViewOptions *options, ViewOption option, Text value, Error *error);

// One word of a setup, which is a value with no key.
bool view_options_read_word(ViewOptions *options, Text word, Error *error);

// What view_options_read takes. Empty if there is no choice to write.
Phrase view_options_write(const ViewOptions *options, ViewOption option);

// Copies those that `over` was given.
void view_options_apply(ViewOptions *options, const ViewOptions *over);

static inline carom_Options view_options_physics(const ViewOptions *options) {
    return (carom_Options){
        .broad = options->broad, .cell_size = options->cell_size, .resolver = options->resolver};
}

// Ticks a second.
double view_options_hz(const ViewOptions *options);
