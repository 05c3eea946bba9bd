// Moves lasting contacts between the group and the world's list of them, which is kept in order.
#pragma once

#include "core/step/group.h"

// Gives the links, which must be in order, the impulses that they last took, and gives their nodes
// the stress of those. Marks their bodies as being in lasting contact.
void recall_loads(Group *group, World *world);

// Only sets each link's `known`.
void recall_mark_known(Group *group, const World *world);

// Replaces the list with the links that push, which must be in order.
void recall_keep_only(const Group *group, World *world);

// Adds those that are not on it yet, with or without their loads.
void recall_keep_new(const Group *group, World *world, bool with_loads);
