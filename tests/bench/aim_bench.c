// Times the aim line in every sector, beside a plain tick of the same games. The autopilot plays.

#include "game/aim.h"
#include "game/autopilot.h"
#include "game/modes/modes.h"
#include "game/modes/run/sector.h"
#include "game/modes/run/sector_plan.h"
#include "system/tally.h"

#include <time.h>

enum { SEEDS = 3, TICKS = SECONDS(15), TICKS_APART = 12 };

typedef struct Timings {
    Tally ticks, frames; // ms
    Tally lines;         // frames
} Timings;

static double processor_milliseconds(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void time_line(Timings *timings, Aim *aim, const Game *game, carom_Id cue) {
    const GameInput input = {
        .ships[0] = {.thrust = cue != AIM_NEXT_SHOT, .shield = cue != AIM_NEXT_SHOT}};
    int frames = 0;
    for (bool finished = false; !finished; frames++) {
        const double started = processor_milliseconds();
        if (!frames) {
            aim_begin(aim, game);
            aim_set_cue(aim, cue, input, AIM_CUE_TICKS);
        }
        finished = aim_work(aim, AIM_FRAME_WORK);
        tally_add(&timings->frames, processor_milliseconds() - started);
    }
    tally_add(&timings->lines, frames);
}

static void time_game(Timings *timings, uint64_t seed, int sector) {
    Game game;
    Aim aim = {0};
    Error error;
    game_start(&game, &run_mode, seed);
    sector_begin(&game, sector);
    for (int tick = 0; tick < TICKS && game.sector.number == sector; tick += TICKS_APART) {
        time_line(timings, &aim, &game, game.ships[0].id);
        time_line(timings, &aim, &game, AIM_NEXT_SHOT);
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
    printf("sector   tick ms   ms a frame: median    p99   frames a line: median   p99\n");
    for (int sector = 1; sector <= sector_count(); sector++) {
        Timings timings = {0};
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            time_game(&timings, seed, sector);
        }
        const Stats frames = tally_stats(&timings.frames);
        const Stats lines = tally_stats(&timings.lines);
        printf("%6d %9.4f %20.2f %6.2f %23.0f %5.0f\n", sector, tally_stats(&timings.ticks).p50,
               frames.p50, frames.p99, lines.p50, lines.p99);
        tally_free(&timings.frames);
        tally_free(&timings.ticks);
        tally_free(&timings.lines);
    }
    return 0;
}
