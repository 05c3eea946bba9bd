// The frame loop: the one place where the app meets the platform.
#pragma once

#include "app/app.h"
#include "platform/platform.h"

// One frame: takes the inputs, lets `seconds` pass, and shows and plays the result.
bool loop_frame(App *app, Platform *platform, double seconds, Error *error);

// Runs by the clock until the user quits.
bool loop_run(App *app, Platform *platform, Error *error);

// Runs this many frames of 1/60 s, without waiting. Being interrupted is an error.
bool loop_run_frames(App *app, Platform *platform, uint64_t frames, Error *error);
