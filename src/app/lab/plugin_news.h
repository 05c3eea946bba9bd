// What the lab does when a plugin is loaded again, or goes wrong.
#pragma once

#include "lab/curves.h"
#include "ui/notice.h"

// Measures everything afresh after a reload. Freezes the world at the first pair that the running
// method gets wrong, since the two bodies would soon be far apart.
void plugin_news_take(Session *session, Curves *curves, Ui *ui, bool may_freeze);
