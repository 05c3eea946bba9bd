// The choice of one of three upgrades, between the sectors of a run. It is lent the Game.

#include "app/menus/menus.h"
#include "app/shell/flying.h"
#include "app/shell/tile.h"
#include "game/modes/run/upgrade.h"
#include "view/kit/signs.h"

enum { ACROSS_FROM = 620, TILE_WIDTH = 270, TILE_HEIGHT = 290, ROW_HEIGHT = 116 };

// The choice cannot be undone, so no flying key makes it, other than Enter.
static bool is_flying_key_down(const App *app) {
    const Button key = app->ui->held.button;
    return app->ui->device == DEVICE_KEYS && key != KEY_ENTER && flying_uses(app, key);
}

// It reaches the game as an input, so that a recording can play it again.
static void take(Call call) {
    if (!is_flying_key_down(call.app)) {
        flying_handle(call.app, &(Input){.kind = INPUT_CANCEL});
        call.app->choice = (uint8_t)(call.argument + 1);
        app_close(call.app);
    }
}

static void upgrades_back(Layer *layer, App *app) {
    app_go(app, (Route){.to = SCREEN_GAME_PAUSE, .state = layer->state});
}

static void upgrades_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    const Game *game = layer->state;
    const Vec2 page = ui_page(ui).max;
    const bool across = page.x >= ACROSS_FROM && page.y >= TILE_HEIGHT + ROW_HEIGHT / 2.0;
    const Phrase hint = text_format("%s It lasts for the rest of the run.",
                                    ui_on_touch(ui) ? "Tap one."
                                    : ui_on_pad(ui) ? "A takes one."
                                                    : "Click one, or press its number.");
    const Vec2 size = {UPGRADES_OFFERED * TILE_WIDTH,
                       across ? TILE_HEIGHT : UPGRADES_OFFERED * ROW_HEIGHT};
    const Rect room = rect_grow(
        ui_dialog(ui, (Dialog){.title = "Choose an upgrade", .size = size, .footnote = hint.text}),
        TILE_GAP);
    for (int i = 0; i < UPGRADES_OFFERED; i++) {
        const Upgrade upgrade = run_state(game)->offer[i];
        Widget tile = {.label = upgrade_name(upgrade),
                       .help = upgrade_description(upgrade),
                       .rect = rect_cell(room, across ? UPGRADES_OFFERED : 1,
                                         across ? 1 : UPGRADES_OFFERED, i),
                       .act = take,
                       .argument = i,
                       .key = (Button)(KEY_1 + i)};
        const Phrase key = ui_key_name(ui, &tile);
        const Phrase note = text_format("%s%s%.20s", upgrade_build_name(upgrade_build(upgrade)),
                                        key.text[0] ? " \xC2\xB7 key " : "", key.text);
        tile.text = note.text;
        tile_draw(ui, tile, signs_of_upgrades[upgrade]);
    }
}

const Screen upgrades_screen = {
    .draw = upgrades_draw, .back = upgrades_back, .guarded = true, .keeps_controls = true};
