#include "app/shell/address.h"

static int hex_digit(char character) {
    static const char digits[] = "0123456789abcdef0123456789ABCDEF";
    const char *found = character ? strchr(digits, character) : NULL;
    return found ? (int)(found - digits) % 16 : -1;
}

// Decodes to `*room`, and moves that on past the result and its NUL.
static bool decode(Text text, char **room, Text *decoded, Error *error) {
    char *end = *room;
    for (size_t i = 0; i < text.length; i++) {
        int byte = text.start[i] == '+' ? ' ' : (unsigned char)text.start[i];
        if (byte == '%') {
            const int high = i + 2 < text.length ? hex_digit(text.start[i + 1]) : -1;
            const int low = high >= 0 ? hex_digit(text.start[i + 2]) : -1;
            if (low < 0) {
                return error_fail(error, "'%s' is cut short or damaged; expected %% and two digits",
                                  text_excerpt(text_after(text, i)).text);
            }
            byte = 16 * high + low;
            i += 2;
        }
        if (!byte) {
            return error_fail(error, "it holds a zero byte; expected text");
        }
        *end++ = (char)byte;
    }
    *end = '\0';
    *decoded = (Text){*room, (size_t)(end - *room)};
    *room = end + 1;
    return true;
}

static bool check_version(Text value, Error *error) {
    double version = 0;
    if (!number_parse_whole(value, (Range){1, 1e15}, &version, error)) {
        error_prefix(error, "v: ");
        return false;
    }
    return version <= ADDRESS_VERSION ||
           error_fail(error, "version %.0f is from a newer Carom", version);
}

static bool parse_field(Record *record, Text text, char **room, Error *error) {
    RecordField field;
    if (!decode(text_split(&text, '='), room, &field.key, error) ||
        !decode(text, room, &field.value, error)) {
        return false;
    }
    if (text_is(field.key, "v")) {
        return check_version(field.value, error);
    }
    if (record->field_count == RECORD_MAX_FIELDS) {
        return error_fail(error, "it has too many keys; expected at most %d", RECORD_MAX_FIELDS);
    }
    record->fields[record->field_count++] = field;
    return true;
}

bool address_parse(Address *address, Text text, Error *error) {
    *address = (Address){0};
    if (text.length > ADDRESS_LONGEST) {
        return error_fail(error, "it is too long; expected at most %d bytes", ADDRESS_LONGEST);
    }
    // Each part gains a NUL, and a key with no value gains two.
    char *room = address->decoded = memory_zeroed(2, text.length + 2);
    Text subject = text_split(&text, '?');
    // A slash that is part of a name is encoded, so one at the end means nothing.
    subject.length -= subject.length && subject.start[subject.length - 1] == '/';
    bool sound = decode(text_split(&subject, '/'), &room, &address->record.name, error) &&
                 decode(subject, &room, &address->name, error);
    while (sound && text.length) {
        const Text field = text_split(&text, '&');
        sound = !field.length || parse_field(&address->record, field, &room, error);
    }
    return sound;
}

void address_free(Address *address) {
    free(address->decoded);
    *address = (Address){0};
}

// Only what no browser or chat program takes for markup, or for the end of a link, is left as it
// is.
static void encode(Bytes *link, Text text, const char *also_plain) {
    for (size_t i = 0; i < text.length; i++) {
        const char byte = text.start[i];
        const bool plain = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
                           (byte >= '0' && byte <= '9') || byte == '-' ||
                           (byte && i + 1 < text.length && strchr(also_plain, byte));
        if (plain || byte == ' ') {
            array_push(link, plain ? byte : '+');
        } else {
            array_append(link, text_format("%%%02X", (unsigned char)byte).text, 3);
        }
    }
}

void address_write_place(Bytes *link, Text place) {
    encode(link, place, "");
}

void address_write_name(Bytes *link, Text name) {
    if (name.length) {
        array_push(link, '/');
        encode(link, name, ".");
    }
}

void address_write_field(Bytes *link, const char *key, Text value) {
    const bool first = !link->count || !memchr(link->items, '?', link->count);
    array_push(link, first ? '?' : '&');
    encode(link, text_of(key), "");
    array_push(link, '=');
    encode(link, value, ".,:=");
}

bool address_same_subject(Text link, Text other) {
    link = text_split(&link, '?');
    other = text_split(&other, '?');
    return link.length == other.length &&
           (!link.length || memcmp(link.start, other.start, link.length) == 0);
}
