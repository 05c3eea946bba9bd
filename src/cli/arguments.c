#include "cli/arguments.h"

#include "app/play/new_game.h"
#include "base/number.h"
#include "cli/grammar.h"
#include "game/modes/run/sector_plan.h"
#include "lessons/lessons.h"
#include "system/file.h"

static bool store(Options *options, const OptionInfo *option, const char *value, Error *error) {
    void *field = (char *)options + option->field;
    const Choices choices = grammar_choices(option);
    switch (option->type) {
    case TAKES_NOTHING:
        *(bool *)field = true;
        return !value || error_fail(error, "takes no value");
    case TAKES_WHOLE:
        return number_parse_whole(text_of(value), option->range, field, error);
    case TAKES_VIEW_OPTION:
        return view_options_read(field, grammar_view_option(option), text_of(value), error);
    case TAKES_MODE:
    case TAKES_DIFFICULTY:
    case TAKES_THEME:
        return text_choose(text_of(value), choices.names, field, error);
    case TAKES_STROKES:
        *(const char **)field = value;
        return strokes_parse(text_of(value), &(Strokes){0}, error);
    case TAKES_PLUGIN:
        return plugins_add(field, value, error);
    case TAKES_STRING:
        *(const char **)field = value;
        break;
    }
    return true;
}

// The command's own row for the name, or else another's. NULL if there is none.
static const OptionInfo *option_named(Text name, Subcommand command) {
    const OptionInfo *found = NULL;
    for (const OptionInfo *option = grammar_options; option->name; option++) {
        if (text_is(name, text_format("--%s", option->name).text) &&
            (!found || grammar_applies(option, command))) {
            found = option;
        }
    }
    return found;
}

// The line is read twice, so that --broad can name a plugin that comes after it.
typedef enum Pass { PASS_PLUGINS, PASS_THE_REST } Pass;

// Takes one option, and its value if that is the next argument.
static bool parse_option(Options *options, Pass pass, char *const **next, char *const *end,
                         Error *error) {
    const char *argument = *(*next)++;
    Text rest = text_of(strcmp(argument, "-h") == 0 ? "--help" : argument);
    const Text name = text_split(&rest, '=');
    const OptionInfo *option = option_named(name, options->command);
    if (!option) {
        return error_fail(error, "unknown option '%s'", text_excerpt(name).text);
    }
    if (!grammar_applies(option, options->command)) {
        return error_fail(error, "--%s is not an option of '%s'", option->name,
                          grammar_commands[options->command].name);
    }
    const char *value = strchr(argument, '=') ? rest.start : NULL;
    if (!value && option->type != TAKES_NOTHING && *next < end &&
        !text_starts_with(text_of(**next), "--")) {
        value = *(*next)++;
    }
    if (option->type != TAKES_NOTHING && (!value || !*value)) {
        return error_fail(error, "--%s needs a value: --%s %s", option->name, option->name,
                          option->value);
    }
    const Pass its_pass = option->type == TAKES_PLUGIN ? PASS_PLUGINS : PASS_THE_REST;
    if (pass == its_pass && !store(options, option, value, error)) {
        error_prefix(error, "--%s: ", option->name);
        return false;
    }
    return true;
}

static bool parse_command(Options *options, const char *word, Error *error) {
    const char *words[SUBCOMMANDS] = {0};
    for (int i = 1; i < SUBCOMMANDS; i++) {
        words[i - 1] = grammar_commands[i].word;
    }
    int choice = 0;
    if (!text_choose(text_of(word), words, &choice, error)) {
        error_prefix(error, "the command ");
        return false;
    }
    options->command = (Subcommand)(choice + 1);
    return true;
}

static bool check_table(const Options *options, Error *error) {
    if (options->list &&
        (options->scene || options->strokes || options->headless || options->autopilot)) {
        return error_fail(
            error,
            "--list plays nothing, so it takes no table, --strokes, --autopilot or --headless");
    }
    return options->scene || !(options->strokes || options->headless || options->autopilot) ||
           error_fail(error, "no table given; expected a path, - or a name from --list");
}

