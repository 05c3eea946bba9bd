// What two players see of their ships.

#include "app/driver.h"
#include "game/rules/ship.h"

static Shell *start_two(void) {
    Shell *shell = start(NULL);
    assert_true(shell_open(shell, (Route){.to = SCREEN_PLAY, .players = 2}, NULL));
    run_frames(shell, 10);
    return shell;
}

static void wreck(Shell *shell, int player) {
    Game *game = game_of(shell);
    game->ships[player].shielded = false;
    ship_kill(game, &game->ships[player], (Death){.killer = KIND_ROCK});
}

TEST(each_has_an_aim_line_to_a_rock_of_their_own) {
    Shell *shell = start_two();
    const PlayerAim *aims = workspace_of(shell)->aiming.players;
    assert_true(aims[0].wanted && aims[1].wanted);
    assert_true(aims[0].next.line.victim.id && aims[1].next.line.victim.id);
    assert_int_not_equal(aims[0].next.line.victim.id, aims[1].next.line.victim.id);
    finish(shell);
}

TEST(time_slows_before_a_ram_only_for_one_who_flies_alone) {
    for (int alone = 0; alone < 2; alone++) {
        Shell *shell = start_two();
        Game *game = game_of(shell);
        if (alone) {
            game->lives = 2;
            wreck(shell, 1);
        }
        send(shell, INPUT_PRESS, KEY_W);
        send(shell, INPUT_PRESS, KEY_S);
        run_frames(shell, 15);
        assert_int_equal(workspace_of(shell)->aiming.slow_left > 0, alone);
        finish(shell);
    }
}

TEST(the_survivor_flies_on_with_no_replay_and_the_end_gives_both_scores) {
    Shell *shell = start_two();
    Game *game = game_of(shell);
    game->lives = 2;
    game->ships[0].score = 1230;
    game->ships[1].score = 4560;
    game->score = 5790;
    wreck(shell, 1);
    for (int frame = 0; frame < 90; frame++) {
        run_frames(shell, 1);
        assert_true(is_on(shell, SCREEN_PLAY));
    }
    assert_true(shows(shell, "BACK IN 29") && shows(shell, "No spare ship"));
    wreck(shell, 0);
    run_until(shell, SCREEN_GAME_OVER);
    assert_true(shows(shell, "P1  1,230") && shows(shell, "P2  4,560"));
    finish(shell);
}

RUN_TESTS(CASE(each_has_an_aim_line_to_a_rock_of_their_own),
          CASE(time_slows_before_a_ram_only_for_one_who_flies_alone),
          CASE(the_survivor_flies_on_with_no_replay_and_the_end_gives_both_scores))
