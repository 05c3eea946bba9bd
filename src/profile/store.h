// A file of the user's, such as the settings or the scores: records between a versioned heading and
// a closing `end`, which shows that nothing was cut off.
#pragma once

#include "base/record.h"
#include "system/file.h"

enum { STORE_LARGEST_FILE = 1 << 20 };

typedef struct Store {
    const char *folder; // ends in a separator; NULL to keep nothing on disk
    const char *name;   // of the heading, and with ".txt" of the file
    bool (*read)(void *contents, const Record *record, Error *error);
    void (*write)(const void *contents, FILE *file);
    int version; // that it writes; `read` takes every earlier one too
} Store;

typedef enum Soundness {
    STORE_WHOLE,
    STORE_DAMAGED, // the good records were read, and the rest skipped
    STORE_FOREIGN, // from a newer version, or unreadable, so it must be left as it is
} Soundness;

// The error describes the first fault, unless the text is whole.
Soundness store_parse(const Store *store, Text text, void *contents, Error *error);

// Reads a store that is part of a longer text, from its heading to its `end`. It stops at the first
// fault, on the reader's line.
bool store_parse_part(const Store *store, RecordReader *reader, void *contents, Error *error);

// Writes what store_parse reads.
void store_print(const Store *store, const void *contents, FILE *file);

bool store_exists(const Store *store);

// Reads what is good. A damaged file is set aside and replaced by that. False means that the user
// should be told something; a missing file is not that.
bool store_load(const Store *store, void *contents, Error *error);

// Reads the file into `contents`, lets `change` alter that, and writes it back, all under a lock,
// so that two copies of the program cannot lose each other's changes.
bool store_update(const Store *store, void *contents,
                  void (*change)(void *contents, const void *how), const void *how, Error *error);

// ---- The steps of store_update, for a change to several stores at once

int store_lock(const Store *store);
FilePath store_path(const Store *store);

// `bytes` gets the file as it is.
Soundness store_read(const Store *store, void *contents, Bytes *bytes, Error *error);
bool store_write(const Store *store, const void *contents, Error *error);
