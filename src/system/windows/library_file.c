#include "system/library_file.h"

#include "system/temporary.h"
#include "system/windows/win32.h"

#define STEM "carom-plugin"

static bool take(Text contents, uint64_t offset, void *part, size_t size) {
    const bool holds = offset <= contents.length && size <= contents.length - offset;
    return holds && memcpy(part, contents.start + offset, size);
}

static bool holds_sections(Text contents, uint64_t table, size_t count) {
    for (size_t i = 0; i < count; i++) {
        IMAGE_SECTION_HEADER section;
        if (!take(contents, table + i * sizeof section, &section, sizeof section) ||
            (uint64_t)section.PointerToRawData + section.SizeOfRawData > contents.length) {
            return false;
        }
    }
    return true;
}

bool library_file_check(Text contents, Error *error) {
    IMAGE_DOS_HEADER stub;
    IMAGE_NT_HEADERS header;
    if (!take(contents, 0, &stub, sizeof stub) || stub.e_magic != IMAGE_DOS_SIGNATURE) {
        return error_fail(error, "it is not a DLL; expected a file from gcc -shared");
    }
    const uint64_t start = (DWORD)stub.e_lfanew;
    const uint64_t options = start + offsetof(IMAGE_NT_HEADERS, OptionalHeader);
    if (!take(contents, start, &header, sizeof header) ||
        !holds_sections(contents, options + header.FileHeader.SizeOfOptionalHeader,
                        header.FileHeader.NumberOfSections)) {
        return error_fail(error, "it is cut short");
    }
    return header.OptionalHeader.Magic == IMAGE_NT_OPTIONAL_HDR_MAGIC ||
           error_fail(error, "it is for another processor; expected a %zu-bit DLL",
                      8 * sizeof(void *));
}

// A DLL cannot be deleted while it is loaded, so this clears away the copies of earlier runs.
bool library_file_copy(Text contents, FilePath *copy, Error *error) {
    FilePath folder;
    if (!win32_temporary_folder(&folder)) {
        return win32_fail(error, "%TEMP%", "copy it there");
    }
    temporary_sweep(folder.text, STEM);
    HANDLE file = win32_create_temporary(folder.text, STEM, 0, copy->text);
    DWORD count = 0;
    const bool written =
        (file && WriteFile(file, contents.start, (DWORD)contents.length, &count, NULL)) ||
        win32_fail(error, folder.text, "copy it there");
    if (file) {
        CloseHandle(file);
    }
    return written;
}

void library_file_discard(const FilePath *copy) {
    WidePath wide;
    if (win32_widen(copy->text, &wide)) {
        DeleteFileW(wide.text);
    }
}
