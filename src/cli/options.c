#include "cli/options.h"

#include "app/shell/launch.h"
#include "app/shell/settings.h"
#include "base/number.h"
#include "cli/learn.h"
#include "lab/session.h"
#include "system/file.h"
#include "system/scenes.h"

#include <assert.h>
#include <stddef.h>

typedef enum SceneUse {
    SCENE_NONE,
    SCENE_OPTIONAL,
    SCENE_REQUIRED,
    SCENE_TABLE,
    SCENE_LESSON
} SceneUse;

static const struct SubcommandInfo {
    const char *word, *name;
    SceneUse scene;
    const char *help;
} commands[SUBCOMMANDS] = {
    {"", "carom", SCENE_NONE, "Open the title screen."},
    {"play", "carom play", SCENE_NONE, "Start a game."},
    {"table", "carom table", SCENE_TABLE, "Open the list of tables, or play one."},
    {"learn", "carom learn", SCENE_LESSON, "Open the list of lessons, or one of them."},
    {"lab", "carom lab", SCENE_OPTIONAL, "Open a scene in the lab."},
    {"sim", "carom sim", SCENE_REQUIRED, "Run a scene without a window and print a JSON summary."},
    {"compare", "carom compare", SCENE_REQUIRED, "Time every broad phase on a scene."},
};

enum {
    TITLE = 1U << SUBCOMMAND_TITLE,
    PLAY = 1U << SUBCOMMAND_PLAY,
    TABLE = 1U << SUBCOMMAND_TABLE,
    LEARN = 1U << SUBCOMMAND_LEARN,
    LAB = 1U << SUBCOMMAND_LAB,
    SIM = 1U << SUBCOMMAND_SIM,
    COMPARE = 1U << SUBCOMMAND_COMPARE,
    WINDOWED = TITLE | PLAY | TABLE | LEARN | LAB,
    ALL = WINDOWED | SIM | COMPARE,
};

typedef enum Type {
    FLAG,
    WHOLE,
    REAL,
    MODE_NAME,
    BROAD_NAME,
    RESOLVER_NAME,
    THEME_NAME,
    OVERLAY_NAMES,
    STROKES,
    STRING
} Type;

typedef struct OptionInfo {
    const char *name;
    const char *value; // what the help calls it
    unsigned commands;
    Type type;
    size_t field;
    Range range;
    const char *help;
} OptionInfo;

#define FIELD(name) offsetof(Options, name)

// clang-format off
static const OptionInfo table[] = {
    {"mode", "NAME", PLAY, MODE_NAME, FIELD(mode), {0, 0},
     "The way to play (run):"},
    {"seed", "N", TITLE | PLAY, WHOLE, FIELD(seed), {0, 1e15},
     "The game to play (random, or the date in a storm; 1 with --headless or --frames)."},
    {"autopilot", "", PLAY, FLAG, FIELD(autopilot), {0, 0},
     "Let the computer fly."},
    {"headless", "", PLAY, FLAG, FIELD(headless), {0, 0},
     "Play without a window, then print JSON. Needs --ticks."},
    {"ticks", "N", PLAY, WHOLE, FIELD(ticks), {0, 1e12},
     "With --headless: stop at tick N, at 120 a second, or at game over."},
    {"list", "", TABLE, FLAG, FIELD(list), {0, 0},
     "Print each table's name, title, par and solution as JSON."},
    {"strokes", "A:P,...", TABLE, STROKES, FIELD(strokes), {0, 0},
     "Play these: degrees clockwise from the right, and power from 0 to 1."},
    {"headless", "", TABLE, FLAG, FIELD(headless), {0, 0},
     "Play the strokes without a window, then print JSON."},
    {"page", "N", LEARN, WHOLE, FIELD(page), {1, 1e9},
     "The lesson's page to open (1)."},
    {"list", "", LEARN, FLAG, FIELD(list), {0, 0},
     "Print each lesson's name, title and number of pages as JSON."},
    {"steps", "N", SIM | COMPARE, WHOLE, FIELD(steps), {0, 1e12},
     "Ticks to run (600)."},
    {"hz", "N", SIM | COMPARE | LAB, WHOLE, FIELD(hz), {1, 1000},
     "Ticks a second, from 1 to 1000 (60)."},
    {"dump", "FILE", SIM, STRING, FIELD(dump), {0, 0},
     "Write the final state as a scene."},
    {"impacts", "FILE", SIM, STRING, FIELD(impacts), {0, 0},
     "Write every impact as CSV."},
    {"crossings", "FILE", SIM, STRING, FIELD(crossings), {0, 0},
     "Write every entry to a sensor, and every exit, as CSV."},
    {"csv", "", COMPARE, FLAG, FIELD(csv), {0, 0},
     "Print CSV instead of a table."},
    {"json", "", COMPARE, FLAG, FIELD(json), {0, 0},
     "Print JSON instead of a table."},
    {"broad", "NAME", ALL, BROAD_NAME, FIELD(broad), {0, 0},
     "The broad phase (grid):"},
    {"cell", "PX", ALL, REAL, FIELD(cell), {1e-3, 1e7},
     "The size of the grid's cells (chosen from the bodies)."},
    {"resolve", "NAME", ALL, RESOLVER_NAME, FIELD(resolver), {0, 0},
     "The resolver (exact):"},
    {"overlay", "NAME,...", WINDOWED, OVERLAY_NAMES, FIELD(overlays), {0, 0},
     "Overlays to start with, from the list below."},
    {"theme", "NAME", WINDOWED, THEME_NAME, FIELD(theme), {0, 0},
     "The colours, for this run only (as in the settings):"},
    {"width", "PX", WINDOWED, WHOLE, FIELD(width), {1, 8192},
     "Of the window (1280)."},
    {"height", "PX", WINDOWED, WHOLE, FIELD(height), {1, 8192},
     "Of the window (720)."},
    {"frames", "N", WINDOWED, WHOLE, FIELD(frames), {1, 1e9},
     "Draw N frames of 1/60 s without waiting, then exit."},
    {"screenshot", "FILE", WINDOWED, STRING, FIELD(screenshot), {0, 0},
     "Save the last of those frames: as .png, .svg, or else BMP."},
    {"help", "", ALL, FLAG, FIELD(help), {0, 0},
     "Show this help."},
    {"version", "", ALL, FLAG, FIELD(version), {0, 0},
     "Show the version."},
    {"licenses", "", ALL, FLAG, FIELD(licenses), {0, 0},
     "Show the notices of the fonts that are built in."},
};
// clang-format on

