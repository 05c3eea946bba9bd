// A folder of src may include only itself and those before it in src/meson.build.

#include "base/text.h"
#include "support/check.h"

#include <glob.h>

// Where the folder is in the build's list.
static const char *rank_of(const char *order, Text folder) {
    return must(
        strstr(order, text_format("subdir('%.*s')", (int)folder.length, folder.start).text));
}

static bool may_include(const char *order, Text folder, Text line) {
    if (text_starts_with(line, "#include <SDL")) {
        return text_is(folder, "platform");
    }
    if (!text_starts_with(line, "#include \"")) {
        return true;
    }
    line = text_after(line, strlen("#include \""));
    const Text other = text_split(&line, '/');
    if (text_is(folder, "platform")) {
        return text_is(other, "base") || text_is(other, "draw") || text_is(other, "sound") ||
               text_is(other, "platform");
    }
    return rank_of(order, other) <= rank_of(order, folder);
}

TEST(includes_point_only_downwards) {
    char *order = read_file("src/meson.build");
    glob_t files;
    assert_int_equal(glob("src/*/*.[ch]", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Text path = text_after(text_of(files.gl_pathv[i]), strlen("src/"));
        const Text folder = text_split(&path, '/');
        char *source = read_file(files.gl_pathv[i]);
        for (Text rest = text_of(source); rest.length;) {
            const Text line = text_split(&rest, '\n');
            if (!may_include(order, folder, line)) {
                fail_msg("%s: %s", files.gl_pathv[i], text_excerpt(line).text);
            }
        }
        free(source);
    }
    assert_false(may_include(order, text_of("shape"), text_of("#include \"physics/world.h\"")));
    assert_false(may_include(order, text_of("view"), text_of("#include <SDL.h>")));
    globfree(&files);
    free(order);
}

RUN_TESTS(CASE(includes_point_only_downwards))
