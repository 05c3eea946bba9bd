// The frame loop: the one place where the screens meet the platform.
#pragma once

#include "app/shell/shell.h"
#include "platform/platform.h"

// One frame: takes the inputs, lets `seconds` pass, and shows and plays the result.
bool loop_frame(Shell *shell, Platform *platform, double seconds, Error *error);

// Runs by the clock until the user quits, and does the job before each frame.
bool loop_run(Shell *shell, Platform *platform, Job between, Error *error);

// Runs this many frames of 1/60 s, without waiting. Being interrupted is an error.
bool loop_run_frames(Shell *shell, Platform *platform, uint64_t frames, Error *error);
