// The states in which walk.h visits the screens, besides those that it finds by pressing widgets.
#pragma once

#include "app/demo/tour.h"
#include "app/lesson_driver.h"
#include "app/places.h"
#include "app/table_driver.h"
#include "game/rules/ship.h"
#include "profile/backup.h"

static void fill_scores(Shell *shell) {
    for (int i = 0; i < 2 * BOARDS * SCORES_KEPT; i++) {
        const int place = i / BOARDS % SCORES_KEPT;
        const Board board = (Board)(i % BOARDS);
        const uint64_t seed = board_info(board)->per_seed ? 20270101 : 1798761600;
        Score score = {.points = 1234560 >> place,
                       .sector = 12,
                       .when = 1700000000,
                       .name = "",
                       .board = board,
                       .seed = seed + (uint64_t)(place / 3),
                       .won = place < 2,
                       .age = i / BOARDS / SCORES_KEPT};
        snprintf(score.name, sizeof score.name, "%s", place % 2 ? "WWWWWWWWWWWW" : "Ada");
        Error error;
        assert_true(
            scores_file(&shell->app.profile.scores, &(ScoreEntry){0}, &score, NULL, &error));
    }
    for (int i = 0; scene_builtin_table((size_t)i).text[0]; i++) {
        TableResult result = {.stars = STARS_MOST - i % 3, .strokes = 1 + i % 3, .score = 12300};
        snprintf(result.table, sizeof result.table, "%.40s", scene_builtin_table((size_t)i).text);
        Error error;
        assert_true(stars_add(&shell->app.profile.stars, &result, NULL, &error));
    }
}

static void play_well(Shell *shell) {
    Game *game = game_of(shell);
    run_frames(shell, 30);
    game->score = 123450;
    game->lives = 7;
    game->stats.latest = (Chain){.links = 72, .worth = 5400, .streak = 12, .points = 4665600};
}

// Scores all over the arena, and so under the prompt, the banner and the thumbs.
static void score_everywhere(Shell *shell) {
    Workspace *workspace = workspace_of(shell);
    run_frames(shell, 2);
    game_of(shell)->sector.racked = false;
    const Vec2 size = arena_of(game_of(shell)->world).size;
    for (int i = 0; i < 12; i++) {
        const Rect cell = rect_cell(rect_at(0, 0, size.x, size.y), 3, 4, i);
        labels_add(&workspace->effects.labels, rect_centre(cell), 30, COLOR_WHITE,
                   "×65  +1,200,000");
    }
}

static void lose(Shell *shell) {
    play_well(shell);
    Game *game = game_of(shell);
    game->lives = 1;
    game->ships[0].shielded = false;
    ship_kill(game, game->ships,
              (Death){.cause = CAUSE_BLAST, .killer = KIND_MINE, .point = game->sector.spawn});
}

static void team_up(Shell *shell) {
    assert_true(shell_open(shell, (Route){.to = SCREEN_PLAY, .players = 2}, NULL));
    run_frames(shell, 10);
}

// With long numbers, and the second player waiting for a ship.
static void lose_a_partner(Shell *shell) {
    team_up(shell);
    Game *game = game_of(shell);
    game->ships[0].score = game->ships[1].score = 12345670;
    game->score = 2 * game->ships[0].score;
    game->ships[0].streak = MOST_STREAK;
    game->stats.latest = (Chain){.players = game_everyone(game),
                                 .links = 72,
                                 .worth = 5400,
                                 .streak = 24,
                                 .points = 2592000};
    game->lives = 2;
    game->ships[1].shielded = false;
    ship_kill(game, &game->ships[1], (Death){.killer = KIND_ROCK});
}

static void lose_both(Shell *shell) {
    lose_a_partner(shell);
    game_of(shell)->upgrades = 7U << UPGRADE_WRECKER;
    game_of(shell)->ships[0].shielded = false;
    ship_kill(game_of(shell), game_of(shell)->ships, (Death){.killer = KIND_ROCK});
}

