// Prints the names of three keys on the display's layout, for window_test.py.

#include "platform/platform.h"

#include <stdio.h>

int main(void) {
    Error error;
    Platform *platform = platform_open(1, 1, false, &error);
    if (!platform) {
        puts(error.text);
        return EXIT_FAILURE;
    }
    printf("%s %s %s\n", platform_button_name(KEY_Y).text, platform_button_name(KEY_EQUALS).text,
           platform_button_name(KEY_LEFT_BRACKET).text);
    platform_close(platform);
    return EXIT_SUCCESS;
}
