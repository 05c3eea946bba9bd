// The platform as a whole: its window, its pace and the devices that come and go.

#include "rig.h"

#include <fcntl.h>
#include <unistd.h>

TEST(a_gamepad_works_each_time_it_is_plugged_in_and_nothing_stays_held) {
    Platform *platform = open_platform(160, 90);
    Shell *shell = start_attended_game();
    const ShipInput *input = &game_of(shell)->last_input.ships[0];
    run_loop(shell, platform, 2);
    for (int time = 0; time < 3; time++) {
        SDL_Joystick *pad = plug_in();
        run_loop(shell, platform, 2);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MIN);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
        run_loop(shell, platform, 2);
        assert_true(input->fire && input->thrust);
        assert_int_equal(input->turn, -127);

        pull_out(pad);
        run_loop(shell, platform, 2);
        assert_true(is_on(shell, SCREEN_GAME_PAUSE));
        tap(shell, KEY_ESCAPE);
        run_loop(shell, platform, 2);
        assert_false(input->fire || input->thrust || input->turn);
    }
    finish(shell);
    platform_close(platform);
}

TEST(the_second_gamepad_goes_on_working_when_the_first_is_pulled_out) {
    Platform *platform = open_platform(160, 90);
    Shell *shell = start_attended_game();
    SDL_Joystick *first = plug_in();
    SDL_Joystick *second = plug_in();
    SDL_Joystick *idle = plug_in();
    run_loop(shell, platform, 2);
    pull_out(idle); // one that nobody flies with is not missed
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    run_loop(shell, platform, 2);
    assert_true(is_on(shell, SCREEN_PLAY));
    pull_out(first);
    run_loop(shell, platform, 2);
    assert_true(is_on(shell, SCREEN_GAME_PAUSE));
    assert_contains(notice_of(shell), "unplugged");
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    run_loop(shell, platform, 2);
    assert_true(is_on(shell, SCREEN_PLAY));
    pull_out(second);
    finish(shell);
    platform_close(platform);
}

TEST(keys_are_known_by_position_whatever_the_layout_prints_on_them) {
    Platform *platform = open_platform(160, 90);
    SDL_KeyboardEvent key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_W, SDLK_z, 0, 0}};
    const Input press = input_for(platform, (SDL_Event){.key = key});
    assert_int_equal(press.kind, INPUT_PRESS);
    assert_int_equal(press.button, KEY_W);
    key.repeat = 1;
    assert_int_equal(input_for(platform, (SDL_Event){.key = key}).kind, INPUT_REPEAT);
    const SDL_WindowEvent lost = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST};
    assert_int_equal(input_for(platform, (SDL_Event){.window = lost}).kind, INPUT_CANCEL);
    const SDL_DropEvent file = {.type = SDL_DROPFILE, .file = SDL_strdup("é.scene")};
    assert_string_equal(input_for(platform, (SDL_Event){.drop = file}).text, "é.scene");
    platform_close(platform);
}

static Vec2 pointer_at(Platform *platform, int x, int y) {
    const SDL_MouseMotionEvent motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y};
    return input_for(platform, (SDL_Event){.motion = motion}).point;
}

TEST(any_window_is_letterboxed_with_the_pointer_in_the_right_place) {
    const struct {
        int width, height, x, y;
        Vec2 on_page;
        Color corner;
    } cases[] = {{1000, 300, 233, 0, {1.2, 1.2}, 0},
                 {1, 1, 0, 0, {640, 640}, 0xFFFFFF},
                 {320, 700, 319, 439, {1278, 718}, 0},
                 {2560, 1440, 1280, 720, {640.25, 360.25}, 0xFFFFFF}};
    Platform *platform = open_platform(160, 90);
    DrawList list = {0};
    draw_begin(&list, (Vec2){DRAW_WIDTH, DRAW_HEIGHT}, 0xFFFFFFFFU);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        SDL_SetWindowSize(platform->window, cases[i].width, cases[i].height);
        assert_true(platform_present(platform, &list, &error));
        assert_int_equal(platform->display.viewport.width, cases[i].width);
        assert_int_equal(platform->display.viewport.height, cases[i].height);
        assert_int_equal(platform->display.canvas.pixels.items[0] & 0xFFFFFFU, cases[i].corner);
        const Vec2 point = pointer_at(platform, cases[i].x, cases[i].y);
        assert_near(vec2_distance(point, cases[i].on_page), 0, 1e-9);
    }
    draw_free(&list);
    platform_close(platform);
}

