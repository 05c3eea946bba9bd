// Headings, and keys beside their meanings. Each cuts what it needs from the top of `rest`.
#pragma once

#include "ui/page.h"

enum { KEY_LIST_HEADING = 32 };

void key_list_heading(Ui *ui, Rect *rest, const char *text);

// `letters` is the width of the column of keys. Either side wraps if it must. Without a list it
// only measures.
void key_list_row(DrawList *list, Rect *rest, double letters, TextStyle style, const char *keys,
                  const char *meaning);
