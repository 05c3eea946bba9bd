#include "base/record.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

const char *const record_no_keys[] = {NULL};

// The length in bytes of the space at the front of the text, or 0.
static size_t space_length(Text text) {
    // No-break spaces in UTF-8 and Latin-1, and the byte-order mark of a second file joined on.
    static const char *const wide[] = {"\xC2\xA0", "\xE2\x80\xAF", "\xA0", BYTE_ORDER_MARK, NULL};
    if (!text.length) {
        return 0;
    }
    if ((unsigned char)text.start[0] < 0x80) {
        return text.start[0] == ' ' || text.start[0] == '\t';
    }
    for (const char *const *space = wide; *space; space++) {
        if (text_starts_with(text, *space)) {
            return strlen(*space);
        }
    }
    return 0;
}

// Skips spaces, and a comment if one follows them.
static void skip_blanks(Text *line) {
    for (size_t length = space_length(*line); length; length = space_length(*line)) {
        *line = text_after(*line, length);
    }
    if (line->length && line->start[0] == '#') {
        line->length = 0;
    }
}

static bool take_mark(Text *line, char mark) {
    const bool found = line->length && line->start[0] == mark;
    *line = text_after(*line, found ? 1 : 0);
    return found;
}

static Text take_word(Text *line) {
    const char *start = line->start;
    while (line->length && line->start[0] != '=' && line->start[0] != '#' && !space_length(*line)) {
        // Whole characters, because the last byte of some letters is a Latin-1 space.
        text_next_character(line);
    }
    const Text word = {start, (size_t)(line->start - start)};
    skip_blanks(line);
    return word;
}

static Text take_line(RecordReader *reader) {
    const char other_ending = reader->cr_ends_lines ? '\r' : '\n';
    Text line = {reader->rest.start, 0};
    while (line.length < reader->rest.length && line.start[line.length] != '\n' &&
           line.start[line.length] != other_ending) {
        line.length++;
    }
    reader->rest = text_after(reader->rest, line.length);
    take_mark(&reader->rest, '\r');
    take_mark(&reader->rest, '\n');
    while (line.length && line.start[line.length - 1] == '\r') {
        line.length--;
    }
    reader->line++;
    return line;
}

// A lone CR ends the lines of an old Mac file, but elsewhere it is just a byte that a comment may
// hold. The commoner ending in the first stretch of the file tells which.
static bool ends_lines_with_cr(Text text) {
    int lead = 0;
    for (size_t i = 0; i < text.length && i < RECORD_MAX_LINE; i++) {
        const bool before_lf = i + 1 < text.length && text.start[i + 1] == '\n';
        lead += (text.start[i] == '\r' && !before_lf) - (text.start[i] == '\n');
    }
    return lead >= 0;
}

static bool take_quoted(Text *line, RecordField *field, Error *error) {
    size_t length = 0;
    while (length < line->length && line->start[length] != '"') {
        length += line->start[length] == '\\' ? 2 : 1;
    }
    if (length >= line->length) {
        return error_fail(error, "the text of '%s' does not end; expected a closing \"",
                          text_excerpt(field->key).text);
    }
    field->value = (Text){line->start, length};
    *line = text_after(*line, length + 1);
    skip_blanks(line);
    return true;
}

static bool take_field(Text *line, RecordField *field, Error *error) {
    const Text whole = *line;
    field->key = take_word(line);
    if (!field->key.length || !take_mark(line, '=')) {
        return error_fail(error, "'%s' is not a field; expected key=value",
                          text_excerpt(field->key.length ? field->key : whole).text);
    }
    if (line->length && line->start[0] == '#') {
        return error_fail(error, "'%s' has no value, since # starts a comment; expected key=value",
                          text_excerpt(field->key).text);
    }
    skip_blanks(line);
    if (take_mark(line, '"')) {
        return take_quoted(line, field, error);
    }
    field->value = take_word(line);
    // In "x= y=2" the word just taken was the next key.
    if (!field->value.length || take_mark(line, '=')) {
        return error_fail(error, "'%s' has no value; expected key=value",
                          text_excerpt(field->key).text);
    }
    return true;
}

bool record_reader_open(RecordReader *reader, Text text, Error *error) {
    *reader = (RecordReader){.rest = text, .cr_ends_lines = ends_lines_with_cr(text)};
    const char *bytes = text.start;
    const bool marked = text_starts_with(text, "\xFF\xFE") || text_starts_with(text, "\xFE\xFF");
    const bool alternating = text.length >= 4 && !bytes[0] != !bytes[1] && !bytes[0] == !bytes[2] &&
                             !bytes[1] == !bytes[3];
    if (marked || alternating) {
        reader->line = 1;
        return error_fail(error,
                          "the file is UTF-16 or UTF-32; expected UTF-8, so save it as that");
    }
    return true;
}

