// Runs and storms for two, played with virtual gamepads and keys through the real platform.

#include "rig.h"

typedef struct Sofa {
    Platform *platform;
    Shell *shell;
    SDL_Joystick *pads[MOST_PLAYERS]; // NULL for a player at the keyboard
} Sofa;

// Who has a gamepad.
static const bool pairings[][MOST_PLAYERS] = {
    {true, true}, {false, true}, {true, false}, {false, false}};

static void wait_frames(Sofa *sofa, int frames) {
    run_loop(sofa->shell, sofa->platform, frames);
}

static void set_key(Button key, bool down) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = (SDL_Scancode)key}});
}

// The pad's button for a player who has one, and otherwise the key.
static void set(Sofa *sofa, int player, Button key, Button button, bool down) {
    if (sofa->pads[player]) {
        SDL_JoystickSetVirtualButton(sofa->pads[player], (int)button - PAD_A, down);
    } else {
        set_key(key, down);
    }
    wait_frames(sofa, 2);
}

static void push(Sofa *sofa, int player, Button key, Button button) {
    set(sofa, player, key, button, true);
    set(sofa, player, key, button, false);
}

static void fly(Sofa *sofa, int player, bool down) {
    const bool right_side = player == 1 && !sofa->pads[0];
    set(sofa, player, right_side ? KEY_SLASH : KEY_SPACE, PAD_A, down);
    set(sofa, player, right_side ? KEY_UP : KEY_W, PAD_UP, down);
    set(sofa, player, right_side ? KEY_LEFT : KEY_A, PAD_LEFT, down);
}

static bool is_flying(Sofa *sofa, int player) {
    const ShipInput input = game_of(sofa->shell)->last_input.ships[player];
    assert_true(input.fire == input.thrust && input.fire == (input.turn < 0));
    return input.fire;
}

static void assert_each_flies_their_own(Sofa *sofa) {
    assert_true(is_on(sofa->shell, SCREEN_PLAY));
    assert_int_equal(game_of(sofa->shell)->setup.players, 2);
    fly(sofa, 0, true);
    assert_true(is_flying(sofa, 0) && !is_flying(sofa, 1));
    fly(sofa, 1, true);
    assert_true(is_flying(sofa, 0) && is_flying(sofa, 1));
    fly(sofa, 0, false);
    assert_true(!is_flying(sofa, 0) && is_flying(sofa, 1));
    fly(sofa, 1, false);
    assert_true(!is_flying(sofa, 0) && !is_flying(sofa, 1));
}

// At the title, with nobody seated yet.
static Sofa sit_down(const bool has_pad[MOST_PLAYERS]) {
    Sofa sofa = {.platform = open_platform(160, 90), .shell = start(NULL)};
    sofa.shell->app.launch.scripted = false;
    sofa.shell->app.launch.dust = 0;
    for (int player = 0; player < MOST_PLAYERS; player++) {
        sofa.pads[player] = has_pad[player] ? plug_in() : NULL;
    }
    wait_frames(&sofa, 2);
    return sofa;
}

static void get_up(Sofa *sofa) {
    for (int player = 0; player < MOST_PLAYERS; player++) {
        if (sofa->pads[player]) {
            pull_out(sofa->pads[player]);
        }
    }
    finish(sofa->shell);
    platform_close(sofa->platform);
}

static void join_and_start(Sofa *sofa, const char *way) {
    push(sofa, 1, SEATS_JOIN_KEY, SEATS_JOIN_BUTTON);
    ui_set_focus(&sofa->shell->ui, widget_called(sofa->shell, way).id);
    push(sofa, 0, KEY_ENTER, PAD_A);
}

static void unplug_and_replug(Sofa *sofa, int player) {
    fly(sofa, player, true);
    pull_out(sofa->pads[player]);
    wait_frames(sofa, 2);
    assert_true(is_on(sofa->shell, SCREEN_GAME_PAUSE));
    assert_contains(notice_of(sofa->shell),
                    text_format("Player %d's gamepad was unplugged", player + 1).text);
    assert_true(shows(sofa->shell, "has no gamepad"));
    sofa->pads[player] = plug_in();
    wait_frames(sofa, 2);
    assert_true(is_on(sofa->shell, SCREEN_GAME_PAUSE) && sofa->shell->app.seats.of[player].on_pad);
    push(sofa, player, BUTTON_NONE, PAD_START);
}

