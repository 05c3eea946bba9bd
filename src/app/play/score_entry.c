#include "app/play/score_entry.h"

#include <time.h>

Score score_entry_due(const Score *saved, const Workspace *workspace, const Scores *scores) {
    const Game *game = workspace->session.sim.game;
    Score score = {.points = game->score,
                   .wave = game->wave.number,
                   .when = saved->points ? saved->when : time(NULL),
                   .name = "Pilot",
                   .board = scores_board_of(game->mode),
                   .seed = workspace->origin.seed,
                   .won = game_beat_boss(game)};
    scores_set_name(&score, saved->points ? saved->name : scores_last_name(scores));
    const bool counts =
        !workspace->session.assisted && !workspace->autopilot && score.points >= saved->points;
    return counts && (saved->points || scores_place(scores, &score) < SCORES_KEPT) ? score : *saved;
}

void score_entry_save(Score *saved, const Workspace *workspace, App *app, const char *name) {
    Profile *profile = &app->profile;
    Score score = score_entry_due(saved, workspace, &profile->scores);
    scores_set_name(&score, name);
    const bool changed = score.points != saved->points || score.wave != saved->wave ||
                         score.won != saved->won || strcmp(score.name, saved->name) != 0;
    if (!score.points || !changed) {
        return;
    }
    Error error;
    if (!scores_replace(&profile->scores, saved, &score, profile->folder, &error)) {
        app_warn(app, &error);
    }
    *saved = score;
}
