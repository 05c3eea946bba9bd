// The lab's instruments. Each fills the rectangle that it is given.
#pragma once

#include "lab/curves.h"
#include "view/kit/field.h"

enum { PANEL_FUNNEL_HEIGHT = 210, PANEL_VOLUMES_HEIGHT = 122 };
enum { PANEL_PLOTS_HEIGHT = 296, PANEL_PAIR_HEIGHT = 172 };

// panels.c. panel_begin draws a line above a panel, and its heading. It returns the room left
// inside, and leaves the clip alone, since the panel may be partly scrolled away.
Rect panel_begin(DrawList *list, Rect rect, const char *heading);
void panel_funnel(DrawList *list, Rect rect, const Session *session);
void panel_volumes(DrawList *list, Rect rect, const Session *session); // their false positives
void panel_plots(DrawList *list, Rect rect, const Session *session);

// pair_report.c: the bodies that are picked, of which there may be one or two.
void panel_pair(DrawList *list, Rect rect, const Session *session, const carom_Id picked[2]);
void panel_pair_marks(const Field *field, const carom_Id picked[2]);

// race_table.c
double panel_race_table_height(const Race *race, double width);
void panel_race_table(DrawList *list, Rect rect, const Session *session);

// split.c
void panel_split(DrawList *list, Rect rect, const Session *session, Framing framing);

// curves.c: it leaves a corner of this size free, at the top right.
void panel_curves(DrawList *list, Rect rect, const Curves *curves, Vec2 corner);
