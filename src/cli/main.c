#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/grammar.h"
#include "cli/help.h"
#include "platform/platform.h"
#include "system/asset.h"

#include <errno.h>
#include <signal.h>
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
    if (options->list) {
        return options->command == SUBCOMMAND_LEARN ? command_learn_list()
                                                    : command_table_list(options, error);
    }
    if (options->command == SUBCOMMAND_TABLE && options->headless) {
        return command_table_headless(options, error);
    }
    return options->headless ? command_headless(options, error) : command_window(options, error);
}

int main(int argc, char **argv) {
    // A closed pipe or a file size limit should fail the write, which is reported, not end us.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    Options options;
    Error error;
    if (!arguments_parse(&options, argc, argv, &error)) {
        fprintf(stderr, "carom: %s\nTry '%s --help'.\n", error.text,
                grammar_commands[options.command].name);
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
        fprintf(stderr, "%s%s\n", status == EXIT_BAD_INPUT ? "" : "carom: ", error.text);
    } else if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "carom: cannot write to standard output: %s\n", strerror(errno));
        return EXIT_FAILURE;
    }
    return status;
}
