#include "cli/help.h"

#include "cli/grammar.h"
#include "lessons/lessons.h"
#include "system/scenes.h"

static Phrase synopsis(Subcommand command) {
    static const char *const operands[] = {"",         " [SCENE]",  " SCENE",
                                           " [TABLE]", " [LESSON]", " FILE"};
    return text_format("%s%s", grammar_commands[command].name,
                       operands[grammar_commands[command].operand]);
}

static void print_option(const OptionInfo *option, FILE *file) {
    const Choices choices = grammar_choices(option);
    fprintf(file, "  %-22s %s%s\n", text_format("--%s %s", option->name, option->value).text,
            option->help,
            choices.names[0] ? text_format(" %s.", text_list(choices.names).text).text : "");
}

static void print_sources(const char *operand, Phrase (*builtin)(size_t index), FILE *file) {
    fprintf(file, "\n%s is a path, - for standard input, or one of:", operand);
    for (size_t i = 0; builtin(i).text[0]; i++) {
        fprintf(file, "%s%s", i % 10 ? " " : "\n  ", builtin(i).text);
    }
    fputc('\n', file);
}

static void print_lessons(FILE *file) {
    fputs("\nLESSON is one of:\n", file);
    for (size_t i = 0; lessons[i]; i++) {
        fprintf(file, "  %-22s %s\n", lessons[i]->name, lessons[i]->summary);
    }
}

void help_print(Subcommand command, FILE *file) {
    if (command == SUBCOMMAND_TITLE) {
        fputs("Carom: an arcade game with exact collisions, and a lab to watch them in.\n\n"
              "Commands (each takes --help):\n",
              file);
        for (int i = 0; i < SUBCOMMANDS; i++) {
            fprintf(file, "  %-22s %s\n", synopsis((Subcommand)i).text, grammar_commands[i].help);
        }
    } else {
        fprintf(file, "Usage: %s [OPTIONS]\n\n%s\n", synopsis(command).text,
                grammar_commands[command].help);
    }
    fputs("\nOptions:\n", file);
    bool has_overlays = false;
    for (const OptionInfo *option = grammar_options; option->name; option++) {
        if (grammar_applies(option, command)) {
            print_option(option, file);
            has_overlays |= grammar_view_option(option) == VIEW_OVERLAY;
        }
    }
    if (has_overlays) {
        fputs("\nOverlays:\n  all", file);
        for (int overlay = 0; overlay < OVERLAYS; overlay++) {
            fprintf(file, "%s%s", overlay % 8 == 7 ? "\n  " : " ", overlays_name((Overlay)overlay));
        }
        fputc('\n', file);
    }
    if (grammar_commands[command].operand == OPERAND_TABLE) {
        print_sources("TABLE", scene_any_table, file);
    } else if (grammar_commands[command].operand == OPERAND_LESSON) {
        print_lessons(file);
    } else if (grammar_commands[command].operand == OPERAND_FILE) {
        fprintf(file, "\nFILE is a path, or - for standard %s.\n",
                command == SUBCOMMAND_EXPORT ? "output" : "input");
    } else if (grammar_commands[command].operand != OPERAND_NONE) {
        print_sources("SCENE", scene_builtin, file);
    }
}
