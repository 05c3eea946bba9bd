#include "app/play/crawl.h"

#include "base/number.h"
#include "view/lab/method.h"

// For comparison, the grid makes about a dozen checks for each body.
enum { MANY_CHECKS_A_BODY = 500 };

Caption crawl_reason(const Workspace *workspace, const App *app) {
    const Session *session = &workspace->session;
    const size_t bodies = carom_body_count(session->sim.world);
    const uint64_t checks = instruments_of(session)->plots.checks;
    if (checks < MANY_CHECKS_A_BODY * (uint64_t)bodies || session->paused) {
        return (Caption){""};
    }
    Caption words;
    snprintf(words.text, sizeof words.text,
             "%s makes %.0f million checks a tick on %s bodies, so time runs at %.0f%%. "
             "{next-broad} changes the broad phase.",
             method_title(session->options.broad), (double)checks / 1e6,
             number_grouped(bodies).text, 100 * real_min(workspace->pace, 1));
    return caption_for(app, words.text);
}