TEST(any_two_devices_play_a_run_and_a_storm_through_an_unplugging) {
    for (size_t i = 0; i < 2 * COUNT_OF(pairings); i++) {
        Sofa sofa = sit_down(pairings[i / 2]);
        join_and_start(&sofa, i % 2 ? "Storm" : "Run");
        assert_ptr_equal(game_of(sofa.shell)->mode, i % 2 ? &storm_mode : &run_mode);
        assert_each_flies_their_own(&sofa);
        for (int player = 0; player < MOST_PLAYERS; player++) {
            if (sofa.pads[player]) {
                unplug_and_replug(&sofa, player);
                assert_each_flies_their_own(&sofa);
            }
        }
        push(&sofa, 1, KEY_ESCAPE, PAD_START);
        assert_true(is_on(sofa.shell, SCREEN_GAME_PAUSE));
        const GameSetup setup = game_of(sofa.shell)->setup;
        assert_true(shell_open(
            sofa.shell, (Route){.to = SCREEN_PLAY, .again = &setup, .passage = PASSAGE_CARRY},
            NULL));
        assert_each_flies_their_own(&sofa);
        get_up(&sofa);
    }
}

TEST(a_game_that_is_opened_for_two_seats_people_as_they_press) {
    for (size_t i = 0; i < COUNT_OF(pairings); i++) {
        Sofa sofa = sit_down(pairings[i]);
        assert_true(shell_open(sofa.shell, (Route){.to = SCREEN_PLAY, .players = 2}, NULL));
        wait_frames(&sofa, 1);
        assert_true(shows(sofa.shell, "Or press a button"));
        assert_each_flies_their_own(&sofa);
        assert_false(shows(sofa.shell, "Or press a button"));
        get_up(&sofa);
    }
}

TEST(the_keyboard_stands_in_for_a_gamepad_until_one_is_plugged_in) {
    Sofa sofa = sit_down(pairings[0]);
    join_and_start(&sofa, "Storm");
    pull_out(sofa.pads[1]);
    sofa.pads[1] = NULL;
    wait_frames(&sofa, 2);
    push(&sofa, 1, KEY_ESCAPE, BUTTON_NONE);
    assert_each_flies_their_own(&sofa);
    fly(&sofa, 1, true); // and is still held as the gamepad takes over
    sofa.pads[1] = plug_in();
    wait_frames(&sofa, 2);
    assert_each_flies_their_own(&sofa);
    get_up(&sofa);
}

TEST(either_player_takes_an_upgrade_but_not_by_going_on_firing) {
    for (size_t i = 0; i < 2 * COUNT_OF(pairings); i++) {
        const int player = (int)i % 2;
        Sofa sofa = sit_down(pairings[i / 2]);
        join_and_start(&sofa, "Run");
        offer_upgrades(sofa.shell);
        const Upgrade first = run_state(game_of(sofa.shell))->offer[0];
        for (int press = 0; press < 6; press++) {
            fly(&sofa, player, press % 2 == 0);
            run_frames(sofa.shell, 10);
        }
        assert_true(is_on(sofa.shell, SCREEN_UPGRADES));
        rest_hands(sofa.shell);
        push(&sofa, player, KEY_ENTER, PAD_A);
        assert_true(game_has_upgrade(game_of(sofa.shell), first));
        get_up(&sofa);
    }
}

RUN_TESTS(CASE(any_two_devices_play_a_run_and_a_storm_through_an_unplugging),
          CASE(a_game_that_is_opened_for_two_seats_people_as_they_press),
          CASE(the_keyboard_stands_in_for_a_gamepad_until_one_is_plugged_in),
          CASE(either_player_takes_an_upgrade_but_not_by_going_on_firing))
