// Says why a game crawls, when its broad phase is the reason.
#pragma once

#include "app/lab/caption.h"
#include "app/lab/workspace.h"

// Empty unless time is slow, and the broad phase makes far more checks than there are bodies.
Caption crawl_reason(const Workspace *workspace, const App *app);
