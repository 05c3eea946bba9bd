// The choice of one of three upgrades, between the sectors of a run.

#include "app/menus/menus.h"
#include "app/shell/screen.h"
#include "app/shell/tile.h"
#include "game/modes/run/upgrade.h"
#include "view/kit/signs.h"

// A finger or a gamepad's button that was firing must rest this long before it can choose.
#define STILL_SECONDS 0.7

enum { ACROSS_FROM = 620, TILE_WIDTH = 270, TILE_HEIGHT = 290, ROW_HEIGHT = 116, GAP = 6 };

typedef struct Offer {
    const Game *game;
    double still_seconds;
} Offer;

static void *offer_open(App *app, const Route *route, Error *error) {
    (void)route;
    if (!app->playing || !game_is_choosing(app->playing->sim.game)) {
        error_set(error, "No upgrade is on offer.");
        return NULL;
    }
    Offer *offer = memory_zeroed(1, sizeof *offer);
    offer->game = app->playing->sim.game;
    return offer;
}

static void offer_close(Layer *layer, App *app) {
    (void)app;
    free(layer->state);
}

static void offer_update(Layer *layer, App *app, double seconds) {
    (void)app;
    Offer *offer = layer->state;
    offer->still_seconds += seconds;
}

// It reaches the game as an input, so that the history can play it again.
static void take(Call call) {
    call.app->controls = (Controls){.choice = (uint8_t)(call.argument + 1)};
    app_close(call.app);
}

static void offer_menu(const App *app, Menu *menu) {
    for (int i = 0; i < UPGRADES_OFFERED; i++) {
        const Upgrade upgrade = run_state(app->playing->sim.game)->offer[i];
        menu_add(menu, (MenuItem){.label = text_format("%s", upgrade_name(upgrade)),
                                  .choose = take,
                                  .argument = i});
    }
}

// A flying key never chooses. Enter and a gamepad's A must, so if they fly they wait for a rest.
static bool may_choose(Offer *offer, const App *app, Button button) {
    if (settings_use_of(&app->profile.settings, button).control == CONTROLS) {
        return true;
    }
    const bool rested = offer->still_seconds >= STILL_SECONDS;
    offer->still_seconds = button == KEY_ENTER || button == PAD_A ? 0 : offer->still_seconds;
    return rested && (button == KEY_ENTER || button == PAD_A);
}

static bool offer_input(Layer *layer, App *app, const Input *input) {
    Offer *offer = layer->state;
    const Button meaning = ui_meaning(input);
    const int number = (int)input->button - KEY_1;
    if (input->kind == INPUT_TOUCH && offer->still_seconds < STILL_SECONDS) {
        offer->still_seconds = 0;
    } else if (input->kind == INPUT_PRESS && number >= 0 && number < UPGRADES_OFFERED) {
        if (may_choose(offer, app, input->button)) {
            take((Call){app, offer, number});
        }
    } else if (meaning == KEY_ENTER) {
        return !may_choose(offer, app, input->button);
    } else if (input->kind == INPUT_PRESS &&
               (input->button == KEY_ESCAPE || input->button == PAD_START)) {
        app_go(app, (Route){.to = SCREEN_GAME_PAUSE});
    } else if (meaning != KEY_ESCAPE) {
        return menu_step_sideways(layer, app, input);
    }
    return true;
}

static Phrase hint_for(const App *app) {
    if (ui_on_touch(app->ui) || ui_on_pad(app->ui)) {
        return text_format("%s It lasts for the rest of the run.",
                           ui_on_pad(app->ui) ? "A takes one." : "Tap one.");
    }
    return text_format("Enter or its number takes one. It lasts for the rest of the run.");
}

static void offer_draw(Layer *layer, App *app) {
    const Offer *offer = layer->state;
    const bool across = ui_page(app->ui).max.x >= ACROSS_FROM;
    const Phrase hint = hint_for(app);
    const Vec2 size = {UPGRADES_OFFERED * TILE_WIDTH,
                       across ? TILE_HEIGHT : UPGRADES_OFFERED * ROW_HEIGHT};
    const Rect room =
        rect_grow(card_draw(app, (Card){"Choose an upgrade", size, hint.text, true}), GAP);
    for (int i = 0; i < UPGRADES_OFFERED; i++) {
        const Upgrade upgrade = run_state(offer->game)->offer[i];
        const Rect cell = rect_grow(
            rect_cell(room, across ? UPGRADES_OFFERED : 1, across ? 1 : UPGRADES_OFFERED, i), -GAP);
        const Phrase key = app->launch.name_button((Button)(KEY_1 + i));
        tile_draw(app, cell,
                  (Tile){signs_of_upgrades[upgrade], upgrade_name(upgrade),
                         upgrade_description(upgrade),
                         ui_on_touch(app->ui) || ui_on_pad(app->ui) ? "" : key.text,
                         i == layer->selected && !ui_on_touch(app->ui)});
        if (!ui_on_touch(app->ui) || offer->still_seconds >= STILL_SECONDS) {
            menu_add_hotspot(layer, app, cell, i);
        }
    }
}

const Screen upgrades_screen = {.open = offer_open,
                                .close = offer_close,
                                .draw = offer_draw,
                                .input = offer_input,
                                .update = offer_update,
                                .menu = offer_menu,
                                .keeps_controls = true};
