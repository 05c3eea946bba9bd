// Saving through links and descriptors, and under POSIX's permissions.

#include "system/saving.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(a_dump_to_redirected_output_is_not_overwritten_by_what_follows) {
    const Phrase path = text_format("%s/output", scratch_folder());
    fflush(stdout);
    const int terminal = dup(STDOUT_FILENO);
    const int output = open(path.text, O_WRONLY | O_CREAT, 0600);
    dup2(output, STDOUT_FILENO);
    SafeFile file;
    Error error;
    const bool written = safe_file_open(&file, "/dev/stdout", &error) &&
                         fputs("dump ", file.stream) >= 0 && safe_file_commit(&file, &error) &&
                         write(STDOUT_FILENO, "summary", 7) == 7;
    dup2(terminal, STDOUT_FILENO);
    close(terminal);
    close(output);
    assert_true(written);
    char *text = read_file(path.text);
    assert_string_equal(text, "dump summary");
    free(text);
}

TEST(a_safe_file_changes_only_when_committed) {
    assert_int_equal(chdir(scratch_folder()), 0);
    write_file("real", "old", 3);
    assert_int_equal(symlink("real", "link"), 0);
    SafeFile file;
    Error error;
    for (int commit = 0; commit < 2; commit++) {
        assert_true(safe_file_open(&file, "link", &error));
        fputs("new", file.stream);
        fflush(file.stream);
        check_contents("real", "old");
        assert_true(!commit || safe_file_commit(&file, &error));
        safe_file_abandon(&file);
        assert_false(file_exists(file.temporary));
    }
    check_contents("real", "new");
    assert_false(safe_file_open(&file, "missing/file", &error));
    assert_contains(error.text, "missing/file: cannot write");
}

TEST(links_of_every_kind_stay_links) {
    assert_int_equal(chdir(scratch_folder()), 0);
    assert_int_equal(
        mkdir("in", 0700) | symlink("../real", "in/last") | symlink("in/last", "first"), 0);
    assert_true(save("first", "dangling"));
    check_contents("real", "dangling");

    assert_int_equal(link("real", "hard"), 0);
    assert_true(save("hard", "a good deal longer"));
    check_contents("real", "a good deal longer");
    assert_true(save("hard", "short"));
    check_contents("real", "short");

    assert_int_equal(symlink("loop", "loop"), 0);
    assert_false(save("loop", ""));
    assert_false(save("missing/", ""));
}

TEST(the_longest_name_is_written_and_a_file_keeps_its_permissions) {
    assert_int_equal(chdir(scratch_folder()), 0);
    const Phrase name = text_format("%0255d", 0);
    assert_true(save(name.text, "old"));
    assert_int_equal(chmod(name.text, 0640), 0);
    assert_true(save(name.text, "new"));
    check_contents(name.text, "new");
    struct stat status;
    assert_int_equal(stat(name.text, &status), 0);
    assert_int_equal(status.st_mode & 0777U, 0640);
}

TEST(a_writable_file_in_a_read_only_folder_changes_only_when_committed) {
    enum { NOBODY = 65534 };
    assert_int_equal(chdir(scratch_folder()), 0);
    write_file("file", "old", 3);
    assert_int_equal(chmod("file", 0666) | chmod(".", 0555), 0);
    const uid_t user = geteuid();
    assert_int_equal(seteuid(user ? user : NOBODY), 0); // permissions do not bind root
    SafeFile file;
    Error error;
    assert_true(safe_file_open(&file, "file", &error));
    fputs("abandoned", file.stream);
    safe_file_abandon(&file);
    check_contents("file", "old");
    assert_true(save("file", "newer"));
    assert_false(save("other", ""));
    assert_int_equal(seteuid(user) | chmod(".", 0700), 0);
    check_contents("file", "newer");
}

RUN_TESTS(CASE(links_of_every_kind_stay_links),
          CASE(the_longest_name_is_written_and_a_file_keeps_its_permissions),
          CASE(a_writable_file_in_a_read_only_folder_changes_only_when_committed),
          CASE(a_dump_to_redirected_output_is_not_overwritten_by_what_follows),
          CASE(a_safe_file_changes_only_when_committed))
