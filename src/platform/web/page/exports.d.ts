// What the C program exports. ../page.h lists the calls the other way. Addresses in its memory are
// numbers, and where a comment says "inbox", text is put there before the call.
export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  inbox_reserve(length: number): number;
  font_file(font: number): number;

  // src/web/main.c
  web_start(onTouch: boolean): void; // follow a link next
  web_frame(seconds: number): void;
  web_follow(): void; // inbox: the link
  web_name_file(): void; // inbox: the name of the file that comes next
  web_admit_file(size: number): boolean;
  web_open_file(): void; // inbox: its contents
  web_notify(): void; // inbox: the message
  web_stop(): void;
  web_has_unsaved_work(): boolean;
  web_takes_shortcuts(): boolean;

  // ../events.c
  on_key(usage: number, down: boolean, repeat: boolean): void;
  on_shortcut(usage: number): void; // with Ctrl
  on_text(): void; // inbox: what was typed
  on_mouse(phase: number, x: number, y: number): void;
  on_touch(phase: number, x: number, y: number, finger: number): void;
  on_wheel(notches: number): void;
  on_let_go(): void;
  on_pad_button(pad: number, button: number, travel: number): void;
  on_pad_axis(pad: number, axis: number, travel: number): void;
  on_pad_lost(pad: number): void;
  on_full_screen(on: boolean): void;
  on_picture_lost(): void;
}
