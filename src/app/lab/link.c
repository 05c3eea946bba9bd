#include "app/lab/link.h"

static bool read_broad(carom_Options *options, const Record *record, Error *error) {
    ARRAY(const char *) names = {0};
    for (size_t i = 0; carom_broad_method(i); i++) {
        array_push(&names, carom_broad_method(i)->name);
    }
    array_push(&names, NULL);
    int choice = -1;
    const bool known = record_choice(record, "broad", names.items, &choice, error);
    options->broad = choice < 0 ? options->broad : carom_broad_method((size_t)choice);
    array_free(&names);
    return known;
}

bool link_read_look(Look *look, const Address *address, Error *error) {
    const Record *record = &address->record;
    const Text *overlays = record_find(record, "overlay");
    if (overlays) {
        look->overlays = 0;
        if (!text_is(*overlays, "none") &&
            !overlays_parse(overlays->start, &look->overlays, error)) {
            error_prefix(error, "overlay: ");
            return false;
        }
    }
    int resolver = (int)look->options.resolver;
    const bool sound =
        read_broad(&look->options, record, error) &&
        record_choice(record, "resolve", session_resolver_names, &resolver, error) &&
        record_number(record, "cell", (Range){1e-3, 1e7}, &look->options.cell_size, error) &&
        record_whole(record, "hz", (Range){1, 1000}, &look->hz, error);
    look->options.resolver = (carom_Resolver)resolver;
    return sound;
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

void link_write_look(Bytes *link, Look look, Look usual) {
    const carom_Options options = look.options;
    if (look.overlays != usual.overlays) {
        address_write_field(link, "overlay", text_of(overlay_names(look.overlays).text));
    }
    if (options.broad != usual.options.broad) {
        address_write_field(link, "broad", text_of(options.broad->name));
    }
    if (options.resolver != usual.options.resolver) {
        address_write_field(link, "resolve", text_of(session_resolver_names[options.resolver]));
    }
    if (options.cell_size != usual.options.cell_size && options.cell_size > 0) {
        address_write_field(link, "cell", text_of(number_format(options.cell_size).text));
    }
    if (look.hz != usual.hz) {
        address_write_field(link, "hz", text_of(number_format(look.hz).text));
    }
}
