#include "system/windows/win32.h"

#include "system/temporary.h"

#include <fcntl.h>
#include <io.h>
#include <wchar.h>

enum { MOST_WAITS = 64, WAIT_MS = 15 };

static bool fail_with(DWORD code) {
    SetLastError(code);
    return false;
}

bool win32_widen(const char *path, WidePath *wide) {
    WidePath given;
    WidePath full;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given.text, FILE_MAX_PATH)) {
        return fail_with(strlen(path) < FILE_MAX_PATH ? ERROR_INVALID_NAME
                                                      : ERROR_FILENAME_EXCED_RANGE);
    }
    const DWORD length = GetFullPathNameW(given.text, FILE_MAX_PATH, full.text, NULL);
    if (!length || length + wcslen(L"\\\\?\\UNC") >= FILE_MAX_PATH) {
        return fail_with(length ? ERROR_FILENAME_EXCED_RANGE : ERROR_PATH_NOT_FOUND);
    }
    const bool has_drive = full.text[0] != L'\\';
    const bool is_ready = !wcsncmp(full.text, L"\\\\?\\", 4) || !wcsncmp(full.text, L"\\\\.\\", 4);
    const bool has_server = !has_drive && !is_ready;
    wcscpy(wide->text, has_drive ? L"\\\\?\\" : has_server ? L"\\\\?\\UNC" : L"");
    wcscat(wide->text, full.text + has_server);
    return true;
}

bool win32_narrow(const wchar_t *wide, char *text, size_t size) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, (int)size, NULL, NULL) > 0;
}

HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags) {
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    WidePath wide;
    if (!win32_widen(path, &wide)) {
        return NULL;
    }
    HANDLE file = CreateFileW(wide.text, access, sharing, NULL, disposition, flags, NULL);
    return file == INVALID_HANDLE_VALUE ? NULL : file;
}

FILE *win32_stream(HANDLE file, const char *mode) {
    if (!file) {
        return NULL;
    }
    const int descriptor = _open_osfhandle((intptr_t)file, _O_BINARY | _O_NOINHERIT);
    FILE *stream = descriptor < 0 ? NULL : _fdopen(descriptor, mode);
    if (!stream) {
        descriptor < 0 ? CloseHandle(file) : _close(descriptor);
        SetLastError(ERROR_TOO_MANY_OPEN_FILES);
    }
    return stream;
}

HANDLE win32_handle(FILE *stream) {
    const intptr_t handle = _fileno(stream) < 0 ? -1 : _get_osfhandle(_fileno(stream));
    return handle < 0 ? NULL : (HANDLE)handle; // NOLINT(performance-no-int-to-ptr)
}

static bool identify(HANDLE file, BY_HANDLE_FILE_INFORMATION *facts) {
    return file && GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, facts) &&
           !(facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
}

bool win32_is_same(HANDLE file, HANDLE other) {
    BY_HANDLE_FILE_INFORMATION one;
    BY_HANDLE_FILE_INFORMATION two;
    return identify(file, &one) && identify(other, &two) &&
           one.dwVolumeSerialNumber == two.dwVolumeSerialNumber &&
           one.nFileIndexHigh == two.nFileIndexHigh && one.nFileIndexLow == two.nFileIndexLow;
}

bool win32_wait_for_file(int *tries) {
    const DWORD code = GetLastError();
    const bool may_pass = code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION ||
                          code == ERROR_ACCESS_DENIED;
    if (!may_pass || ++*tries > MOST_WAITS) {
        return false;
    }
    Sleep(WAIT_MS);
    return true;
}

bool win32_move(const char *path, const char *new_path) {
    WidePath from;
    WidePath to;
    if (!win32_widen(path, &from) || !win32_widen(new_path, &to)) {
        return false;
    }
    int tries = 0;
    while (!MoveFileExW(from.text, to.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        if (!win32_wait_for_file(&tries)) {
            return false;
        }
    }
    return true;
}

bool win32_temporary_folder(FilePath *folder) {
    WidePath wide;
    const DWORD length = GetTempPathW(FILE_MAX_PATH, wide.text);
    return length && length < FILE_MAX_PATH &&
           win32_narrow(wide.text, folder->text, sizeof folder->text);
}

// The numbers never repeat, since the name of a file that is to be deleted gives "access denied",
// which cannot be told from a folder that is read-only.
HANDLE win32_create_temporary(const char *folder, const char *stem, DWORD flags, char *path) {
    static volatile LONG number = -1;
    for (int i = 0; i < TEMPORARY_MOST_TRIES; i++) {
        const Phrase name =
            temporary_name(stem, (long)GetCurrentProcessId(), InterlockedIncrement(&number));
        if (snprintf(path, FILE_MAX_PATH, "%s%s", folder, name.text) >= FILE_MAX_PATH) {
            SetLastError(ERROR_FILENAME_EXCED_RANGE);
            return NULL;
        }
        HANDLE file = win32_open(path, GENERIC_READ | GENERIC_WRITE | DELETE, CREATE_NEW, flags);
        if (file || GetLastError() != ERROR_FILE_EXISTS) {
            return file;
        }
    }
    return NULL;
}

bool temporary_owner_has_ended(long process) {
    HANDLE owner = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)process);
    if (!owner) {
        return GetLastError() == ERROR_INVALID_PARAMETER; // there is no such process
    }
    const bool ended = WaitForSingleObject(owner, 0) == WAIT_OBJECT_0;
    CloseHandle(owner);
    return ended;
}

bool win32_fail(Error *error, const char *path, const char *verb) {
    const DWORD code = GetLastError();
    WidePath message;
    Phrase cause;
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL,
                                  code, 0, message.text, FILE_MAX_PATH, NULL);
    while (length && wcschr(L".\r\n ", message.text[length - 1])) {
        message.text[--length] = L'\0';
    }
    if (!length || !win32_narrow(message.text, cause.text, sizeof cause.text)) {
        cause = text_format("Windows error %lu", code);
    }
    return error_fail(error, "%.300s: cannot %s: %s", path, verb, cause.text);
}
