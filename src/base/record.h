// The line format that scenes, settings and scores share:
//
//     name key=value key="text with spaces"   # a comment
//
// Letter case, any line ending, a byte-order mark, tabs, no-break spaces, spaces around '=' and
// any bytes in a comment change nothing.
#pragma once

#include "base/number.h"

#include <stdio.h>

enum { RECORD_MAX_LINE = 64 * 1024, RECORD_MAX_FIELDS = 24 };

typedef struct RecordField {
    Text key;
    Text value; // without its quotes, but with its backslashes
} RecordField;

typedef struct Record {
    Text name; // empty when the line holds no record
    RecordField fields[RECORD_MAX_FIELDS];
    int field_count;
} Record;

typedef struct RecordReader {
    Text rest;     // empty at the end
    uint32_t line; // the number of the line last taken
    bool cr_ends_lines;
} RecordReader;

// Refuses UTF-16 and UTF-32 by name.
bool record_reader_open(RecordReader *reader, Text text, Error *error);

// Takes the next line and returns only its record's name: quick, for counting.
Text record_skim(RecordReader *reader);

// Takes the next line. After an error, the next call goes on with the line that follows.
bool record_read(RecordReader *reader, Record *record, Error *error);

extern const char *const record_no_keys[];

// Fails on a key that is in neither NULL-terminated list, or on a required key that is missing.
bool record_check_keys(const Record *record, const char *const *required,
                       const char *const *optional, Error *error);

// NULL when the record has no such field.
const Text *record_find(const Record *record, const char *key);

// Each of these leaves the result alone when the field is absent, so set the default first.
bool record_number(const Record *record, const char *key, Range range, double *value, Error *error);
bool record_whole(const Record *record, const char *key, Range range, double *value, Error *error);
bool record_choice(const Record *record, const char *key, const char *const *names, int *choice,
                   Error *error);
bool record_string(const Record *record, const char *key, char *string, size_t size, Error *error);

// Each writes a space and one field.
void record_write_number(FILE *file, const char *key, double value);
void record_write_string(FILE *file, const char *key, const char *string);
