// Every screen, in every shape of window and at every extreme of the text size, must be legible and
// fit for a finger. A new screen joins by a row in `views`. If CAROM_PICTURES names a folder, a
// picture of each is left there.

#include "driver.h"
#include "game/ship.h"
#include "platform/sdl/parts.h"
#include "system/asset.h"
#include "system/font.h"

// Beyond the middle of a line, as a share of its size: its capitals, and a little for descenders.
#define HALF_HEIGHT 0.42
#define ROUNDING 0.01

static void fill_scores(Shell *app) {
    for (int i = 0; i < BOARDS * SCORES_KEPT; i++) {
        const int place = i / BOARDS;
        const uint64_t seed = i % BOARDS == BOARD_STORM ? 20270101 : 1798761600;
        Score score = {1234560 >> place,       12,       1700000000, "", (Board)(i % BOARDS),
                       seed + (uint64_t)place, place < 2};
        snprintf(score.name, sizeof score.name, "%s", place % 2 ? "WWWWWWWWWWWW" : "Ada");
        Error error;
        assert_true(scores_add(&app->ui.scores, &score, NULL, &error));
    }
    for (int i = 0; scene_builtin_table((size_t)i).text[0]; i++) {
        TableResult result = {.stars = STARS_MOST - i % 3, .strokes = 1 + i % 3, .score = 12300};
        snprintf(result.table, sizeof result.table, "%.40s", scene_builtin_table((size_t)i).text);
        Error error;
        assert_true(stars_add(&app->ui.stars, &result, NULL, &error));
    }
}

static void play_well(Shell *app) {
    Game *game = game_of(app);
    run_frames(app, 30);
    game->score = 123450;
    game->lives = 7;
    game->ship.gun = POWER_SPREAD;
    game->ship.gun_ticks = game->ship.brake_ticks = 500;
}

static void lose(Shell *app) {
    play_well(app);
    Game *game = game_of(app);
    game->lives = 1;
    game->ship.shielded = false;
    ship_kill(game, (Death){.cause = CAUSE_BLAST, .killer = KIND_MINE, .point = game->wave.spawn});
}

static void earn_a_choice(Shell *app) {
    offer_upgrades(app);
    run_frames(app, 60);
}

static void hold_three(Shell *app) {
    game_of(app)->run.upgrades = 7U << UPGRADE_WRECKER;
}

static void hold_all(Shell *app) {
    game_of(app)->run.upgrades = (1U << UPGRADES) - 1;
}

static void turn_to_tables(Shell *app) {
    fill_scores(app);
    app->ui.launch.daily_seed = 20270110;
    go(app, SCREEN_SCORES);
    tap(app, KEY_RIGHT);
}

static void turn_to_storms(Shell *app) {
    turn_to_tables(app);
    tap(app, KEY_RIGHT);
}

static void play_a_chain(Shell *app) {
    workspace_of(app)->autopilot = true;
    for (int frame = 0; frame < 9000 && game_of(app)->figures.best.links < 3; frame++) {
        run_frames(app, 1);
    }
    workspace_of(app)->autopilot = false;
    game_of(app)->run.upgrades = (1U << UPGRADES) - 1;
}

static void lose_after_a_chain(Shell *app) {
    play_a_chain(app);
    lose(app);
}

static void win(Shell *app) {
    play_a_chain(app);
    game_of(app)->run.wait = WAIT_ENDING;
    run_until(app, SCREEN_ENDING);
    run_frames(app, 250);
}

static void open_panel(Shell *app) {
    workspace_of(app)->panel = true;
}

static void inspect(Shell *app) {
    workspace_show(workspace_of(app), 1U << OVERLAY_FUNNEL | 1U << OVERLAY_PLOTS);
    run_frames(app, 2);
}

static void unfold(Shell *app) {
    workspace_of(app)->tab = PANE_TOOLS;
    workspace_of(app)->unfolded = ~0U;
}

static void compare(Shell *app) {
    tap(app, KEY_C);
    tap(app, KEY_V);
    run_frames(app, 30);
}

static void chart(Shell *app) {
    tap(app, KEY_X);
    run_frames(app, 2);
}

static void stop_at_a_round(Shell *app) {
    Error error;
    assert_true(shell_open(app, (Route){.to = SCREEN_LAB, .source = "break"}, &error));
    tap(app, KEY_SLASH);
    run_frames(app, 60);
    tap(app, KEY_J);
}

static void notify(Shell *app) {
    ui_notify(&app->ui, "Cannot read /a/folder/with/a/long/name/and/no/space/in/it/table.scene: "
                        "line 12 gives a circle no radius");
}

