#include "cli/learn.h"

#include "app/lessons/lessons.h"
#include "cli/commands.h"

// The lessons' names and titles need no escapes in JSON, and a test says so.
int command_learn_list(void) {
    for (size_t i = 0; lessons[i]; i++) {
        printf("%s  {\"name\": \"%s\", \"title\": \"%s\", \"pages\": %d}", i ? ",\n" : "[\n",
               lessons[i]->name, lessons[i]->title, lesson_pages(lessons[i]));
    }
    puts("\n]");
    return EXIT_SUCCESS;
}

bool learn_find_lesson(Options *options, Error *error) {
    if (options->list && (options->scene || options->page > 0)) {
        return error_fail(error, "--list opens nothing, so it takes no lesson or --page");
    }
    if (!options->scene) {
        return options->page == 0 || error_fail(error, "--page needs a lesson, named as in --list");
    }
    if (!lessons_find(text_of(options->scene), &options->lesson, error)) {
        error_prefix(error, "the lesson ");
        return false;
    }
    const int pages = lesson_pages(lessons[options->lesson]);
    return options->page <= pages ||
           error_fail(error, "--page: %s has no page %.0f; expected 1 to %d", options->scene,
                      options->page, pages);
}

void learn_print_lessons(FILE *file) {
    fputs("\nLESSON is one of:\n", file);
    for (size_t i = 0; lessons[i]; i++) {
        fprintf(file, "  %-22s %s\n", lessons[i]->name, lessons[i]->summary);
    }
}
