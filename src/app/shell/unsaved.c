#include "app/shell/unsaved.h"

static bool would_lose(const Layer *layer, Route *question) {
    if (layer->document && document_is_unsaved(layer->document)) {
        *question = (Route){.to = SCREEN_UNSAVED, .state = layer->document};
        return true;
    }
    return layer->screen && layer->screen->would_lose &&
           layer->screen->would_lose(layer->state, question);
}

static bool find_question(const Shell *shell, Leaving kind, Route *question) {
    const bool keeps_aside = kind == LEAVE_TO_END_TRIAL || kind == LEAVE_TO_START_OVER;
    return would_lose(&shell->layers[0], question) ||
           (!keeps_aside && would_lose(&shell->aside, question));
}

bool unsaved_exists(const Shell *shell) {
    return find_question(shell, LEAVE_TO_QUIT, &(Route){0});
}

// The next screen was opened before the question, whose answer may have saved over its scene.
static void reopen_if_stale(Shell *shell, Layer *next) {
    const Document *document = next->document;
    if (!document || document_is_unsaved(document) || !document_is_stale(document)) {
        return;
    }
    Route route = {.source = document->name.text, .folder = document->folder};
    while (shell->screens[route.to] != next->screen) {
        route.to++;
    }
    Layer fresh;
    if (layer_open(shell, &route, &fresh, NULL)) {
        layer_close(shell, next);
        *next = fresh;
    }
}

static void carry_out(Shell *shell, UnsavedPrompt prompt) {
    if (prompt.kind == LEAVE_TO_OPEN) {
        layer_close(shell, &shell->aside);
        stack_push(shell, prompt.next);
    } else if (prompt.kind == LEAVE_TO_END_TRIAL) {
        const Layer root = shell->aside;
        shell->aside = (Layer){0};
        stack_push(shell, root);
    } else if (prompt.kind == LEAVE_TO_START_OVER) {
        prompt.start_over((Call){.app = &shell->app, .state = shell->layers[0].state});
    } else {
        shell->app.quit = true;
    }
}

// Closes the question, and returns what was waiting on it.
static UnsavedPrompt withdraw(Shell *shell) {
    const UnsavedPrompt prompt = shell->prompt;
    shell->prompt = (UnsavedPrompt){0};
    if (prompt.kind) {
        stack_close_down_to(shell, 1);
    }
    return prompt;
}

void unsaved_leave(Shell *shell, UnsavedPrompt prompt) {
    UnsavedPrompt old = withdraw(shell);
    layer_close(shell, &old.next);
    ui_cancel(&shell->ui); // so that no work is in mid-change
    if (!find_question(shell, prompt.kind, &prompt.question)) {
        carry_out(shell, prompt);
        return;
    }
    Layer question;
    Error error;
    if (layer_open(shell, &prompt.question, &question, &error)) {
        shell->prompt = prompt;
        stack_close_down_to(shell, 1);
        stack_push(shell, question);
    } else {
        layer_close(shell, &prompt.next);
        app_warn(&shell->app, &error);
    }
}

void unsaved_review(Shell *shell) {
    UnsavedPrompt *prompt = &shell->prompt;
    Route question = {0};
    if (!prompt->kind) {
        return;
    }
    if (!find_question(shell, prompt->kind, &question) ||
        question.state != prompt->question.state) {
        reopen_if_stale(shell, &prompt->next);
        unsaved_leave(shell, withdraw(shell));
    } else if (shell->depth < 2 || shell->layers[1].screen != shell->screens[question.to]) {
        layer_close(shell, &prompt->next);
        *prompt = (UnsavedPrompt){0};
    }
}
