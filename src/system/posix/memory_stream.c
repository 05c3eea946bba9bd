#include "system/memory_stream.h"

#include <stdlib.h>

bool memory_stream_open(MemoryStream *memory) {
    *memory = (MemoryStream){0};
    memory->stream = open_memstream(&memory->text, &memory->length);
    return memory->stream;
}

char *memory_stream_close(MemoryStream *memory) {
    const bool failed = ferror(memory->stream);
    if (fclose(memory->stream) != 0 || failed) {
        free(memory->text);
        return NULL;
    }
    return memory->text;
}
