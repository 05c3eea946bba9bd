// Challenges: their links, how those are pasted, and the game that follows.

#include "app/clipboard.h"
#include "app/driver.h"
#include "game/rules/ship.h"

#define LINK "play?seed=7&difficulty=hard&by=Ada+L&beat=5000&rules=3"

static Shell *start_pasting(const char *folder, const char *text) {
    Shell *shell = start(folder);
    clipboard_follow(shell, text_of(text));
    return shell;
}

static void score(Shell *shell, int64_t points) {
    game_of(shell)->score = points;
    run_frames(shell, 1);
}

static void lose_with(Shell *shell, int64_t points) {
    run_frames(shell, 30);
    Game *game = game_of(shell);
    game->score = points;
    game->lives = 1;
    game->ships[0].shielded = false;
    ship_kill(game, game->ships, (Death){.killer = KIND_ROCK, .point = game->sector.spawn});
    run_until(shell, SCREEN_GAME_OVER);
    rest_hands(shell);
}

static void assert_finds(const char *pasted, const char *wanted) {
    Bytes link = {0};
    if (clipboard_find_link(text_of(pasted), &link) != (wanted[0] != '\0')) {
        fail_msg("in: %s", pasted);
    }
    array_push(&link, '\0');
    assert_string_equal(link.items, wanted);
    array_free(&link);
}

TEST(a_link_is_found_among_what_a_chat_adds) {
    static const char *const forms[][2] = {
        {"", ""},
        {"#", "\r\n"},
        {"\xEF\xBB\xBF  #", "\xC2\xA0"},
        {"https://example.org/play/index.html?from=chat#", ""},
        {"\"http://127.0.0.1:8737/#", "\""},
        {"“#", "”"},
        {"'", "'"},
        {"`#", "`"},
        {"<https://example.org/#", ">"},
        {"[Beat me](https://example.org/#", ")"},
        {"**#", "**"},
        {"I am #1! Can you play? Try ", ". Good luck"},
        {"> #", "\n> 2 tries only #carom"},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_finds(text_format("%s" LINK "%s", forms[i][0], forms[i][1]).text, LINK);
    }
    assert_finds("#play?seed=7&amp;sector=2", "play?seed=7&sector=2");
    assert_finds("#play?seed=12\n34\n", "play?seed=1234");
    assert_finds("#Scores", "Scores");
    assert_finds("", "");
    assert_finds("https://example.org/play/it#top", "");
    assert_finds("Shall we play?", "");
}

TEST(a_line_may_break_anywhere_after_the_place) {
    for (int i = (int)strlen("play"); LINK[i]; i++) {
        assert_finds(text_format("#%.*s\r\n> %s", i, LINK, &LINK[i]).text, LINK);
    }
}

