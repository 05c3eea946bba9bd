// carom.exe is marked as a windowed program, so that a double click opens no console. Windows then
// gives it only the streams that were redirected, and it must ask for the terminal that started it.

#include "platform/terminal.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// The console outlives the program, so it gets its own code page back.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static UINT earlier_code_page;

static void restore_code_page(void) {
    fflush(stdout);
    SetConsoleOutputCP(earlier_code_page);
}

static bool leads_somewhere(FILE *stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps handles as integers
    return GetFileType((HANDLE)_get_osfhandle(_fileno(stream))) != FILE_TYPE_UNKNOWN;
}

// The bytes are then the same as on any other system: the C library adds no CR, and recodes
// nothing.
static void make_binary(FILE *stream) {
    if (leads_somewhere(stream)) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

static void reopen_if_lost(FILE *stream, const char *device, const char *mode) {
    if (!leads_somewhere(stream)) {
        freopen(device, mode, stream);
    }
}

void terminal_open(void) {
    AttachConsole(ATTACH_PARENT_PROCESS);
    earlier_code_page = GetConsoleOutputCP(); // 0 if there is no console
    if (earlier_code_page) {
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_code_page);
        reopen_if_lost(stdin, "CONIN$", "r");
        // With leave to read as well, the C library can tell that these are a console.
        reopen_if_lost(stdout, "CONOUT$", "w+");
        reopen_if_lost(stderr, "CONOUT$", "w+");
    }
    if (!_isatty(_fileno(stdin))) { // at a console, Ctrl+Z must still end the input
        make_binary(stdin);
    }
    make_binary(stdout);
    make_binary(stderr);
    // Unbuffered, printf would send a console each byte of a character by itself.
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
    setvbuf(stderr, NULL, _IONBF, 0);
}

void terminal_report(const char *message) {
    if (leads_somewhere(stderr)) {
        fputs(message, stderr); // whole, where fprintf would split a character's bytes
        fputc('\n', stderr);
    } else {
        MessageBoxA(NULL, message, "Carom", MB_ICONERROR); // in UTF-8, by the manifest
    }
}