static bool applies(const OptionInfo *option, Subcommand command) {
    return option->commands >> command & 1U;
}

// Ended by NULL.
typedef struct Choices {
    const char *names[32];
} Choices;

static const char *choice_name(Type type, size_t index) {
    if (type == MODE_NAME) {
        return index < MODES ? modes[index]->name : NULL;
    }
    if (type == BROAD_NAME) {
        return carom_broad_method(index) ? carom_broad_method(index)->name : NULL;
    }
    if (type == THEME_NAME) {
        return settings_theme_names[index];
    }
    return type == RESOLVER_NAME ? session_resolver_names[index] : NULL;
}

static Choices choices_of(Type type) {
    Choices choices = {0};
    for (size_t i = 0; choice_name(type, i); i++) {
        assert(i + 1 < COUNT_OF(choices.names));
        choices.names[i] = choice_name(type, i);
    }
    return choices;
}

static bool store(Options *options, const OptionInfo *option, const char *value, Error *error) {
    void *field = (char *)options + option->field;
    const Choices choices = choices_of(option->type);
    switch (option->type) {
    case FLAG:
        *(bool *)field = true;
        return !value || error_fail(error, "takes no value");
    case WHOLE:
        return number_parse_whole(text_of(value), option->range, field, error);
    case REAL:
        return number_parse(text_of(value), option->range, field, error);
    case BROAD_NAME: {
        int index = 0;
        const bool known = text_choose(text_of(value), choices.names, &index, error);
        *(const carom_BroadMethod **)field = carom_broad_method((size_t)index);
        return known;
    }
    case MODE_NAME:
    case RESOLVER_NAME:
    case THEME_NAME:
        return text_choose(text_of(value), choices.names, field, error);
    case OVERLAY_NAMES:
        return overlays_parse(value, field, error);
    case STROKES:
        *(const char **)field = value;
        return strokes_parse(text_of(value), &(Strokes){0}, error);
    case STRING:
        *(const char **)field = value;
        break;
    }
    return true;
}

// Commands may each have their own row for one name. NULL if none has.
static const OptionInfo *option_named(Text name, Subcommand command) {
    const OptionInfo *found = NULL;
    for (const OptionInfo *option = table; option < table + COUNT_OF(table); option++) {
        if (text_is(name, text_format("--%s", option->name).text) &&
            (!found || applies(option, command))) {
            found = option;
        }
    }
    return found;
}

// Takes one option, and its value if that is the next argument.
static bool parse_option(Options *options, char *const **next, char *const *end, Error *error) {
    const char *argument = *(*next)++;
    Text rest = text_of(strcmp(argument, "-h") == 0 ? "--help" : argument);
    const Text name = text_split(&rest, '=');
    const OptionInfo *option = option_named(name, options->command);
    if (!option) {
        return error_fail(error, "unknown option '%s'", text_excerpt(name).text);
    }
    if (!applies(option, options->command)) {
        return error_fail(error, "--%s is not an option of '%s'", option->name,
                          commands[options->command].name);
    }
    const char *value = strchr(argument, '=') ? rest.start : NULL;
    if (!value && option->type != FLAG && *next < end && !text_starts_with(text_of(**next), "--")) {
        value = *(*next)++;
    }
    if (option->type != FLAG && (!value || !*value)) {
        return error_fail(error, "--%s needs a value: --%s %s", option->name, option->name,
                          option->value);
    }
    if (!store(options, option, value, error)) {
        error_prefix(error, "--%s: ", option->name);
        return false;
    }
    return true;
}