TEST(the_window_of_a_screenshot_is_never_dense) {
    for (int attended = 0; attended < 2; attended++) {
        Error error;
        Platform *platform = must(platform_open(160, 90, attended, &error));
        assert_int_equal(SDL_GetWindowFlags(platform->window) & SDL_WINDOW_ALLOW_HIGHDPI,
                         attended ? SDL_WINDOW_ALLOW_HIGHDPI : 0);
        platform_close(platform);
    }
}

TEST(on_a_dense_display_the_pointer_is_scaled_from_window_units) {
    Platform *platform = open_platform(640, 360);
    platform->display.viewport = viewport_fit(1280, 720, (Vec2){DRAW_WIDTH, DRAW_HEIGHT});
    assert_near(vec2_distance(pointer_at(platform, 100, 50), (Vec2){201, 101}), 0, 1e-9);
    platform_close(platform);
}

TEST(the_size_of_the_window_never_changes_the_game) {
    const int sizes[][2] = {{1000, 300}, {1, 1}};
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        Platform *platform = open_platform(sizes[i][0], sizes[i][1]);
        Shell *shell = start_game(NULL);
        workspace_of(shell)->autopilot = true;
        run_loop(shell, platform, 60);
        assert_int_equal(game_of(shell)->ticks, GAME_HZ);
        hashes[i] = game_hash(game_of(shell));
        finish(shell);
        platform_close(platform);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

// The dummy driver cannot minimise, but a hidden window is treated alike.
TEST(a_swarm_that_is_painted_while_it_runs_ends_on_the_same_picture) {
    const Path folder = new_folder();
    put(folder.text, "swarm.scene", "arena w=2000 h=1000\nswarm count=25000 r=2 speed=200\n");
    Platform *platform = open_platform(DRAW_WIDTH, DRAW_HEIGHT);
    Shell *apps[2] = {start(NULL), start(NULL)};
    drop(apps[0], path_in(folder.text, "swarm.scene").text);
    drop(apps[1], path_in(folder.text, "swarm.scene").text);
    Error error;
    assert_true(loop_run_frames(apps[0], platform, 4, &error));
    ARRAY(Color) overlapped = {0};
    array_copy(&overlapped, &platform->display.canvas.pixels);

    run_frames(apps[1], 4);
    shell_draw(apps[1]);
    assert_true(platform_present(platform, &apps[1]->ui.picture, &error));
    assert_true(apps[0]->app.slow_updates);
    assert_int_equal(carom_world_hash(sim_of(apps[0])->world),
                     carom_world_hash(sim_of(apps[1])->world));
    assert_memory_equal(overlapped.items, platform->display.canvas.pixels.items,
                        overlapped.count * sizeof(Color));
    array_free(&overlapped);
    finish(apps[0]);
    finish(apps[1]);
    platform_close(platform);
}

TEST(a_window_that_cannot_be_seen_draws_nothing_and_sleeps) {
    Platform *platform = open_platform(160, 90);
    Shell *shell = start_attended_game();
    SDL_HideWindow(platform->window);
    run_loop(shell, platform, 5);
    assert_int_equal(game_of(shell)->ticks, 0);
    assert_int_equal(shell->ui.picture.marks.count, 0);
    const double before = clock_seconds();
    platform_pace(platform);
    assert_at_least(clock_seconds() - before, 0.09);
    const SDL_WindowEvent event = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED};
    assert_int_equal(input_for(platform, (SDL_Event){.window = event}).kind, INPUT_CANCEL);
    finish(shell);
    platform_close(platform);
}

TEST(without_vsync_the_frame_rate_is_capped) {
    Platform *platform = open_platform(160, 90);
    const double before = clock_seconds();
    for (int frame = 0; frame <= 12; frame++) {
        platform_pace(platform);
    }
    assert_at_least(clock_seconds() - before, 11 * FRAME);
    platform_close(platform);
}

