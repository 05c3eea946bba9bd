// The list of lessons, and a lesson that is open.
#pragma once

#include "app/shell/screen.h"

extern const Screen lessons_screen, lesson_screen;
