#include "platform/key_names.h"

char key_us_character(Button key) {
    static const char characters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890\0\0\0\0\0-=[]\\#;'`,./";
    return (char)(key >= KEY_A && key <= KEY_SLASH ? characters[key - KEY_A] : '\0');
}

// Latin, Greek and Cyrillic letters, and signs. Each takes one or two bytes of UTF-8.
static bool is_readable(uint32_t character) {
    static const uint32_t ranges[][2] = {{'!', '~'},     {0xA1, 0x17E},  {0x218, 0x21B},
                                         {0x2C7, 0x2C7}, {0x391, 0x3C9}, {0x400, 0x45F},
                                         {0x490, 0x491}};
    bool readable = false;
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        readable |= character >= ranges[i][0] && character <= ranges[i][1];
    }
    return readable;
}

Phrase key_name(Button key, uint32_t printed) {
    if (!is_readable(printed)) {
        return text_format("%c", key_us_character(key));
    }
    if (printed < 0x80) {
        return text_format("%c",
                           (int)(printed >= 'a' && printed <= 'z' ? printed - 'a' + 'A' : printed));
    }
    return text_format("%c%c", (int)(0xC0U | printed >> 6U), (int)(0x80U | (printed & 0x3FU)));
}