static void earn_a_choice(Shell *shell) {
    offer_upgrades(shell);
    run_frames(shell, 60);
}

static void hold_three(Shell *shell) {
    game_of(shell)->upgrades = 7U << UPGRADE_WRECKER;
    tap(shell, KEY_ESCAPE);
}

static void hold_all(Shell *shell) {
    game_of(shell)->upgrades = (1U << UPGRADES) - 1;
    tap(shell, KEY_ESCAPE);
}

static void turn_to_tables(Shell *shell) {
    fill_scores(shell);
    shell->app.launch.daily_seed = 20270110;
    go(shell, SCREEN_SCORES);
    choose(shell, "Tables");
}

static void turn_to_storms(Shell *shell) {
    turn_to_tables(shell);
    choose(shell, "Storm");
}

static void turn_to_daily_runs(Shell *shell) {
    turn_to_tables(shell);
    choose(shell, "Daily");
}

static void turn_to_earlier_scores(Shell *shell) {
    turn_to_tables(shell);
    choose(shell, "Earlier");
}

static void reach_a_sector(Shell *shell) {
    shell->app.profile.progress.reached = 4;
}

static void select_a_score(Shell *shell) {
    fill_scores(shell);
    go(shell, SCREEN_SCORES);
    choose(shell, "2. WWWWWWWWWWWW");
}

static void rename_a_score(Shell *shell) {
    select_a_score(shell);
    tap(shell, KEY_F2);
}

static void ask_to_end_the_run(Shell *shell) {
    play_well(shell);
    go(shell, SCREEN_TITLE);
}

static void save_runs(Shell *shell, int count) {
    SavedRuns *runs = &shell->app.profile.saved_runs;
    for (runs->count = 0; runs->count < count; runs->count++) {
        const int i = runs->count;
        SavedRun *run = &runs->all[i];
        *run = (SavedRun){.began = 1 + i,
                          .revision = 1,
                          .edition = 3,
                          .setup = game_setup(&run_mode, 1),
                          .standing = {.sector = 10 - i, .lives = 6 - i / 2}};
        run->setup.players = 1 + i % 2;
        run->standing.players[0].score = 12345670 >> i;
    }
}

static void save_a_run(Shell *shell) {
    fill_scores(shell);
    save_runs(shell, 1);
}

static void save_many_runs(Shell *shell) {
    save_runs(shell, SAVED_RUNS_KEPT);
}

static void offer_a_saved_run(Shell *shell) {
    save_runs(shell, 1);
    play_of(shell)->autosave.run.setup = shell->app.profile.saved_runs.all->setup;
    play_of(shell)->autosave.offers = true;
    run_frames(shell, 1);
}

static void ask_to_leave_the_run(Shell *shell) {
    ask_to_end_the_run(shell);
    Play *play = play_of(shell);
    play->autosave = (Autosave){.over = &play->game_over,
                                .run = {.revision = 1, .standing = standing_of(game_of(shell))}};
}

static void confirm_a_name(Shell *shell) {
    lose(shell);
    run_until(shell, SCREEN_GAME_OVER);
    type(shell, "WWWWWWWWWWWW");
    tap(shell, KEY_ENTER);
}

static void share_a_score(Shell *shell) {
    confirm_a_name(shell);
    choose(shell, "Share");
}

static void list_keys(Shell *shell) {
    tap(shell, KEY_F1);
}

static void play_a_chain(Shell *shell) {
    workspace_of(shell)->autopilot = true;
    for (int frame = 0; frame < 9000 && game_of(shell)->stats.best.links < 3; frame++) {
        run_frames(shell, 1);
    }
    workspace_of(shell)->autopilot = false;
    game_of(shell)->upgrades = (1U << UPGRADES) - 1;
}

static void lose_after_a_chain(Shell *shell) {
    play_a_chain(shell);
    lose(shell);
}

