// The shape of src: what may include what.
//
// The layers are the folders in the order of src/meson.build. Inside a layer, subfolders come in
// the order that its own meson.build first mentions them, and then its own files. The system
// and the platform are the other way about: their own files are an interface, which each subfolder
// implements alone.

#include "support/check.h"
#include "system/memory.h"

#include <glob.h>
#include <stdio.h>

// One line of a file. Both paths start inside src.
typedef struct Include {
    Phrase from, to;
} Include;

typedef ARRAY(Include) Includes;

static void add_include(Includes *includes, const char *from, Text to) {
    array_push(includes,
               (Include){text_format("%s", from), text_format("%.*s", (int)to.length, to.start)});
}

// Of other people's headers, only SDL's matter here.
static void read_includes(Includes *includes, const char *path) {
    char *source = read_file(path);
    for (Text rest = text_of(source); rest.length;) {
        const Text line = text_split(&rest, '\n');
        const bool ours = text_starts_with(line, "#include \"");
        if (ours || text_starts_with(line, "#include <SDL")) {
            Text name = text_after(line, strlen("#include \""));
            add_include(includes, path + strlen("src/"), text_split(&name, ours ? '"' : '>'));
        }
    }
    free(source);
}

static Includes includes_of_src(void) {
    Includes includes = {0};
    glob_t files;
    assert_int_equal(glob("src/*/*.[ch]", 0, NULL, &files), 0);
    assert_int_equal(glob("src/*/*/*.[ch]", GLOB_APPEND, NULL, &files), 0);
    glob("src/*/*/*/*.[ch]", GLOB_APPEND, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        read_includes(&includes, files.gl_pathv[i]);
    }
    globfree(&files);
    assert_true(includes.count > 0);
    return includes;
}

// ---- Layers

// Takes the first folder off a path. Empty if only a file's name is left.
static Phrase next_folder(Text *path) {
    const Text folder =
        memchr(path->start, '/', path->length) ? text_split(path, '/') : text_of("");
    return text_format("%.*s", (int)folder.length, folder.start);
}

static size_t rank_of(const char *parent, Phrase folder) {
    if (!folder.text[0]) {
        return SIZE_MAX;
    }
    char *build = read_file(text_format("src/%s/meson.build", parent).text);
    const char *place = strstr(build, text_format("'%s'", folder.text).text);
    place = place ? place : strstr(build, text_format("'%s/", folder.text).text);
    if (!place) {
        fail_msg("the folder %s has no place in src/%s", folder.text, parent);
    }
    const size_t rank = (size_t)(place - build);
    free(build);
    return rank;
}

// A learner can skip the core's tuning. So a fast/ folder serves only the folder that it is in and
// other tuning, and parallel/ is reached through one header.
static bool reaches_into_tuning(const char *from, const char *to) {
    const char *fast = strstr(to, "/fast/");
    if (text_starts_with(text_of(from), "core/parallel/")) {
        return false;
    }
    if (text_starts_with(text_of(to), "core/parallel/")) {
        return strcmp(to, "core/parallel/parallel.h") != 0;
    }
    return fast && !strstr(from, "/fast/") && strncmp(from, to, (size_t)(fast - to) + 1) != 0;
}

static bool may_include(const char *from_path, const char *to_path) {
    if (reaches_into_tuning(from_path, to_path)) {
        return false;
    }
    Text from = text_of(from_path);
    Text to = text_of(to_path);
    const Phrase layer = next_folder(&from);
    const bool in_platform = strcmp(layer.text, "platform") == 0;
    if (text_starts_with(to, "SDL")) {
        return in_platform && text_starts_with(from, "sdl/");
    }
    const Phrase other = next_folder(&to);
    if ((in_platform || strcmp(layer.text, "system") == 0) && strcmp(other.text, layer.text) == 0) {
        const Phrase part = next_folder(&to);
        return !part.text[0] || strcmp(part.text, next_folder(&from).text) == 0;
    }
    if (strcmp(layer.text, other.text) == 0) {
        return rank_of(layer.text, next_folder(&to)) <= rank_of(layer.text, next_folder(&from));
    }
    // The core is reached through its public headers.
    return strcmp(other.text, "core") != 0 && rank_of("", other) < rank_of("", layer);
}

TEST(includes_point_only_downwards) {
    Includes includes = includes_of_src();
    int faults = 0;
    ARRAY_EACH (const Include, include, &includes) {
        if (!may_include(include->from.text, include->to.text)) {
            print_error("src/%s may not include %s\n", include->from.text, include->to.text);
            faults++;
        }
    }
    array_free(&includes);
    assert_int_equal(faults, 0);
}

