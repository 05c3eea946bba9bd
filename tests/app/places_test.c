// Links: their syntax, and where they lead.

#include "app/driver.h"
#include "app/lab/edits.h"
#include "app/places.h"

#define TWO_BALLS "arena+w=400+h=300%0Acircle+x=100+y=150+r=20%0Acircle+x=300+y=160+r=20%0A"

static void follow(Shell *shell, const char *link) {
    Error error;
    if (!places_follow(shell, text_of(link), &error)) {
        fail_msg("%s: %s", link, error.text);
    }
}

static void assert_link(const Shell *shell, const char *expected) {
    Bytes link = {0};
    places_locate(shell, &link);
    array_push(&link, '\0');
    assert_string_equal(link.items, expected);
    array_free(&link);
}

TEST(every_released_link_opens_and_is_written_the_same) {
    char *links = read_file("tests/samples/links-1.txt");
    Shell *shell = start(NULL);
    for (Text rest = text_of(links); rest.length;) {
        const Text line = text_split(&rest, '\n');
        const Phrase link = text_format("%.*s", (int)line.length, line.start);
        follow(shell, link.text);
        run_frames(shell, 3);
        assert_link(shell, link.text);
    }
    finish(shell);
    free(links);
}

TEST(a_link_sets_what_it_names_and_nothing_later) {
    Shell *shell = start(NULL);
    follow(shell, "LAB/Fifty?v=1&&Overlay=pairs%2Cimpacts&broad=SAP&hz=30&");
    const Workspace *workspace = workspace_of(shell);
    assert_int_equal(workspace->overlays, 1U << OVERLAY_PAIRS | 1U << OVERLAY_IMPACTS);
    assert_string_equal(carom_world_options(workspace->session.sim.world).broad->name, "sap");
    assert_true(workspace->session.hz == 30);
    follow(shell, "play?seed=7");
    Game game;
    game_start(&game, &run_mode, 7);
    assert_int_equal(game_hash(game_of(shell)), game_hash(&game));
    game_free(&game);
    go(shell, SCREEN_PLAY);
    assert_link(shell, "play?seed=1");
    finish(shell);
}

TEST(a_bad_link_names_its_fault_and_closes_nothing) {
    static const char *const cases[][2] = {
        {"casino", "'casino'"},
        {"lab/tests%2Fcases%2Fcircles%2Fcradle.scene", "not a built-in scene"},
        {"lab/-", "not a built-in scene"},
        {"lab?overlay=glitter", "overlay: 'glitter'"},
        {"lab?broad=sap&broad=grid", "repeated"},
        {"lab?hz=0", "hz: "},
        {"lab?seed=1", "unknown key 'seed'"},
        {"lab/mine?text=arena+w=400+h=300%0Acircle+x=1+y=1+r=-2", "mine:2: "},
        {"lab?text=arena%0", "cut short"},
        {"lab?text=a%00", "zero byte"},
        {"play?seed=-1", "seed: "},
        {"play?resolve=guess", "resolve: 'guess'"},
        {"scores/7", "unexpected name"},
        {"play/7", "expected run, storm or daily"},
        {"play?difficulty=brutal", "expected easy, normal or hard"},
        {"play?sector=11", "sector"},
        {"help?page=2", "unexpected key"},
        {"storm?v=2", "newer Carom"},
    };
    Shell *shell = start_game(NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(places_follow(shell, text_of(cases[i][0]), &error));
        if (!strstr(error.text, cases[i][1])) {
            fail_msg("%s: %s", cases[i][0], error.text);
        }
        assert_link(shell, "play?seed=1");
    }
    finish(shell);
}

TEST(every_byte_survives_a_link_and_none_is_markup) {
    char bytes[256] = {0};
    for (int i = 0; i < 255; i++) {
        bytes[i] = (char)(i + 1);
    }
    Bytes link = {0};
    address_write_place(&link, text_of("lab"));
    address_write_name(&link, text_of(bytes));
    address_write_field(&link, "text", text_of(bytes));
    array_push(&link, '\0');
    assert_null(strpbrk(link.items, "<>\"'`#()[]*_ \n"));
    Address address;
    assert_true(address_parse(&address, text_of(link.items), NULL));
    assert_string_equal(address.name.start, bytes);
    assert_string_equal(address.record.fields[0].value.start, bytes);
    address_free(&address);
    array_free(&link);
}