TEST(with_no_audio_device_there_is_one_warning_and_the_game_plays) {
    const Path log = path_in(scratch_folder(), "/stderr");
    const int real_stderr = dup(STDERR_FILENO);
    const int file = creat(log.text, 0600);
    dup2(file, STDERR_FILENO);
    setenv("SDL_AUDIODRIVER", "none", 1);
    Platform *platform = open_platform(160, 90);
    Shell *shell = start_attended_game();
    tap(shell, KEY_SPACE);
    SDL_PushEvent(&(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED}});
    run_loop(shell, platform, 5);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    close(file);

    char *warnings = read_file(log.text);
    assert_contains(warnings, "without sound");
    assert_string_equal(must(strchr(warnings, '\n')), "\n");
    assert_at_least((double)game_of(shell)->ticks, 5);
    free(warnings);
    finish(shell);
    platform_close(platform);
}

TEST(lost_audio_and_graphics_devices_are_opened_again) {
    Platform *platform = open_platform(160, 90);
    Shell *shell = start_attended_game();
    run_loop(shell, platform, 1);
    SDL_PauseAudioDevice(platform->speaker.device, 1);
    SDL_PushEvent(&(SDL_Event){
        .adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = platform->speaker.device}});
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    for (Input input; platform_poll(platform, &input);) {
    }
    assert_null(platform->display.texture);
    run_loop(shell, platform, 1);
    assert_non_null(platform->display.texture);
    assert_int_equal(SDL_GetAudioDeviceStatus(platform->speaker.device), SDL_AUDIO_PLAYING);
    finish(shell);
    platform_close(platform);
}

TEST(unchanged_text_makes_no_new_glyphs_or_textures) {
    Platform *platform = open_platform(160, 90);
    const TextStyle style = {FONT_TITLE, 200, 0xFFFFFFFFU, ALIGN_LEFT, 0};
    DrawList list = {0};
    Error error;
    draw_begin(&list, (Vec2){DRAW_WIDTH, DRAW_HEIGHT}, 0xFF000000U);
    draw_text(&list, (Vec2){50, 300}, style, "Hello Ю\xFF");
    draw_text(&list, (Vec2){50, 500}, style, "%s", "");
    assert_true(platform_present(platform, &list, &error));
    SDL_SetTextureUserData(platform->display.texture, &list);
    for (int frame = 0; frame < 1000; frame++) {
        assert_true(platform_present(platform, &list, &error));
    }
    assert_int_equal(platform->display.typesetter.glyphs.count, 7);
    assert_ptr_equal(SDL_GetTextureUserData(platform->display.texture), &list);
    int lit = 0;
    ARRAY_EACH (const Color, pixel, &platform->display.canvas.pixels) {
        lit += (*pixel & 0xFFU) > 128;
    }
    assert_between(lit, 200, 1500);
    draw_free(&list);
    platform_close(platform);
}

RUN_TESTS(CASE(a_gamepad_works_each_time_it_is_plugged_in_and_nothing_stays_held),
          CASE(the_second_gamepad_goes_on_working_when_the_first_is_pulled_out),
          CASE(keys_are_known_by_position_whatever_the_layout_prints_on_them),
          CASE(any_window_is_letterboxed_with_the_pointer_in_the_right_place),
          CASE(the_window_of_a_screenshot_is_never_dense),
          CASE(on_a_dense_display_the_pointer_is_scaled_from_window_units),
          CASE(the_size_of_the_window_never_changes_the_game),
          CASE(a_swarm_that_is_painted_while_it_runs_ends_on_the_same_picture),
          CASE(a_window_that_cannot_be_seen_draws_nothing_and_sleeps),
          CASE(without_vsync_the_frame_rate_is_capped),
          CASE(with_no_audio_device_there_is_one_warning_and_the_game_plays),
          CASE(lost_audio_and_graphics_devices_are_opened_again),
          CASE(unchanged_text_makes_no_new_glyphs_or_textures))
