// What only Windows does to files.

#include "system/library_file.h"
#include "system/saving.h"
#include "system/windows/win32.h"

#include <io.h>

TEST(a_name_follows_either_slash_or_a_drive) {
    static const char *const paths[] = {"a.b", "C:a.b", "C:\\x.y\\a.b", "x\\y/a.b", "\\\\s/x\\a.b"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_string_equal(path_name(paths[i]), "a.b");
    }
}

TEST(every_form_of_path_is_widened_to_one_without_a_limit) {
    static const char *const cases[][2] = {{"C:/a/../b\\c", "\\\\?\\C:\\b\\c"},
                                           {"//server/share/a", "\\\\?\\UNC\\server\\share\\a"},
                                           {"\\\\?\\C:\\a", "\\\\?\\C:\\a"},
                                           {"NUL", "\\\\.\\NUL"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        WidePath wide;
        FilePath full;
        assert_true(win32_widen(cases[i][0], &wide));
        assert_true(win32_narrow(wide.text, full.text, sizeof full.text));
        assert_string_equal(full.text, cases[i][1]);
    }
}

TEST(the_names_of_devices_are_known) {
    static const char *const devices[] = {"con", "NUL.txt", "aux .a.b", "Com9", "LPT\u00B3.x"};
    static const char *const others[] = {"", "cons", " con", "a.con", "COM", "COM10", "LPTx"};
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        assert_true(file_name_is_reserved(devices[i]));
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_false(file_name_is_reserved(others[i]));
    }
}

TEST(a_forbidden_name_is_refused_and_a_device_is_written) {
    static const char *const names[] = {"ab:c", "a*", "a?", "a\"", "a<", "a>", "a|", "\xFF", ""};
    enter_folder(scratch_folder());
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Error error;
        assert_false(file_write(names[i], text_of("text"), &error));
        assert_contains(error.text, ": cannot write: ");
    }
    assert_true(save("NUL", "text"));
    assert_string_equal(listing_of(".\\").text, "");
}

TEST(letter_case_and_a_trailing_dot_make_no_other_file) {
    enter_folder(scratch_folder());
    SafeFile one;
    SafeFile other;
    assert_true(safe_file_open(&one, "\u0416a", NULL) && safe_file_open(&other, "\u0436A.", NULL));
    assert_true(safe_file_clashes(&one, &other));
    safe_file_abandon(&other);
    assert_true(safe_file_commit(&one, NULL));
    assert_true(file_is_same("\u0416a", "\u0436A."));
}

static DWORD WINAPI close_soon(void *stream) {
    Sleep(100);
    return (DWORD)fclose(stream);
}

TEST(a_save_waits_for_a_program_that_has_the_file_open_but_not_for_ever) {
    enter_folder(scratch_folder());
    write_file("file", "old", 3);
    FILE *reader = must(open_file("file", "rb"));
    Error error;
    assert_false(file_write("file", text_of("new"), &error));
    assert_contains(error.text, "file: cannot replace: ");
    check_contents("file", "old");
    assert_string_equal(listing_of(".\\").text, "file");

    CloseHandle(CreateThread(NULL, 0, close_soon, reader, 0, NULL));
    assert_true(save("file", "new"));
    check_contents("file", "new");
}

TEST(a_read_only_file_is_left_alone) {
    enter_folder(scratch_folder());
    write_file("file", "old", 3);
    assert_true(SetFileAttributesA("file", FILE_ATTRIBUTE_READONLY));
    assert_false(save("file", "new"));
    check_contents("file", "old");
    assert_string_equal(listing_of(".\\").text, "file");
    assert_true(SetFileAttributesA("file", FILE_ATTRIBUTE_NORMAL));
}

TEST(a_dump_to_redirected_output_is_not_overwritten_by_what_follows) {
    enter_folder(scratch_folder());
    fflush(stdout);
    const int terminal = _dup(1);
    FILE *output = must(open_file("output", "wb"));
    _dup2(_fileno(output), 1);
    const bool written = save("-", "log\n") && save("output", "dump\n") && _write(1, "end", 3) == 3;
    _dup2(terminal, 1);
    _close(terminal);
    fclose(output);
    assert_true(written);
    check_contents("output", "log\ndump\nend");
}

// This program has the format of a DLL.
TEST(a_library_that_is_cut_short_is_refused) {
    FilePath program;
    Bytes bytes = {0};
    Error error;
    GetModuleFileNameA(NULL, program.text, FILE_MAX_PATH);
    assert_true(file_read(program.text, SIZE_MAX, &bytes, NULL));
    assert_true(library_file_check(bytes_text(&bytes), NULL));
    for (size_t length = 0; length < bytes.count / 2; length += 1 + length / 16) {
        assert_false(library_file_check((Text){bytes.items, length}, &error));
        assert_contains(error.text, length < sizeof(IMAGE_DOS_HEADER) ? "not a DLL" : "cut short");
    }
    array_free(&bytes);
}

RUN_TESTS(CASE(a_library_that_is_cut_short_is_refused),
          CASE(a_name_follows_either_slash_or_a_drive),
          CASE(every_form_of_path_is_widened_to_one_without_a_limit),
          CASE(the_names_of_devices_are_known),
          CASE(a_forbidden_name_is_refused_and_a_device_is_written),
          CASE(letter_case_and_a_trailing_dot_make_no_other_file),
          CASE(a_save_waits_for_a_program_that_has_the_file_open_but_not_for_ever),
          CASE(a_read_only_file_is_left_alone),
          CASE(a_dump_to_redirected_output_is_not_overwritten_by_what_follows))