static void solve(Shell *app) {
    tap(app, KEY_T);
    run_until(app, SCREEN_TABLE_CLEARED);
}

static void open_menu(Shell *app) {
    tap(app, KEY_ESCAPE);
}

typedef struct View {
    const char *name;
    ScreenId root, screen; // if `prepare` does not lead to the screen, it is opened over the root
    void (*prepare)(Shell *app);
} View;

static const View views[] = {
    {"title", SCREEN_TITLE, SCREEN_TITLE, NULL},
    {"title-bests", SCREEN_TITLE, SCREEN_TITLE, fill_scores},
    {"notice", SCREEN_TITLE, SCREEN_TITLE, notify},
    {"play", SCREEN_PLAY, SCREEN_PLAY, play_well},
    {"play-panel", SCREEN_PLAY, SCREEN_PLAY, open_panel},
    {"replay", SCREEN_PLAY, SCREEN_REPLAY, lose},
    {"game-over", SCREEN_PLAY, SCREEN_GAME_OVER, lose},
    {"game-over-chain", SCREEN_PLAY, SCREEN_GAME_OVER, lose_after_a_chain},
    {"ending", SCREEN_PLAY, SCREEN_ENDING, win},
    {"pause", SCREEN_PLAY, SCREEN_GAME_PAUSE, NULL},
    {"pause-upgrades", SCREEN_PLAY, SCREEN_GAME_PAUSE, hold_three},
    {"pause-all-upgrades", SCREEN_PLAY, SCREEN_GAME_PAUSE, hold_all},
    {"upgrades", SCREEN_PLAY, SCREEN_UPGRADES, earn_a_choice},
    {"tables", SCREEN_TITLE, SCREEN_TABLES, NULL},
    {"table", SCREEN_TABLE, SCREEN_TABLE, NULL},
    {"table-overlays", SCREEN_TABLE, SCREEN_TABLE, inspect},
    {"table-panel", SCREEN_TABLE, SCREEN_TABLE, open_panel},
    {"table-pause", SCREEN_TABLE, SCREEN_TABLE_PAUSE, open_menu},
    {"table-cleared", SCREEN_TABLE, SCREEN_TABLE_CLEARED, solve},
    {"lab", SCREEN_LAB, SCREEN_LAB, NULL},
    {"lab-panels", SCREEN_LAB, SCREEN_LAB, inspect},
    {"lab-tools", SCREEN_LAB, SCREEN_LAB, unfold},
    {"lab-compare", SCREEN_LAB, SCREEN_LAB, compare},
    {"lab-curves", SCREEN_LAB, SCREEN_LAB, chart},
    {"lab-round", SCREEN_LAB, SCREEN_LAB, stop_at_a_round},
    {"lab-pause", SCREEN_LAB, SCREEN_LAB_PAUSE, NULL},
    {"scenes", SCREEN_TITLE, SCREEN_SCENES, NULL},
    {"no-scores", SCREEN_TITLE, SCREEN_SCORES, NULL},
    {"scores", SCREEN_TITLE, SCREEN_SCORES, fill_scores},
    {"scores-tables", SCREEN_TITLE, SCREEN_SCORES, turn_to_tables},
    {"scores-storm", SCREEN_TITLE, SCREEN_SCORES, turn_to_storms},
    {"settings", SCREEN_TITLE, SCREEN_SETTINGS, NULL},
    {"controls", SCREEN_TITLE, SCREEN_CONTROLS, NULL},
    {"rebind", SCREEN_TITLE, SCREEN_REBIND, NULL},
    {"help", SCREEN_TITLE, SCREEN_HELP, NULL},
    {"keys", SCREEN_TITLE, SCREEN_KEYS, NULL},
};

static Shell *show(const View *view) {
    Shell *app = start(NULL);
    go(app, view->root);
    if (view->prepare) {
        view->prepare(app);
    }
    if (view->root == SCREEN_PLAY &&
        (view->screen == SCREEN_REPLAY || view->screen == SCREEN_GAME_OVER)) {
        run_until(app, view->screen);
    } else if (!is_on(app, view->screen)) {
        go(app, view->screen);
    }
    return app;
}

// A line of text as it will be painted.
typedef struct Line {
    Text text;
    Rect box; // as much as is in sight
} Line;

typedef struct Review {
    Fonts fonts;
    Typesetter typesetter;
    const Ui *ui;
    const Workspace *workspace;
    Phrase where;
    ARRAY(Line) lines;
    int faults;
} Review;

static void require(Review *review, bool holds, Text text, const char *fault) {
    if (!holds) {
        print_error("%s: \"%.*s\" %s\n", review->where.text, (int)text.length, text.start, fault);
        review->faults++;
    }
}

