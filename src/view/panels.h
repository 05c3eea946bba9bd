// The lab's instruments. Each fills the rectangle that it is given.
#pragma once

#include "lab/curves.h"
#include "lab/inspect.h"
#include "view/field.h"

enum {
    PANEL_FUNNEL_HEIGHT = 246,
    PANEL_PLOTS_HEIGHT = 262,
    PANEL_VERDICT_HEIGHT = 172,
    PANEL_COMPARE_HEIGHT = 142
};

// panels.c
void panel_funnel(DrawList *list, Rect rect, const Session *session, const Survey *survey);
void panel_plots(DrawList *list, Rect rect, const Session *session);

// verdict.c: the bodies that are picked, of which there may be one or two.
void panel_verdict(DrawList *list, Rect rect, const Session *session, const uint32_t picked[2]);
void panel_verdict_marks(const Field *field, const uint32_t picked[2]);

// contest.c
void panel_compare(DrawList *list, Rect rect, const Session *session);
void panel_split(DrawList *list, Rect rect, const Session *session, Framing framing);
void panel_curves(DrawList *list, Rect rect, const Curves *curves);
