#include "app/lab/plugin_news.h"

#include "system/methods.h"

static void start_afresh(Session *session, Curves *curves) {
    Instruments *instruments = instruments_of(session);
    instruments->referee.caught = NULL;
    instruments->stand_in = (StandIn){0};
    session_refresh(session);
    if (curves->open) {
        curves_close(curves);
        curves_open(curves, session);
    }
}

static void freeze(Session *session, Ui *ui) {
    session->paused = true;
    session->goal.kind = GOAL_NONE;
    // A game's ids mean nothing to its player.
    const Audit *audit = &instruments_of(session)->referee.audit;
    const Phrase fault = session->sim.game
                             ? text_format("%s got a pair wrong", audit->suspect.method->name)
                             : audit_describe(audit);
    ui_notify(ui, "Frozen: %s. Press %s to go on.", fault.text, ui->name_button(KEY_K).text);
}

void plugin_news_take(Session *session, Curves *curves, Ui *ui, bool may_freeze) {
    Referee *referee = &instruments_of(session)->referee;
    if (referee->revision != methods_revision()) {
        referee->revision = methods_revision();
        start_afresh(session, curves);
    }
    if (referee->news && referee->audit.count && may_freeze && !session->paused) {
        freeze(session, ui);
    }
    referee->news = false;
}
