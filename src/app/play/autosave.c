#include "app/play/autosave.h"

#include <time.h>

enum { WORTH_KEEPING = SECONDS(1) };

bool autosave_is_worth_keeping(const Game *game) {
    return game->score || game->ticks >= WORTH_KEEPING;
}

bool autosave_is_same_game(const GameSetup *a, const GameSetup *b) {
    return a->mode == b->mode && a->seed == b->seed && a->difficulty == b->difficulty &&
           a->first_sector == b->first_sector && a->daily == b->daily && a->players == b->players;
}

static Game *game_in(const GameOver *over) {
    return over->workspace->session.sim.game;
}

static int edition_for(const GameSetup *setup) {
    return board_info(scores_board_of(setup))->edition;
}

void autosave_begin(Autosave *autosave, GameOver *over, App *app, const Route *route) {
    const Game *game = game_in(over);
    if (game->mode != &run_mode || !app->profile.folder) {
        return;
    }
    *autosave = (Autosave){.over = over,
                           .run = {.began = time(NULL),
                                   .edition = edition_for(&game->setup),
                                   .setup = game->setup,
                                   .standing = standing_of(game)},
                           .due = true};
    const SavedRuns *runs = &app->profile.saved_runs;
    for (int i = 0; i < runs->count && !route->again; i++) {
        autosave->offers |= autosave_is_same_game(&runs->all[i].setup, &game->setup);
    }
    // A run that skips the rest of its first sector, or gains or loses a player, is still the one
    // run.
    const SavedRun *latest = runs->all;
    GameSetup before = route->again ? *route->again : game->setup;
    before.players = latest->setup.players;
    if (route->again && route->passage == PASSAGE_CARRY && runs->count &&
        latest->standing.sector == 1 && autosave_is_same_game(&latest->setup, &before)) {
        autosave->run.began = latest->began;
        autosave->run.revision = latest->revision;
    }
}

// The score that was filed when the run was left, or else one of no points.
static Score earlier_score(const SavedRun *run, const Scores *scores) {
    const Score none = {.when = run->began,
                        .board = scores_board_of(&run->setup),
                        .age = edition_for(&run->setup) - run->edition};
    const Ranking ranking = scores_ranking(scores, none.board, none.age);
    for (int i = 0; i < ranking.count; i++) {
        if (ranking.entries[i].when == run->began && ranking.entries[i].seed == run->setup.seed) {
            return ranking.entries[i];
        }
    }
    return none;
}

void autosave_continue(Autosave *autosave, GameOver *over, App *app, const SavedRun *run) {
    Game *game = game_in(over);
    standing_restore(&run->standing, game);
    over->earlier = over->entry.filed = earlier_score(run, &app->profile.scores);
    // It is saved again at once, which tells any other copy that has it open.
    *autosave = (Autosave){.over = over, .run = *run, .due = true};
    autosave->run.standing = standing_of(game);
}

// The saved run and its score now belong to the other copy.
static void give_way(Autosave *autosave, App *app) {
    GameOver *over = autosave->over;
    over->workspace->session.assisted = true;
    over->entry = (ScoreEntry){0};
    over->earlier = (Score){0};
    autosave->over = NULL;
    ui_notify(app->ui, "This run was continued in another window, so here it is now practice.");
}

static void save(Autosave *autosave, App *app) {
    Profile *profile = &app->profile;
    Error error = {0};
    const RunSaving saving =
        saved_runs_save(&profile->saved_runs, &autosave->run, profile->folder, &error);
    if (error.text[0] && !autosave->failed) {
        app_warn(app, &error);
    }
    autosave->due = false;
    autosave->failed = saving == SAVING_FAILED;
    autosave->over->earlier.when = autosave->run.began;
    if (saving == SAVING_OVERTAKEN) {
        give_way(autosave, app);
    } else if (!autosave->run.standing.lives) {
        game_over_save(autosave->over, app); // now, since nothing else is left of it
        autosave->over = NULL;
    }
}

static void look_for_other_copy(Autosave *autosave, App *app) {
    Profile *profile = &app->profile;
    Error error;
    if (!saved_runs_load(&profile->saved_runs, profile->folder, &error) && !autosave->failed) {
        app_warn(app, &error);
    }
    if (saved_runs_overtook(&profile->saved_runs, &autosave->run)) {
        give_way(autosave, app);
    } else { // the file may have been lost
        autosave->due |= !saved_runs_find(&profile->saved_runs, autosave->run.began);
    }
}

// Cards are saved in the frame that deals them, so that quitting never deals others.
static void follow_game(Autosave *autosave, App *app) {
    if (!autosave->over || workspace_is_practice(autosave->over->workspace)) {
        return;
    }
    const Game *game = game_in(autosave->over);
    Standing *standing = &autosave->run.standing;
    if (game->sector.number != standing->sector || run_state(game)->wait != standing->wait) {
        *standing = standing_of(game);
        autosave->due = true;
    }
    if (game->death.tick != autosave->death) {
        standing_count_ships(standing, game);
        autosave->death = game->death.tick;
        autosave->due = true;
    }
    if (autosave->over->ended) {
        standing->lives = 0;
        autosave->due = true;
    }
    if (autosave->due && (autosave->run.revision || autosave_is_worth_keeping(game))) {
        save(autosave, app);
    }
}

void autosave_update(Autosave *autosave, App *app) {
    if (autosave->over && autosave->paused) {
        look_for_other_copy(autosave, app);
    }
    autosave->paused = false;
    follow_game(autosave, app);
    if (autosave->offers) {
        autosave->offers = false;
        app_go(app, (Route){.to = SCREEN_CONTINUE, .state = &autosave->run.setup});
    }
}

void autosave_settle(Autosave *autosave, App *app) {
    // A game that has not run may have been opened only for a question that was then declined.
    if (autosave->over && game_in(autosave->over)->ticks) {
        look_for_other_copy(autosave, app);
        follow_game(autosave, app);
    }
}

bool autosave_is_kept(const Autosave *autosave) {
    return autosave->over && autosave->run.revision && !autosave->failed &&
           !workspace_is_practice(autosave->over->workspace);
}