TEST(going_back_from_the_settings_keeps_the_game_paused_beneath) {
    Shell *shell = start_game(NULL);
    run_frames(shell, 30);
    const uint64_t ticks = game_of(shell)->ticks;
    tap(shell, KEY_ESCAPE);
    choose(shell, "Settings");
    assert_link(shell, "settings");
    follow(shell, "help");
    assert_int_equal(shell->depth, 3);
    follow(shell, "play?seed=1");
    assert_true(is_on(shell, SCREEN_GAME_PAUSE));
    assert_int_equal(game_of(shell)->ticks, ticks);
    finish(shell);
}

TEST(back_is_esc_in_a_dialog_and_in_a_running_game) {
    Shell *shell = start_game(NULL);
    assert_true(places_escape(shell));
    assert_true(is_on(shell, SCREEN_GAME_PAUSE));
    assert_false(places_escape(shell));
    follow(shell, "lab/cradle");
    assert_false(places_escape(shell));
    tap(shell, KEY_ESCAPE);
    assert_true(places_escape(shell));
    assert_true(is_on(shell, SCREEN_LAB));
    finish(shell);
}

TEST(a_page_has_its_own_entry_in_the_history_and_a_view_does_not) {
    assert_false(places_share_entry(text_of("learn/tiles"), text_of("learn/tiles?page=2")));
    assert_false(places_share_entry(text_of("learn/tiles?page=3"), text_of("learn/tiles?page=2")));
    assert_true(places_share_entry(text_of("learn/tiles?page=2&theme=light"),
                                   text_of("learn/tiles?page=2")));
    assert_true(places_share_entry(text_of("table/bank?played=3:1"), text_of("table/bank")));
}

TEST(a_slash_at_the_end_of_a_name_means_nothing) {
    Shell *shell = start(NULL);
    follow(shell, "learn/circles/");
    assert_link(shell, "learn/circles");
    follow(shell, "lab/a%2F/?text=" TWO_BALLS);
    assert_link(shell, "lab/a%2F?text=" TWO_BALLS);
    finish(shell);
}

TEST(an_edited_scene_is_shared_as_it_stands_if_it_fits) {
    Shell *shell = start(NULL);
    follow(shell, "lab/mine?text=" TWO_BALLS);
    assert_true(edits_add(workspace_of(shell), (Vec2){200, 60}, &shell->app.random));
    assert_link(shell, "lab/mine?text=" TWO_BALLS);
    Bytes link = {0};
    Error error;
    assert_true(places_share(shell, &link, &error));
    assert_true(places_follow(shell, (Text){link.items, link.count}, &error));
    choose(shell, "Discard");
    assert_false(workspace_of(shell)->session.edited);
    assert_int_equal(carom_body_count(sim_of(shell)->world), 3);

    follow(shell, "lab/gas");
    assert_true(places_share(shell, &link, &error));
    edits_remove(workspace_of(shell), carom_body_next(sim_of(shell)->world, 0));
    assert_false(places_share(shell, &link, &error));
    assert_non_null(strstr(error.text, "too large"));
    array_free(&link);
    finish(shell);
}

TEST(a_browser_has_requests_in_place_of_quit) {
    Shell *shell = start_game(NULL);
    tap(shell, KEY_ESCAPE);
    assert_true(shows(shell, "Quit") && !shows(shell, "Copy link"));
    shell->app.launch.in_browser = true;
    assert_false(shows(shell, "Quit"));
    choose(shell, "Copy link");
    assert_int_equal(shell->app.browser_request, BROWSER_COPY_LINK);
    go(shell, SCREEN_TITLE);
    assert_false(shows(shell, "Quit"));
    finish(shell);
}

RUN_TESTS(CASE(every_released_link_opens_and_is_written_the_same),
          CASE(a_link_sets_what_it_names_and_nothing_later),
          CASE(a_bad_link_names_its_fault_and_closes_nothing),
          CASE(every_byte_survives_a_link_and_none_is_markup),
          CASE(going_back_from_the_settings_keeps_the_game_paused_beneath),
          CASE(back_is_esc_in_a_dialog_and_in_a_running_game),
          CASE(a_page_has_its_own_entry_in_the_history_and_a_view_does_not),
          CASE(a_slash_at_the_end_of_a_name_means_nothing),
          CASE(an_edited_scene_is_shared_as_it_stands_if_it_fits),
          CASE(a_browser_has_requests_in_place_of_quit))
