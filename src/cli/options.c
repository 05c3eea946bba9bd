#include "cli/options.h"

#include "app/app.h"
#include "system/file.h"
#include "base/number.h"
#include "scene/scene.h"

#include <stddef.h>

typedef enum SceneUse { SCENE_NONE, SCENE_OPTIONAL, SCENE_REQUIRED } SceneUse;

static const struct CommandInfo {
    const char *word, *name;
    SceneUse scene;
    const char *help;
} commands[COMMANDS] = {
    {"", "carom", SCENE_NONE, "Open the title screen."},
    {"play", "carom play", SCENE_NONE, "Start a game."},
    {"lab", "carom lab", SCENE_OPTIONAL, "Open a scene in the lab."},
    {"sim", "carom sim", SCENE_REQUIRED, "Run a scene without a window and print a JSON summary."},
    {"compare", "carom compare", SCENE_REQUIRED, "Time every broad phase on a scene."},
};

enum {
    TITLE = 1U << COMMAND_TITLE,
    PLAY = 1U << COMMAND_PLAY,
    LAB = 1U << COMMAND_LAB,
    SIM = 1U << COMMAND_SIM,
    COMPARE = 1U << COMMAND_COMPARE,
    WINDOWED = TITLE | PLAY | LAB,
    ALL = WINDOWED | SIM | COMPARE,
};

typedef enum Type { FLAG, WHOLE, REAL, CHOICE, OVERLAY_NAMES, STRING } Type;

typedef struct OptionInfo {
    const char *name;
    const char *value; // what the help calls it
    unsigned commands;
    Type type;
    size_t field;
    Range range;
    const char *const *choices;
    const char *help;
} OptionInfo;

#define FIELD(name) offsetof(Options, name)

// clang-format off
static const OptionInfo table[] = {
    {"seed", "N", TITLE | PLAY, WHOLE, FIELD(seed), {0, 1e15}, NULL,
     "The game to play (random; 1 with --headless or --frames)."},
    {"autopilot", "", PLAY, FLAG, FIELD(autopilot), {0, 0}, NULL,
     "Let the computer fly."},
    {"headless", "", PLAY, FLAG, FIELD(headless), {0, 0}, NULL,
     "Play without a window, then print JSON. Needs --ticks."},
    {"ticks", "N", PLAY, WHOLE, FIELD(ticks), {0, 1e12}, NULL,
     "With --headless: stop at tick N, at 120 a second, or at game over."},
    {"steps", "N", SIM | COMPARE, WHOLE, FIELD(steps), {0, 1e12}, NULL,
     "Ticks to run (600)."},
    {"hz", "N", SIM | COMPARE | LAB, WHOLE, FIELD(hz), {1, 1000}, NULL,
     "Ticks a second, from 1 to 1000 (60)."},
    {"dump", "FILE", SIM, STRING, FIELD(dump), {0, 0}, NULL,
     "Write the final state as a scene."},
    {"impacts", "FILE", SIM, STRING, FIELD(impacts), {0, 0}, NULL,
     "Write every impact as CSV."},
    {"csv", "", COMPARE, FLAG, FIELD(csv), {0, 0}, NULL,
     "Print CSV instead of a table."},
    {"json", "", COMPARE, FLAG, FIELD(json), {0, 0}, NULL,
     "Print JSON instead of a table."},
    {"broad", "NAME", ALL, CHOICE, FIELD(broad), {0, 0}, broad_names,
     "The broad phase (grid):"},
    {"cell", "PX", ALL, REAL, FIELD(cell), {1e-3, 1e7}, NULL,
     "The size of the grid's cells (chosen from the bodies)."},
    {"resolve", "NAME", ALL, CHOICE, FIELD(resolver), {0, 0}, resolver_names,
     "The resolver (exact):"},
    {"overlay", "NAME,...", WINDOWED, OVERLAY_NAMES, FIELD(overlays), {0, 0}, NULL,
     "Overlays to start with, from the list below."},
    {"width", "PX", WINDOWED, WHOLE, FIELD(width), {1, 8192}, NULL,
     "Of the window (1280)."},
    {"height", "PX", WINDOWED, WHOLE, FIELD(height), {1, 8192}, NULL,
     "Of the window (720)."},
    {"frames", "N", WINDOWED, WHOLE, FIELD(frames), {1, 1e9}, NULL,
     "Draw N frames of 1/60 s without waiting, then exit."},
    {"screenshot", "FILE.bmp", WINDOWED, STRING, FIELD(screenshot), {0, 0}, NULL,
     "Save the last of those frames."},
    {"help", "", ALL, FLAG, FIELD(help), {0, 0}, NULL,
     "Show this help."},
    {"version", "", ALL, FLAG, FIELD(version), {0, 0}, NULL,
     "Show the version."},
};
// clang-format on

static bool applies(const OptionInfo *option, Command command) {
    return option->commands >> command & 1U;
}