static void win(Shell *shell) {
    play_a_chain(shell);
    run_state(game_of(shell))->wait = WAIT_ENDING;
    run_until(shell, SCREEN_ENDING);
    run_frames(shell, 250);
}

static void take_a_challenge(Shell *shell) {
    assert_true(places_follow(shell, text_of("play?seed=1&by=Ada&beat=200000&rules=3"), NULL));
    play_well(shell);
}

static void take_an_old_challenge(Shell *shell) {
    assert_true(
        places_follow(shell, text_of("play?seed=1&by=WWWWWWWWWWWW&beat=100000&rules=2"), NULL));
}

static void pass_a_challenge(Shell *shell) {
    take_an_old_challenge(shell);
    play_well(shell);
    run_frames(shell, 1);
}

static void beat_a_challenge(Shell *shell) {
    take_an_old_challenge(shell);
    lose_after_a_chain(shell);
}

static void watch_again(Shell *shell) {
    lose_after_a_chain(shell);
    run_until(shell, SCREEN_GAME_OVER);
    rest_hands(shell);
    choose(shell, "Watch");
    tap(shell, KEY_PAGE_DOWN);
    run_frames(shell, 10);
}

static void watch_the_race(Shell *shell) {
    watch_again(shell);
    tap(shell, KEY_TAB);
    tap(shell, KEY_C);
    run_frames(shell, 10);
}

static void open_panel(Shell *shell) {
    workspace_of(shell)->panel = true;
}

static void inspect(Shell *shell) {
    workspace_show(workspace_of(shell), 1U << OVERLAY_FUNNEL | 1U << OVERLAY_PLOTS);
    run_frames(shell, 2);
}

static void unfold(Shell *shell) {
    workspace_of(shell)->tab = PANE_TOOLS;
    workspace_of(shell)->unfolded = ~0U;
}

static void compare(Shell *shell) {
    tap(shell, KEY_C);
    tap(shell, KEY_V);
    run_frames(shell, 30);
}

static void chart(Shell *shell) {
    tap(shell, KEY_X);
    run_frames(shell, 2);
}

static void race(Shell *shell) {
    workspace_of(shell)->autopilot = workspace_of(shell)->dust_chosen = true;
    workspace_of(shell)->session.dust.most = 3000;
    run_frames(shell, 10);
    workspace_of(shell)->session.paused = true;
    tap(shell, KEY_1);
    tap(shell, KEY_C);
    wait_for_race(shell);
}

static void race_in_full(Shell *shell) {
    Error error;
    assert_true(shell_open(shell, (Route){.to = SCREEN_LAB, .source = "gas"}, &error));
    workspace_show(workspace_of(shell), 1U << OVERLAY_COMPARE);
    wait_for_race(shell);
    workspace_of(shell)->race_table = true;
    workspace_of(shell)->tab = PANE_READINGS;
}

static void stop_at_a_round(Shell *shell) {
    Error error;
    assert_true(shell_open(shell, (Route){.to = SCREEN_LAB, .source = "break"}, &error));
    tap(shell, KEY_SLASH);
    run_frames(shell, 60);
    tap(shell, KEY_J);
}

static void step_to_an_axis(Shell *shell) {
    Error error;
    assert_true(shell_open(shell, (Route){.to = SCREEN_LAB, .source = "sticks"}, &error));
    tap(shell, KEY_F7);
    tap(shell, KEY_SLASH);
    for (int i = 0; i < 2000 && !shows(shell, "separating line"); i++) {
        tap(shell, i ? KEY_RIGHT : KEY_DOWN);
    }
}

static void step_through_a_crowd(Shell *shell) {
    Error error;
    assert_true(shell_open(shell, (Route){.to = SCREEN_LAB, .source = "worst-brute"}, &error));
    tap(shell, KEY_F7);
}

