#include "app/play/crawl.h"

#include "view/lab/race_words.h"

Caption crawl_reason(const Workspace *workspace, const App *app) {
    const Session *session = &workspace->session;
    if (!instruments_checks_are_many(session) || workspace->pace >= WORKSPACE_OVERLOADED ||
        session->paused || !instruments_counts(session).checks) {
        return (Caption){""};
    }
    Caption words;
    snprintf(words.text, sizeof words.text,
             "%s a tick, so time runs at %.0f%%. {next-broad} changes the broad phase.",
             race_words_checks(session).text, 100 * workspace->pace);
    return caption_for(app, words.text);
}