static bool store(Options *options, const OptionInfo *option, const char *value, Error *error) {
    void *field = (char *)options + option->field;
    switch (option->type) {
    case FLAG:
        *(bool *)field = true;
        return !value || error_fail(error, "takes no value");
    case WHOLE:
        return number_parse_whole(text_of(value), option->range, field, error);
    case REAL:
        return number_parse(text_of(value), option->range, field, error);
    case CHOICE:
        return text_choose(text_of(value), option->choices, field, error);
    case OVERLAY_NAMES:
        return overlays_parse(value, field, error);
    case STRING:
        *(const char **)field = value;
        break;
    }
    return true;
}

// Takes one option, and its value if that is the next argument.
static bool parse_option(Options *options, char *const **next, char *const *end, Error *error) {
    const char *argument = *(*next)++;
    Text rest = text_of(strcmp(argument, "-h") == 0 ? "--help" : argument);
    const Text name = text_split(&rest, '=');
    const OptionInfo *option = table;
    while (option < table + COUNT_OF(table) &&
           !text_is(name, text_format("--%s", option->name).text)) {
        option++;
    }
    if (option == table + COUNT_OF(table)) {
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
    const char *words[COMMANDS] = {0};
    for (int i = 1; i < COMMANDS; i++) {
        words[i - 1] = commands[i].word;
    }
    int choice = 0;
    if (!text_choose(text_of(word), words, &choice, error)) {
        error_prefix(error, "the command ");
        return false;
    }
    options->command = (Command)(choice + 1);
    return true;
}

static bool check_together(const Options *options, Error *error) {
    if (commands[options->command].scene == SCENE_REQUIRED && !options->scene) {
        return error_fail(error, "no scene given; expected a path, - or a built-in scene's name");
    }
    if (options->headless != (options->ticks != OPTION_ABSENT)) {
        return error_fail(error, "--headless and --ticks N go together");
    }
    if (options->headless && (options->frames != OPTION_ABSENT || options->screenshot)) {
        return error_fail(error,
                          "--headless draws nothing, so it cannot take --frames or --screenshot");
    }
    // A dump may replace the scene, since it is that scene later on.
    const char *output = options->impacts ? options->impacts : options->screenshot;
    if (file_is_same(options->scene, output)) {
        return error_fail(error, "writing %s would destroy the scene; expected another file",
                          output);
    }
    return !(options->csv && options->json) ||
           error_fail(error, "choose --csv or --json, not both");
}

bool options_parse(Options *options, int argc, char *const *argv, Error *error) {
    *options = (Options){.steps = 600,
                         .hz = SCENE_DEFAULT_HZ,
                         .broad = LAUNCH_UNSET,
                         .resolver = LAUNCH_UNSET,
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
    return options->help || options->version || check_together(options, error);
}

PhysicsOptions options_physics(const Options *options) {
    return (PhysicsOptions){
        .broad = options->broad == LAUNCH_UNSET ? BROAD_GRID : (BroadKind)options->broad,
        .cell_size = options->cell,
        .resolver =
            options->resolver == LAUNCH_UNSET ? RESOLVER_EXACT : (Resolver)options->resolver};
}

const char *options_command_name(Command command) {
    return commands[command].name;
}

static Phrase synopsis(Command command) {
    static const char *const operands[] = {"", " [SCENE]", " SCENE"};
    return text_format("%s%s", commands[command].name, operands[commands[command].scene]);
}

void options_print_help(Command command, FILE *file) {
    if (command == COMMAND_TITLE) {
        fputs("Carom: an arcade game with exact collisions, and a lab to watch them in.\n\n"
              "Commands (each takes --help):\n",
              file);
        for (int i = 0; i < COMMANDS; i++) {
            fprintf(file, "  %-22s %s\n", synopsis((Command)i).text, commands[i].help);
        }
    } else {
        fprintf(file, "Usage: %s [OPTIONS]\n\n%s\n", synopsis(command).text,
                commands[command].help);
    }
    fputs("\nOptions:\n", file);
    for (const OptionInfo *option = table; option < table + COUNT_OF(table); option++) {
        if (applies(option, command)) {
            fprintf(
                file, "  %-22s %s%s%s\n", text_format("--%s %s", option->name, option->value).text,
                option->help, option->choices ? " " : "",
                option->choices ? text_format("%s.", text_list(option->choices).text).text : "");
        }
    }
    if (WINDOWED >> command & 1U) {
        fputs("\nOverlays:\n  all", file);
        for (int overlay = 0; overlay < OVERLAYS; overlay++) {
            fprintf(file, "%s%s", overlay % 8 == 7 ? "\n  " : " ", overlays_name((Overlay)overlay));
        }
        fputc('\n', file);
    }
    if (commands[command].scene != SCENE_NONE) {
        fputs("\nSCENE is a path, - for standard input, or one of:\n ", file);
        for (size_t i = 0; scene_builtin(i).text[0]; i++) {
            fprintf(file, "%s%s", i == 10 ? "\n  " : " ", scene_builtin(i).text);
        }
        fputc('\n', file);
    }
}
