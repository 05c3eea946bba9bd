// Compares a mesh, as OpenGL draws it, with the painter's picture. With CAROM_KEEP set to a folder,
// it saves each pair there, the painter's on the left.

#include "app/walk.h"
#include "platform/platform.h"
#include "platform/sdl/parts.h"

#define WHITE 0xFFFFFFFFU
#define AMBER 0xFFFFB040U

enum { SKIPPED = 77, BLOCK = 8 };

// The mean difference allowed in any block, in each pixel's worst channel, out of 255. Text must
// match but for rounding.
enum { TOLERANCE = 16, TEXT_TOLERANCE = 1 };

static void resize(Platform *platform, int width, int height) {
    SDL_SetWindowSize(platform->window, width, height);
    // Mesa's buffers take the new size when they are next swapped.
    SDL_PumpEvents();
    SDL_RenderPresent(platform->display.renderer);
}

static int pixel_difference(Color a, Color b) {
    int worst = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        worst = SDL_max(worst, abs((int)(a >> shift & 0xFFU) - (int)(b >> shift & 0xFFU)));
    }
    return worst;
}

static double worst_block(const Color *pair, int width, int height) {
    double worst = 0;
    for (int top = 0; top < height; top += BLOCK) {
        for (int left = 0; left < width; left += BLOCK) {
            double sum = 0;
            for (int y = top; y < SDL_min(top + BLOCK, height); y++) {
                const Color *row = pair + (ptrdiff_t)y * 2 * width;
                for (int x = left; x < SDL_min(left + BLOCK, width); x++) {
                    sum += pixel_difference(row[x], row[width + x]);
                }
            }
            worst = real_max(worst, sum / (BLOCK * BLOCK));
        }
    }
    return worst;
}

static double worst_difference(Platform *platform, const DrawList *painted, const DrawList *meshed,
                               const char *name) {
    Display *display = &platform->display;
    assert_true(display_draw(display, meshed));
    assert_null(display->canvas.pixels.items); // the painter did not stand in
    const int width = display->viewport.width;
    const int height = display->viewport.height;
    SDL_Surface *pair =
        must(SDL_CreateRGBSurfaceWithFormat(0, 2 * width, height, 32, SDL_PIXELFORMAT_RGB888));
    Color *pixels = pair->pixels;
    assert_int_equal(SDL_RenderReadPixels(display->renderer, NULL, SDL_PIXELFORMAT_ARGB8888,
                                          pixels + width, pair->pitch),
                     0);
    Canvas canvas = {0};
    canvas_paint(&canvas, painted, &display->viewport, &display->typesetter);
    for (ptrdiff_t y = 0; y < height; y++) {
        memcpy(pixels + y * 2 * width, canvas.pixels.items + y * width,
               (size_t)width * sizeof(Color));
    }
    canvas_free(&canvas);
    const double difference = worst_block(pixels, width, height);
    print_message("%s: %.1f\n", name, difference);
    const char *folder = SDL_getenv("CAROM_KEEP");
    if (folder) {
        SDL_SaveBMP(pair, path_in(folder, text_format("/%s.bmp", name).text).text);
    }
    SDL_FreeSurface(pair);
    return difference;
}

static bool looks_alike(Platform *platform, Shell *shell, Vec2 window, const char *name) {
    shell->ui.window = window;
    shell_draw(shell);
    return worst_difference(platform, &shell->ui.picture, &shell->ui.picture, name) <= TOLERANCE;
}

typedef struct Gallery {
    Platform *platform;
    Vec2 window;
    bool seen[SCREENS];
    bool lessons; // every page of them, instead of each screen once
    int unlike;
} Gallery;

static void compare_screen(void *context, Shell *shell, const char *name) {
    Gallery *gallery = context;
    const ScreenId screen = screen_on(shell);
    if (gallery->lessons ? screen == SCREEN_LESSON : !gallery->seen[screen]) {
        gallery->seen[screen] = true;
        run_frames(shell, 40);
        gallery->unlike += !looks_alike(gallery->platform, shell, gallery->window,
                                        text_format("%s-at-%g", name, gallery->window.x).text);
    }
}

static void compare_screens(Gallery gallery, int density) {
    resize(gallery.platform, (int)gallery.window.x * density, (int)gallery.window.y * density);
    walk_screens((Walk){.visit = compare_screen, .context = &gallery});
    assert_int_equal(gallery.unlike, 0);
}

TEST(every_screen_looks_as_it_does_painted) {
    compare_screens((Gallery){.platform = *state, .window = {1280, 720}}, 1);
    compare_screens((Gallery){.platform = *state, .window = {390, 844}}, 2);
}

TEST(so_does_the_light_theme) {
    Platform *platform = *state;
    const ScreenId screens[] = {SCREEN_PLAY, SCREEN_TABLE, SCREEN_LAB};
    resize(platform, 1280, 720);
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        Shell *shell = start(NULL);
        go(shell, screens[i]);
        run_frames(shell, 40);
        tap(shell, KEY_F8);
        if (screens[i] == SCREEN_PLAY) {
            tap(shell, KEY_ESCAPE);
        }
        assert_true(
            looks_alike(platform, shell, (Vec2){1280, 720}, text_format("light-%zu", i).text));
        assert_true(shell->ui.picture.negative);
        finish(shell);
    }
}

