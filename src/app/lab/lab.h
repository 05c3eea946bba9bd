// The lab: a scene in a workspace, which is the screen's state.
#pragma once

#include "app/shell/screen.h"

extern const Screen lab_screen;
