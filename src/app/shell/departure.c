#include "app/shell/departure.h"

static Work work_on(const Layer *layer) {
    return layer->screen && layer->screen->work ? layer->screen->work(layer->state) : (Work){0};
}

static Work work_lost_by(const Shell *shell, DepartureKind kind) {
    const Work work = work_on(&shell->layers[0]);
    const bool keeps_aside = kind == DEPARTURE_END_TRIAL || kind == DEPARTURE_START_OVER;
    return work_is_unsaved(&work) || keeps_aside ? work : work_on(&shell->aside);
}

bool departure_would_ask(const Shell *shell) {
    const Work work = work_lost_by(shell, DEPARTURE_QUIT);
    return work_is_unsaved(&work);
}

static void carry_out(Shell *shell, Departure departure) {
    if (departure.kind == DEPARTURE_OPEN) {
        layer_close(&shell->aside, &shell->ui);
        stack_push(shell, departure.next);
    } else if (departure.kind == DEPARTURE_END_TRIAL) {
        const Layer root = shell->aside;
        shell->aside = (Layer){0};
        stack_push(shell, root);
    } else if (departure.kind == DEPARTURE_START_OVER) {
        departure.start_over((Call){&shell->ui, shell->layers[0].state, 0});
    } else {
        shell->ui.quit = true;
    }
}

static Departure call_off_departure(Shell *shell) {
    const Departure departure = shell->departure;
    shell->departure = (Departure){0};
    if (departure.kind && shell->depth > 1) {
        stack_close_down_to(shell, 1);
        stack_change_top(shell, shell->screens[SCREEN_UNSAVED]);
    }
    return departure;
}

void departure_begin(Shell *shell, Departure departure) {
    Departure old = call_off_departure(shell);
    layer_close(&old.next, &shell->ui);
    if (shell->depth) {
        layer_let_go(&shell->layers[0]); // so that its work is not in mid-change
    }
    departure.work = work_lost_by(shell, departure.kind);
    if (work_is_unsaved(&departure.work)) {
        shell->departure = departure;
        stack_close_down_to(shell, 1);
        stack_push(shell, (Layer){shell->screens[SCREEN_UNSAVED], .state = &shell->departure.work});
    } else {
        carry_out(shell, departure);
    }
}

void departure_review(Shell *shell) {
    const bool asking =
        shell->depth > 1 && shell->layers[1].screen == shell->screens[SCREEN_UNSAVED];
    if (shell->departure.kind && !asking) {
        layer_close(&shell->departure.next, &shell->ui);
        shell->departure = (Departure){0};
    } else if (shell->departure.kind && !work_is_unsaved(&shell->departure.work)) {
        departure_begin(shell, call_off_departure(shell));
    }
}