static bool parse_command(Options *options, const char *word, Error *error) {
    const char *words[SUBCOMMANDS] = {0};
    for (int i = 1; i < SUBCOMMANDS; i++) {
        words[i - 1] = commands[i].word;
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
    if (options->list && (options->scene || options->strokes || options->headless)) {
        return error_fail(error,
                          "--list plays nothing, so it takes no table, --strokes or --headless");
    }
    return options->scene || !(options->strokes || options->headless) ||
           error_fail(error, "no table given; expected a path, - or a name from --list");
}

static bool check_together(Options *options, Error *error) {
    if (options->command == SUBCOMMAND_LEARN) {
        return learn_find_lesson(options, error);
    }
    if (commands[options->command].scene == SCENE_REQUIRED && !options->scene) {
        return error_fail(error, "no scene given; expected a path, - or a built-in scene's name");
    }
    if (options->command == SUBCOMMAND_TABLE && !check_table(options, error)) {
        return false;
    }
    if (options->command == SUBCOMMAND_PLAY &&
        options->headless != (options->ticks != OPTION_ABSENT)) {
        return error_fail(error, "--headless and --ticks N go together");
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

bool options_parse(Options *options, int argc, char *const *argv, Error *error) {
    *options = (Options){.steps = 600,
                         .hz = SCENE_DEFAULT_HZ,
                         .resolver = LAUNCH_UNSET,
                         .theme = LAUNCH_UNSET,
                         .width = DRAW_WIDTH,
                         .height = DRAW_HEIGHT,
                         .seed = OPTION_ABSENT,
                         .ticks = OPTION_ABSENT,
                         .frames = OPTION_ABSENT};
    char *const *next = argv + 1;
    char *const *end = argv + argc;
    if (next < end && (*next)[0] != '-' && !parse_command(options, *next++, error)) {
        return false;
    }
    for (bool only_operands = false; next < end;) {
        if (!only_operands && strcmp(*next, "--") == 0) {
            only_operands = true;
            next++;
        } else if (!only_operands && (*next)[0] == '-' && (*next)[1]) {
            if (!parse_option(options, &next, end, error)) {
                return false;
            }
        } else if (commands[options->command].scene == SCENE_NONE || options->scene) {
            return error_fail(error, "unexpected argument '%s'", text_excerpt(text_of(*next)).text);
        } else {
            options->scene = *next++;
        }
    }
    return options->help || options->version || options->licenses || check_together(options, error);
}

carom_Options options_physics(const Options *options) {
    return (carom_Options){.broad = options->broad,
                           .cell_size = options->cell,
                           .resolver = options->resolver == LAUNCH_UNSET
                                           ? CAROM_EXACT
                                           : (carom_Resolver)options->resolver};
}

const char *options_command_name(Subcommand command) {
    return commands[command].name;
}

static Phrase synopsis(Subcommand command) {
    static const char *const operands[] = {"", " [SCENE]", " SCENE", " [TABLE]", " [LESSON]"};
    return text_format("%s%s", commands[command].name, operands[commands[command].scene]);
}

static void print_option(const OptionInfo *option, FILE *file) {
    const Choices choices = choices_of(option->type);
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

void options_print_help(Subcommand command, FILE *file) {
    if (command == SUBCOMMAND_TITLE) {
        fputs("Carom: an arcade game with exact collisions, and a lab to watch them in.\n\n"
              "Commands (each takes --help):\n",
              file);
        for (int i = 0; i < SUBCOMMANDS; i++) {
            fprintf(file, "  %-22s %s\n", synopsis((Subcommand)i).text, commands[i].help);
        }
    } else {
        fprintf(file, "Usage: %s [OPTIONS]\n\n%s\n", synopsis(command).text,
                commands[command].help);
    }
    fputs("\nOptions:\n", file);
    for (const OptionInfo *option = table; option < table + COUNT_OF(table); option++) {
        if (applies(option, command)) {
            print_option(option, file);
        }
    }
    if (WINDOWED >> command & 1U) {
        fputs("\nOverlays:\n  all", file);
        for (int overlay = 0; overlay < OVERLAYS; overlay++) {
            fprintf(file, "%s%s", overlay % 8 == 7 ? "\n  " : " ", overlays_name((Overlay)overlay));
        }
        fputc('\n', file);
    }
    if (commands[command].scene == SCENE_TABLE) {
        print_sources("TABLE", scene_builtin_table, file);
    } else if (commands[command].scene == SCENE_LESSON) {
        learn_print_lessons(file);
    } else if (commands[command].scene != SCENE_NONE) {
        print_sources("SCENE", scene_builtin, file);
    }
}
