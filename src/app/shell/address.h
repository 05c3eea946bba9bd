// What is open, as the part of a link that follows the '#':
//
//     place/name?key=value&key=value
//
// This is only the syntax. app/places.c says which places there are, and docs/browser.md what their
// keys mean.
#pragma once

#include "base/record.h"
#include "system/file.h"

enum { ADDRESS_VERSION = 1, ADDRESS_LONGEST = 32 * 1024 };

// Decoded. Every text in it is followed by a NUL, and holds none.
typedef struct Address {
    Record record; // its name is the place, which is empty for the title screen
    Text name;     // of a scene, say; may be empty
    char *decoded;
} Address;

// Free the address even if this fails. The key `v` is the format's version, and is taken out.
bool address_parse(Address *address, Text text, Error *error);
void address_free(Address *address);

// These append to a link, and are called in this order. An empty name is left out.
void address_write_place(Bytes *link, Text place);
void address_write_name(Bytes *link, Text name);
void address_write_field(Bytes *link, const char *key, Text value);

// Whether two links lead to the same thing, though they may show it differently.
bool address_same_subject(Text link, Text other);
