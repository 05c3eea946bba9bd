#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/grammar.h"
#include "cli/help.h"
#include "platform/platform.h"
#include "platform/terminal.h"
#include "system/asset.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int dispatch(const Options *options, Error *error) {
    if (options->help) {
        help_print(options->command, stdout);
        return EXIT_SUCCESS;
    }
    if (options->version) {
        puts("carom " CAROM_VERSION);
        return EXIT_SUCCESS;
    }
    if (options->licenses) {
        fputs(asset_find("licenses")->contents.start, stdout);
        return EXIT_SUCCESS;
    }
    if (options->command == SUBCOMMAND_SIM) {
        return command_sim(options, error);
    }
    if (options->command == SUBCOMMAND_COMPARE) {
        return command_compare(options, error);
    }
    if (options->command == SUBCOMMAND_EXPORT) {
        return command_export(options, error);
    }
    if (options->command == SUBCOMMAND_IMPORT) {
        return command_import(options, error);
    }
    if (options->list) {
        return options->command == SUBCOMMAND_LEARN ? command_learn_list()
                                                    : command_table_list(options, error);
    }
    if (options->command == SUBCOMMAND_TABLE && options->headless) {
        return command_table_headless(options, error);
    }
    return options->headless ? command_headless(options, error) : command_window(options, error);
}

static void report(const char *before, const Error *error, const char *after) {
    char message[sizeof error->text + sizeof(Phrase)];
    snprintf(message, sizeof message, "%s%s%s", before, error->text, after);
    terminal_report(message);
}

int main(int argc, char **argv) {
    terminal_open();
    Options options;
    Error error;
    if (!arguments_parse(&options, argc, argv, &error)) {
        report("carom: ", &error,
               text_format("\nTry '%s --help'.", grammar_commands[options.command].name).text);
        array_free(&options.plugins);
        return EXIT_BAD_INPUT;
    }
    if (options.threads == 0) {
        options.threads = real_min(platform_cores(), CAROM_MOST_THREADS);
    }
    int status = dispatch(&options, &error);
    array_free(&options.plugins);
    if (status == EXIT_BAD_INPUT && error.code == CAROM_ERROR_MEMORY) {
        status = EXIT_FAILURE; // the input was not at fault
    }
    if (status != EXIT_SUCCESS) {
        // Errors in input already start with the name of their source.
        report(status == EXIT_BAD_INPUT ? "" : "carom: ", &error, "");
    } else if (fflush(stdout) != 0 || ferror(stdout)) {
        error_set(&error, "cannot write to standard output: %s", strerror(errno));
        report("carom: ", &error, "");
        return EXIT_FAILURE;
    }
    return status;
}