TEST(so_does_every_page_of_every_lesson) {
    compare_screens((Gallery){.platform = *state, .window = {844, 390}, .lessons = true}, 1);
}

TEST(so_do_scenes_with_every_overlay) {
    Platform *platform = *state;
    const char *const scenes[] = {"break", "gas", "rubble", "tiles", "sticks", "swarm"};
    resize(platform, 1280, 720);
    int unlike = 0;
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Shell *shell = start(NULL);
        Error error;
        const bool crowded = text_is(text_of(scenes[i]), "swarm");
        shell->app.launch.view = (ViewOptions){.given = crowded ? 0 : 1U << VIEW_OVERLAY,
                                               .overlays = (1U << OVERLAY_FUNNEL) - 1};
        assert_true(shell_open(shell, (Route){.to = SCREEN_LAB, .source = scenes[i]}, &error));
        run_frames(shell, 2);
        unlike += !looks_alike(platform, shell, (Vec2){1280, 720}, scenes[i]);
        finish(shell);
    }
    assert_int_equal(unlike, 0);
}

typedef enum Flaw { FLAW_NONE, FLAW_GLOW, FLAW_TEXT, FLAW_CLIP, FLAWS } Flaw;

static void draw_sample(DrawList *list, Flaw flaw) {
    const Pen pen = {AMBER, 2, flaw == FLAW_GLOW ? 0 : 6};
    draw_begin(list, (Vec2){320, 200}, 0xFF080C14U);
    draw_loop(list, (Vec2[]){{20, 20}, {90, 30}, {50, 50}, {80, 90}, {15, 70}}, 5, pen);
    draw_ring(list, (Vec2){150, 55}, 35, pen);
    draw_ring(list, (Vec2){150, 55}, 4, pen);
    draw_disc(list, (Vec2){250, 55}, 35, color_fade(AMBER, 0.5));
    draw_line(list, (Vec2){-1e15, 110}, (Vec2){1e15, 110}, pen);
    draw_ring(list, (Vec2){160, 1e9 + 190}, 1e9, pen);
    draw_text(list, (Vec2){20, 140}, (TextStyle){FONT_MONO, 12, WHITE, ALIGN_LEFT, 0}, "%s",
              flaw == FLAW_TEXT ? "" : "Carom");
    draw_clip(list, rect_at(200, 130, flaw == FLAW_CLIP ? 58 : 50, 30));
    draw_polygon(list, (Vec2[]){{-1e15, 140}, {1e15, 140}, {0, 1e15}}, 3, AMBER);
}

TEST(the_comparison_notices_missing_glow_or_text_and_a_wrong_clip) {
    Platform *platform = *state;
    DrawList right = {0};
    DrawList flawed = {0};
    resize(platform, 320, 200);
    draw_sample(&right, FLAW_NONE);
    for (Flaw flaw = FLAW_NONE; flaw < FLAWS; flaw++) {
        draw_sample(&flawed, flaw);
        assert_int_equal(worst_difference(platform, &right, &flawed,
                                          text_format("flaw-%d", flaw).text) <= TOLERANCE,
                         flaw == FLAW_NONE);
    }
    draw_free(&right);
    draw_free(&flawed);
}

TEST(text_matches_pixel_for_pixel_at_any_density_and_after_a_reset) {
    Platform *platform = *state;
    DrawList list = {0};
    draw_begin(&list, (Vec2){320, 200}, COLOR_OPAQUE);
    for (Font font = 0; font < FONTS; font++) {
        draw_text(&list, (Vec2){160.3, 50.6 + 50 * font},
                  (TextStyle){font, 13, WHITE, ALIGN_CENTRE, 0}, "AVid jig, 0.125 Ю");
    }
    for (int density = 1; density <= 3; density++) {
        resize(platform, 320 * density, 200 * density);
        assert_at_most(
            worst_difference(platform, &list, &list, text_format("text-%d", density).text),
            TEXT_TOLERANCE);
    }
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    for (Input input; platform_poll(platform, &input);) {
    }
    assert_null(platform->display.texture);
    assert_at_most(worst_difference(platform, &list, &list, "reset"), TEXT_TOLERANCE);
    draw_free(&list);
}

int main(void) {
    Error error;
    Platform *platform = platform_open(DRAW_WIDTH, DRAW_HEIGHT, true, &error);
    int status = SKIPPED;
    if (platform && SDL_GL_GetCurrentContext()) {
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(every_screen_looks_as_it_does_painted, platform),
            cmocka_unit_test_prestate(so_does_the_light_theme, platform),
            cmocka_unit_test_prestate(so_does_every_page_of_every_lesson, platform),
            cmocka_unit_test_prestate(so_do_scenes_with_every_overlay, platform),
            cmocka_unit_test_prestate(the_comparison_notices_missing_glow_or_text_and_a_wrong_clip,
                                      platform),
            cmocka_unit_test_prestate(text_matches_pixel_for_pixel_at_any_density_and_after_a_reset,
                                      platform)};
        status = cmocka_run_group_tests(tests, NULL, NULL);
    } else {
        puts("This test needs xvfb-run and Mesa's OpenGL.");
    }
    if (platform) {
        platform_close(platform);
    }
    return status;
}