static void notify(Shell *shell) {
    ui_notify(&shell->ui, "Cannot read /a/folder/with/a/long/name/and/no/space/in/it/table.scene: "
                          "line 12 gives a circle no radius");
}

static void solve(Shell *shell) {
    tap(shell, KEY_T);
    run_until(shell, SCREEN_TABLE_CLEARED);
}

static void open_match(Shell *shell, const char *link) {
    Error error;
    assert_true(places_follow(shell, text_of(link), &error));
    run_frames(shell, 2);
}

static void begin_a_match(Shell *shell) {
    open_match(shell, "table/harbour?players=2");
}

static void pass_the_turn(Shell *shell) {
    open_match(shell, "table/bridge?players=2&played=62:1");
}

static void win_a_match(Shell *shell) {
    open_match(shell,
               "table/bank?players=2&played=180:0.05,45:0.65,45:0.7,0:1,0:1,0:1,0:1,0:1,0:1,0:1");
    run_until(shell, SCREEN_TABLE_CLEARED);
}

static void list_for_two(Shell *shell) {
    open_match(shell, "tables?players=2");
}

static void picture_a_table(Shell *shell) {
    solve(shell);
    rest_hands(shell);
    choose(shell, "Picture");
}

static void picture_a_chain(Shell *shell) {
    lose_after_a_chain(shell);
    run_until(shell, SCREEN_GAME_OVER);
    app_go(&shell->app, (Route){.to = SCREEN_CHAIN_POSTER, .state = &play_of(shell)->game_over});
    run_frames(shell, 10);
}

static void open_menu(Shell *shell) {
    tap(shell, KEY_ESCAPE);
}

static void meet_a_challenge(Shell *shell) {
    go_to_page(shell, 0, lessons[0]->page_count);
    drag_handle(shell, "Box", (Vec2){475, 125});
    assert_true(is_solved(shell));
}

static void place_a_box(Shell *shell) {
    tap(shell, KEY_B);
    tap(shell, KEY_SPACE);
}

static void ask_for_a_number(Shell *shell) {
    tap(shell, KEY_RIGHT_BRACKET);
    tap(shell, KEY_ENTER);
}

static void ask_to_quit(Shell *shell) {
    place_a_box(shell);
    send(shell, INPUT_QUIT, BUTTON_NONE);
}

static void fail_to_save(Shell *shell) {
    tap(shell, KEY_F5);
    type(shell, "cradle");
    tap(shell, KEY_ENTER);
    type(shell, ", and then more than fits the field that it is typed into");
}

// Gives the user a folder with scenes, tables and a draft.
static void store_scenes(Shell *shell) {
    static Path folder;
    folder = new_folder();
    shell->app.launch.folder = folder.text;
    shell->app.launch.in_browser = true;
    put(folder.text, "Maze.scene", "arena w=900 h=500\ncircle x=99 y=99 r=9\n");
    put(folder.text, "Half done.scene", "arena w=900 h=500\ncircle x=99 y=99 r=9 role=cue\n");
    put(folder.text, "Long shot.scene",
        "arena w=900 h=500\ncircle x=99 y=99 r=19 role=cue\ncircle x=800 y=400 r=29 role=target\n");
    Document *draft = must(document_open(folder.text, (Source){0}, NULL));
    carom_Scene scene = document_copy_scene(draft);
    assert_true(carom_body_add(scene.world, &(carom_Body){.shape.radius = 9}, NULL));
    document_change(draft, &scene);
    carom_world_destroy(scene.world);
    document_close(draft);
}

static void offer_a_draft(Shell *shell) {
    store_scenes(shell);
    shell_offer_draft(shell);
}

static void offer_a_backup(Shell *shell) {
    store_scenes(shell);
    const char *folder = shell->app.launch.folder;
    const Path path = path_in(folder, "backup.txt");
    fill_scores(shell);
    save_many_runs(shell);
    assert_true(backup_export(&shell->app.profile, path.text, &(Warnings){0}, NULL));
    put(folder, "runs.txt", "runs version=1\nended began=1\nend\n");
    put(folder, "scores.txt",
        "scores version=3\nrun rules=3 points=1 wave=1 when=1 name=\"Ada\"\nend\n");
    shell->app.profile.folder = folder;
    shell_open_file(shell, (Route){.source = path.text});
}

