#include "app/shell/stack.h"

#include <assert.h>

void layer_close(Layer *layer, Ui *ui) {
    if (layer->screen && layer->screen->close) {
        layer->screen->close(layer, ui);
    }
    *layer = (Layer){0};
}

void stack_close_down_to(Shell *shell, int depth) {
    for (; shell->depth > depth; shell->depth--) {
        layer_close(shell_top(shell), &shell->ui);
    }
}

void layer_let_go(Layer *layer) {
    if (layer->screen->let_go) {
        layer->screen->let_go(layer);
    }
}

void stack_change_top(Shell *shell, const Screen *passing) {
    Ui *ui = &shell->ui;
    ui->controls = passing->hands_on ? ui->controls : (Controls){0};
    ui->tap.down = false;
    ui->hotspots.count = 0;
    ui->scrolls = NULL;
    for (int i = 0; i < shell->depth; i++) {
        shell->layers[i].covered = i + 1 < shell->depth;
        layer_let_go(&shell->layers[i]);
    }
}

void stack_push(Shell *shell, Layer layer) {
    if (layer.screen->root) {
        stack_close_down_to(shell, 0);
        shell->ui.heavy = false;
        shell->ui.sounds.mood.theme = layer.screen->theme;
        shell->ui.on_trial = shell->aside.screen;
    }
    assert(shell->depth < SHELL_DEEPEST && layer.screen->root == (shell->depth == 0));
    shell->layers[shell->depth++] = layer;
    stack_change_top(shell, layer.screen);
}
