// The commands and the options, as two tables. The parser and the help both read them.
#pragma once

#include "base/number.h"
#include "cli/options.h"

typedef enum Operand {
    OPERAND_NONE,
    OPERAND_OPTIONAL_SCENE,
    OPERAND_SCENE,
    OPERAND_TABLE,
    OPERAND_LESSON,
    OPERAND_FILE
} Operand;

typedef struct CommandInfo {
    const char *word, *name;
    Operand operand;
    const char *help;
} CommandInfo;

extern const CommandInfo grammar_commands[SUBCOMMANDS];

typedef enum OptionType {
    TAKES_NOTHING,
    TAKES_WHOLE,
    TAKES_VIEW_OPTION, // the one whose key is its name
    TAKES_MODE,
    TAKES_DIFFICULTY,
    TAKES_THEME,
    TAKES_STROKES,
    TAKES_PLUGIN,
    TAKES_STRING
} OptionType;

typedef struct OptionInfo {
    const char *name;
    const char *value; // what the help calls it
    unsigned commands; // a bit for each that has it
    OptionType type;
    size_t field; // of Options
    Range range;
    const char *help;
} OptionInfo;

// Ended by a row with no name. Commands may each have their own row for one name.
extern const OptionInfo grammar_options[];

static inline bool grammar_applies(const OptionInfo *option, Subcommand command) {
    return option->commands >> command & 1U;
}

// VIEW_OPTIONS if it is not one of them.
ViewOption grammar_view_option(const OptionInfo *option);

// None, unless its value is one of a few names.
Choices grammar_choices(const OptionInfo *option);