static void open_scene_menu(Shell *shell) {
    store_scenes(shell);
    go(shell, SCREEN_SCENES);
    choose(shell, "More for Maze");
}

static void rename_a_scene(Shell *shell) {
    open_scene_menu(shell);
    choose(shell, "Rename");
}

static void delete_a_scene(Shell *shell) {
    open_scene_menu(shell);
    choose(shell, "Delete");
}

static void save_over_a_scene(Shell *shell) {
    store_scenes(shell);
    go(shell, SCREEN_EDITOR);
    tap(shell, KEY_F5);
    type(shell, "Maze");
    tap(shell, KEY_ENTER);
}

static void reach_a_dead_end(Shell *shell) {
    Error error;
    assert_true(shell_open(shell, (Route){.to = SCREEN_TABLE, .source = "keyhole"}, &error));
    attempt_restore(attempt_of(shell), &(Strokes){{{197, 0.3}}, 1});
    run_frames(shell, 2);
    assert_true(attempt_of(shell)->dead_end.piece);
}

static void list_own_tables(Shell *shell) {
    store_scenes(shell);
    go(shell, SCREEN_TABLES);
    focus_on(shell, "Long shot");
}

static void turn_demo_to(Shell *shell, int step) {
    for (int i = 1; i < step; i++) {
        tap(shell, KEY_PAGE_DOWN);
    }
    run_frames(shell, 20);
}

static void demo_the_race(Shell *shell) {
    turn_demo_to(shell, 4);
}

static void demo_the_last_step(Shell *shell) {
    turn_demo_to(shell, TOUR_STEPS);
    tap(shell, KEY_Y);
}

static void seat_two(Shell *shell) {
    tap(shell, SEATS_JOIN_KEY);
    assert_true(seats_share_keyboard(&shell->app.seats));
}

typedef struct View {
    const char *name;
    ScreenId root, screen; // if `prepare` does not lead to the screen, it is opened over the root
    void (*prepare)(Shell *shell);
} View;