TEST(each_rule_forbids_something) {
    static const struct {
        const char *from, *to;
        bool allowed;
    } cases[] = {
        {"core/step/a.c", "core/world/b.h", true},
        {"core/world/a.c", "core/step/b.h", false},
        {"core/step/a.c", "core/step/fast/b.h", true},
        {"core/step/fast/a.c", "core/narrow/fast/b.h", true},
        {"core/step/a.c", "core/narrow/fast/b.h", false},
        {"core/api/a.c", "core/parallel/parallel.h", true},
        {"core/api/a.c", "core/parallel/b.h", false},
        {"core/api/a.c", "system/b.h", false},
        {"base/a.c", "core/memory/b.h", false},
        {"game/a.c", "core/world/b.h", false},
        {"game/a.c", "lab/b.h", false},
        {"session/a.c", "lab/b.h", false},
        {"profile/a.c", "app/shell/b.h", false},
        {"game/a.c", "b.h", false},
        {"view/a.c", "SDL.h", false},
        {"platform/a.c", "game/b.h", false},
        {"platform/sdl/a.c", "platform/b.h", true},
        {"platform/a.c", "platform/sdl/b.h", false},
        {"platform/web/a.c", "platform/sdl/b.h", false},
        {"platform/web/a.c", "SDL.h", false},
        {"system/windows/a.c", "system/b.h", true},
        {"system/a.c", "system/posix/b.h", false},
        {"app/a.c", "app/play/b.h", true},
        {"app/shell/a.c", "app/play/b.h", false},
        {"app/play/a.c", "app/b.h", false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(may_include(cases[i].from, cases[i].to), cases[i].allowed);
    }
}

// Base shares the library's public types, so its includes do not show that it calls none of it.
TEST(base_never_calls_the_library) {
    glob_t files;
    assert_int_equal(glob("src/base/*.[ch]", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        char *source = read_file(files.gl_pathv[i]);
        for (const char *name = source; (name = strstr(name, "carom_")); name++) {
            if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz_")] == '(') {
                fail_msg("%s calls %.30s", files.gl_pathv[i], name);
            }
        }
        free(source);
    }
    globfree(&files);
}

// ---- Cycles. A module is x.c and x.h together.

static bool is_same_module(const char *a, const char *b) {
    const size_t stem = strcspn(a, ".");
    return strncmp(a, b, stem + 1) == 0;
}

static bool is_in_a_chain(const Includes *includes, const Include *include) {
    bool leads = false;
    bool is_led_to = false;
    ARRAY_EACH (const Include, other, includes) {
        if (!is_same_module(other->from.text, other->to.text)) {
            leads = leads || is_same_module(include->to.text, other->from.text);
            is_led_to = is_led_to || is_same_module(other->to.text, include->from.text);
        }
    }
    return leads && is_led_to && !is_same_module(include->from.text, include->to.text);
}

// Trims loose ends until there are none. Whatever is left lies on a cycle, or between two.
static void keep_cycles(Includes *includes) {
    for (size_t before = 0; before != includes->count;) {
        before = includes->count;
        for (size_t i = includes->count; i-- > 0;) {
            if (!is_in_a_chain(includes, &includes->items[i])) {
                includes->items[i] = includes->items[--includes->count];
            }
        }
    }
}

TEST(no_modules_include_each_other_in_a_circle) {
    Includes includes = includes_of_src();
    keep_cycles(&includes);
    const size_t left = includes.count;
    ARRAY_EACH (const Include, include, &includes) {
        print_error("src/%s includes %s\n", include->from.text, include->to.text);
    }
    array_free(&includes);
    assert_int_equal(left, 0);
}

TEST(a_circle_is_found_through_source_files) {
    Includes includes = {0};
    add_include(&includes, "x/a.c", text_of("x/a.h"));
    add_include(&includes, "x/a.c", text_of("x/b.h"));
    add_include(&includes, "x/b.h", text_of("x/c.h"));
    add_include(&includes, "x/c.c", text_of("x/a.h"));
    add_include(&includes, "x/c.c", text_of("x/ab.h"));
    add_include(&includes, "x/leaf.c", text_of("x/a.h"));
    keep_cycles(&includes);
    assert_int_equal(includes.count, 3);
    array_free(&includes);
}

RUN_TESTS(CASE(includes_point_only_downwards), CASE(each_rule_forbids_something),
          CASE(base_never_calls_the_library), CASE(no_modules_include_each_other_in_a_circle),
          CASE(a_circle_is_found_through_source_files))
