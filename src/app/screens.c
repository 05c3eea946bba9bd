#include "app/screens.h"

#include "app/demo/demo.h"
#include "app/editor/screens.h"
#include "app/lab/lab.h"
#include "app/lab/steps.h"
#include "app/learn/learn.h"
#include "app/menus/menus.h"
#include "app/play/chain_poster.h"
#include "app/play/continue.h"
#include "app/play/game_over.h"
#include "app/play/play.h"
#include "app/play/replay.h"
#include "app/play/sectors.h"
#include "app/play/share.h"
#include "app/play/title.h"
#include "app/tables/table_poster.h"
#include "app/tables/tables.h"
#include "app/watch/watch.h"

const Screen *const app_screens[SCREENS] = {
    [SCREEN_TITLE] = &title_screen,
    [SCREEN_SECTORS] = &sectors_screen,
    [SCREEN_CONTINUE] = &continue_screen,
    [SCREEN_PLAY] = &play_screen,
    [SCREEN_WATCH] = &watch_screen,
    [SCREEN_REPLAY] = &replay_screen,
    [SCREEN_GAME_OVER] = &game_over_screen,
    [SCREEN_CHAIN_POSTER] = &chain_poster_screen,
    [SCREEN_ENDING] = &ending_screen,
    [SCREEN_SHARE] = &share_screen,
    [SCREEN_GAME_PAUSE] = &game_pause_screen,
    [SCREEN_END_RUN] = &end_run_screen,
    [SCREEN_UPGRADES] = &upgrades_screen,
    [SCREEN_DEMO] = &demo_screen,
    [SCREEN_TABLES] = &tables_screen,
    [SCREEN_TABLE] = &table_screen,
    [SCREEN_TABLE_PAUSE] = &table_pause_screen,
    [SCREEN_TABLE_CLEARED] = &table_cleared_screen,
    [SCREEN_TABLE_POSTER] = &table_poster_screen,
    [SCREEN_LAB] = &lab_screen,
    [SCREEN_LAB_PAUSE] = &lab_pause_screen,
    [SCREEN_EDITOR] = &editor_screen,
    [SCREEN_EDITOR_MENU] = &editor_menu_screen,
    [SCREEN_NUMBER] = &number_screen,
    [SCREEN_SAVE] = &save_screen,
    [SCREEN_UNSAVED] = &unsaved_screen,
    [SCREEN_DRAFT] = &draft_screen,
    [SCREEN_STEPS] = &steps_screen,
    [SCREEN_SCENES] = &scenes_screen,
    [SCREEN_SCENE_MENU] = &scene_menu_screen,
    [SCREEN_RENAME] = &rename_screen,
    [SCREEN_LESSONS] = &lessons_screen,
    [SCREEN_LESSON] = &lesson_screen,
    [SCREEN_SCORES] = &scores_screen,
    [SCREEN_SCORE_MENU] = &score_menu_screen,
    [SCREEN_SCORE_NAME] = &score_name_screen,
    [SCREEN_SETTINGS] = &settings_screen,
    [SCREEN_CONTROLS] = &controls_screen,
    [SCREEN_REBIND] = &rebind_screen,
    [SCREEN_IMPORT] = &import_screen,
    [SCREEN_HELP] = &help_screen,
    [SCREEN_KEYS] = &keys_screen,
};
