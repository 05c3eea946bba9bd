// What is around the world is made of cards, which are stacked in panes that scroll. The layout
// deals the cards to the panes, to suit the window.
#pragma once

// In the order that they are stacked.
typedef enum Card {
    CARD_CAPTION,
    CARD_FEATURED, // the buttons that the scene is about
    CARD_SECTIONS, // every button
    CARD_INSTANT,
    CARD_PAIR,
    CARD_FUNNEL,
    CARD_PLOTS,
    CARD_LEGEND,
    CARD_COMPARE,
    CARDS,
} Card;

// A bit for each card.
typedef unsigned CardSet;

#define CARD_BIT(card) (1U << (unsigned)(card))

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
