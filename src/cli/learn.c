// carom learn --list

#include "cli/commands.h"
#include "lessons/lessons.h"

// The lessons' names and titles need no escapes in JSON, and a test says so.
int command_learn_list(void) {
    for (size_t i = 0; lessons[i]; i++) {
        printf("%s  {\"name\": \"%s\", \"title\": \"%s\", \"pages\": %d}", i ? ",\n" : "[\n",
               lessons[i]->name, lessons[i]->title, lesson_pages(lessons[i]));
    }
    puts("\n]");
    return EXIT_SUCCESS;
}
