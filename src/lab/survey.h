// For each kind of bounding volume, counts the pairs whose volumes overlap although their shapes do
// not.
#pragma once

#include <carom/carom.h>

typedef enum Volume { VOLUME_CIRCLE, VOLUME_BOX, VOLUME_ORIENTED, VOLUMES } Volume;

typedef struct Survey {
    bool taken; // not when there are too many bodies
    uint32_t false_positives[VOLUMES];
} Survey;

Survey survey_take(const carom_World *world);