static bool check_game(const Options *options, Error *error) {
    if (options->headless != (options->ticks != OPTION_ABSENT)) {
        return error_fail(error, "--headless and --ticks N go together");
    }
    if (options->sector > sector_count()) {
        return error_fail(error, "--sector: there is no sector %.0f; expected 1 to %d",
                          options->sector, sector_count());
    }
    const GameSetup setup = options_game(options);
    return new_game_check(&setup, error);
}

static bool find_lesson(Options *options, Error *error) {
    if (options->list && (options->scene || options->page_text)) {
        return error_fail(error, "--list opens nothing, so it takes no lesson or --page");
    }
    if (!options->scene) {
        return !options->page_text ||
               error_fail(error, "--page needs a lesson, named as in --list");
    }
    if (!lessons_find(text_of(options->scene), &options->lesson, error)) {
        error_prefix(error, "the lesson ");
        return false;
    }
    if (options->page_text &&
        !lesson_parse_page(lessons[options->lesson], text_of(options->page_text), &options->page,
                           error)) {
        error_prefix(error, "--page: ");
        return false;
    }
    return true;
}

static bool check_together(Options *options, Error *error) {
    if (options->every > 0 && (!options->screenshot || options->frames < options->every)) {
        return error_fail(error, "--every N needs --screenshot, and --frames of at least N");
    }
    if (options->command == SUBCOMMAND_LEARN) {
        return find_lesson(options, error);
    }
    if (grammar_commands[options->command].operand == OPERAND_SCENE && !options->scene) {
        return error_fail(error, "no scene given; expected a path, - or a built-in scene's name");
    }
    if (grammar_commands[options->command].operand == OPERAND_FILE && !options->scene) {
        return error_fail(error, "no file given; expected a path or -");
    }
    if (options->command == SUBCOMMAND_TABLE && !check_table(options, error)) {
        return false;
    }
    if (options->command == SUBCOMMAND_PLAY && !check_game(options, error)) {
        return false;
    }
    if (options->headless && (options->frames != OPTION_ABSENT || options->screenshot)) {
        return error_fail(error,
                          "--headless draws nothing, so it cannot take --frames or --screenshot");
    }
    // A dump may replace the scene, since it is that scene later on.
    const char *const outputs[] = {options->impacts, options->crossings, options->screenshot};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        if (file_is_same(options->scene, outputs[i])) {
            return error_fail(error, "writing %s would destroy the scene; expected another file",
                              outputs[i]);
        }
    }
    return !(options->csv && options->json) ||
           error_fail(error, "choose --csv or --json, not both");
}

static bool parse_words(Options *options, Pass pass, char *const *next, char *const *end,
                        Error *error) {
    options->scene = NULL;
    for (bool only_operands = false; next < end;) {
        if (!only_operands && strcmp(*next, "--") == 0) {
            only_operands = true;
            next++;
        } else if (!only_operands && (*next)[0] == '-' && (*next)[1]) {
            if (!parse_option(options, pass, &next, end, error)) {
                return false;
            }
        } else if (grammar_commands[options->command].operand == OPERAND_NONE || options->scene) {
            return error_fail(error, "unexpected argument '%s'", text_excerpt(text_of(*next)).text);
        } else {
            options->scene = *next++;
        }
    }
    return true;
}

bool arguments_parse(Options *options, int argc, char *const *argv, Error *error) {
    *options = (Options){.steps = 600,
                         .theme = LAUNCH_UNSET,
                         .difficulty = LAUNCH_UNSET,
                         .width = DRAW_WIDTH,
                         .height = DRAW_HEIGHT,
                         .seed = OPTION_ABSENT,
                         .ticks = OPTION_ABSENT,
                         .dust = OPTION_ABSENT,
                         .frames = OPTION_ABSENT};
    char *const *next = argv + 1;
    char *const *end = argv + argc;
    if (next < end && (*next)[0] != '-' && !parse_command(options, *next++, error)) {
        return false;
    }
    return parse_words(options, PASS_PLUGINS, next, end, error) &&
           parse_words(options, PASS_THE_REST, next, end, error) &&
           (options->help || options->version || options->licenses ||
            check_together(options, error));
}
