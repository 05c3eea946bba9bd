// What a workspace does when a plugin is loaded again, or goes wrong.
#pragma once

#include "app/lab/workspace.h"

// Measures everything afresh after a reload. Freezes the world at the first pair that the running
// method gets wrong, since the two bodies would soon be far apart.
void plugin_news_take(Workspace *workspace, App *app);
