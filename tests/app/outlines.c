// Prints a line of JSON for every screen on a phone and on a laptop, with the outline that a
// browser would mirror. tests/web/access.test.js audits them.

#include "app/walk.h"
#include "web/mirror.h"

static void print_outlines(void *context, Shell *shell, const char *name) {
    static const Vec2 sizes[] = {{320, 568}, {1280, 720}};
    shell->app.launch.in_browser = true;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        shell->ui.window = sizes[i];
        shell->ui.device = i ? DEVICE_KEYS : DEVICE_TOUCH;
        shell_draw(shell);
        printf("{\"name\":\"%.*s\",\"screen\":%d,\"width\":%.0f,\"height\":%.0f,\"outline\":%s}\n",
               (int)strcspn(name, "\"\\"), name, screen_on(shell), sizes[i].x, sizes[i].y,
               mirror_write(context, &shell->ui));
    }
}

TEST(every_screen_has_an_outline) {
    Mirror mirror = {0};
    walk_screens((Walk){.visit = print_outlines, .context = &mirror});
    outline_free(&mirror.outline);
    array_free(&mirror.json);
}

RUN_TESTS(CASE(every_screen_has_an_outline))
