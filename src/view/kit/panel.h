// What the panels of readings share: frames, rows, bars and plots.
#pragma once

#include "lab/series.h"
#include "render/label.h"
#include "render/layout.h"
#include "view/kit/palette.h"

enum { PANEL_PAD = 10 };

// A line with a name at the left and a value at the right, cut from the top of `rest`.
void panel_row(DrawList *list, Rect *rest, Color color, const char *name, const char *value);

// Replaces the text blocks from `first` on with one, so that a row is read aloud as a whole.
void panel_read_as(DrawList *list, size_t first, const char *words);

// Fills a panel and heads it. Returns the room left inside.
Rect panel_draw(DrawList *list, Rect rect, const char *heading);

void panel_bar(DrawList *list, Rect rect, double share, Color color);

// Plots the series with its newest value at the right.
void panel_plot(DrawList *list, Rect rect, const Series *series, double low, double high,
                Color color);

// Three significant digits and a unit, such as "0.31 ms" or "12.0 kB".
Phrase format_duration(double milliseconds);
Phrase format_bytes(size_t bytes);
