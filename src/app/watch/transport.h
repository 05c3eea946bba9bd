// The controls of a playback, in a strip along the foot of the page.
#pragma once

#include "app/lab/workspace.h"
#include "app/watch/timeline.h"

typedef struct Transport {
    Workspace *workspace;
    Timeline timeline;
} Transport;

double transport_height(const Ui *ui);
void transport_draw(Transport *transport, Ui *ui, Rect strip);

// For the canvas. The call's state is the Transport.
bool transport_keys(Call call, const Input *input);
