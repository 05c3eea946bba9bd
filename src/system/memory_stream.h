// A stream that collects what is written to it.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// It must not be moved while it is open.
typedef struct MemoryStream {
    FILE *stream;
    char *text;
    size_t length; // once it is closed
} MemoryStream;

bool memory_stream_open(MemoryStream *memory);

// All that was written, and a NUL after it, for the caller to free. NULL if any write failed.
char *memory_stream_close(MemoryStream *memory);
