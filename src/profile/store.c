#include "profile/store.h"

enum { MOST_SET_ASIDE = 1000 };

static FilePath path_of(const Store *store, const char *ending) {
    return file_path(store->folder, text_format("%s%s", store->name, ending).text);
}

FilePath store_path(const Store *store) {
    return path_of(store, ".txt");
}

int store_lock(const Store *store) {
    return store->folder ? file_lock(path_of(store, ".lock").text) : -1;
}

typedef struct Parse {
    bool headed, ended, newer;
} Parse;

static bool parse_line(const Store *store, RecordReader *reader, Parse *parse, void *contents,
                       Error *error) {
    Record record;
    if (!record_read(reader, &record, error)) {
        return false;
    }
    if (text_is(record.name, store->name)) {
        double version = store->version;
        parse->headed = record_whole(&record, "version", (Range){1, 1e15}, &version, error);
        parse->newer = version > store->version;
        return parse->headed &&
               (!parse->newer || error_fail(error, "version %.0f is from a newer Carom", version));
    }
    if (text_is(record.name, "end") || !record.name.length) {
        parse->ended = parse->ended || record.name.length;
        return true;
    }
    // A last line with no ending may have lost half of a number.
    const char last = reader->rest.start[-1];
    return (parse->ended || last == '\n' || last == '\r' ||
            error_fail(error, "the file is cut short")) &&
           store->read(contents, &record, error);
}

Soundness store_parse(const Store *store, Text text, void *contents, Error *error) {
    RecordReader reader;
    Parse parse = {0};
    uint32_t first_fault = record_reader_open(&reader, text, error) ? 0 : 1;
    for (const bool readable = !first_fault; readable && reader.rest.length && !parse.newer;) {
        Error fault;
        if (!parse_line(store, &reader, &parse, contents, &fault) &&
            (!first_fault || parse.newer)) {
            first_fault = reader.line;
            *error = fault;
        }
    }
    if (!first_fault && !(parse.headed && parse.ended)) {
        first_fault = parse.headed ? reader.line : 1;
        error_set(error, "%s", parse.headed ? "the file is cut short" : "the heading is missing");
    }
    if (!first_fault) {
        return STORE_WHOLE;
    }
    error_prefix(error, "%s.txt:%u: ", store->name, first_fault);
    return parse.newer ? STORE_FOREIGN : STORE_DAMAGED;
}

bool store_parse_part(const Store *store, RecordReader *reader, void *contents, Error *error) {
    const size_t length = reader->rest.length;
    for (Parse parse = {0}; !parse.ended;) {
        if (!reader->rest.length || length - reader->rest.length > STORE_LARGEST_FILE) {
            return error_fail(error, "'%s' does not end; expected 'end' within 1 MiB", store->name);
        }
        if (!parse_line(store, reader, &parse, contents, error)) {
            return false;
        }
    }
    return true;
}

void store_print(const Store *store, const void *contents, FILE *file) {
    fprintf(file, "%s version=%d\n", store->name, store->version);
    store->write(contents, file);
    fputs("end\n", file);
}

bool store_exists(const Store *store) {
    return store->folder && file_exists(store_path(store).text);
}

Soundness store_read(const Store *store, void *contents, Bytes *bytes, Error *error) {
    if (!store_exists(store)) {
        return STORE_WHOLE;
    }
    return file_read(store_path(store).text, STORE_LARGEST_FILE, bytes, error)
               ? store_parse(store, bytes_text(bytes), contents, error)
               : STORE_FOREIGN;
}

// A copy, so that the real file is never missing, and under a name that is not taken.
static bool set_aside(const Store *store, const Bytes *bytes, FilePath *copy, Error *error) {
    int number = 1;
    do {
        *copy = path_of(store, text_format(".damaged-%d.txt", number).text);
    } while (file_exists(copy->text) && number++ < MOST_SET_ASIDE);
    return file_write(copy->text, bytes_text(bytes), error);
}

bool store_write(const Store *store, const void *contents, Error *error) {
    SafeFile file;
    if (!safe_file_open(&file, store_path(store).text, error)) {
        return false;
    }
    store_print(store, contents, file.stream);
    if (ftell(file.stream) > STORE_LARGEST_FILE) { // it could never be read again
        safe_file_abandon(&file);
        return error_fail(error, "%s.txt would be too large; expected at most 1 MiB", store->name);
    }
    return safe_file_commit(&file, error);
}

bool store_update(const Store *store, void *contents,
                  void (*change)(void *contents, const void *how), const void *how, Error *error) {
    const int lock = store_lock(store);
    Bytes bytes = {0};
    Error fault;
    const Soundness soundness = store_read(store, contents, &bytes, &fault);
    if (change) {
        change(contents, how);
    }
    FilePath copy;
    bool quiet = true;
    if (soundness == STORE_FOREIGN) {
        quiet = error_fail(error, "%s. It is left as it is, and changes will not be saved.",
                           fault.text);
    } else if (soundness == STORE_DAMAGED) {
        quiet = set_aside(store, &bytes, &copy, error) && store_write(store, contents, error) &&
                error_fail(error, "%s. The rest was kept, and the damaged file is now %s",
                           fault.text, copy.text);
    } else if (change && store->folder) {
        quiet = store_write(store, contents, error);
    }
    array_free(&bytes);
    file_unlock(lock);
    return quiet;
}

bool store_load(const Store *store, void *contents, Error *error) {
    return store_update(store, contents, NULL, NULL, error);
}
