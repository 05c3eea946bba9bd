// The picture of a chain or a cleared table. If CAROM_PICTURES names a folder, each is saved there.

#include "app/places.h"
#include "app/poster/poster.h"
#include "app/shell/loop.h"
#include "app/table_driver.h"
#include "base/number.h"
#include "view/kit/palette.h"

static Poster *poster_of(Shell *shell) {
    assert_true(is_on(shell, SCREEN_CHAIN_POSTER) || is_on(shell, SCREEN_TABLE_POSTER));
    return shell_top(shell)->state;
}

static const Exposure *developed(Shell *shell) {
    while (!poster_of(shell)->exposure.done) {
        run_frames(shell, 1);
    }
    return &poster_of(shell)->exposure;
}

static void save(Shell *shell) {
    Error error;
    choose(shell, "Save");
    Platform *platform = must(platform_open(640, 480, false, &error));
    assert_true(loop_frame(shell, platform, FRAME, &error));
    platform_close(platform);
}

static void leave_picture(Shell *shell) {
    const char *folder = getenv("CAROM_PICTURES");
    if (folder) {
        const Path path = path_in(folder, "/");
        shell->app.launch.folder = path.text;
        save(shell);
        shell->app.launch.folder = NULL;
    }
}

static bool says(Shell *shell, const char *words) {
    const DrawList *picture = &poster_of(shell)->picture;
    ARRAY_EACH (const Mark, mark, &picture->marks) {
        if (mark->kind == MARK_TEXT && text_starts_with(draw_mark_text(picture, mark), words)) {
            return true;
        }
    }
    return false;
}

// The autopilot plays until it has made a chain of this many links, and for a second more.
static Shell *show_chain(const Mode *mode, uint64_t seed, int sector, int links) {
    Shell *shell = start(NULL);
    Error error;
    shell->app.profile.progress.reached = sector;
    assert_true(shell_open(
        shell, (Route){.to = SCREEN_PLAY, .mode = mode, .seed = &seed, .sector = sector}, &error));
    Workspace *workspace = workspace_of(shell);
    const Game *game = game_of(shell);
    workspace->autopilot = workspace->dust_chosen = true;
    workspace->session.dust.most = 0;
    for (int frame = 0; frame < 3600 && !game_is_over(game); frame++) {
        if (game->stats.best.links >= links && game->ticks > game->stats.best.latest + GAME_HZ) {
            break;
        }
        run_frames(shell, 1);
    }
    game_over_show(&play_of(shell)->game_over, &shell->app);
    run_frames(shell, 1);
    rest_hands(shell);
    choose(shell, "Share");
    choose(shell, "Picture of the best chain");
    return shell;
}

static Shell *show_table(const char *folder, Route route) {
    Shell *shell = start_table(folder, route);
    Strokes strokes;
    const char *solution = attempt_caption(attempt_of(shell))->solution;
    assert_true(strokes_parse(text_of(solution), &strokes, NULL));
    attempt_restore(attempt_of(shell), &strokes);
    run_until(shell, SCREEN_TABLE_CLEARED);
    rest_hands(shell);
    choose(shell, "Picture");
    return shell;
}

TEST(a_chain_shows_its_product_its_seed_and_its_links_in_order) {
    Shell *shell = show_chain(NULL, 4, 2, 8);
    const Chain best = game_of(shell)->stats.best;
    assert_int_equal(developed(shell)->links.count, best.links);
    assert_true(says(shell, number_grouped((uint64_t)best.points).text));
    assert_true(says(shell, text_format("A chain of %d in Open Space", best.links).text));
    assert_true(says(shell, "Autopilot · Normal run from sector 2 · Seed 4"));
    assert_true(says(shell, text_format("%d", best.links).text));
    assert_true(speaks(shell, "A chain of"));
    leave_picture(shell);
    tap(shell, KEY_ESCAPE);
    assert_true(is_on(shell, SCREEN_SHARE));
    finish(shell);
}

