// Times the aim line in every sector, beside a plain tick of the same games. The autopilot plays.

#include "game/aim.h"
#include "game/autopilot.h"
#include "game/modes.h"
#include "game/sector.h"
#include "game/wave.h"
#include "system/tally.h"

#include <time.h>

enum { SEEDS = 3, TICKS = SECONDS(15), TICKS_APART = 12 };

typedef struct Timings {
    Tally ticks, lines; // ms
    int cut_short;
} Timings;

static double processor_milliseconds(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

// Only lines that take some work count: with no steel ahead, aim_shot does next to nothing.
static void time_line(Timings *timings, Aim *aim, const Game *game, bool rams) {
    const double started = processor_milliseconds();
    (rams ? aim_ram : aim_shot)(aim, game, (GameInput){.thrust = rams, .shield = rams});
    if (aim->work < AIM_WORK) {
        tally_add(&timings->lines, processor_milliseconds() - started);
        timings->cut_short += aim->work <= 0;
    }
}

static void time_game(Timings *timings, uint64_t seed, int wave) {
    Game game;
    Aim aim = {0};
    Error error;
    game_start(&game, &run_mode, seed);
    wave_begin(&game, wave);
    for (int tick = 0; tick < TICKS && game.wave.number == wave; tick += TICKS_APART) {
        time_line(timings, &aim, &game, true);
        time_line(timings, &aim, &game, false);
        const GameInput input = autopilot_input(&game, STYLE_SHOOT);
        const double started = processor_milliseconds();
        for (int i = 0; i < TICKS_APART; i++) {
            game_tick(&game, input, &error);
        }
        tally_add(&timings->ticks, (processor_milliseconds() - started) / TICKS_APART);
    }
    aim_free(&aim);
    game_free(&game);
}

int main(void) {
    printf("sector   tick ms   line: median ms   p99 ms   out of work\n");
    for (int wave = 1; wave <= sector_count(); wave++) {
        Timings timings = {0};
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            time_game(&timings, seed, wave);
        }
        const Stats lines = tally_stats(&timings.lines);
        printf("%6d %9.4f %17.2f %8.2f %12.1f%%\n", wave, tally_stats(&timings.ticks).p50, lines.p50,
               lines.p99, 100.0 * timings.cut_short / (double)timings.lines.count);
        tally_free(&timings.ticks);
        tally_free(&timings.lines);
    }
    return 0;
}
