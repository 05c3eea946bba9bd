// One step of a walkthrough, in words and as a picture.
#pragma once

#include "lab/walkthrough.h"
#include "view/kit/camera.h"

// In characters, with some to spare for wrapping.
enum { STEP_LONGEST_QUESTION = 110, STEP_LONGEST_ANSWER = 160 };

typedef struct StepWords {
    Phrase question, answer;
    bool apart; // the test found no overlap or hit
} StepWords;

// step_words.c
StepWords step_words(const Walkthrough *walk, const Step *step);

// step_focus.c: the part of the world to show in a window of this size.
Rect step_focus(const Walkthrough *walk, const Step *step, Vec2 window);

// step_picture.c
void step_draw(DrawList *list, const Camera *camera, const Walkthrough *walk, const Step *step);