TEST(a_bad_challenge_names_its_fault_and_starts_nothing) {
    static const char *const cases[][2] = {
        {"#play?seed=7&by=Ada&beat=50", "cut short"},
        {"#play?seed=7&by=A", "cut short"},
        {"#play?by=Ada&beat=50&rules=3", "no 'seed'"},
        {"#play?seed=7&beat=0&rules=3", "beat: "},
        {"#play?seed=7&beat=1e99&rules=3", "beat: "},
        {"#play?seed=7&beat=5&rules=0", "rules: "},
        {"#play?seed=7&players=3", "players: "},
        {"#play?seed=7&by=Thirteen+long&beat=5&rules=3", "at most 12"},
        {"#play?seed=7&by=A%0Arun&beat=5&rules=3", "not a name"},
        {"#play?seed=7&by=%1B%5B2J&beat=5&rules=3", "not a name"},
        {"#play?seed=7&by=Zo%EB&beat=5&rules=3", "not a name"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Shell *shell = start_pasting(NULL, cases[i][0]);
        if (!is_on(shell, SCREEN_TITLE) || !strstr(notice_of(shell), cases[i][1])) {
            fail_msg("%s: %s", cases[i][0], notice_of(shell));
        }
        finish(shell);
    }
}

TEST(the_target_shows_is_passed_and_is_answered_but_never_enters_the_scores) {
    const Path folder = new_folder();
    Shell *shell = start_pasting(folder.text, LINK);
    score(shell, 5000);
    assert_true(shows(shell, "Beat Ada L: 5,000") && shows(shell, "1 to go"));
    score(shell, 5200);
    assert_true(shows(shell, "You have passed Ada L!"));
    assert_string_equal(notice_of(shell), "You have passed Ada L.");
    run_frames(shell, 160);
    assert_true(shows(shell, "200 ahead"));
    lose_with(shell, 6200);
    assert_true(shows(shell, "You beat Ada L by 1,200") && !shows(shell, "other rules"));
    type(shell, "Bo");
    press(shell, "Answer");
    press(shell, "Copy challenge link");
    assert_string_equal(shell->ui.copied.text,
                        "#play?seed=7&difficulty=hard&by=Bo&beat=6200&rules=3");
    char *saved = read_file(path_in(folder.text, "scores.txt").text);
    assert_true(strstr(saved, "points=6200") && strstr(saved, "name=\"Bo\""));
    assert_true(!strstr(saved, "Ada") && !strstr(saved, "points=5000"));
    free(saved);
    finish(shell);
}

TEST(the_target_stays_for_the_same_game_and_for_no_other) {
    Shell *shell = start_pasting(NULL, LINK);
    lose_with(shell, 4000);
    assert_true(shows(shell, "Ada L wins by 1,000"));
    press(shell, "Play this seed");
    lose_with(shell, 5000);
    assert_true(shows(shell, "A tie with Ada L"));
    press(shell, "Play again");
    assert_true(is_on(shell, SCREEN_PLAY) && !shows(shell, "Ada"));
    finish(shell);
}

TEST(practice_beats_no_one_and_its_link_has_no_score) {
    Shell *shell = start_pasting(NULL, LINK);
    workspace_of(shell)->session.assisted = true;
    score(shell, 9000);
    assert_false(shows(shell, "passed"));
    lose_with(shell, 9000);
    assert_true(shows(shell, "Practice cannot beat Ada L"));
    press(shell, "Answer");
    press(shell, "Copy link");
    assert_string_equal(shell->ui.copied.text, "#play?seed=7&difficulty=hard");
    finish(shell);
}

TEST(a_name_stays_text_and_other_rules_are_owned_up_to) {
    Shell *shell = start_pasting(NULL, "#play?seed=7&by=+%25n%25s%22%3Cb%3E+&beat=5&rules=4");
    assert_true(shows(shell, "Beat %n%s\"<b>: 5 (other rules)"));
    assert_contains(notice_of(shell), "under newer rules");
    lose_with(shell, 0);
    assert_true(shows(shell, "%n%s\"<b> wins by 5") && shows(shell, "under other rules"));
    finish(shell);
}

TEST(every_score_starts_its_own_game_again_by_its_button_and_by_its_link) {
    for (Board board = 0; board < BOARDS; board++) {
        Shell *shell = start(NULL);
        const int skipped = !board_info(board)->per_seed;
        Score mine = {.points = 9, .seed = 2000000000000000, .skipped = skipped, .board = board};
        scores_set_name(&mine, "𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸"); // the longest that a link can be
        assert_true(shell_open(shell, (Route){.to = SCREEN_SCORE_MENU, .state = &mine}, NULL));
        choose(shell, "Copy challenge link");
        Shell *taker = start_pasting(NULL, shell->ui.copied.text);
        choose(shell, "Play this seed");
        const Score again = score_of_setup(&game_of(shell)->setup);
        assert_true(again.board == board && again.seed == mine.seed && again.skipped == skipped);
        assert_int_equal(game_hash(game_of(taker)), game_hash(game_of(shell)));
        assert_string_equal(play_of(taker)->game_over.challenge.target.name, mine.name);
        finish(taker);
        finish(shell);
    }
}

TEST(an_old_score_says_why_its_game_differs_or_is_lost) {
    const Path folder = new_folder();
    char *sample = read_file("tests/samples/scores-v2.txt");
    put(folder.text, "scores.txt", sample);
    free(sample);
    Shell *shell = start(folder.text);
    choose(shell, "Scores");
    choose(shell, "Earlier");
    choose(shell, "2. Ada");
    assert_true(speaks(shell, "This score was set under other rules"));
    choose(shell, "Copy challenge link");
    assert_string_equal(shell->ui.copied.text, "#play?seed=7&by=Ada&beat=5200&rules=2");
    tap(shell, KEY_ESCAPE);
    choose(shell, "3. \"Ace\" A\\B");
    assert_true(speaks(shell, "This score is from before seeds were kept"));
    assert_true(widget_called(shell, "Play this seed").widget.disabled);
    assert_true(widget_called(shell, "Copy challenge link").widget.disabled);
    finish(shell);
}

TEST(the_first_click_in_the_name_field_leaves_its_offer_to_be_typed_over) {
    Shell *shell = start_game(NULL);
    lose_with(shell, 100);
    press(shell, "Your name");
    type(shell, "Web");
    assert_string_equal(play_of(shell)->game_over.name.text, "Web");
    finish(shell);
}

RUN_TESTS(CASE(a_link_is_found_among_what_a_chat_adds),
          CASE(a_line_may_break_anywhere_after_the_place),
          CASE(a_bad_challenge_names_its_fault_and_starts_nothing),
          CASE(the_target_shows_is_passed_and_is_answered_but_never_enters_the_scores),
          CASE(the_target_stays_for_the_same_game_and_for_no_other),
          CASE(practice_beats_no_one_and_its_link_has_no_score),
          CASE(a_name_stays_text_and_other_rules_are_owned_up_to),
          CASE(every_score_starts_its_own_game_again_by_its_button_and_by_its_link),
          CASE(an_old_score_says_why_its_game_differs_or_is_lost),
          CASE(the_first_click_in_the_name_field_leaves_its_offer_to_be_typed_over))
