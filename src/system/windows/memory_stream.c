// Windows has no stream in memory. The nearest is a file that stays in the cache, and is deleted
// when it is closed.

#include "system/memory_stream.h"
#include "system/windows/win32.h"

bool memory_stream_open(MemoryStream *memory) {
    const DWORD flags = FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE;
    FilePath folder;
    FilePath path;
    HANDLE file = win32_temporary_folder(&folder)
                      ? win32_create_temporary(folder.text, "carom", flags, path.text)
                      : NULL;
    *memory = (MemoryStream){.stream = win32_stream(file, "w+b")};
    return memory->stream;
}

char *memory_stream_close(MemoryStream *memory) {
    Bytes bytes = {0};
    const bool whole = !ferror(memory->stream) && fseek(memory->stream, 0, SEEK_SET) == 0 &&
                       file_read_stream(memory->stream, "", SIZE_MAX, &bytes, NULL);
    fclose(memory->stream);
    if (whole) {
        memory->length = bytes.count;
        array_push(&bytes, '\0');
        memory->text = bytes.items;
    } else {
        array_free(&bytes);
    }
    return memory->text;
}
