#include "app/lab/plugin_news.h"

#include "app/lab/commands.h"
#include "system/methods.h"

static void start_afresh(Workspace *workspace) {
    Instruments *instruments = instruments_of(&workspace->session);
    instruments->referee.caught = NULL;
    instruments->stand_in = (StandIn){0};
    session_refresh(&workspace->session);
    if (workspace->curves.open) {
        curves_close(&workspace->curves);
        curves_open(&workspace->curves, &workspace->session);
    }
}

static void freeze(Session *session, Ui *ui) {
    const Button key = commands_at(commands_find(text_of("freeze"))).key;
    session->paused = true;
    session->goal.kind = GOAL_NONE;
    ui_notify(ui, "Frozen: %s. %s goes on.",
              audit_describe(&instruments_of(session)->referee.audit).text,
              ui->name_button(key).text);
}

void plugin_news_take(Workspace *workspace, App *app) {
    Session *session = &workspace->session;
    Referee *referee = &instruments_of(session)->referee;
    if (referee->revision != methods_revision()) {
        referee->revision = methods_revision();
        start_afresh(workspace);
    }
    // The game behind the title is silent, and has no key to make it go on.
    const bool attended = !session->sim.game || workspace->audible;
    if (referee->news && referee->audit.count && attended && !session->paused) {
        freeze(session, app->ui);
    }
    referee->news = false;
}
