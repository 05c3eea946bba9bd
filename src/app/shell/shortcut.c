#include "app/shell/shortcut.h"

// Shortcuts go by what is printed on a key. A layout without Latin letters goes by the key's place.
static char letter_of(const Ui *ui, Button key) {
    const Phrase name = ui->launch.name_button(key);
    const int placed = key >= KEY_A && key <= KEY_Z ? 'A' + (int)key - KEY_A : 0;
    const int letter = strlen(name.text) == 1 ? name.text[0] : placed;
    return (char)(letter == 'Z' && ui->shift ? 'Y' : letter);
}

bool shortcut_take(Layer *top, Ui *ui, const Input *input) {
    const Button held = input->modifier;
    if (!held || !top->screen->shortcut) {
        return held && settings_use_of(&ui->profile.settings, held).control == CONTROLS;
    }
    if (held != KEY_LEFT_ALT && held != KEY_RIGHT_ALT && letter_of(ui, input->button)) {
        top->screen->shortcut(top, ui, letter_of(ui, input->button));
    }
    return true;
}
