#include "app/lab/link.h"

bool link_read_view(ViewOptions *options, const Address *address, Error *error) {
    for (ViewOption option = 0; option < VIEW_OPTIONS; option++) {
        const char *key = view_option_key(option);
        const Text *value = key ? record_find(&address->record, key) : NULL;
        if (value && !view_options_read(options, option, *value, error)) {
            error_prefix(error, "%s: ", key);
            return false;
        }
    }
    return true;
}

void link_write_view(Bytes *link, ViewOptions options, ViewOptions usual) {
    for (ViewOption option = 0; option < VIEW_OPTIONS; option++) {
        const Phrase value = view_options_write(&options, option);
        if (view_option_key(option) && value.text[0] &&
            strcmp(value.text, view_options_write(&usual, option).text) != 0) {
            address_write_field(link, view_option_key(option), text_of(value.text));
        }
    }
}
