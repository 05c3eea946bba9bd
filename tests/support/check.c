#include "support/check.h"

#include "support/os.h"
#include "system/memory.h"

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

void write_file(const char *path, const char *contents, size_t length) {
    FILE *file = must(open_file(path, "wb"));
    assert_int_equal(fwrite(contents, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

char *read_file(const char *path) {
    FILE *file = open_file(path, "rb");
    if (!file) {
        fail_msg("cannot read %s", path);
    }
    ARRAY(char) text = {0};
    for (int byte = fgetc(must(file)); byte != EOF; byte = fgetc(file)) {
        array_push(&text, (char)byte);
    }
    array_push(&text, '\0');
    fclose(file);
    return text.items;
}
