// The dust in a running app: what sets its amount, and how it goes through jumps in time.

#include "app/driver.h"
#include "session/replay.h"

static Workspace *dusty_game(Shell *shell, int percent) {
    shell->app.launch.dust = LAUNCH_UNSET;
    shell->app.profile.settings.values[SETTING_DUST] = percent;
    shell_update(shell, 2 * FRAME);
    return &((Play *)shell->layers[0].state)->workspace;
}

static void pass(Shell *shell, int frames) {
    for (int i = 0; i < frames; i++) {
        shell_update(shell, FRAME);
    }
}

TEST(the_amount_follows_the_setting_and_the_allowance_until_one_is_chosen) {
    Shell *shell = start_game(NULL);
    Workspace *workspace = dusty_game(shell, 50);
    const Dust *dust = &workspace->session.dust;
    assert_in_range(dust->grains, DUST_USUAL / 4, DUST_USUAL / 2);
    assert_ptr_equal(session_busiest_world(&workspace->session), dust->world);
    workspace->allowance.cuts = 8;
    pass(shell, 1);
    assert_in_range(dust->grains, 1, DUST_USUAL / 16);
    workspace_choose_dust(workspace, 1000);
    pass(shell, 60);
    assert_in_range(dust->grains, 600, 1000);
    workspace_choose_dust(workspace, 0);
    pass(shell, 1);
    assert_ptr_equal(session_busiest_world(&workspace->session), workspace->session.sim.world);
    finish(shell);
}

TEST(a_slow_method_that_was_chosen_keeps_all_its_dust) {
    Shell *shell = start_game(NULL);
    Workspace *workspace = dusty_game(shell, 25);
    shell->app.launch.scripted = false;
    session_select_broad(&workspace->session, carom_broad_method(1));
    pass(shell, 3);
    assert_ptr_equal(carom_world_options(workspace->session.dust.world).broad,
                     carom_broad_method(1));
    assert_true(workspace->allowance.seconds == 0);
    session_select_broad(&workspace->session, carom_broad_method(0));
    pass(shell, 3);
    assert_true(workspace->allowance.seconds > 0);
    finish(shell);
}

TEST(it_outlasts_a_rewind_and_a_replay_has_its_own) {
    Shell *shell = start_game(NULL);
    Workspace *workspace = dusty_game(shell, 25);
    Session *session = &workspace->session;
    pass(shell, 30);
    Replay replay = {0};
    assert_true(replay_begin(&replay, session, session->sim.game->ticks, 0, 20));
    replay_advance(&replay, FRAME);
    assert_in_range(replay.session.dust.grains, 500, session->dust.most);
    replay_free(&replay);
    session_seek(session, 5);
    workspace_advance(workspace, &shell->app);
    assert_int_equal(session->sim.game->ticks, 6);
    assert_in_range(session->dust.grains, 500, session->dust.most);
    finish(shell);
}

RUN_TESTS(CASE(the_amount_follows_the_setting_and_the_allowance_until_one_is_chosen),
          CASE(a_slow_method_that_was_chosen_keeps_all_its_dust),
          CASE(it_outlasts_a_rewind_and_a_replay_has_its_own))