static bool has_area(Rect rect) {
    return rect_size(rect).x > 1 && rect_size(rect).y > 1;
}

// Only what scrolls may be cut, and only above and below.
static bool scrolls(const Review *review, Rect clip) {
    const Ui *ui = review->ui;
    for (int pane = 0; pane < PANES; pane++) { // which the shell does not list under a menu
        const Scroll *scroll = &review->workspace->scrolls[pane];
        if (scroll->height > rect_size(scroll->window).y && rect_encloses(scroll->window, clip) &&
            rect_encloses(clip, scroll->window)) {
            return true;
        }
    }
    for (const Scroll *scroll = ui->scrolls; scroll; scroll = scroll->beneath) {
        if (rect_encloses(rect_grow(scroll->window, 1), clip)) {
            return true;
        }
    }
    return false;
}

static void review_text(Review *review, const Mark *mark, Rect clip) {
    const double zoom = ui_zoom(review->ui);
    const Text text = draw_mark_text(&review->ui->picture, mark);
    TextStyle style = mark->style;
    style.size *= zoom;
    double width = typeset_width(&review->typesetter, text, style) / zoom;
    if (style.widest > 0 && width > style.widest) {
        style.size = floor(style.size * style.widest / width);
        width = style.widest;
    }
    require(review, style.size >= WIDGET_TEXT - ROUNDING, text, "is too small");
    const double half = HALF_HEIGHT * style.size / zoom;
    const Rect box =
        rect_at(mark->at.x - align_offset(style.align, width), mark->at.y - half, width, 2 * half);
    Rect room = rect_grow(clip, 1);
    if (scrolls(review, clip)) {
        room = (Rect){{room.min.x, -INFINITY}, {room.max.x, INFINITY}};
    }
    require(review, rect_encloses(room, box), text, "is cut off");
    array_push(&review->lines, (Line){text, rect_intersection(box, clip)});
}

// A solid rectangle, such as a card, puts out of sight the text that it touches.
static void cover(Review *review, Rect rect) {
    ARRAY_EACH (Line, line, &review->lines) {
        line->box = has_area(rect_intersection(line->box, rect)) ? RECT_EMPTY : line->box;
    }
}

static void review_picture(Review *review) {
    const Rect page = draw_page(&review->ui->picture);
    Rect clip = page;
    review->lines.count = 0;
    ARRAY_EACH (const Mark, mark, &review->ui->picture.marks) {
        if (mark->kind == MARK_CLIP) {
            clip = rect_intersection(page, (Rect){mark->at, mark->far_corner});
        } else if (mark->kind == MARK_RECT && color_opacity(mark->pen.color) == 1) {
            cover(review, rect_intersection(clip, (Rect){mark->at, mark->far_corner}));
        } else if (mark->kind == MARK_TEXT && mark->count) {
            review_text(review, mark, clip);
        }
    }
    ARRAY_EACH (const Line, line, &review->lines) {
        for (const Line *other = review->lines.items; other < line; other++) {
            require(review, !has_area(rect_intersection(line->box, other->box)), line->text,
                    "overlaps other text");
        }
    }
}

static void review_hotspots(Review *review) {
    ARRAY_EACH (const Hotspot, hotspot, &review->ui->hotspots) {
        const Vec2 size = vec2_scale(rect_size(hotspot->rect), ui_zoom(review->ui));
        require(review, real_min(size.x, size.y) >= UI_TOUCH_TARGET - ROUNDING,
                text_of(text_format("%.0f by %.0f", size.x, size.y).text), "is too small to tap");
    }
}

// Whatever a menu has dimmed is not being read, and a multiplier in the arena is no heading.
static void review_notice(Review *review, Shell *app) {
    enum { LEAST_HEADING = 15 };
    const DrawList *picture = &app->ui.picture;
    const Notice before = app->ui.notice;
    notify(app);
    shell_draw(app);
    app->ui.notice = before;
    const Mark *notice = &picture->marks.items[picture->marks.count - 1];
    while (notice->kind != MARK_RECT) {
        notice--;
    }
    const Rect box = {notice->at, notice->far_corner};
    Rect clip = draw_page(picture);
    const Mark *covered = NULL;
    for (const Mark *mark = picture->marks.items; mark < notice; mark++) {
        const Rect rect = {mark->at, mark->far_corner};
        if (mark->kind == MARK_CLIP) {
            clip = rect;
        } else if (mark->kind == MARK_RECT && rect_encloses(rect, draw_page(picture))) {
            covered = NULL;
        } else if (mark->kind == MARK_TEXT && mark->style.font == FONT_TITLE &&
                   mark->style.size >= LEAST_HEADING &&
                   !text_starts_with(draw_mark_text(picture, mark), "×") &&
                   rect_contains(clip, mark->at) &&
                   rect_contains(rect_grow(box, HALF_HEIGHT * mark->style.size), mark->at)) {
            covered = mark;
        }
    }
    require(review, !covered, covered ? draw_mark_text(picture, covered) : text_of(""),
            "is under the notice");
}

