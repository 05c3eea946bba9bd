// The screens that open over a game or the lab, and know nothing of either.
#pragma once

#include "app/shell/screen.h"

extern const Screen game_pause_screen, upgrades_screen, lab_pause_screen, scenes_screen,
    save_screen, unsaved_screen, draft_screen, scene_menu_screen, rename_screen, scores_screen,
    score_menu_screen, score_name_screen, settings_screen, controls_screen, rebind_screen,
    import_screen, help_screen, keys_screen;