// A line that jumped across the arena would be far longer than any piece of a path.
TEST(a_path_is_broken_at_a_wrapped_edge) {
    Shell *shell = show_table(NULL, (Route){.source = "wrap"});
    developed(shell);
    const DrawList *picture = &poster_of(shell)->picture;
    Rect reached = RECT_EMPTY;
    ARRAY_EACH (const Mark, mark, &picture->marks) {
        if (mark->kind == MARK_LINES && mark->count == 2 && mark->pen.color == COLOR_SHIP) {
            const Vec2 *ends = &picture->points.items[mark->first];
            assert_at_most(vec2_distance(ends[0], ends[1]), 60);
            reached = rect_include(reached, ends[0]);
        }
    }
    assert_true(rect_encloses(rect_grow(draw_page(picture), 60), reached));
    assert_at_least(rect_size(reached).x, 0.85 * POSTER_WIDTH);
    leave_picture(shell);
    finish(shell);
}

static void assert_is_png(const char *folder, const char *name, int width, int height) {
    char *file = read_file(path_in(folder, name).text);
    const uint8_t *bytes = (const uint8_t *)file;
    assert_memory_equal(file + 1, "PNG", 3);
    assert_int_equal(256 * bytes[18] + bytes[19], width);
    assert_int_equal(256 * bytes[22] + bytes[23], height);
    free(file);
}

TEST(it_is_saved_at_one_size_under_a_new_name_and_says_where) {
    const Path folder = new_folder();
    put(folder.text, "carom-1.png", "mine");
    Shell *shell = show_table(folder.text, (Route){.source = "tour"});
    save(shell);
    assert_contains(notice_of(shell), path_in(folder.text, "carom-2.png").text);
    assert_is_png(folder.text, "carom-2.png", 1920, 1200);
    char *mine = read_file(path_in(folder.text, "carom-1.png").text);
    assert_string_equal(mine, "mine");
    free(mine);
    assert_true(says(shell, "Cleared in 3 strokes, par 3") && says(shell, "Stroke 3"));
    leave_picture(shell);
    finish(shell);
}

TEST(a_picture_that_cannot_be_written_says_why) {
    const Path folder = path_in(new_folder().text, "gone/");
    Shell *shell = show_table(NULL, (Route){.source = "bank"});
    shell->app.launch.folder = folder.text;
    save(shell);
    assert_contains(notice_of(shell), "carom-1.png: cannot write");
    assert_contains(notice_of(shell), "No such file or directory");
    assert_true(is_on(shell, SCREEN_TABLE_POSTER));
    finish(shell);
}

static int count_in(Shell *shell, Color color) {
    int count = 0;
    ARRAY_EACH (const Mark, mark, &poster_of(shell)->picture.marks) {
        count += mark->kind == MARK_LINES && mark->pen.color == color;
    }
    return count;
}

TEST(a_match_has_each_players_paths_and_score) {
    Shell *shell = start(NULL);
    Error error;
    const char *link =
        "table/bank?players=2&played=180:0.05,45:0.65,45:0.7,0:1,0:1,0:1,0:1,0:1,0:1,0:1";
    assert_true(places_follow(shell, text_of(link), &error));
    run_until(shell, SCREEN_TABLE_CLEARED);
    rest_hands(shell);
    choose(shell, "Picture");
    ARRAY_EACH (const Trail, trail, &developed(shell)->trails) {
        assert_int_equal(trail->player, trail->stroke % 2);
    }
    for (int player = 0; player < MOST_PLAYERS; player++) {
        assert_true(
            says(shell, number_grouped((uint64_t)game_of(shell)->ships[player].score).text));
    }
    assert_at_least(count_in(shell, player_color(1)), 20); // the first's is also the logo's
    leave_picture(shell);
    finish(shell);
}

TEST(a_title_stays_text) {
    const char *table = "arena w=900 h=500 version=2\n"
                        "caption title=\"100%s <b>%n\" solution=\"0:0.5\"\n"
                        "circle x=200 y=300 r=16 role=cue\n"
                        "circle x=400 y=300 r=20 role=target\n";
    Shell *shell = show_table(NULL, (Route){.source = "mine", .text = text_of(table)});
    developed(shell);
    assert_true(says(shell, "100%s <b>%n"));
    finish(shell);
}

RUN_TESTS(CASE(a_chain_shows_its_product_its_seed_and_its_links_in_order),
          CASE(a_path_is_broken_at_a_wrapped_edge),
          CASE(it_is_saved_at_one_size_under_a_new_name_and_says_where),
          CASE(a_picture_that_cannot_be_written_says_why),
          CASE(a_match_has_each_players_paths_and_score), CASE(a_title_stays_text))
