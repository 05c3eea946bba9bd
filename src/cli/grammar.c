#include "cli/grammar.h"

#include "app/demo/tour.h"
#include "dust/dust.h"
#include "game/modes/modes.h"
#include "profile/settings.h"

#include <assert.h>
#include <stddef.h>

const CommandInfo grammar_commands[SUBCOMMANDS] = {
    {"", "carom", OPERAND_NONE, "Open the title screen."},
    {"play", "carom play", OPERAND_NONE, "Start a game."},
    {"demo", "carom demo", OPERAND_NONE, "Take a short tour of collision detection in the game."},
    {"table", "carom table", OPERAND_TABLE, "Open the list of tables, or play one."},
    {"learn", "carom learn", OPERAND_LESSON, "Open the list of lessons, or one of them."},
    {"lab", "carom lab", OPERAND_OPTIONAL_SCENE, "Open a scene in the lab."},
    {"sim", "carom sim", OPERAND_SCENE, "Run a scene without a window and print a JSON summary."},
    {"compare", "carom compare", OPERAND_SCENE, "Time every broad phase on a scene."},
    {"export", "carom export", OPERAND_FILE,
     "Write all your settings, results and scenes as a backup."},
    {"import", "carom import", OPERAND_FILE, "Merge a backup into what you have."},
};

enum {
    TITLE = 1U << SUBCOMMAND_TITLE,
    PLAY = 1U << SUBCOMMAND_PLAY,
    DEMO = 1U << SUBCOMMAND_DEMO,
    TABLE = 1U << SUBCOMMAND_TABLE,
    LEARN = 1U << SUBCOMMAND_LEARN,
    LAB = 1U << SUBCOMMAND_LAB,
    SIM = 1U << SUBCOMMAND_SIM,
    COMPARE = 1U << SUBCOMMAND_COMPARE,
    WINDOWED = TITLE | PLAY | DEMO | TABLE | LEARN | LAB,
    SIMULATING = WINDOWED | SIM | COMPARE,
    ALL = (1U << SUBCOMMANDS) - 1,
    VIEWED = SIMULATING & ~DEMO, // whose steps choose their own view options
};

#define FIELD(name) offsetof(Options, name)

