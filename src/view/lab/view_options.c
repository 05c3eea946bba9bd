#include "view/lab/view_options.h"

#include "base/number.h"
#include "system/scenes.h"

#include <assert.h>
#include <stddef.h>

typedef enum ValueType {
    TYPE_OVERLAYS,
    TYPE_BROAD,
    TYPE_ENUM,
    TYPE_REAL,
    TYPE_WHOLE,
    TYPE_COUNT
} ValueType;

typedef struct Row {
    const char *key;
    ValueType type;
    size_t offset, size;      // of its field
    const char *const *names; // of an enum's values, or of the word that is counted
    Range range;
} Row;

static const char *const paint_names[] = {"plain", "speed", "side", NULL};
static const char *const slow_names[] = {"slow", NULL};

#define FIELD(name, type) offsetof(ViewOptions, name), sizeof(type)

static const Row table[VIEW_OPTIONS] = {
    [VIEW_OVERLAY] = {"overlay", TYPE_OVERLAYS, FIELD(overlays, OverlaySet), .names = NULL},
    [VIEW_BROAD] = {"broad", TYPE_BROAD, FIELD(broad, void *), .names = NULL},
    [VIEW_RESOLVE] = {"resolve", TYPE_ENUM, FIELD(resolver, int), .names = session_resolver_names},
    [VIEW_CELL] = {"cell", TYPE_REAL, FIELD(cell_size, double), .range = {1e-3, 1e7}},
    [VIEW_HZ] = {"hz", TYPE_WHOLE, FIELD(hz, double), .range = {1, 1000}},
    [VIEW_COLOUR] = {NULL, TYPE_ENUM, FIELD(paint, int), .names = paint_names},
    [VIEW_SLOW] = {NULL, TYPE_COUNT, FIELD(slowness, int), .names = slow_names},
};

const char *view_option_key(ViewOption option) {
    return table[option].key;
}

static const char *choice_name(const Row *row, size_t index) {
    if (row->type == TYPE_BROAD) {
        return methods_at(index) ? methods_at(index)->name : NULL;
    }
    return row->names ? row->names[index] : NULL;
}

Choices view_option_choices(ViewOption option) {
    Choices choices = {0};
    for (size_t i = 0; choice_name(&table[option], i); i++) {
        assert(i + 1 < COUNT_OF(choices.names));
        choices.names[i] = choice_name(&table[option], i);
    }
    return choices;
}

static bool read_value(void *field, ViewOption option, Text value, Error *error) {
    const Row *row = &table[option];
    if (row->type == TYPE_OVERLAYS) {
        return text_is(value, "none") || overlays_parse(value, field, error);
    }
    if (row->type == TYPE_REAL || row->type == TYPE_WHOLE) {
        return (row->type == TYPE_REAL ? number_parse : number_parse_whole)(value, row->range,
                                                                            field, error);
    }
    const Choices choices = view_option_choices(option);
    int choice = 0;
    if (!text_choose(value, choices.names, &choice, error)) {
        return false;
    }
    if (row->type == TYPE_BROAD) {
        *(const carom_BroadMethod **)field = methods_at((size_t)choice);
    } else {
        *(int *)field = row->type == TYPE_COUNT ? *(int *)field + 1 : choice;
    }
    return true;
}

bool view_options_read(ViewOptions *options, ViewOption option, Text value, Error *error) {
    const bool read = read_value((char *)options + table[option].offset, option, value, error);
    options->given |= (unsigned)read << option;
    return read;
}

static Phrase list_choices(ViewOption option) {
    const Choices choices = view_option_choices(option);
    return text_list(choices.names);
}

bool view_options_read_word(ViewOptions *options, Text word, Error *error) {
    // Overlays come last, since "grid" names both a broad phase and an overlay.
    static const ViewOption order[] = {VIEW_BROAD, VIEW_RESOLVE, VIEW_COLOUR, VIEW_SLOW,
                                       VIEW_OVERLAY};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        if (view_options_read(options, order[i], word, NULL)) {
            return true;
        }
    }
    return error_fail(error,
                      "'%s' is not known; expected a broad phase (%s), a resolver (%s), a "
                      "colouring (%s), slow, or an overlay from 'carom lab --help'",
                      text_excerpt(word).text, list_choices(VIEW_BROAD).text,
                      list_choices(VIEW_RESOLVE).text, list_choices(VIEW_COLOUR).text);
}

static Phrase overlay_names(OverlaySet set) {
    Phrase names = {""};
    for (int overlay = 0; overlay < OVERLAYS; overlay++) {
        if (overlays_has(set, (Overlay)overlay)) {
            names = text_format("%s%s%s", names.text, names.text[0] ? "," : "",
                                overlays_name((Overlay)overlay));
        }
    }
    return set ? names : text_format("none");
}

Phrase view_options_write(const ViewOptions *options, ViewOption option) {
    const Row *row = &table[option];
    const void *field = (const char *)options + row->offset;
    switch (row->type) {
    case TYPE_OVERLAYS:
        return overlay_names(options->overlays);
    case TYPE_BROAD:
        return text_format("%s", options->broad ? options->broad->name : "");
    case TYPE_ENUM:
        return text_format("%s", row->names[*(const int *)field]);
    case TYPE_REAL:
    case TYPE_WHOLE:
        return text_format(
            "%s", *(const double *)field > 0 ? number_format(*(const double *)field).text : "");
    case TYPE_COUNT:
        break;
    }
    return (Phrase){""};
}

void view_options_apply(ViewOptions *options, const ViewOptions *over) {
    for (unsigned option = 0; option < VIEW_OPTIONS; option++) {
        if (over->given >> option & 1U) {
            const size_t offset = table[option].offset;
            memcpy((char *)options + offset, (const char *)over + offset, table[option].size);
        }
    }
    options->given |= over->given;
}

double view_options_hz(const ViewOptions *options) {
    return options->hz > 0 ? options->hz : SCENE_DEFAULT_HZ;
}