Text record_skim(RecordReader *reader) {
    Text line = take_line(reader);
    skip_blanks(&line);
    return take_word(&line);
}

bool record_read(RecordReader *reader, Record *record, Error *error) {
    Text line = take_line(reader);
    record->field_count = 0;
    if (line.length > RECORD_MAX_LINE) {
        return error_fail(error, "the line is too long; expected at most 64 KiB");
    }
    skip_blanks(&line);
    record->name = take_word(&line);
    if (line.length && line.start[0] == '=') {
        return error_fail(error, "the line starts with a field; expected a record's name first");
    }
    while (line.length) {
        if (record->field_count == RECORD_MAX_FIELDS) {
            return error_fail(error, "too many fields; expected at most %d", RECORD_MAX_FIELDS);
        }
        if (!take_field(&line, &record->fields[record->field_count++], error)) {
            return false;
        }
    }
    return true;
}

const Text *record_find(const Record *record, const char *key) {
    for (int i = 0; i < record->field_count; i++) {
        if (text_is(record->fields[i].key, key)) {
            return &record->fields[i].value;
        }
    }
    return NULL;
}

static const char *listed(Text key, const char *const *names) {
    while (*names && !text_is(key, *names)) {
        names++;
    }
    return *names;
}

bool record_check_keys(const Record *record, const char *const *required,
                       const char *const *optional, Error *error) {
    for (int i = 0; i < record->field_count; i++) {
        const RecordField *field = &record->fields[i];
        const char *key = listed(field->key, required);
        key = key ? key : listed(field->key, optional);
        if (!key) {
            return error_fail(error, "unknown key '%s' in %s; expected %s%s%s",
                              text_excerpt(field->key).text, text_excerpt(record->name).text,
                              *required ? text_list(required).text : "",
                              *required && *optional ? ", or else " : "",
                              *optional ? text_list(optional).text : "");
        }
        if (record_find(record, key) != &field->value) {
            return error_fail(error, "the key '%s' is repeated; expected it once", key);
        }
    }
    for (; *required; required++) {
        if (!record_find(record, *required)) {
            return error_fail(error, "%s is missing '%s'; expected %s=...",
                              text_excerpt(record->name).text, *required, *required);
        }
    }
    return true;
}

static bool blame(const char *key, Error *error) {
    error_prefix(error, "%s: ", key);
    return false;
}

bool record_number(const Record *record, const char *key, Range range, double *value,
                   Error *error) {
    const Text *text = record_find(record, key);
    return !text || number_parse(*text, range, value, error) || blame(key, error);
}

bool record_whole(const Record *record, const char *key, Range range, double *value, Error *error) {
    const Text *text = record_find(record, key);
    return !text || number_parse_whole(*text, range, value, error) || blame(key, error);
}

bool record_choice(const Record *record, const char *key, const char *const *names, int *choice,
                   Error *error) {
    const Text *text = record_find(record, key);
    return !text || text_choose(*text, names, choice, error) || blame(key, error);
}

bool record_string(const Record *record, const char *key, char *string, size_t size, Error *error) {
    const Text *text = record_find(record, key);
    if (!text) {
        return true;
    }
    size_t length = 0;
    for (size_t i = 0; i < text->length; i++) {
        // Before anything else a backslash stands for itself, as in a Windows path.
        const Text rest = text_after(*text, i);
        i += text_starts_with(rest, "\\\\") || text_starts_with(rest, "\\\"");
        if (length + 1 == size || !text->start[i]) {
            string[length] = '\0';
            return error_fail(error,
                              "%s: the text does not fit; expected at most %zu bytes, no NUL", key,
                              size - 1);
        }
        string[length++] = text->start[i];
    }
    string[length] = '\0';
    return true;
}

void record_write_number(FILE *file, const char *key, double value) {
    fprintf(file, " %s=%s", key, number_format(value).text);
}

void record_write_string(FILE *file, const char *key, const char *string) {
    fprintf(file, " %s=\"", key);
    for (; *string; string++) {
        if (*string == '"' || *string == '\\') {
            fputc('\\', file);
        }
        fputc(*string == '\n' || *string == '\r' ? ' ' : *string, file);
    }
    fputc('"', file);
}
