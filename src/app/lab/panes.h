// What is around the world is made of blocks, which are stacked in panes that scroll. The layout
// chooses a pane for each block, to suit the window.
#pragma once

// In the order that they are stacked.
typedef enum Block {
    BLOCK_CAPTION,
    BLOCK_FEATURED, // the buttons that the scene is about
    BLOCK_SECTIONS, // every button
    BLOCK_INSTANT,
    BLOCK_PAIR,
    BLOCK_RACE,
    BLOCK_FUNNEL,
    BLOCK_VOLUMES,
    BLOCK_PLOTS,
    BLOCK_LEGEND,
    BLOCK_RACE_TABLE,
    BLOCKS,
} Block;

// A bit for each block.
typedef unsigned BlockSet;

#define BLOCK_BIT(block) (1U << (unsigned)(block))

typedef enum Pane {
    // In a small window these share one place, and tabs choose between them.
    PANE_SCENE,
    PANE_TOOLS,
    PANE_READINGS,

    PANE_ABOVE,
    PANE_BELOW,
    PANES,
} Pane;

enum { PANE_TABS = PANE_READINGS + 1 };
