#include "support/os.h"

#include "support/check.h"
#include "system/windows/win32.h"

#include <inttypes.h>

#define COPY_VARIABLE "CAROM_TEST_COPY"

static WidePath widen(const char *path) {
    WidePath wide;
    assert_true(win32_widen(path, &wide));
    return wide;
}

const char *scratch_folder(void) {
    static FilePath path;
    static FilePath top;
    // The build names it without a drive if it was made on another system.
    assert_true(top.text[0] || GetFullPathNameA(SCRATCH_FOLDER, FILE_MAX_PATH, top.text, NULL));
    CreateDirectoryW(widen(top.text).text, NULL);
    for (DWORD number = GetTickCount();; number++) {
        path = file_path(top.text, text_format("\\%lx", number).text);
        if (CreateDirectoryW(widen(path.text).text, NULL)) {
            return path.text;
        }
        const bool taken = GetLastError() == ERROR_ALREADY_EXISTS;
        assert_true(taken);
    }
}

FILE *open_file(const char *path, const char *mode) {
    return _wfopen(widen(path).text, mode[0] == 'r' ? L"rb" : L"wb");
}

void make_folder(const char *path) {
    assert_true(CreateDirectoryW(widen(path).text, NULL));
}

void enter_folder(const char *path) {
    assert_true(SetCurrentDirectoryW(widen(path).text + wcslen(L"\\\\?\\")));
}

void pause_for(int milliseconds) {
    Sleep((DWORD)milliseconds);
}

// There is no fork. So this program is started again, and is told how far the function lies from
// this one.
__attribute__((constructor)) static void run_if_a_copy(void) {
    const char *offset = getenv(COPY_VARIABLE);
    if (offset) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        ((void (*)(void))((intptr_t)run_if_a_copy + strtoll(offset, NULL, 10)))();
        exit(0);
    }
}

Copy copy_start(void (*run)(void)) {
    const intptr_t offset = (intptr_t)run - (intptr_t)run_if_a_copy;
    SetEnvironmentVariableA(COPY_VARIABLE, text_format("%" PRIdPTR, offset).text);
    WidePath program;
    GetModuleFileNameW(NULL, program.text, FILE_MAX_PATH);
    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION copy;
    assert_true(
        CreateProcessW(program.text, NULL, NULL, NULL, FALSE, 0, NULL, NULL, &start, &copy));
    CloseHandle(copy.hThread);
    return HandleToLong(copy.hProcess);
}

bool copy_succeeds(Copy copy) {
    HANDLE process = LongToHandle(copy);
    DWORD status = 1;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return status == 0;
}

// Harsher than Ctrl+C: nothing at all runs after it.
void interrupt_self(void) {
    TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

// Only a power cut would leave one, so this writes it.
long crash_while_saving(const char *path) {
    const long process = 2000000000;
    write_file(file_path(path, text_format(".%ld-0.tmp", process).text).text, "", 0);
    return process;
}
