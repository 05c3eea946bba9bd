// The page's outline as JSON, from which the script makes elements. platform/web/page/exports.d.ts
// describes it.
#pragma once

#include "system/file.h"
#include "ui/outline.h"

// It starts zeroed.
typedef struct Mirror {
    PageOutline outline;
    Bytes json;
} Mirror;

// The text lasts until the next call.
const char *mirror_write(Mirror *mirror, const Ui *ui);

// Changes with the set of widgets, the focus, the notice and the window: all that must be mirrored
// without delay.
uint64_t mirror_signature(const Ui *ui);
