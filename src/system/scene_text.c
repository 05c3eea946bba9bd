#include "system/scene_text.h"

#include "base/record.h"

#define OPENING "# Saved by Carom. A whole file has the line \"" CLOSING "\"."
#define CLOSING "# end of scene"

bool scene_text_write(const carom_Scene *scene, FILE *file, Error *error) {
    fputs(OPENING "\n", file);
    const bool written = carom_scene_write(scene, file, error);
    fputs(CLOSING "\n", file);
    return written;
}

// People add bodies at the end of a file, so the closing line need not be the last.
static bool is_cut_short(Text text) {
    RecordReader reader;
    if (!record_reader_open(&reader, text, NULL) || !text_starts_with(reader.rest, OPENING)) {
        return false;
    }
    while (reader.rest.length && !text_starts_with(reader.rest, CLOSING)) {
        record_skim(&reader);
    }
    return !reader.rest.length;
}

bool scene_text_parse(carom_Scene *scene, const char *name, Text text, Error *error) {
    *scene = (carom_Scene){0};
    if (is_cut_short(text)) {
        return error_fail(error,
                          "%s: the file is cut short; expected the line \"" CLOSING
                          "\". To open what is left, delete its first line",
                          name);
    }
    return carom_scene_parse(scene, name, text.start, text.length, error);
}
