// The actions of Export and Import, under Settings.
#pragma once

#include "app/shell/screen.h"

void choose_export(Call call);
void choose_import(Call call);