static void leave_picture(Review *review, const char *folder) {
    Canvas canvas = {0};
    const Ui *ui = review->ui;
    const Viewport viewport = viewport_fit((int)ui->window.x, (int)ui->window.y, ui->picture.size);
    canvas_paint(&canvas, &ui->picture, &viewport, &review->typesetter);
    SDL_Surface *surface = must(
        SDL_CreateRGBSurfaceWithFormatFrom(canvas.pixels.items, viewport.width, viewport.height, 32,
                                           4 * viewport.width, SDL_PIXELFORMAT_RGB888));
    assert_int_equal(
        SDL_SaveBMP(surface, text_format("%s/%s.bmp", folder, review->where.text).text), 0);
    SDL_FreeSurface(surface);
    canvas_free(&canvas);
}

static void review_window(Review *review, Shell *app, const char *name) {
    const SettingInfo *info = &setting_table[SETTING_TEXT_SIZE];
    const int sizes[] = {info->low, info->usual, info->high};
    const char *folder = getenv("CAROM_PICTURES");
    Ui *ui = &app->ui;
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        ui->settings.values[SETTING_TEXT_SIZE] = sizes[i / 2];
        ui->on_touch = i % 2;
        review->where = text_format("%s-%.0fx%.0f-%d-%s", name, ui->window.x, ui->window.y,
                                    sizes[i / 2], ui->on_touch ? "touch" : "keys");
        shell_draw(app);
        review_picture(review);
        if (ui->on_touch) {
            review_hotspots(review);
        }
        // As it is most often seen: by touch on a phone, and by keys elsewhere.
        if (folder && ui->on_touch == (ui->window.x < DRAW_WIDTH) &&
            (ui->on_touch || sizes[i / 2] == info->usual)) {
            leave_picture(review, folder);
        }
        review_notice(review, app);
    }
}

TEST(every_screen_is_legible_and_can_be_tapped_in_every_window) {
    static const Vec2 windows[] = {{390, 844}, {844, 390}, {1280, 720}, {3440, 1440}};
    Review review = {0};
    assert_int_equal(TTF_Init(), 0);
    review.typesetter.source = glyphs_source(&review.fonts);
    for (const View *view = views; view < views + COUNT_OF(views); view++) {
        Shell *app = show(view);
        review.ui = &app->ui;
        review.workspace = workspace_of(app);
        for (size_t i = 0; i < COUNT_OF(windows); i++) {
            app->ui.window = windows[i];
            review_window(&review, app, view->name);
        }
        finish(app);
    }
    array_free(&review.lines);
    typeset_free(&review.typesetter);
    glyphs_close(&review.fonts);
    TTF_Quit();
    assert_int_equal(review.faults, 0);
}

TEST(layout_and_painter_agree_on_the_widths_of_letters) {
    enum { SIZE = 200 };
    const Text file = asset_find("fonts/title_font")->contents;
    Fonts fonts = {0};
    assert_int_equal(TTF_Init(), 0);
    Typesetter typesetter = {.source = glyphs_source(&fonts)};
    for (Text rest = text_of("Wil 1,%\xC3\x97\xD0\x96\xE2\x80\xA6"); rest.length;) {
        Text letter = rest;
        const uint32_t character = text_next_character(&rest);
        letter.length -= rest.length;
        assert_near(SIZE * font_advance(file, character),
                    typeset_width(&typesetter, letter, widget_title(SIZE, 0, ALIGN_LEFT)), 1);
    }
    assert_near(font_advance((Text){file.start, 20}, 'i'), 1, 0);
    typeset_free(&typesetter);
    glyphs_close(&fonts);
    TTF_Quit();
}

TEST(no_screen_is_left_out) {
    bool seen[SCREENS] = {0};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        seen[views[i].screen] = true;
    }
    for (int screen = 0; screen < SCREENS; screen++) {
        assert_true(seen[screen]);
    }
}

RUN_TESTS(CASE(every_screen_is_legible_and_can_be_tapped_in_every_window),
          CASE(layout_and_painter_agree_on_the_widths_of_letters), CASE(no_screen_is_left_out))