// clang-format off
const OptionInfo grammar_options[] = {
    {"mode", "NAME", PLAY, TAKES_MODE, FIELD(mode), {0, 0},
     "The way to play (run):"},
    {"difficulty", "NAME", TITLE | PLAY, TAKES_DIFFICULTY, FIELD(difficulty), {0, 0},
     "Of a run (as last chosen; normal with --headless):"},
    {"sector", "N", PLAY, TAKES_WHOLE, FIELD(sector), {1, 1e9},
     "Start a run at this sector. After the second, that is practice."},
    {"players", "N", PLAY, TAKES_WHOLE, FIELD(players), {1, MOST_PLAYERS},
     "How many play (1)."},
    {"daily", "", PLAY, TAKES_NOTHING, FIELD(daily), {0, 0},
     "Play the run that everyone plays today."},
    {"seed", "N", TITLE | PLAY, TAKES_WHOLE, FIELD(seed), {0, 1e15},
     "The game to play (random, or the date if it is daily; 1 with --headless or --frames)."},
    {"autopilot", "", PLAY, TAKES_NOTHING, FIELD(autopilot), {0, 0},
     "Let the computer fly."},
    {"dust", "N", TITLE | PLAY, TAKES_WHOLE, FIELD(dust), {0, DUST_MOST},
     "The most grains of dust (4500, or as in the settings). It changes no result."},
    {"headless", "", PLAY, TAKES_NOTHING, FIELD(headless), {0, 0},
     "Play without a window, then print JSON. Needs --ticks."},
    {"ticks", "N", PLAY, TAKES_WHOLE, FIELD(ticks), {0, 1e12},
     "With --headless: stop at tick N, at 120 a second, or at game over."},
    {"list", "", TABLE, TAKES_NOTHING, FIELD(list), {0, 0},
     "Print each table's name, title, par and solution as JSON."},
    {"strokes", "A:P,...", TABLE, TAKES_STROKES, FIELD(strokes), {0, 0},
     "Play these: degrees clockwise from the right, and power from 0 to 1."},
    {"players", "N", TABLE, TAKES_WHOLE, FIELD(players), {1, MOST_PLAYERS},
     "2 for a match, or with --list for the tables that are made for two (1)."},
    {"autopilot", "", TABLE, TAKES_NOTHING, FIELD(autopilot), {0, 0},
     "Let the computer play for everyone, after any --strokes."},
    {"headless", "", TABLE, TAKES_NOTHING, FIELD(headless), {0, 0},
     "Play the strokes without a window, then print JSON."},
    {"step", "N", DEMO, TAKES_WHOLE, FIELD(page), {1, TOUR_STEPS},
     "The step to start at (1)."},
    {"page", "N", LEARN, TAKES_STRING, FIELD(page_text), {0, 0},
     "The lesson's page to open (1)."},
    {"list", "", LEARN, TAKES_NOTHING, FIELD(list), {0, 0},
     "Print each lesson's name, title and number of pages as JSON."},
    {"steps", "N", SIM | COMPARE, TAKES_WHOLE, FIELD(steps), {0, 1e12},
     "Ticks to run (600)."},
    {"hz", "N", SIM | COMPARE | LAB, TAKES_VIEW_OPTION, FIELD(view), {0, 0},
     "Ticks a second, from 1 to 1000 (60)."},
    {"dump", "FILE", SIM, TAKES_STRING, FIELD(dump), {0, 0},
     "Write the final state as a scene."},
    {"impacts", "FILE", SIM, TAKES_STRING, FIELD(impacts), {0, 0},
     "Write every impact as CSV."},
    {"crossings", "FILE", SIM, TAKES_STRING, FIELD(crossings), {0, 0},
     "Write every entry to a sensor, and every exit, as CSV."},
    {"csv", "", COMPARE, TAKES_NOTHING, FIELD(csv), {0, 0},
     "Print CSV instead of a table."},
    {"json", "", COMPARE, TAKES_NOTHING, FIELD(json), {0, 0},
     "Print JSON instead of a table."},
    {"broad", "NAME", VIEWED, TAKES_VIEW_OPTION, FIELD(view), {0, 0},
     "The broad phase (grid):"},
    {"plugin", "FILE", SIMULATING, TAKES_PLUGIN, FIELD(plugins), {0, 0},
     "Add a broad phase from a shared library. It may be repeated."},
    {"cell", "PX", VIEWED, TAKES_VIEW_OPTION, FIELD(view), {0, 0},
     "The size of the grid's cells (chosen from the bodies)."},
    {"resolve", "NAME", VIEWED, TAKES_VIEW_OPTION, FIELD(view), {0, 0},
     "The resolver (exact):"},
    {"threads", "N", SIMULATING, TAKES_WHOLE, FIELD(threads), {1, CAROM_MOST_THREADS},
     "The most threads for a large world (one a core). It changes no result."},
    {"overlay", "NAME,...", WINDOWED & VIEWED, TAKES_VIEW_OPTION, FIELD(view), {0, 0},
     "Overlays to start with, from the list below."},
    {"theme", "NAME", WINDOWED, TAKES_THEME, FIELD(theme), {0, 0},
     "The colours, for this run only (as in the settings):"},
    {"width", "PX", WINDOWED, TAKES_WHOLE, FIELD(width), {1, 8192},
     "Of the window (1280)."},
    {"height", "PX", WINDOWED, TAKES_WHOLE, FIELD(height), {1, 8192},
     "Of the window (720)."},
    {"frames", "N", WINDOWED, TAKES_WHOLE, FIELD(frames), {1, 1e9},
     "Draw N frames of 1/60 s without waiting, then exit."},
    {"screenshot", "FILE", WINDOWED, TAKES_STRING, FIELD(screenshot), {0, 0},
     "Save the last of those frames: as .png, .svg, or else BMP."},
    {"every", "N", WINDOWED, TAKES_WHOLE, FIELD(every), {1, 1e9},
     "Save every Nth frame instead, with its number before the file's extension."},
    {"help", "", ALL, TAKES_NOTHING, FIELD(help), {0, 0},
     "Show this help."},
    {"version", "", ALL, TAKES_NOTHING, FIELD(version), {0, 0},
     "Show the version."},
    {"licenses", "", ALL, TAKES_NOTHING, FIELD(licenses), {0, 0},
     "Show the notices of the fonts and libraries that are built in."},
    {0},
};
// clang-format on

ViewOption grammar_view_option(const OptionInfo *option) {
    ViewOption found = 0;
    while (found < VIEW_OPTIONS &&
           !(view_option_key(found) && strcmp(view_option_key(found), option->name) == 0)) {
        found++;
    }
    return found;
}

static const char *choice_name(OptionType type, size_t index) {
    if (type == TAKES_MODE) {
        return index < MODES ? modes[index]->name : NULL;
    }
    if (type == TAKES_DIFFICULTY) {
        return difficulty_names[index];
    }
    return type == TAKES_THEME ? settings_theme_names[index] : NULL;
}

Choices grammar_choices(const OptionInfo *option) {
    if (option->type == TAKES_VIEW_OPTION) {
        return view_option_choices(grammar_view_option(option));
    }
    Choices choices = {0};
    for (size_t i = 0; choice_name(option->type, i); i++) {
        assert(i + 1 < COUNT_OF(choices.names));
        choices.names[i] = choice_name(option->type, i);
    }
    return choices;
}
