#include "support/check.h"

#include <limits.h>
#include <sys/stat.h>

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %.17g; expected %.17g to %.17g\n", what, value, low, high);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("expected \"%s\" in \"%s\"\n", part, text);
        _fail(file, line);
    }
}

void *must(void *pointer) {
    assert_non_null(pointer);
    if (!pointer) {
        abort();
    }
    return pointer;
}

const char *scratch_folder(void) {
    static char path[PATH_MAX];
    mkdir(SCRATCH_FOLDER, 0777);
    snprintf(path, sizeof path, "%s/XXXXXX", SCRATCH_FOLDER);
    return must(mkdtemp(path));
}

void write_file(const char *path, const char *contents, size_t length) {
    FILE *file = must(fopen(path, "wb"));
    assert_int_equal(fwrite(contents, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

char *read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_msg("cannot read %s", path);
    }
    char *text = NULL;
    size_t length = 0;
    FILE *copy = must(open_memstream(&text, &length));
    for (int byte = fgetc(must(file)); byte != EOF; byte = fgetc(file)) {
        fputc(byte, copy);
    }
    fclose(copy);
    fclose(file);
    return text;
}