static const View views[] = {
    {"title", SCREEN_TITLE, SCREEN_TITLE, NULL},
    {"title-bests", SCREEN_TITLE, SCREEN_TITLE, fill_scores},
    {"continue-title", SCREEN_TITLE, SCREEN_TITLE, save_a_run},
    {"continue-list", SCREEN_TITLE, SCREEN_CONTINUE, save_many_runs},
    {"continue-offer", SCREEN_PLAY, SCREEN_CONTINUE, offer_a_saved_run},
    {"continue-later", SCREEN_PLAY, SCREEN_END_RUN, ask_to_leave_the_run},
    {"seats-title", SCREEN_TITLE, SCREEN_TITLE, seat_two},
    {"seats-play", SCREEN_TITLE, SCREEN_PLAY, seat_two},
    {"seats-controls", SCREEN_TITLE, SCREEN_CONTROLS, seat_two},
    {"seats-help", SCREEN_TITLE, SCREEN_HELP, seat_two},
    {"notice", SCREEN_TITLE, SCREEN_TITLE, notify},
    {"sectors", SCREEN_TITLE, SCREEN_SECTORS, reach_a_sector},
    {"play", SCREEN_PLAY, SCREEN_PLAY, play_well},
    {"play-start", SCREEN_PLAY, SCREEN_PLAY, NULL},
    {"play-labels", SCREEN_PLAY, SCREEN_PLAY, score_everywhere},
    {"play-panel", SCREEN_PLAY, SCREEN_PLAY, open_panel},
    {"play-race", SCREEN_PLAY, SCREEN_PLAY, race},
    {"challenge", SCREEN_PLAY, SCREEN_PLAY, take_a_challenge},
    {"challenge-old", SCREEN_PLAY, SCREEN_PLAY, take_an_old_challenge},
    {"challenge-passed", SCREEN_PLAY, SCREEN_PLAY, pass_a_challenge},
    {"challenge-beaten", SCREEN_PLAY, SCREEN_GAME_OVER, beat_a_challenge},
    {"ships-start", SCREEN_PLAY, SCREEN_PLAY, team_up},
    {"ships-out", SCREEN_PLAY, SCREEN_PLAY, lose_a_partner},
    {"ships-over", SCREEN_PLAY, SCREEN_GAME_OVER, lose_both},
    {"replay", SCREEN_PLAY, SCREEN_REPLAY, lose},
    {"game-over", SCREEN_PLAY, SCREEN_GAME_OVER, lose},
    {"game-over-chain", SCREEN_PLAY, SCREEN_GAME_OVER, lose_after_a_chain},
    {"game-over-named", SCREEN_PLAY, SCREEN_GAME_OVER, confirm_a_name},
    {"game-over-share", SCREEN_PLAY, SCREEN_SHARE, share_a_score},
    {"watch", SCREEN_PLAY, SCREEN_WATCH, watch_again},
    {"watch-race", SCREEN_PLAY, SCREEN_WATCH, watch_the_race},
    {"poster-chain", SCREEN_PLAY, SCREEN_CHAIN_POSTER, picture_a_chain},
    {"ending", SCREEN_PLAY, SCREEN_ENDING, win},
    {"pause", SCREEN_PLAY, SCREEN_GAME_PAUSE, open_menu},
    {"end-run", SCREEN_PLAY, SCREEN_END_RUN, ask_to_end_the_run},
    {"pause-upgrades", SCREEN_PLAY, SCREEN_GAME_PAUSE, hold_three},
    {"pause-all-upgrades", SCREEN_PLAY, SCREEN_GAME_PAUSE, hold_all},
    {"upgrades", SCREEN_PLAY, SCREEN_UPGRADES, earn_a_choice},
    {"demo", SCREEN_DEMO, SCREEN_DEMO, NULL},
    {"demo-race", SCREEN_DEMO, SCREEN_DEMO, demo_the_race},
    {"demo-flown", SCREEN_DEMO, SCREEN_DEMO, demo_the_last_step},
    {"tables", SCREEN_TITLE, SCREEN_TABLES, NULL},
    {"table", SCREEN_TABLE, SCREEN_TABLE, NULL},
    {"table-overlays", SCREEN_TABLE, SCREEN_TABLE, inspect},
    {"table-panel", SCREEN_TABLE, SCREEN_TABLE, open_panel},
    {"table-dead-end", SCREEN_TABLE, SCREEN_TABLE, reach_a_dead_end},
    {"table-pause", SCREEN_TABLE, SCREEN_TABLE_PAUSE, open_menu},
    {"table-cleared", SCREEN_TABLE, SCREEN_TABLE_CLEARED, solve},
    {"match-list", SCREEN_TITLE, SCREEN_TABLES, list_for_two},
    {"match", SCREEN_TITLE, SCREEN_TABLE, begin_a_match},
    {"match-turn", SCREEN_TITLE, SCREEN_TABLE, pass_the_turn},
    {"match-won", SCREEN_TITLE, SCREEN_TABLE_CLEARED, win_a_match},
    {"poster-table", SCREEN_TABLE, SCREEN_TABLE_POSTER, picture_a_table},
    {"lab", SCREEN_LAB, SCREEN_LAB, NULL},
    {"lab-panels", SCREEN_LAB, SCREEN_LAB, inspect},
    {"lab-tools", SCREEN_LAB, SCREEN_LAB, unfold},
    {"lab-compare", SCREEN_LAB, SCREEN_LAB, compare},
    {"lab-race", SCREEN_LAB, SCREEN_LAB, race_in_full},
    {"lab-curves", SCREEN_LAB, SCREEN_LAB, chart},
    {"lab-round", SCREEN_LAB, SCREEN_LAB, stop_at_a_round},
    {"steps", SCREEN_LAB, SCREEN_STEPS, step_to_an_axis},
    {"steps-crowd", SCREEN_LAB, SCREEN_STEPS, step_through_a_crowd},
    {"lab-pause", SCREEN_LAB, SCREEN_LAB_PAUSE, NULL},
    {"lessons", SCREEN_TITLE, SCREEN_LESSONS, NULL},
    {"lesson-solved", SCREEN_LESSON, SCREEN_LESSON, meet_a_challenge},
    {"editor", SCREEN_EDITOR, SCREEN_EDITOR, NULL},
    {"editor-box", SCREEN_EDITOR, SCREEN_EDITOR, place_a_box},
    {"editor-menu", SCREEN_EDITOR, SCREEN_EDITOR_MENU, open_menu},
    {"editor-number", SCREEN_EDITOR, SCREEN_NUMBER, ask_for_a_number},
    {"save", SCREEN_EDITOR, SCREEN_SAVE, fail_to_save},
    {"save-over", SCREEN_TITLE, SCREEN_SAVE, save_over_a_scene},
    {"unsaved", SCREEN_EDITOR, SCREEN_UNSAVED, ask_to_quit},
    {"scenes", SCREEN_TITLE, SCREEN_SCENES, NULL},
    {"scenes-own", SCREEN_TITLE, SCREEN_SCENES, store_scenes},
    {"scenes-menu", SCREEN_TITLE, SCREEN_SCENE_MENU, open_scene_menu},
    {"scenes-rename", SCREEN_TITLE, SCREEN_RENAME, rename_a_scene},
    {"scenes-deleted", SCREEN_TITLE, SCREEN_SCENES, delete_a_scene},
    {"scenes-draft", SCREEN_TITLE, SCREEN_DRAFT, offer_a_draft},
    {"scenes-tables", SCREEN_TITLE, SCREEN_TABLES, list_own_tables},
    {"import", SCREEN_TITLE, SCREEN_IMPORT, offer_a_backup},
    {"no-scores", SCREEN_TITLE, SCREEN_SCORES, NULL},
    {"scores", SCREEN_TITLE, SCREEN_SCORES, fill_scores},
    {"scores-tables", SCREEN_TITLE, SCREEN_SCORES, turn_to_tables},
    {"scores-storm", SCREEN_TITLE, SCREEN_SCORES, turn_to_storms},
    {"scores-daily", SCREEN_TITLE, SCREEN_SCORES, turn_to_daily_runs},
    {"scores-earlier", SCREEN_TITLE, SCREEN_SCORES, turn_to_earlier_scores},
    {"scores-menu", SCREEN_TITLE, SCREEN_SCORE_MENU, select_a_score},
    {"scores-name", SCREEN_TITLE, SCREEN_SCORE_NAME, rename_a_score},
    {"keys", SCREEN_TITLE, SCREEN_KEYS, list_keys},
    {"keys-play", SCREEN_PLAY, SCREEN_KEYS, list_keys},
    {"keys-lab", SCREEN_LAB, SCREEN_KEYS, list_keys},
    {"keys-editor", SCREEN_EDITOR, SCREEN_KEYS, list_keys},
};

static Shell *show(const View *view, const char *folder) {
    Shell *shell = start(folder);
    go(shell, view->root);
    if (view->prepare) {
        view->prepare(shell);
    }
    if (view->root == SCREEN_PLAY &&
        (view->screen == SCREEN_REPLAY || view->screen == SCREEN_GAME_OVER)) {
        run_until(shell, view->screen);
    } else if (!is_on(shell, view->screen)) {
        go(shell, view->screen);
    }
    return shell;
}
