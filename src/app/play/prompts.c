#include "app/play/prompts.h"

#include "app/shell/thumbs.h"
#include "game/rules/fleet.h"

static bool flies_by_mouse(const App *app) {
    return app->controls[0].mouse.aims && !ui_on_touch(app->ui) && !ui_on_pad(app->ui);
}

// Two players have their keys listed beneath the prompt.
static Phrase name_of(const App *app, Control control) {
    if (app->seats.two) {
        return text_format("%s", control_table[control].label);
    }
    if (flies_by_mouse(app)) {
        return text_format("the %s mouse button", control == CONTROL_FIRE ? "left" : "right");
    }
    return ui_on_touch(app->ui) ? text_format("%s", thumbs_name(control))
                                : app_control_name(app, control);
}

static Phrase how_to_fly(const App *app) {
    if (app->seats.two) {
        return text_format("Turn and thrust to fly. The two ships do each other no harm.");
    }
    if (ui_on_touch(app->ui)) {
        return text_format("Point the stick to turn. Push it past its ring to thrust.");
    }
    if (flies_by_mouse(app)) {
        // The second key is the usual one for the hand that is off the mouse.
        const Button *keys = app->profile.settings.buttons[CONTROL_THRUST];
        const Button key = keys[BINDING_OTHER_KEY] ? keys[BINDING_OTHER_KEY] : keys[BINDING_KEY];
        return text_format("The ship turns to the pointer. Thrust with %.20s.",
                           app->launch.name_button(key).text);
    }
    const Phrase thrust = app_control_name(app, CONTROL_THRUST);
    if (ui_on_pad(app->ui)) {
        return text_format("Turn with the left stick, or point the right. Thrust with %.20s.",
                           thrust.text);
    }
    return text_format("Turn with %.20s and %.20s, or with the mouse. Thrust with %.20s.",
                       app_control_name(app, CONTROL_LEFT).text,
                       app_control_name(app, CONTROL_RIGHT).text, thrust.text);
}

// A sector can be cleared without thrust, and a player who does so must still hear of the shield.
static Prompt prompt_due(const Game *game) {
    const Prompt next = game_prompt(game);
    const bool overdue = game->sector.number > 1 && !game_has_learnt(game, PROMPT_RAM);
    return next == PROMPT_FLY && overdue ? PROMPT_RAM : next;
}

Phrase prompts_words(const Workspace *workspace, const App *app) {
    const Game *game = workspace->session.sim.game;
    const bool cannot_fly = workspace->autopilot || (ui_on_touch(app->ui) && workspace->panel);
    switch (cannot_fly || !fleet_flying(game) ? PROMPT_NONE : prompt_due(game)) {
    case PROMPT_PUSH:
        return text_format(
            "Point at a steel ball and tap %.24s. It turns gold, and breaks what it hits.",
            name_of(app, CONTROL_FIRE).text);
    case PROMPT_FLY:
        return how_to_fly(app);
    case PROMPT_FIRE:
        return text_format(
            "Tap %.24s to shoot a rock. Shots drain the shield, and caroms refill it.",
            name_of(app, CONTROL_FIRE).text);
    case PROMPT_RAM:
        return text_format("Hold %.24s%s and ram a rock. It turns gold too. Chains "
                           "pay points \xC3\x97 links \xC3\x97 streak.",
                           name_of(app, CONTROL_SHIELD).text,
                           ui_on_touch(app->ui) || app->seats.two ? "" : " for the shield,");
    case PROMPT_TEAM:
        return text_format("Ram each other's gold, or shoot it if it is steel. The chain then pays "
                           "you both, and your streaks add up.");
    case PROMPT_NONE:
        break;
    }
    return (Phrase){""};
}

// Empty unless it is a rectangle or text.
static Rect room_of(const DrawList *list, const Mark *mark) {
    if (mark->kind != MARK_TEXT) {
        return mark->kind == MARK_RECT ? (Rect){mark->at, mark->far_corner} : RECT_EMPTY;
    }
    const Text text = draw_mark_text(list, mark);
    const TextStyle style = mark->style;
    const double width = label_width(style, text_format("%.*s", (int)text.length, text.start).text);
    return rect_at(mark->at.x - align_offset(style.align, width), mark->at.y - style.size / 2,
                   width, style.size);
}

static bool is_covered(const DrawList *list, size_t index, size_t words) {
    const Rect room = room_of(list, &list->marks.items[index]);
    for (size_t i = index + 1; i < list->marks.count; i++) {
        const Mark *mark = &list->marks.items[i];
        if ((i >= words || mark->kind == MARK_TEXT) && rect_overlaps(room, room_of(list, mark))) {
            return true;
        }
    }
    return false;
}

void prompts_hide_beneath(DrawList *list, size_t arena, size_t words) {
    size_t kept = arena;
    for (size_t i = arena; i < list->marks.count; i++) {
        if (i >= words || list->marks.items[i].kind != MARK_TEXT || !is_covered(list, i, words)) {
            list->marks.items[kept++] = list->marks.items[i];
        }
    }
    list->marks.count = kept;
}
