#include "app/play/sectors.h"

#include "app/play/new_game.h"
#include "app/shell/form.h"
#include "game/modes/run/sector_plan.h"

typedef struct SectorList {
    Phrase labels[MENU_MOST_ROWS - 1];
    int count;
} SectorList;

static void *sectors_open(App *app, const Route *route, Error *error) {
    (void)route;
    (void)error;
    app_reload_results(app);
    SectorList *list = memory_zeroed(1, sizeof *list);
    for (; list->count < sector_count() && list->count < (int)COUNT_OF(list->labels);
         list->count++) {
        const SectorPlan plan = sector_at(list->count);
        const carom_Scene scene = sector_scenery(&plan);
        list->labels[list->count] = text_format("%d. %.60s", list->count + 1, scene.caption.title);
        carom_world_destroy(scene.world);
    }
    return list;
}

static void toggle_skip(Call call) {
    Progress *progress = &call.app->profile.progress;
    progress->skips_first = !progress->skips_first;
    app_save_choices(call.app);
}

static void start_at(Call call) {
    app_go(call.app, (Route){.to = SCREEN_PLAY, .sector = call.argument});
}

static void sectors_draw(Layer *layer, App *app) {
    const SectorList *list = layer->state;
    const Progress *progress = &app->profile.progress;
    Menu menu = {0};
    menu_add(app->ui, &menu,
             (Widget){.role = ROLE_TOGGLE,
                      .label = "Always skip sector 1",
                      .act = toggle_skip,
                      .on = progress->skips_first,
                      .disabled = progress->reached < LAST_SCORING_START});
    for (int number = 1; number <= list->count; number++) {
        const char *kind = number > LAST_SCORING_START ? "Practice" : "Sets a score";
        menu_add(app->ui, &menu,
                 (Widget){.label = list->labels[number - 1].text,
                          .text = number > progress->reached ? "Not yet reached" : kind,
                          .act = start_at,
                          .argument = number,
                          .disabled = number > progress->reached});
    }
    ui_menu_dialog(app->ui, &menu, &layer->scroll,
                   (Dialog){.title = "Start at a sector",
                            .size.x = 560,
                            .footnote = "You get an upgrade for each that you skip.",
                            .close = choose_back});
}

const Screen sectors_screen = {.open = sectors_open, .close = form_close, .draw = sectors_draw};
